import { type Id, roundFrom } from '../../common/ids.ts';
import { joinTexts, type Text, text } from '../../common/text.ts';
import {
  action,
  type Carried,
  type Choice,
  type ChoiceAt,
  COMMON_MISTAKES,
  KEEP_WAITING,
  type MoveAction,
  type Moves,
  type Standpoint,
  sending,
  whyByPriority,
} from '../move.ts';
import type { RingReason } from './guide.ts';

/** The mistakes of both rings. */
// biome-ignore format: a table reads best with a row on each line
export const RING_MISTAKES = {
  ...COMMON_MISTAKES,
  'another-lap': text('The message must go round once more.', 'El mensaje tiene que dar otra vuelta.'),
  'sends-again': text('I try the silent process again.', 'Vuelvo a intentarlo con el proceso que no responde.'),
  'gives-up': text('A silent neighbour ends the election.', 'Si el siguiente no responde, la elección termina.'),
  'trusts-news': text('I follow any winner that is announced.', 'Sigo a cualquier ganador que se anuncie.'),
  'skips-candidate': text('I skip a silent process even if it is the candidate.', 'Salto al proceso que no responde aunque sea el candidato.'),
  'begins-anew': text('I start an election of my own.', 'Empiezo mi propia elección.'),
};
type RingMistake = keyof typeof RING_MISTAKES;

// biome-ignore format: a table reads best with a row on each line
const mistakes = {
  ...RING_MISTAKES,
  'always-own': text('I always send my own id.', 'Siempre envío mi propio id.'),
  'always-passes': text('I pass on whatever id arrives.', 'Reenvío cualquier id que llegue.'),
  'drops-higher': text('A participant drops every election message.', 'Un participante descarta todos los mensajes de elección.'),
  'drops-lower': text('I drop a weaker id, and send nothing.', 'Descarto el id más débil y no envío nada.'),
  'decides-early': text('The better of the two ids has already won.', 'El mejor de los dos ids ya ha ganado.'),
};
type Mistake = keyof typeof mistakes;

export const DROP = action('drop the message', 'descartar el mensaje');

const NO_RESULT = text(
  'Your timeout passes, and the election has not ended.',
  'Vence tu plazo, y la elección no ha terminado.',
);
export const NEWS_IS_BACK = text(
  'Your own announcement is back, so every process has had it.',
  'Ha vuelto tu propio anuncio, así que ya lo han recibido todos.',
);

const sendOn = sending(
  'election',
  'send the same message to {whom}',
  'enviar el mismo mensaje a {whom}',
);

function after({ facts: { ids } }: Standpoint, id: Id): Id {
  return ids[(ids.indexOf(id) + 1) % ids.length] as Id;
}

/** Sends a message to the next process. */
export function pass(turn: Standpoint, kind: string, carries: Carried): MoveAction {
  return turn.send(kind, after(turn, turn.facts.id), carries);
}

/** Sends it to the next running process. That is a mistake: a process cannot know who has crashed. */
export function passOver(turn: Standpoint, kind: string, carries: Carried): MoveAction {
  const { id, ids } = turn.facts;
  const onward = roundFrom(ids, id).slice(1);
  return turn.send(kind, turn.running(onward).slice(0, 1), carries);
}

/** The moves that are the same in both rings. `own` is what a process's own election message carries. */
export function ringChoices(
  news: string,
  own: (id: Id) => Carried,
): Record<string, ChoiceAt<RingMistake>> {
  const begins = (turn: Standpoint, event = turn.silence): Choice<RingMistake> => {
    const { id } = turn.facts;
    return {
      event,
      right: [pass(turn, 'election', own(id))],
      wrong: {
        'spares-crashed': [passOver(turn, 'election', own(id))],
        'asks-everyone': [turn.send('election', turn.others, own(id))],
        'wins-unasked': [turn.follow(id), pass(turn, news, own(id))],
        'waits-on': turn.facts.cue.type === 'timer' && [KEEP_WAITING],
      },
      because: turn.say(
        'You write only to {whom}, the next process. You skip it only if it does not answer.',
        'Solo escribes a {whom}, que es el siguiente. Solo lo saltas si no responde.',
        after(turn, id),
      ),
    };
  };
  return {
    starts: begins,
    initiates: begins,
    'coordinator-silent': begins,
    'no-result': (turn) => begins(turn, NO_RESULT),
    skips(turn): Choice<RingMistake> | null {
      const { id, about, sent } = turn.facts;
      const [stuck, another] = sent;
      if (!stuck || another) return null;
      const { kind } = stuck.message;
      const carries = turn.carriedBy(stuck.message);
      return {
        event: turn.say(
          'You sent {message} to {whom}, which has not answered in time.',
          'Enviaste {message} a {whom}, que no ha respondido a tiempo.',
          about,
          { message: turn.quote(kind, carries) },
        ),
        right: [turn.send(kind, stuck.to, carries)],
        wrong: {
          'spares-crashed': turn.running(about).length === 0 && [passOver(turn, kind, carries)],
          'sends-again': [turn.send(kind, about, carries)],
          'begins-anew': [turn.send('election', stuck.to, own(id))],
          'gives-up': [DROP],
        },
        because: turn.say(
          '{whom} comes after the silent process.',
          '{whom} va detrás del proceso que no responde.',
          stuck.to,
        ),
      };
    },
    'skips-candidate': (turn) => ({
      event: turn.say(
        'You sent {whom} a message that names it as the candidate, and it has not answered in time.',
        'Enviaste a {whom} un mensaje en el que él es el candidato, y no ha respondido a tiempo.',
      ),
      right: [pass(turn, 'election', own(turn.facts.id))],
      wrong: {
        'skips-candidate': [sendOn(turn, after(turn, turn.facts.about[0] as Id))],
        'gives-up': [DROP],
      },
      because: turn.say(
        '{whom} is silent, so it must not win. You begin again.',
        '{whom} no responde, así que no debe ganar. Vuelves a empezar.',
      ),
    }),
  };
}

