// The steps of a live question: whether each can be taken.

import { Problem, text } from '../../common/text.ts';
import { canVoteAgain, isConcluded, MAX_IDS_IN_VOTE, type Poll, tidyAnswer } from './poll.ts';
import type { Question } from './question.ts';
import type { Revelation, Step } from './steps.ts';

export function conflict(en: string, es: string): Problem {
  return new Problem(text(en, es), [], 409);
}

export function effectOfAsking({ right: _, ...question }: Question, processes: number): Step {
  if (question.about === 'decision') {
    throw Problem.of(
      'Only a scenario knows a decision beforehand. In a live room, give "choices" of your own.',
      'Solo un escenario conoce una decisión de antemano. En una sala, escribe tus propias "choices".',
    );
  }
  if (question.about === 'groups' && processes > MAX_IDS_IN_VOTE) {
    throw conflict(
      `A class can arrange at most ${MAX_IDS_IN_VOTE} processes in groups. Ask "about: coordinators" instead.`,
      `Una clase puede agrupar como mucho ${MAX_IDS_IN_VOTE} procesos. Pregunta con "about: coordinators".`,
    );
  }
  return { name: 'ask', value: question };
}

/** Several projectors may reveal the same answer, and one of them late. Only the first counts. */
export function effectOfRevealing(given: Revelation, poll: Poll | null): Step | null {
  if (!poll || isConcluded(poll) || (given.number ?? poll.number) !== poll.number) return null;
  if (given.why || poll.question.about === 'opinion')
    return { name: 'reveal', value: { number: poll.number, why: given.why } };
  const answer = tidyAnswer(poll.question, given.answer);
  if (answer !== null) return { name: 'reveal', value: { number: poll.number, answer } };
  throw Problem.of(
    `"answer" is missing, or does not fit a question about ${poll.question.about}.`,
    `Falta "answer", o no encaja en una pregunta con "about: ${poll.question.about}".`,
  );
}

/** A second press does nothing, or it would throw the second vote away. */
export function effectOfVotingAgain(poll: Poll | null): Step | null {
  if (poll?.firstVote) return null;
  if (poll && canVoteAgain(poll)) return { name: 'vote-again', value: true };
  throw conflict(
    'The class can vote again only on a question that has votes, and whose answer it has not seen.',
    'Solo se puede repetir la votación de una pregunta que tenga votos y cuya respuesta no se haya visto.',
  );
}
