import { html, type TemplateResult } from 'lit';
import { filePicker } from '../common/files.ts';
import { languageSwitch, productName, t } from '../common/language.ts';
import { lessonList } from './lesson-list.ts';
import '../common/front.css';

/** `status` is any error or progress to show. */
export function catalogue(status: unknown, open: (file: File) => void): TemplateResult {
  return html`<div class="front">
    <header><span>${productName()}</span>${languageSwitch()}</header>
    <main class="stack" style="gap: 24px">
      <h1>${t('Lessons', 'Lecciones')}</h1>
      ${status} ${lessonList('')}
      <section class="card stack">
        <h2>${t('Your own scenario or recording', 'Tu propio escenario o grabación')}</h2>
        <p class="hint">${t(
          'Drop a file anywhere on this page. A scenario gets a link that carries it, ready to set as homework.',
          'Suelta un archivo en cualquier parte de esta página. Un escenario recibe un enlace que lo contiene, listo para mandarlo como tarea.',
        )}</p>
        <div class="row">${filePicker(open)}</div>
      </section>
    </main>
  </div>`;
}
