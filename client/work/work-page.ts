import copyText from 'copy-to-clipboard';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { FIRST_ALGORITHM } from '../../shared/algorithms/defaults.ts';
import { ALGORITHM_NAMES, guideOf } from '../../shared/algorithms/guides.ts';
import { nameIds } from '../../shared/common/names.ts';
import { Problem, type Text } from '../../shared/common/text.ts';
import { situationFigure } from '../../shared/course/quiz/figure.ts';
import { FIELDS, type Form } from '../../shared/course/quiz/given.ts';
import { solutionFigure, stepsOfMerge } from '../../shared/course/quiz/solution.ts';
import { lessonOf, type Worked, work } from '../../shared/course/quiz/work.ts';
import { nameTurnaround } from '../../shared/reading/narration/account.ts';
import { download, pngOf } from '../common/download.ts';
import { fragment } from '../common/hub-api.ts';
import { checkbox } from '../common/inputs.ts';
import { language, t } from '../common/language.ts';
import { onNewFragment } from '../common/listener.ts';
import { input, View } from '../common/view.ts';
import { assumed, diagram, examMenus, examPage, figure } from '../exam/exam-page.ts';
import { packScenario } from '../learn/links.ts';

/** The question that the page opens with. It makes sense under every algorithm. */
const EXAMPLE = { ids: '1-6', leads: '6', down: '6', starts: '3, 5' };

function formInAddress(): Form {
  const link = fragment().has('ids')
    ? fragment()
    : new URLSearchParams({ ...EXAMPLE, ...Object.fromEntries(fragment()) });
  const form = Object.fromEntries(FIELDS.map((name) => [name, link.get(name) ?? ''])) as Form;
  return { ...form, algorithm: form.algorithm.toLowerCase() || FIRST_ALGORITHM };
}

function countsTable({ counts }: Worked): TemplateResult {
  const row = (name: string, sent: number, lost: number): TemplateResult =>
    html`<tr><th scope="row">${name}</th><td>${sent}</td><td>${lost}</td><td>${sent - lost}</td></tr>`;
  const all = (key: 'sent' | 'lost'): number => counts.reduce((sum, each) => sum + each[key], 0);
  const heads = [
    t('Message', 'Mensaje'),
    t('Sent', 'Enviados'),
    t('Lost', 'Perdidos'),
    t('Arrived', 'Llegan'),
  ];
  return html`<table>
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${counts.map(({ name, sent, lost }) => row(t(name), sent, lost))}</tbody>
    <tfoot>${row(t('In all', 'En total'), all('sent'), all('lost'))}</tfoot>
  </table>`;
}

function timeTaken(worked: Worked): TemplateResult {
  const { turnaround, guide } = worked;
  if (!turnaround)
    return html`<p>${t('To see how long it takes, say who starts.', 'Para ver cuánto tarda, indica quién empieza.')}</p>`;
  if (guide.layout === 'islands') return html`<p><b>${t(stepsOfMerge(worked))}</b></p>`;
  const [words] = nameTurnaround(turnaround, guide);
  const overlap = t(
    'A message that travels during a timeout adds no time.',
    'Un mensaje que viaja durante un plazo de espera no añade tiempo.',
  );
  return html`<p><b>${words ? t(words) : t('It takes no time.', 'No lleva ningún tiempo.')}</b> ${turnaround.timeouts > 0 ? overlap : ''}</p>`;
}

class WorkedAnswer extends View {
  @input worked!: Worked;
  @state() private isCopied = false;

  #save(extension: 'svg' | 'png'): Promise<void> {
    return this.attempt(async () => {
      const svg = solutionFigure(this.worked, language);
      const file =
        extension === 'png' ? await pngOf(svg) : new Blob([svg], { type: 'image/svg+xml' });
      download(file, t(this.worked.guide.title), extension);
    });
  }

  async #copyLink(): Promise<void> {
    this.isCopied = await copyText(location.href);
  }

  protected override render(): TemplateResult {
    const { worked } = this;
    const { leaders, steps, sums } = worked;
    const who = leaders.length > 0 ? t(nameIds(leaders, leaders.length)) : t('nobody', 'nadie');
    const item = (step: Text): TemplateResult => html`<li>${t(step)}</li>`;
    return html`<p>${t(worked.story)}</p>
      ${figure(situationFigure(worked, language))}
      <h2>${t('Answer', 'Respuesta')}</h2>
      <div class="answer callout stack">
        <p><b>${t(`Who leads in the end: ${who}.`, `Quién es el líder al final: ${who}.`)}</b> ${t(worked.reason)}</p>
        ${countsTable(worked)} ${timeTaken(worked)}
      </div>
      <div class="row">
        <a class="button primary" href="index.html#scenario=${packScenario(lessonOf(worked))}">${t('Watch it', 'Verlo en marcha')}</a>
        <button @click=${() => this.#save('svg')}>${t('Save as SVG', 'Guardar como SVG')}</button>
        <button @click=${() => this.#save('png')}>${t('Save as PNG', 'Guardar como PNG')}</button>
        <button aria-live="polite" @click=${this.#copyLink}>${this.isCopied ? t('✓ Copied', '✓ Copiado') : t('Copy the link', 'Copiar el enlace')}</button>
      </div>
      ${this.noticeBar()} ${diagram(worked)}
      <h2>${t('Worked solution', 'Solución razonada')}</h2>
      <ol>${steps.map(item)}</ol>
      ${sums.length > 0 ? html`<h2>${t('Who sends how many', 'Cuántos envía cada uno')}</h2>` : ''}
      <ul>${sums.map(item)}</ul>
      ${assumed(worked.assumptions)}`;
  }
}

