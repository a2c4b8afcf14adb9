import { html, type TemplateResult } from 'lit';
import { text } from '../../shared/room/text.ts';
import { LESSONS } from '../../shared/simulation/lessons.ts';
import { readScenario } from '../../shared/simulation/scenario.ts';
import { hueOf } from '../common/colours.ts';
import { t } from '../common/language.ts';

export const SANDBOX_TITLE = text('Free sandbox', 'Laboratorio libre');

/** `page` is the address of the lessons page, relative to the page that shows the list. */
export function lessonList(page: string): TemplateResult {
  const links = [...LESSONS].map(([name, source]) => ({
    hash: `lesson=${name}`,
    title: readScenario(source).title,
  }));
  links.push({ hash: 'sandbox', title: SANDBOX_TITLE });
  return html`<ol class="cards lessons">
    ${links.map(
      ({ hash, title }, index) =>
        html`<li><a class="card" style="--hue:${hueOf(index + 1)}" href="${page}#${hash}">${t(title)}</a></li>`,
    )}
  </ol>`;
}
