import { html, nothing, type TemplateResult } from 'lit';
import { filePicker } from '../common/files.ts';
import { languageSwitch, productName, t } from '../common/language.ts';
import { lessonList } from './lesson-list.ts';
import type { Gradebook, Result } from './scorm/gradebook.ts';
import '../common/front.css';

/** Says so if the course site is not getting the student's answers. */
export function savingNotice(gradebook?: Gradebook): TemplateResult | typeof nothing {
  if (!gradebook) return nothing;
  const { session } = gradebook;
  const notice = (en: string, es: string): TemplateResult =>
    html`<p class="notice" role="alert">${t(en, es)}</p>`;
  if (!session) {
    return notice(
      'Your progress is not being saved. Open this activity from your course.',
      'Tu progreso no se está guardando. Abre esta actividad desde tu curso.',
    );
  }
  if (session.isFailing) {
    return notice(
      'Your progress is not reaching the course site. Check your connection, and keep this page open. If this message stays, open the activity again.',
      'Tu progreso no llega al aula virtual. Comprueba tu conexión y no cierres esta página. Si este aviso no desaparece, vuelve a abrir la actividad.',
    );
  }
  if (session.isScored) return nothing;
  return notice(
    'This visit does not count for your score.',
    'Esta visita no cuenta para tu puntuación.',
  );
}

function resultLine({ done, lessons, score }: Result): TemplateResult {
  return html`<p>
    <b class="result">${t(`Done: ${done} of ${lessons} · Score: ${score}%`, `Hechas: ${done} de ${lessons} · Puntuación: ${score}\u00a0%`)}</b><br />
    <span class="hint">${t(
      'Your first answer to each question counts. One that you skip earns nothing.',
      'Cuenta tu primera respuesta a cada pregunta. Si la saltas, no puntúa.',
    )}</span>
  </p>`;
}

/** `status` is any error or progress to show. */
export function catalogue(
  status: unknown,
  open: (file: File) => void,
  gradebook?: Gradebook,
): TemplateResult {
  return html`<div class="front">
    <header><span>${productName()}</span>${languageSwitch()}</header>
    <main class="stack" style="gap: 24px">
      <h1>${t('Lessons', 'Lecciones')}</h1>
      ${status} ${gradebook ? resultLine(gradebook.result) : nothing}
      ${lessonList('', gradebook?.progress)}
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
