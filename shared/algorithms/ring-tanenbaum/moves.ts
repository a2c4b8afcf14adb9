import type { Id } from '../../common/ids.ts';
import { joinTexts, type Text, text } from '../../common/text.ts';
import { type Choice, type Deeds, type Moves, type Standpoint, whyByPriority } from '../move.ts';
import {
  DROP,
  NEWS_IS_BACK,
  nextInRing,
  onArrival,
  pass,
  passOver,
  RING_MISTAKES,
  ringChoices,
} from '../ring/moves.ts';
import type { TanenbaumReason } from './guide.ts';

// biome-ignore format: a table reads best with a row on each line
const mistakes = {
  ...RING_MISTAKES,
  'passes-unchanged': text('I pass the list on without my id.', 'Reenvío la lista sin mi id.'),
  'keeps-best': text('The message carries only the best id so far.', 'El mensaje solo lleva el mejor id visto.'),
  'drops-second': text('One election is enough, so I drop another.', 'Basta con una elección, así que descarto la otra.'),
  'initiator-wins': text('The process that began the election wins it.', 'Gana el proceso que empezó la elección.'),
};
type Mistake = keyof typeof mistakes;

const listIn = (turn: Standpoint): Id[] => turn.message.ids as Id[];
const winnerIn = (turn: Standpoint): Id => turn.best(listIn(turn));

function announce(turn: Standpoint, winner = winnerIn(turn), send = pass): Deeds {
  return [turn.follow(winner), send(turn, 'coordinator', listIn(turn))];
}

/** Where an announcement stops depends on who began it, which its list need not show. */
function newsOf(turn: Standpoint): Text {
  const origin = turn.message.id as Id;
  const begun =
    origin === turn.facts.id
      ? text('You began that announcement.', 'Ese anuncio lo empezaste tú.')
      : turn.say('{whom} began that announcement.', 'Ese anuncio lo empezó {whom}.', origin);
  return joinTexts([turn.arrival, begun]);
}

function bestOnList(turn: Standpoint): Text {
  return turn.say(
    '{whom} has the {highest} id on the list.',
    '{whom} tiene el id {highest} de la lista.',
    winnerIn(turn),
  );
}

const follows = onArrival<Mistake>((turn) => ({
  event: newsOf(turn),
  right: announce(turn),
  wrong: {
    'spares-crashed': announce(turn, winnerIn(turn), passOver),
    'initiator-wins': announce(turn, turn.message.id as Id),
    'keeps-quiet': [turn.follow(winnerIn(turn))],
    'begins-anew': [pass(turn, 'election', [turn.facts.id])],
  },
  because: joinTexts([
    bestOnList(turn),
    text(
      'The message has not gone all the way round yet.',
      'El mensaje aún no ha dado toda la vuelta.',
    ),
  ]),
}));

function rejects(turn: Standpoint, better: Id): Choice<Mistake> {
  return {
    event: newsOf(turn),
    right: [pass(turn, 'election', [turn.facts.id])],
    wrong: { 'trusts-news': announce(turn), 'keeps-quiet': [DROP] },
    because: turn.say(
      '{whom} has a {higher} id than any on the list.',
      '{whom} tiene un id {higher} que todos los de la lista.',
      better,
    ),
  };
}

export default {
  mistakes,
  whyLeads: whyByPriority,
  knows: (turn) =>
    joinTexts([
      turn.facts.before.status === 'participant'
        ? text('You are in an election.', 'Estás en una elección.')
        : turn.whoLeads,
      nextInRing(turn),
    ]),
  choices: {
    ...ringChoices('coordinator', (id) => [id]),
    'adds-itself': onArrival((turn) => {
      const longer = [...listIn(turn), turn.facts.id];
      return {
        right: [pass(turn, 'election', longer)],
        wrong: {
          'spares-crashed': [passOver(turn, 'election', longer)],
          'drops-second': turn.facts.before.status === 'participant' && [DROP],
          'keeps-best': [pass(turn, 'election', [turn.best(longer)])],
          'passes-unchanged': [pass(turn, 'election', listIn(turn))],
        },
        because: text('Your id is not on this list yet.', 'Tu id aún no está en esta lista.'),
      };
    }),
    announces: onArrival((turn) => ({
      right: announce(turn),
      wrong: {
        'spares-crashed': announce(turn, winnerIn(turn), passOver),
        'initiator-wins': announce(turn, turn.facts.id),
        'another-lap': [pass(turn, 'election', listIn(turn))],
        'keeps-quiet': [turn.follow(winnerIn(turn))],
      },
      because: joinTexts([
        text(
          'Your id is on the list, so it has gone all the way round.',
          'Tu id está en la lista, así que ya ha dado toda la vuelta.',
        ),
        bestOnList(turn),
      ]),
    })),
    wins: follows,
    follows,
    completes: onArrival((turn) => ({
      event: newsOf(turn),
      right: [DROP],
      wrong: {
        'another-lap': [pass(turn, 'coordinator', listIn(turn))],
        'begins-anew': [pass(turn, 'election', [turn.facts.id])],
      },
      because: NEWS_IS_BACK,
    })),
    'was-passed-over': onArrival((turn) => rejects(turn, turn.facts.id)),
    'hears-old-news': onArrival((turn) => rejects(turn, turn.coordinator)),
  },
} satisfies Moves<TanenbaumReason, Mistake>;
