import { joinTexts, type Text, text } from '../../common/text.ts';
import {
  action,
  type Choice,
  COMMON_MISTAKES,
  type Deeds,
  IGNORE,
  KEEP_WAITING,
  type Moves,
  type Standpoint,
  whyByPriority,
} from '../move.ts';
import type { BullyReason } from './guide.ts';

// biome-ignore format: a table reads best with a row on each line
const mistakes = {
  ...COMMON_MISTAKES,
  'only-answers': text('I answer, and leave the election to the sender.', 'Respondo, y dejo la elección a quien la convocó.'),
  'never-answers': text('The sender needs no answer from me.', 'Quien convoca no necesita mi respuesta.'),
  'elects-twice': text('I answer, and start a second election.', 'Respondo, y convoco una segunda elección.'),
  'answer-wins': text('Whoever answers me is the coordinator.', 'El que me responde es el coordinador.'),
  'answer-approves': text('An answer means that I may take over.', 'Una respuesta significa que puedo tomar el relevo.'),
  'asks-again': text('If nobody answers, I ask again.', 'Si nadie responde, vuelvo a preguntar.'),
  'answers-winner': text('I must answer the winner.', 'Tengo que responder al ganador.'),
  'passes-news': text('I must pass the news on.', 'Tengo que reenviar el anuncio.'),
};
type Mistake = keyof typeof mistakes;

const WAIT_FOR_WINNER = action(
  'stand down, and wait for the winner',
  'retirarte y esperar al ganador',
  { status: 'answered' },
);

export const NO_WINNER = text(
  'Your timeout passes, and no winner has announced itself.',
  'Vence tu plazo, y no se ha anunciado ningún ganador.',
);

export function win(turn: Standpoint, to = turn.below(turn.others)): Deeds {
  return [turn.follow(turn.facts.id), turn.send('coordinator', to)];
}

/** With nobody to ask, a student cannot tell winning now from winning after the timeout. */
export function elects(turn: Standpoint, event = turn.silence): Choice<Mistake> | null {
  const asked = turn.receiversOf('election');
  if (asked.length === 0) return null;
  return {
    event,
    right: [turn.send('election', asked)],
    wrong: {
      'spares-crashed': [turn.send('election', turn.running(asked))],
      'wins-unasked': win(turn),
      'asks-everyone': [turn.send('election', turn.others)],
      'waits-on': turn.facts.cue.type === 'timer' && [KEEP_WAITING],
    },
    because: joinTexts([
      turn.say(
        '{whom} <has a {higher} id|have {higher} ids> than yours.',
        '{whom} <tiene|tienen> un id {higher} que el tuyo.',
        asked,
      ),
      turn.running(asked).length < asked.length &&
        text(
          'You cannot be sure that a silent process has crashed.',
          'No puedes saber si un proceso que calla ha caído.',
        ),
    ]),
  };
}

export function takesOver(turn: Standpoint): Choice<Mistake> | null {
  const [answer, asked] = [turn.send('answer', turn.from), turn.receiversOf('election')];
  const running = turn.running(asked);
  if (asked.length === 0) return null;
  return {
    right: [answer, turn.send('election', asked)],
    wrong: {
      'spares-crashed': running.length > 0 && [answer, turn.send('election', running)],
      'only-answers': [answer],
      'wins-unasked': [answer, ...win(turn)],
      'never-answers': [turn.send('election', asked)],
    },
    because: turn.say(
      'You were not in an election yet. So you hold one, and ask every {higher} id.',
      'Aún no estabas en una elección. Así que convocas una, y preguntas a todos los ids {higher}es.',
    ),
  };
}

function knows(turn: Standpoint): Text {
  const { status } = turn.facts.before;
  const say = (en: string, es: string): Text =>
    turn.say(en, es, [], { answer: turn.quote('answer') });
  if (status === 'election')
    return say(
      'You are holding an election, and no {answer} has come.',
      'Has convocado una elección, y no has recibido {answer}.',
    );
  if (status === 'answered')
    return say(
      'You held an election, and received {answer}.',
      'Convocaste una elección y recibiste {answer}.',
    );
  return turn.whoLeads;
}

export default {
  mistakes,
  knows,
  whyLeads: whyByPriority,
  choices: {
    starts: elects,
    initiates: elects,
    'coordinator-silent': elects,
    'no-winner': (turn) => elects(turn, NO_WINNER),
    'takes-over': takesOver,
    answers: (turn) => ({
      right: [turn.send('answer', turn.from)],
      wrong: {
        'elects-twice': [
          turn.send('answer', turn.from),
          turn.send('election', turn.above(turn.others)),
        ],
        'never-answers': [IGNORE],
      },
      because: text(
        'You are already in an election, so you do not hold another.',
        'Ya estás en una elección, así que no convocas otra.',
      ),
    }),
    'stands-down': (turn) => ({
      right: [WAIT_FOR_WINNER],
      wrong: { 'answer-wins': [turn.follow(turn.from)], 'answer-approves': win(turn) },
      because: turn.say(
        '{whom} is running and has a {higher} id, so you cannot win. But you do not know yet who will.',
        '{whom} está en marcha y tiene un id {higher}, así que no puedes ganar. Pero aún no sabes quién ganará.',
      ),
    }),
    wins: (turn) => ({
      event: text('Your timeout passes.', 'Vence tu plazo.'),
      right: win(turn),
      wrong: {
        'spares-crashed': win(turn, turn.running(turn.below(turn.others))),
        'asks-again': [turn.send('election', turn.above(turn.others))],
        'waits-on': [KEEP_WAITING],
        'keeps-quiet': win(turn, []),
      },
      because: turn.say(
        'No process with a {higher} id has answered.',
        'No ha respondido ningún proceso de id {higher}.',
      ),
    }),
    follows(turn): Choice<Mistake> {
      const follow = turn.follow(turn.from);
      return {
        right: [follow],
        wrong: {
          'answers-winner': [follow, turn.send('answer', turn.from)],
          'passes-news': [follow, turn.send('coordinator', turn.below(turn.others))],
        },
        because: turn.say(
          '{whom} has won. It tells the others itself, and needs no answer.',
          '{whom} ha ganado. Él mismo avisa a los demás, y no necesita respuesta.',
        ),
      };
    },
  },
} satisfies Moves<BullyReason, Mistake>;
