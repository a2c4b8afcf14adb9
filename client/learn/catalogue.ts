import { html, nothing, type TemplateResult } from 'lit';
import { CHAPTERS, FIRST_PATH } from '../../shared/course/simulation/lessons.ts';
import { hueOf } from '../common/colours.ts';
import { filePicker } from '../common/inputs.ts';
import { languageSwitch, productName, t } from '../common/language.ts';
import { OFFERED, outlineOf } from './course.ts';
import type { Progress } from './progress.ts';
import type { CourseResult, Gradebook } from './scorm/gradebook.ts';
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

function resultLine({ done, lessons, score }: CourseResult): TemplateResult {
  return html`<p>
    <b class="result">${t(`Done: ${done} of ${lessons} · Score: ${score}%`, `Hechas: ${done} de ${lessons} · Puntuación: ${score}\u00a0%`)}</b><br />
    ${t(
      'Your first answer to each question counts. A question that you skip earns nothing.',
      'Cuenta tu primera respuesta a cada pregunta. Si la saltas, no puntúa.',
    )}
  </p>`;
}

function lessonList(names: readonly string[], progress: Progress): TemplateResult {
  const tick = html` <b class="done good" role="img" aria-label=${t('done', 'hecha')}>✓</b>`;
  const item = (name: string): TemplateResult =>
    html`<li><a class=${FIRST_PATH.includes(name) ? 'callout' : ''} href="#lesson=${name}">${t(outlineOf(name).title)}${progress.isDone(name) ? tick : nothing}</a></li>`;
  return html`<ol class="lessons cards bare">${names.map(item)}</ol>`;
}

/** The chapter with the lessons for beginners comes first, and keeps its number. */
function chapters(progress: Progress): TemplateResult {
  const offered = CHAPTERS.map(({ title, lessons }, index) => ({
    heading: html`<h2><span style="--hue:${hueOf(index + 1)}">${index + 1}</span> ${t(title)}</h2>`,
    path: lessons.filter((name) => OFFERED.includes(name) && FIRST_PATH.includes(name)),
    rest: lessons.filter((name) => OFFERED.includes(name) && !FIRST_PATH.includes(name)),
  }));
  const first = offered.find(({ path }) => path.length > 0);
  const others = offered.filter((each) => each !== first && each.rest.length > 0);
  const further = (names: readonly string[]): TemplateResult =>
    html`<h3>${t('Then go further', 'Para profundizar')}</h3>${lessonList(names, progress)}`;
  return html`${
    first &&
    html`<section class="card stack chapter first">
      ${first.heading}
      <h3>${t('Start here', 'Empieza aquí')}</h3>
      <div class="path">${lessonList(first.path, progress)}</div>
      ${first.rest.length > 0 ? further(first.rest) : nothing}
    </section>`
  }
    <div class="cards chapters">${others.map(
      ({ heading, rest }) =>
        html`<section class="card stack chapter">${heading}${lessonList(rest, progress)}</section>`,
    )}</div>`;
}

function tool(href: string, name: string, purpose: string): TemplateResult {
  return html`<li><a href=${href}><b>${name}</b></a><p>${purpose}</p></li>`;
}

/** `status` is any error or progress to show. */
export function catalogue(
  status: unknown,
  open: (file: File) => void,
  progress: Progress,
  result?: CourseResult,
): TemplateResult {
  return html`<div class="front">
    <header><a href="./">${productName()}</a>${languageSwitch()}</header>
    <main class="stack">
      <h1>${t('Lessons', 'Lecciones')}</h1>
      ${status} ${result ? resultLine(result) : nothing}
      ${chapters(progress)}
      <ul class="cards more bare">
        ${tool('#sandbox', t('Sandbox', 'Simulador'), t('Five processes, and any fault that you like.', 'Cinco procesos y los fallos que quieras.'))}
        ${tool('compare.html', t('Compare algorithms', 'Comparar algoritmos'), t('See how each one copes with the same faults.', 'Mira cómo afronta cada uno los mismos fallos.'))}
        ${tool('practice.html', t('Practice', 'Ejercicios'), t('Exam questions, with worked solutions.', 'Preguntas de examen, con su solución.'))}
        ${tool('work.html', t('Work a question', 'Resolver un ejercicio'), t('Get the answer to a question that you have on paper.', 'Obtén la solución de uno que tengas en papel.'))}
      </ul>
      <div class="row own-file">${filePicker(open)}
        <p>${t('Open your own scenario or recording, or drop it on this page.', 'Abre tu propio escenario o grabación, o suéltalo en esta página.')}</p>
      </div>
    </main>
  </div>`;
}
