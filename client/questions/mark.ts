import { html, nothing, type TemplateResult } from 'lit';
import { nameAnswer } from '../../shared/course/questions/wording.ts';
import { marksOf, type Picks } from '../../shared/running/room/picks.ts';
import { type Answer, isSameAnswer } from '../../shared/running/room/poll.ts';
import type { Question } from '../../shared/running/room/question.ts';
import type { Trace } from '../../shared/running/room/trace.ts';
import { t } from '../common/language.ts';
import './questions.css';

function answerLine(label: string, question: Question, answer: Answer): TemplateResult {
  return html`<p>${label}: <b>${t(nameAnswer(question, answer))}</b></p>`;
}

export function ownAnswer(question: Question, guess: Answer): TemplateResult {
  return answerLine(t('Your answer', 'Tu respuesta'), question, guess);
}

/** Without a guess, it only tells the answer. */
export function mark(question: Question, answer: Answer, guess: Answer | null): TemplateResult {
  const truth = answerLine(t('Right answer', 'Respuesta correcta'), question, answer);
  if (guess === null) return truth;
  const isRight = isSameAnswer(guess, answer);
  return html`${verdict(isRight)} ${isRight ? nothing : ownAnswer(question, guess)} ${truth}`;
}

export function verdict(isRight: boolean): TemplateResult {
  const words = isRight ? t('✓ Right!', '✓ ¡Correcto!') : t('✕ Not quite', '✕ No es eso');
  return html`<p class="verdict ${isRight ? 'right' : 'wrong'}" role="alert">${words}</p>`;
}

export function movesRight(trace: Trace, picks: Picks): TemplateResult {
  const [only, another] = trace.moves;
  if (only && !another) {
    const choices = only.options.map(({ says }) => says);
    return mark({ text: only.prompt, about: 'choices', choices }, only.right, picks[0] ?? null);
  }
  const [right, all] = [marksOf(trace, picks).filter(Boolean).length, trace.moves.length];
  const words =
    right === all
      ? t('✓ Every move right!', '✓ ¡Todas las jugadas bien!')
      : t(`Moves right: ${right} of ${all}`, `Aciertos: ${right} de ${all}`);
  return html`<p class="verdict ${right === all ? 'right' : ''}" role="alert">${words}</p>`;
}