export function nextInRing(turn: Standpoint): Text {
  return turn.say(
    'The next process is {whom}.',
    'El siguiente proceso es {whom}.',
    after(turn, turn.facts.id),
  );
}

/** A process that has skipped all the others handles its own message. Nothing has arrived, so that is no move. */
export function onArrival<Name extends string>(
  choose: (turn: Standpoint) => Choice<Name>,
): ChoiceAt<Name> {
  return (turn) => (turn.facts.cue.type === 'message' ? choose(turn) : null);
}

const idIn = (turn: Standpoint): Id => turn.message.id as Id;

export default {
  mistakes,
  whyLeads: whyByPriority,
  knows(turn): Text {
    const { status, coordinator } = turn.facts.before;
    const part =
      status === 'participant'
        ? [
            text(
              'You are already a participant in the election.',
              'Ya eres participante en la elección.',
            ),
          ]
        : coordinator === null
          ? [text('You are not a participant yet.', 'Aún no eres participante.')]
          : [turn.whoLeads, text('You are not a participant.', 'No eres participante.')];
    return joinTexts([...part, nextInRing(turn)]);
  },
  choices: {
    ...ringChoices('elected', (id) => id),
    forwards: onArrival((turn) => ({
      right: [pass(turn, 'election', idIn(turn))],
      wrong: {
        'spares-crashed': [passOver(turn, 'election', idIn(turn))],
        'drops-higher': turn.facts.before.status === 'participant' && [DROP],
        'always-own': [pass(turn, 'election', turn.facts.id)],
        'decides-early': [turn.follow(idIn(turn)), pass(turn, 'elected', idIn(turn))],
      },
      because: turn.say(
        'The id of {whom} is {higher} than yours.',
        'El id de {whom} es {higher} que el tuyo.',
      ),
    })),
    substitutes: onArrival((turn) => ({
      right: [pass(turn, 'election', turn.facts.id)],
      wrong: {
        'always-passes': [pass(turn, 'election', idIn(turn))],
        'drops-lower': [DROP],
        'decides-early': [turn.follow(turn.facts.id), pass(turn, 'elected', turn.facts.id)],
      },
      because: turn.say(
        'The id of {whom} is {lower} than yours, and you were not a participant yet.',
        'El id de {whom} es {lower} que el tuyo, y aún no eras participante.',
      ),
    })),
    drops: onArrival((turn) => ({
      right: [DROP],
      wrong: {
        'always-own': [pass(turn, 'election', turn.facts.id)],
        'always-passes': [pass(turn, 'election', idIn(turn))],
      },
      because: turn.say(
        'The id of {whom} is {lower} than yours, and as a participant you have already sent a better one.',
        'El id de {whom} es {lower} que el tuyo, y como participante ya has enviado uno mejor.',
      ),
    })),
    wins: onArrival((turn) => ({
      right: [turn.follow(idIn(turn)), pass(turn, 'elected', idIn(turn))],
      wrong: {
        'another-lap': [pass(turn, 'election', idIn(turn))],
        'keeps-quiet': [turn.follow(idIn(turn))],
        'drops-higher': [DROP],
      },
      because: turn.say(
        'Your own id has gone all the way round, so no id is {higher}.',
        'Tu propio id ha dado toda la vuelta, así que no hay ninguno {higher}.',
      ),
    })),
    follows: onArrival((turn) => ({
      right: [turn.follow(idIn(turn)), pass(turn, 'elected', idIn(turn))],
      wrong: {
        'spares-crashed': [turn.follow(idIn(turn)), passOver(turn, 'elected', idIn(turn))],
        'keeps-quiet': [turn.follow(idIn(turn))],
        'begins-anew': [pass(turn, 'election', turn.facts.id)],
      },
      because: turn.say(
        '{whom} has won, and the news must go all the way round.',
        '{whom} ha ganado, y el anuncio tiene que dar toda la vuelta.',
      ),
    })),
    completes: onArrival((turn) => ({
      right: [DROP],
      wrong: {
        'another-lap': [pass(turn, 'elected', idIn(turn))],
        'begins-anew': [pass(turn, 'election', idIn(turn))],
      },
      because: NEWS_IS_BACK,
    })),
    'was-passed-over': onArrival((turn) => ({
      right: [pass(turn, 'election', turn.facts.id)],
      wrong: {
        'trusts-news': [turn.follow(idIn(turn)), pass(turn, 'elected', idIn(turn))],
        'wins-unasked': [turn.follow(turn.facts.id), pass(turn, 'elected', turn.facts.id)],
      },
      because: turn.say(
        'Your id is {higher} than that of {whom}, so the election has missed you.',
        'Tu id es {higher} que el de {whom}, así que la elección te ha pasado por alto.',
      ),
    })),
  },
} satisfies Moves<RingReason, Mistake>;
