import type { Id } from '../../common/ids.ts';
import { joinTexts, text } from '../../common/text.ts';
import basic, {
  accept,
  announce,
  invite,
  invitedBy,
  invites,
  losesBy,
  losesCoordinator,
  membersOf,
  startAlone,
  WAIT_TO_BE_INVITED,
} from '../invitation/moves.ts';
import { type Choice, IGNORE, type Moves, type Standpoint, sending } from '../move.ts';
import type { TunedReason } from './guide.ts';

// biome-ignore format: a table reads best with a row on each line
const mistakes = {
  ...basic.mistakes,
  'never-declines': text('To refuse, I just do not answer.', 'Para rechazar, basta con no responder.'),
  'all-invite': text('Every member invites the others.', 'Todos los miembros invitan a los demás.'),
};
type Mistake = keyof typeof mistakes;

/** The sender of the invitation that it has not answered yet, if there is one. */
const heldBy = (turn: Standpoint): Id[] => turn.facts.idsIn('invitation').slice(0, 1);

const decline = sending(
  'decline',
  'decline the invitation from {whom}',
  'rechazar la invitación de {whom}',
);

/** In the reason, {whom} is the sender of an earlier invitation, or else the process itself. */
function declines(turn: Standpoint, en: string, es: string): Choice<Mistake> | null {
  if (turn.message.kind !== 'invite') return null;
  return {
    ...invitedBy(turn, [turn.from]),
    right: [decline(turn, turn.from)],
    wrong: { 'accepts-any': [accept(turn, turn.from)], 'never-declines': [IGNORE] },
    because: turn.say(en, es, heldBy(turn)[0] ?? turn.facts.id),
  };
}

function invitesLower(turn: Standpoint): Choice<Mistake> {
  const because = turn.say(
    '{whom} <has a {lower} id|have {lower} ids> than yours.',
    '{whom} <tiene|tienen> un id {lower} que el tuyo.',
  );
  return { ...invites(turn), because };
}

function startsAlone(turn: Standpoint): Choice<Mistake> | null {
  const [choice, others] = [losesCoordinator(turn), membersOf(turn)];
  const isManual = turn.facts.rules.elections === 'manual';
  // The numbered rules do not say why a process that is next in line would not invite the others.
  if (turn.above(others).length === 0) return others.length === 0 || isManual ? choice : null;
  const because = turn.say(
    '{whom} is next in line, so you start alone and wait for its invitation.',
    'El sucesor es {whom}, así que empiezas solo y esperas su invitación.',
    turn.best(others),
  );
  const wrong = { 'all-invite': [startAlone(turn), invite(turn, others)], ...choice.wrong };
  return { ...choice, wrong, because: isManual ? choice.because : because };
}

const { starts, accepts, confirms, announces, joins } = basic.choices;

export default {
  ...basic,
  mistakes,
  knows: (turn) =>
    joinTexts([
      basic.knows(turn),
      turn.message.kind === 'invite' &&
        heldBy(turn).length > 0 &&
        turn.say(
          'You already have an invitation from {whom}.',
          'Ya tienes una invitación de {whom}.',
          heldBy(turn),
        ),
    ]),
  choices: {
    starts,
    recovers: starts,
    'changes-task': basic.choices['changes-task'],
    'gives-up': losesCoordinator,
    'coordinator-silent': startsAlone,
    'inviter-silent': losesCoordinator,
    disowned: losesBy(
      '{whom} tells you that you are not in its group.',
      '{whom} te dice que no estás en su grupo.',
    ),
    'takes-over': (turn) => ({
      event: turn.silence,
      right: [startAlone(turn), invite(turn, turn.receiversOf('invite'))],
      wrong: {
        'wins-unasked': [turn.follow(turn.facts.id), announce(turn, membersOf(turn))],
        'awaits-invitation': [startAlone(turn), WAIT_TO_BE_INVITED],
      },
      because: turn.say(
        'You have the {highest} id of the members, so you are next in line.',
        'Tienes el id {highest} de los miembros, así que eres el sucesor.',
      ),
    }),
    invites: invitesLower,
    'invites-again': invitesLower,
    'declines-lower': (turn) =>
      declines(
        turn,
        'The id of the inviter is {lower} than that of {whom}.',
        'El id de quien invita es {lower} que el de {whom}.',
      ),
    'declines-busy': (turn) =>
      declines(
        turn,
        'Only a coordinator that is not in a merge can accept.',
        'Solo puede aceptar un coordinador que no esté en una fusión.',
      ),
    accepts,
    'accepts-and-notifies': accepts,
    confirms,
    announces,
    'leaves-out': announces,
    reforms: announces,
    'nobody-joined': basic.choices['nobody-joined'],
    joins,
  },
} satisfies Moves<TunedReason, Mistake>;