customElements.define('worked-answer', WorkedAnswer);

/** A question from paper, and its answer. The address holds all that was typed. */
class WorkPage extends View {
  @state() private form!: Form;
  /** Null while the form is being changed, so that no answer stands beside another question. */
  @state() private outcome: Worked | Problem | null = null;

  constructor() {
    super();
    onNewFragment(this, () => this.#followLink());
    this.#followLink();
  }

  #followLink(): void {
    this.form = formInAddress();
    this.#work();
  }

  #change(fields: Partial<Form>): void {
    this.form = { ...this.form, ...fields };
    this.outcome = null;
    const kept = Object.entries(this.form).filter(([name, value]) => value || name === 'ids');
    history.replaceState(history.state, '', `#${new URLSearchParams(kept)}`);
  }

  #choose(fields: Partial<Form>): void {
    this.#change(fields);
    this.#work();
  }

  #work(): void {
    try {
      this.outcome = work(this.form);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.outcome = error;
    }
  }

  async #submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    this.#choose({ algorithm: this.#algorithm });
    await this.updateComplete;
    this.querySelector<HTMLElement>('[aria-invalid=true], worked-answer')?.focus();
  }

  /** The algorithm that the menus show, even if the link names an unknown one. */
  get #algorithm(): string {
    return ALGORITHM_NAMES.find((name) => name === this.form.algorithm) ?? FIRST_ALGORITHM;
  }

  #refusalOf(name: keyof Form | undefined): TemplateResult | typeof nothing {
    const { outcome } = this;
    if (!(outcome instanceof Problem) || outcome.path[0] !== name) return nothing;
    return html`<p id="refusal" class="notice" role="alert">${t(outcome.text)}</p>`;
  }

  #field(name: keyof Form, label: string, hint: string): TemplateResult {
    const refusal = this.#refusalOf(name);
    const isRefused = refusal !== nothing;
    const type = ({ target }: Event): void =>
      this.#change({ [name]: (target as HTMLInputElement).value });
    return html`<div class="entry">
      <label for=${name}>${label}</label>
      <input id=${name} .value=${live(this.form[name])} autocomplete="off" autocapitalize="off" spellcheck="false"
        aria-invalid=${isRefused} aria-describedby="${name}-hint${isRefused ? ' refusal' : ''}" @input=${type} />
      ${refusal}
      <p id="${name}-hint" class="hint">${hint}</p>
    </div>`;
  }

  #form(): TemplateResult {
    const algorithm = this.#algorithm;
    const { layout, hasPriority } = guideOf(algorithm);
    const idsHint =
      layout === 'ring'
        ? t(
            'In the order of the ring: 0-7, or 3 17 5 24',
            'En el orden del anillo: 0-7, o 3 17 5 24',
          )
        : t('Such as 0-7, or 3 17 5 24', 'Como 0-7, o 3 17 5 24');
    const leadsHint = hasPriority
      ? t(
          'One coordinator: 7. Or groups, coordinator first: 7 1 2 | 5 3 4',
          'Un coordinador: 7. O grupos, con el coordinador delante: 7 1 2 | 5 3 4',
        )
      : t('One id, or none', 'Un id, o ninguno');
    const startsHint =
      layout === 'islands'
        ? t(
            'Who invites. Leave it empty, and all do.',
            'Quién invita. Si lo dejas vacío, invitan todos.',
          )
        : t('One process, or several at once: 3, 5', 'Un proceso, o varios a la vez: 3, 5');
    const lowestFirst = checkbox(
      t('The lowest id has priority', 'Tiene prioridad el id más bajo'),
      this.form.priority === 'lowest-id',
      (isOn) => this.#choose({ priority: isOn ? 'lowest-id' : '' }),
    );
    return html`<form class="card stack" @submit=${this.#submit}>
      <div class="row">${examMenus(algorithm, (name) => this.#choose({ algorithm: name }))}</div>
      ${this.#refusalOf('algorithm')} ${hasPriority ? lowestFirst : nothing}
      ${this.#field('ids', t('Ids', 'Ids'), idsHint)}
      ${this.#field('leads', t('Who leads whom', 'Quién coordina a quién'), leadsHint)}
      ${this.#field('down', t('Who is down', 'Quién ha caído'), t('Such as 7, or none', 'Como 7, o ninguno'))}
      ${this.#field('split', t('Split', 'Partición'), t('Its sides, such as 1 2 | 3-5, or none', 'Sus lados, como 1 2 | 3-5, o ninguno'))}
      ${this.#field('starts', t('Who starts', 'Quién empieza'), startsHint)}
      ${this.#refusalOf(undefined)}
      <button class="primary">${t('Work it out', 'Resolver')}</button>
    </form>`;
  }

  protected override render(): TemplateResult {
    const { outcome } = this;
    const title = t('Work a question', 'Resolver un ejercicio');
    const answer =
      outcome && !(outcome instanceof Problem)
        ? html`<worked-answer class="card stack" tabindex="-1" .worked=${outcome}></worked-answer>`
        : nothing;
    return examPage(
      'work',
      title,
      html`<div class="stack beside">${this.#form()} ${keyed(outcome, answer)}</div>`,
    );
  }
}

customElements.define('work-page', WorkPage);
