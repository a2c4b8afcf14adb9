import { without } from '../../common/ids.ts';
import { joinTexts, type Text, text } from '../../common/text.ts';
import basic, {
  accept,
  adopt,
  announce,
  found,
  invite,
  invitedBy,
  inviterIn,
  join,
  joins,
  losesBy,
  membersOf,
  starts,
  WAIT_TO_BE_INVITED,
} from '../invitation/moves.ts';
import {
  action,
  type Choice,
  IGNORE,
  KEEP_WAITING,
  type MovePrompt,
  type Moves,
  type Standpoint,
  sending,
  whyByPriority,
} from '../move.ts';
import type { PaperReason } from './guide.ts';

// biome-ignore format: a table reads best with a row on each line
const mistakes = {
  ...basic.mistakes,
  'invites-at-once': text('I invite at once, whatever the ids.', 'Invito enseguida, sean cuales sean los ids.'),
  'compares-ids': text('I compare ids before I accept.', 'Comparo los ids antes de aceptar.'),
  'never-answers': text('The announcement needs no answer.', 'El anuncio no necesita respuesta.'),
};
type Mistake = keyof typeof mistakes;

/** Those that have said yes to "are you a coordinator?" */
function foundBy(turn: Standpoint): MovePrompt {
  const others = turn.facts.idsIn('found');
  return { ...found(turn, others), received: { kind: 'answer', from: others } };
}

/** An invitation may come from the inviter, or from one's own coordinator on its behalf. */
function invitation(turn: Standpoint): MovePrompt {
  const inviter = inviterIn(turn);
  if (inviter === turn.from) return invitedBy(turn, [inviter]);
  const event = turn.say(
    '{from} forwards you an invitation from {whom}.',
    '{from} te reenvía una invitación de {whom}.',
    inviter,
  );
  return { event, coordinators: [inviter] };
}

const forward = sending('invite', 'forward it to {whom}', 'reenviarla a {whom}');
const answer = sending('answer', 'send an answer', 'responder');

function accepts(turn: Standpoint): Choice<Mistake> {
  const [inviter, members] = [[inviterIn(turn)], turn.receiversOf('invite')];
  return {
    ...invitation(turn),
    right: [accept(turn, inviter), forward(turn, members)],
    wrong: {
      [turn.below(inviter).length > 0 ? 'compares-ids' : 'keeps-group']: [IGNORE],
      'forgets-members': [accept(turn, inviter)],
      'confirms-to-old': turn.from !== inviter[0] && [turn.send('accept', turn.from)],
      'invites-back': [invite(turn, inviter)],
    },
    because: text(
      'You are not in a merge. In this form, the receiver does not compare ids.',
      'No estás en una fusión. En esta forma, el invitado no compara los ids.',
    ),
  };
}

const NO_CONTEST = text(
  '{whom} has priority over {who}, but that counts only if {whom} invites. An invited process does not compare ids.',
  '{whom} tiene más prioridad que {who}, pero eso solo cuenta si {whom} invita. El invitado no compara los ids.',
);

export default {
  mistakes,
  whyLeads: (side) => whyByPriority(side, NO_CONTEST),
  knows: basic.knows,
  choices: {
    starts,
    recovers: starts,
    'coordinator-silent': losesBy(
      'You asked {whom} “are you there?”, and it has not answered in time.',
      'Preguntaste a {whom} «¿estás ahí?», y no ha respondido a tiempo.',
    ),
    'inviter-silent': losesBy(
      '{whom} has not answered your acceptance in time.',
      '{whom} no ha respondido a tiempo a tu aceptación.',
    ),
    disowned: losesBy(
      '{whom} answers that you are not in its group.',
      '{whom} responde que no estás en su grupo.',
    ),
    defers(turn): Choice<Mistake> {
      const others = turn.facts.idsIn('found');
      return {
        ...foundBy(turn),
        right: [
          action('wait before you invite', 'esperar antes de invitar', { status: 'deferring' }),
        ],
        wrong: {
          'invites-at-once': [invite(turn, [...others, ...membersOf(turn)])],
          'joins-uninvited': [join(turn, turn.best(others))],
          'invites-weaker': [invite(turn, turn.below(others))],
        },
        because: turn.say(
          '{whom} <has a {higher} id, so it gets|have {higher} ids, so they get> the first turn to invite.',
          '{whom} <tiene|tienen> un id {higher}, así que <le|les> toca invitar antes.',
        ),
      };
    },
    invites(turn): Choice<Mistake> {
      const { about: guests, before, idsIn } = turn.facts;
      const hasWaited = before.status === 'deferring';
      const finding = foundBy(turn);
      const waited = text(
        'You have waited your turn, and no invitation has come.',
        'Has esperado tu turno, y no ha llegado ninguna invitación.',
      );
      return {
        ...finding,
        event: joinTexts([finding.event as Text, hasWaited && waited]),
        right: [invite(turn, guests)],
        wrong: {
          'forgets-members': [invite(turn, idsIn('found'))],
          'awaits-invitation': [WAIT_TO_BE_INVITED],
          'wins-unasked': [announce(turn, guests)],
        },
        because: hasWaited
          ? turn.say(
              'No {higher} id has invited you, so it is your turn.',
              'Ningún id {higher} te ha invitado, así que te toca a ti.',
            )
          : turn.say(
              'None of them has a {higher} id, so you need not wait.',
              'Ninguno tiene un id {higher}, así que no tienes que esperar.',
            ),
      };
    },
    accepts,
    'accepts-and-forwards': accepts,
    'is-busy': (turn) => ({
      ...invitation(turn),
      right: [IGNORE],
      wrong: { 'accepts-any': [accept(turn, [inviterIn(turn)])] },
      because: text('You are already in a merge.', 'Ya estás en una fusión.'),
    }),
    announces(turn): Choice<Mistake> {
      const joined = without(turn.facts.about, [turn.facts.id]);
      return {
        event: turn.say(
          '{whom} <has|have> accepted. Your wait for answers is over.',
          '{whom} <ha|han> aceptado. Termina tu espera de respuestas.',
          joined,
        ),
        right: [announce(turn, joined)],
        wrong: {
          'waits-on': [KEEP_WAITING],
          'invites-again': [invite(turn, joined)],
          'spares-crashed': [announce(turn, turn.running(joined))],
        },
        because: text(
          'All who accepted must hear that the group is ready.',
          'Todos los que aceptaron tienen que saber que el grupo está listo.',
        ),
      };
    },
    joins: (turn) => ({
      ...joins(turn),
      right: [adopt(turn), answer(turn, turn.from)],
      wrong: { 'never-answers': [adopt(turn)], 'ignores-ready': [IGNORE] },
      because: text(
        'In this form, the coordinator waits until every member has answered.',
        'En esta forma, el coordinador espera la respuesta de todos sus miembros.',
      ),
    }),
  },
} satisfies Moves<PaperReason, Mistake>;
