import copyText from 'copy-to-clipboard';
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { nameIds } from '../../shared/common/names.ts';
import type { Text } from '../../shared/common/text.ts';
import { situationFigure } from '../../shared/course/quiz/figure.ts';
import { solutionFigure, stepsOfMerge } from '../../shared/course/quiz/solution.ts';
import { lessonOf, type Worked } from '../../shared/course/quiz/work.ts';
import { nameTurnaround } from '../../shared/reading/narration/account.ts';
import { download, pngOf } from '../common/download.ts';
import { language, t } from '../common/language.ts';
import { input, View } from '../common/view.ts';
import { assumed, diagram, figure } from '../exam/exam-page.ts';
import { packScenario } from '../learn/links.ts';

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
      <div class="answer stack">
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
