import { html, type TemplateResult } from 'lit';
import { LESSONS } from '../../shared/simulation/lessons.ts';
import { readScenario } from '../../shared/simulation/scenario.ts';
import { hueOf } from '../common/colours.ts';
import { t } from '../common/language.ts';

export const SANDBOX = readScenario(
  '{ title: { en: Free sandbox, es: Laboratorio libre }, processes: 5 }',
);

/** `page` is the address of the lessons page, relative to the page that shows the list. */
export function lessonList(page: string): TemplateResult {
  const links = [...LESSONS].map(([name, source]) => ({
    hash: `lesson=${name}`,
    title: readScenario(source).title,
  }));
  links.push({ hash: 'sandbox', title: SANDBOX.title });
  return html`<ol class="cards lessons">
    ${links.map(
      ({ hash, title }, index) =>
        html`<li><a class="card" style="--hue:${hueOf(index + 1)}" href="${page}#${hash}">${t(title)}</a></li>`,
    )}
  </ol>`;
}
