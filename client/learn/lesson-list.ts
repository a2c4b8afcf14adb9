import { html, type TemplateResult } from 'lit';
import type { Text } from '../../shared/common/text.ts';
import { LESSONS } from '../../shared/simulation/lessons.ts';
import { readScenario } from '../../shared/simulation/scenario.ts';
import { hueOf } from '../common/colours.ts';
import { t } from '../common/language.ts';

export const SANDBOX = readScenario(
  '{ title: { en: Free sandbox, es: Laboratorio libre }, processes: 5 }',
);

function readLinks(): { hash: string; title: Text }[] {
  const lessons = [...LESSONS].map(([name, source]) => ({
    hash: `lesson=${name}`,
    title: readScenario(source).title,
  }));
  return [...lessons, { hash: 'sandbox', title: SANDBOX.title }];
}

/** Read when first shown, and only then: a page redraws its list with every slice of progress. */
let links: ReturnType<typeof readLinks> | undefined;

/** `page` is the address of the lessons page, relative to the page that shows the list. */
export function lessonList(page: string): TemplateResult {
  links ??= readLinks();
  return html`<ol class="cards lessons">
    ${links.map(
      ({ hash, title }, index) =>
        html`<li><a class="card" style="--hue:${hueOf(index + 1)}" href="${page}#${hash}">${t(title)}</a></li>`,
    )}
  </ol>`;
}
