import type { Id } from '../../common/ids.ts';
import { type Text, text } from '../../common/text.ts';
import { whyByPriority } from '../leaders.ts';
import {
  type Choice,
  COMMON_MISTAKES,
  type Deeds,
  IGNORE,
  KEEP_WAITING,
  type MoveAction,
  type Moves,
  type Standpoint,
} from '../move.ts';
import type { BullyReason } from './guide.ts';

// biome-ignore format: a table reads best with a row on each line
const mistakes = {
  ...COMMON_MISTAKES,
  'asks-everyone': text('An election goes to every process.', 'La elección se envía a todos los procesos.'),
  'only-answers': text('I answer, and leave the election to the sender.', 'Respondo, y dejo la elección a quien la convocó.'),
  'never-answers': text('The sender needs no answer from me.', 'Quien convoca no necesita mi respuesta.'),
  'elects-twice': text('I answer, and start a second election.', 'Respondo, y convoco una segunda elección.'),
  'answer-wins': text('Whoever answers me is the coordinator.', 'El que me responde es el coordinador.'),
  'answer-approves': text('An answer means that I may take over.', 'Una respuesta significa que puedo tomar el relevo.'),
  'asks-again': text('If nobody answers, I ask again.', 'Si nadie responde, vuelvo a preguntar.'),
  'answers-winner': text('I must answer the winner.', 'Tengo que responder al ganador.'),
  'passes-news': text('I must pass the news on.', 'Tengo que reenviar el anuncio.'),
};
export type Mistake = keyof typeof mistakes;

const WAIT_FOR_WINNER: MoveAction = {
  says: text('stand down, and wait for the winner', 'retirarte y esperar al ganador'),
  becomes: { status: 'answered' },
};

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
    because:
      turn.running(asked).length < asked.length
        ? turn.say(
            '{whom} <has a {higher} id|have {higher} ids> than yours. You cannot be sure that a silent process has crashed.',
            '{whom} <tiene|tienen> un id {higher} que el tuyo. No puedes saber si un proceso que calla ha caído.',
            asked,
          )
        : turn.say(
            '{whom} <has a {higher} id|have {higher} ids> than yours.',
            '{whom} <tiene|tienen> un id {higher} que el tuyo.',
            asked,
          ),
  };
}

export function takesOver(turn: Standpoint): Choice<Mistake> | null {
  const [answer, asked] = [turn.send('answer', turn.facts.about), turn.receiversOf('election')];
  if (asked.length === 0) return null;
  return {
    right: [answer, turn.send('election', asked)],
    wrong: {
      'spares-crashed': turn.running(asked).length > 0 && [
        answer,
        turn.send('election', turn.running(asked)),
      ],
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

export function knows(turn: Standpoint): Text[] {
  const { before } = turn.facts;
  const answer = turn.quote('answer');
  if (before.status === 'election')
    return [
      turn.say(
        'You are holding an election, and no {answer} has come.',
        'Has convocado una elección, y no has recibido {answer}.',
        [],
        { answer },
      ),
    ];
  if (before.status === 'answered')
    return [
      turn.say(
        'You held an election, and received {answer}.',
        'Convocaste una elección y recibiste {answer}.',
        [],
        { answer },
      ),
    ];
  return [turn.whoLeads];
}

export default {
  mistakes,
  knows,
  whyLeads: whyByPriority,
  choices: {
    starts: elects,
    initiates: elects,
    'coordinator-silent': elects,
    'no-winner': (turn) =>
      elects(
        turn,
        text(
          'Your timeout passes, and no winner has announced itself.',
          'Vence tu plazo, y no se ha anunciado ningún ganador.',
        ),
      ),
    'takes-over': takesOver,
    answers: (turn) => ({
      right: [turn.send('answer', turn.facts.about)],
      wrong: {
        'elects-twice': [
          turn.send('answer', turn.facts.about),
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
      wrong: { 'answer-wins': [turn.follow(turn.from as Id)], 'answer-approves': win(turn) },
      because: turn.say(
        '{whom} is running and has a {higher} id, so you cannot win. But you do not know yet who will.',
        '{whom} está en marcha y tiene un id {higher}, así que no puedes ganar. Pero aún no sabes quién ganará.',
        turn.facts.about,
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
      const follow = turn.follow(turn.from as Id);
      return {
        right: [follow],
        wrong: {
          'answers-winner': [follow, turn.send('answer', turn.facts.about)],
          'passes-news': [follow, turn.send('coordinator', turn.below(turn.others))],
        },
        because: turn.say(
          '{whom} has won. It tells the others itself, and needs no answer.',
          '{whom} ha ganado. Él mismo avisa a los demás, y no necesita respuesta.',
          turn.facts.about,
        ),
      };
    },
  },
} satisfies Moves<BullyReason, Mistake>;
