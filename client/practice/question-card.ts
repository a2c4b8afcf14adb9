import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { ascending } from '../../shared/common/ids.ts';
import { situationFigure } from '../../shared/course/quiz/figure.ts';
import type { QuizQuestion } from '../../shared/course/quiz/questions.ts';
import { solutionOf } from '../../shared/course/quiz/solution.ts';
import type { Answer } from '../../shared/running/room/poll.ts';
import { language, t } from '../common/language.ts';
import { input, View } from '../common/view.ts';
import { assumed, diagram, figure } from '../exam/exam-page.ts';
import { mark } from '../questions/mark.ts';
import '../questions/answer-pad.ts';

/** One question. It emits `answer` with the student's answer, or null to see the solution, and then `next`. */
class QuestionCard extends View {
  @input question!: QuizQuestion;
  /** What was emitted, once it has been. */
  @input given!: Answer | null | undefined;
  @state() private guess: Answer | null = null;

  async #mark(detail: Answer | null): Promise<void> {
    this.given = detail;
    this.dispatchEvent(new CustomEvent('answer', { detail }));
    await this.updateComplete;
    this.querySelector<HTMLElement>('.next')?.focus();
  }

  #asking(): TemplateResult {
    const { guess } = this;
    const { question, situation } = this.question;
    const change = ({ detail }: CustomEvent<Answer | null>): void => {
      this.guess = detail;
    };
    return html`<answer-pad .question=${question} .ids=${ascending(situation.processes)} .guess=${guess} @guess=${change} @done=${() => this.#mark(guess)}></answer-pad>
      <div class="row">
        <button class="primary" ?disabled=${guess === null} @click=${() => this.#mark(guess)}>${t('Check', 'Comprobar')}</button>
        <button @click=${() => this.#mark(null)}>${t('Show the solution', 'Ver la solución')}</button>
      </div>`;
  }

  #solution(): TemplateResult {
    const { method, steps, conclusion } = solutionOf(this.question);
    return html`<div class="row settings">
        <div>${mark(this.question.question, this.question.answer, this.given ?? null)}</div>
        <button class="primary next" @click=${() => this.dispatchEvent(new Event('next'))}>${t('Next question', 'Siguiente pregunta')}</button>
      </div>
      <h2>${t('Worked solution', 'Solución razonada')}</h2>
      <p>${t(method)}</p>
      <ul>${steps.map((step) => html`<li>${t(step)}</li>`)}</ul>
      <p class="answer">${t(conclusion)}</p>
      ${diagram(this.question)}`;
  }

  protected override render(): TemplateResult {
    const { question } = this;
    return html`<h2>${t(question.topic.title)}</h2>
      <p>${t(question.story)}</p>
      ${figure(situationFigure(question, language))}
      <p><b>${t(question.question.text)}</b></p>
      ${this.given === undefined ? this.#asking() : this.#solution()}
      ${assumed(question.assumptions)}`;
  }
}

customElements.define('question-card', QuestionCard);
