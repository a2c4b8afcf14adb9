// The table, which speaks only of the moment on show, and the notes that go with it.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { nameSeconds } from '../../shared/common/names.ts';
import { promiseOf } from '../../shared/course/comparison/contenders.ts';
import type { Standing } from '../../shared/course/comparison/standing.ts';
import { cellsOf, HEADINGS, headingOf, titleOf } from '../../shared/course/comparison/table.ts';
import { t } from '../common/language.ts';
import type { Playback, Span } from './playback.ts';

const COLUMNS = ['outcome', 'recovery', 'messages', 'routine'] as const;

function row(standing: Standing, title: string, marks: string): TemplateResult {
  const cells = cellsOf(standing);
  const cell = (column: (typeof COLUMNS)[number]): TemplateResult =>
    html`<td class=${column} data-heading=${t(HEADINGS[column])}>${t(cells[column])}</td>`;
  return html`<tr class=${standing.outcome.promise}><th scope="row">${title}<sup>${marks}</sup></th>${COLUMNS.map(cell)}</tr>`;
}

/** The table's heading, which also leads to the outcome of any other fault. */
function faultPicker(playback: Playback): TemplateResult {
  const { spans, span: onShow } = playback;
  const pick = ({ target }: Event): void =>
    playback.showOutcome(spans[(target as HTMLSelectElement).selectedIndex]);
  const option = (span: Span): TemplateResult =>
    html`<option .selected=${live(span === onShow)}>${t(headingOf(span.round))}</option>`;
  return html`<select aria-label=${t('Fault', 'Fallo')} @change=${pick}>${spans.map(option)}</select>`;
}

export function resultsTable(playback: Playback): TemplateResult {
  const { standings, comparison, time, span, isAtOutcome } = playback;
  const footnotes = [
    ...new Set(standings.flatMap(({ remarks }) => remarks.map((each) => t(each)))),
  ];
  const marksOf = ({ remarks }: Standing): string =>
    remarks.map((each) => footnotes.indexOf(t(each)) + 1).join();
  const since = t(nameSeconds(time - span.start));
  return html`<h2>${faultPicker(playback)} <span class="hint">${isAtOutcome ? t('in the end', 'al final') : t(`${since} later`, `${since} después`)}</span></h2>
    <table aria-label=${t('Results', 'Resultados')}>
      <thead><tr><th scope="col">${t(HEADINGS.algorithm)}</th>${COLUMNS.map((column) => html`<th scope="col" class=${column}>${t(HEADINGS[column])}</th>`)}</tr></thead>
      <tbody>${standings.map((each) => row(each, t(titleOf(each, comparison)), marksOf(each)))}</tbody>
    </table>
    <p class="hint footnotes">${footnotes.map((words, index) => html`<sup>${index + 1}</sup> ${words} `)}</p>`;
}

export function promises({ comparison }: Playback): TemplateResult {
  return html`<h2>${t('What each algorithm promises', 'Qué promete cada algoritmo')}</h2>
    <dl>${comparison.contenders.map((each) => html`<dt>${t(each.title)}</dt><dd>${t(promiseOf(each))}.</dd>`)}</dl>`;
}
