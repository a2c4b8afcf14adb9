import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { FIRST_ALGORITHM } from '../../shared/algorithms/defaults.ts';
import { ALGORITHM_NAMES, guideOf } from '../../shared/algorithms/guides.ts';
import { Problem } from '../../shared/common/text.ts';
import { FIELDS, type Form } from '../../shared/course/quiz/given.ts';
import { type Worked, work } from '../../shared/course/quiz/work.ts';
import { fragment } from '../common/hub-api.ts';
import { t } from '../common/language.ts';
import { onNewFragment } from '../common/listener.ts';
import { View } from '../common/view.ts';
import { examMenus, examPage } from '../exam/exam-page.ts';
import './worked-answer.ts';
import './work.css';

/** It makes sense under every algorithm. */
const EXAMPLE = { ids: '1-6', leads: '6', down: '6', starts: '3, 5' };

function formInAddress(): Form {
  const link = fragment().has('ids')
    ? fragment()
    : new URLSearchParams({ ...EXAMPLE, ...Object.fromEntries(fragment()) });
  const form = Object.fromEntries(FIELDS.map((name) => [name, link.get(name) ?? ''])) as Form;
  return { ...form, algorithm: form.algorithm.toLowerCase() || FIRST_ALGORITHM };
}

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

  #priority(): TemplateResult {
    const isLowest = this.form.priority === 'lowest-id';
    const toggle = (): void => this.#choose({ priority: isLowest ? '' : 'lowest-id' });
    return html`<label><input type="checkbox" .checked=${live(isLowest)} @change=${toggle} /> ${t('The lowest id has priority', 'Tiene prioridad el id más bajo')}</label>`;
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
    return html`<form class="card stack" @submit=${this.#submit}>
      <div class="row">${examMenus(algorithm, (name) => this.#choose({ algorithm: name }))}</div>
      ${this.#refusalOf('algorithm')} ${hasPriority ? this.#priority() : nothing}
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
        ? keyed(
            outcome,
            html`<worked-answer class="card stack" tabindex="-1" .worked=${outcome}></worked-answer>`,
          )
        : nothing;
    return examPage('work', title, html`<div class="beside">${this.#form()} ${answer}</div>`);
  }
}

customElements.define('work-page', WorkPage);
