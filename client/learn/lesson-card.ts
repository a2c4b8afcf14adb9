import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Solution } from '../../shared/course/questions/marker.ts';
import type { Answer } from '../../shared/running/room/poll.ts';
import { t } from '../common/language.ts';
import { Listener } from '../common/listener.ts';
import { loadElement } from '../common/on-demand.ts';
import { input, View } from '../common/view.ts';
import { card } from '../questions/card.ts';
import { mark, movesRight } from '../questions/mark.ts';
import { offeredAfter } from './course.ts';
import type { Lesson } from './lesson.ts';
import '../questions/answer-pad.ts';

/** What a lesson shows beside the stage: a question, its answer, a button that skips to the answer, or the ending. */
class LessonCard extends View {
  @input lesson!: Lesson;

  constructor() {
    super();
    new Listener(this, () => this.lesson, 'change');
  }

  protected override render(): unknown {
    const { stop, awaited, isAtEnd, isRestarting } = this.lesson;
    if (isRestarting) return restartCard(this.lesson);
    // Each stop gets a new card, so that one put away does not hide the next.
    if (stop?.asks) return keyed(stop, this.#question(stop.asks));
    if (awaited && !stop?.marks.length) return this.#waiting(awaited);
    return html`${stop?.marks.length ? keyed(stop, this.#marks(stop.marks)) : nothing}
      ${stop && isAtEnd ? this.#ending() : nothing}`;
  }

  #question(asks: Solution): TemplateResult {
    const { lesson } = this;
    const guess = lesson.guessAt(asks);
    const change = ({ detail }: CustomEvent<Answer | null>): void => lesson.guess(asks, detail);
    if (asks.trace) {
      const ending = html`<button class="primary" @click=${() => lesson.playOn()}>${t('Now watch it', 'Ahora míralo')}</button>`;
      return card(
        t('Your move', 'Te toca'),
        html`${guess === null ? html`<p class="situation">${t(asks.question.text)}</p>` : nothing}
          <trace-card .trace=${asks.trace} .picks=${lesson.picksAt(asks)} .ending=${ending} @picks=${change}></trace-card>
          ${loadElement('trace-card', () => import('../questions/trace-card.ts'))}`,
      );
    }
    const skip = (): void => {
      lesson.guess(asks, null);
      lesson.playOn();
    };
    return card(
      t('Your prediction', 'Tu predicción'),
      html`<answer-pad .question=${asks.question} .ids=${asks.ids} .guess=${guess} @guess=${change} @done=${() => lesson.playOn()}></answer-pad>
        <div class="row check-or-skip">
          <button class="primary" ?disabled=${guess === null} @click=${() => lesson.playOn()}>${t('Check my answer', 'Comprobar')}</button>
          <button class="quiet" @click=${skip}>${t('Skip', 'Saltar')}</button>
        </div>`,
    );
  }

  #marks(marks: readonly Solution[]): TemplateResult {
    const { lesson } = this;
    const outcome = (each: Solution): TemplateResult => {
      const guess = lesson.guessAt(each);
      if (!each.trace) return mark(each.question, each.answer, guess);
      return guess === null
        ? html`<p>${t('You skipped this question.', 'Has saltado esta pregunta.')}</p>`
        : movesRight(each.trace, lesson.picksAt(each));
    };
    const justAsked = marks.length === 1 && lesson.stops[lesson.index - 1]?.asks;
    const marked = (each: Solution): TemplateResult =>
      html`${each === justAsked ? nothing : html`<p class="hint asked">${t(each.question.text)}</p>`}
        <div class="outcome">${outcome(each)}</div>
        ${each.reason ? html`<p>${t(each.reason)}</p>` : nothing}`;
    return card(t('The answer', 'La respuesta'), [...join(marks.map(marked), html`<hr />`)]);
  }

  #waiting(awaited: Solution): TemplateResult {
    return html`<div class="spread strip">
      <p>${t('Watch, and see if you were right.', 'Mira y comprueba si has acertado.')}</p>
      <button class="link" @click=${() => this.lesson.goToMarkOf(awaited)}>${t('Go straight to the result', 'Ir directo al resultado')}</button>
    </div>`;
  }

  /** The link to the next lesson is here. In the footer, one tap too many on Next would land on it. */
  #ending(): TemplateResult | typeof nothing {
    const { name, isFinished } = this.lesson;
    if (!name) return nothing;
    const next = offeredAfter(name);
    return html`<div class="spread strip ending">
      <p>${
        isFinished
          ? html`<b class="good">${t('✓ Lesson done', '✓ Lección hecha')}</b>`
          : t(
              'Answer a question to finish this lesson.',
              'Responde alguna pregunta para completar la lección.',
            )
      }</p>
      <a class="button primary" href=${next ? `#lesson=${next}` : '#'}>${next ? t('Next lesson', 'Siguiente lección') : t('All the lessons', 'Todas las lecciones')}</a>
    </div>`;
  }
}

customElements.define('lesson-card', LessonCard);

export function lessonCard(lesson: Lesson): TemplateResult | null {
  const { stop, awaited, isAtEnd, name, isRestarting } = lesson;
  const isNeeded = stop?.asks || stop?.marks.length || awaited || (isAtEnd && name) || isRestarting;
  if (!isNeeded) return null;
  return html`<lesson-card class="stack" .lesson=${lesson}></lesson-card>`;
}

function restartCard(lesson: Lesson): TemplateResult {
  return card(
    t('Start again?', '¿Repetir la lección?'),
    html`<p role="alert">${t('This clears your answers in this lesson.', 'Se borrarán tus respuestas de esta lección.')}</p>
      <div class="row">
        <button @click=${() => lesson.askToRestart(false)}>${t('Keep them', 'Conservarlas')}</button>
        <button @click=${() => lesson.resume()}>${t('Clear them', 'Borrarlas')}</button>
      </div>`,
  );
}

export function exportsWithheld(lesson: Lesson): TemplateResult | null {
  if (!lesson.playhead.limit) return null;
  return html`<p>${t(
    'An export would give away the answers to the questions that are left.',
    'Al exportar se verían las respuestas a las preguntas que quedan.',
  )}</p>
    <div class="row"><button @click=${() => lesson.skipEveryQuestion()}>${t('Skip the questions', 'Saltar las preguntas')}</button></div>`;
}
