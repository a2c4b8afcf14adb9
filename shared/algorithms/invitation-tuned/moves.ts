import type { Id } from '../../common/ids.ts';
import { type Text, text } from '../../common/text.ts';
import basic, {
  accept,
  announce,
  invite,
  invitedBy,
  invites,
  losesCoordinator,
  membersOf,
  startAlone,
  WAIT_TO_BE_INVITED,
} from '../invitation/moves.ts';
import { type Choice, IGNORE, type Moves, type Standpoint } from '../move.ts';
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

function declines(turn: Standpoint, because: Text): Choice<Mistake> | null {
  if (turn.message.kind !== 'invite') return null;
  const from = [turn.from as Id];
  const says = turn.say(
    'decline the invitation from {whom}',
    'rechazar la invitación de {whom}',
    from,
  );
  return {
    ...invitedBy(turn, from),
    right: [{ ...turn.send('decline', from), says }],
    wrong: { 'accepts-any': [accept(turn, from)], 'never-declines': [IGNORE] },
    because,
  };
}

function invitesLower(turn: Standpoint): Choice<Mistake> {
  const because = turn.say(
    '{whom} <has a {lower} id|have {lower} ids> than yours.',
    '{whom} <tiene|tienen> un id {lower} que el tuyo.',
    turn.facts.about,
  );
  return { ...invites(turn), because };
}

function startsAlone(turn: Standpoint, event?: Text): Choice<Mistake> {
  const choice = losesCoordinator(turn, event);
  const others = membersOf(turn);
  if (turn.above(others).length === 0) return choice;
  const because = turn.say(
    '{whom} is next in line, so you start alone and wait for its invitation.',
    'El sucesor es {whom}, así que empiezas solo y esperas su invitación.',
    turn.best(others),
  );
  const wrong = { 'all-invite': [startAlone(turn), invite(turn, others)], ...choice.wrong };
  return { ...choice, wrong, ...(turn.facts.rules.elections === 'automatic' && { because }) };
}

const { starts, accepts, confirms, announces, joins } = basic.choices;

export default {
  ...basic,
  mistakes,
  knows: (turn) => [
    ...basic.knows(turn),
    turn.message.kind === 'invite' &&
      heldBy(turn).length > 0 &&
      turn.say(
        'You already have an invitation from {whom}.',
        'Ya tienes una invitación de {whom}.',
        heldBy(turn),
      ),
  ],
  choices: {
    starts,
    recovers: starts,
    'changes-task': basic.choices['changes-task'],
    // One that is next in line holds back only for reasons that the rules do not give.
    'coordinator-silent': (turn) =>
      turn.above(membersOf(turn)).length > 0 ||
      membersOf(turn).length === 0 ||
      turn.facts.rules.elections === 'manual'
        ? startsAlone(turn)
        : null,
    'inviter-silent': losesCoordinator,
    'gives-up': losesCoordinator,
    disowned: (turn) =>
      losesCoordinator(
        turn,
        turn.say(
          '{whom} tells you that you are not in its group.',
          '{whom} te dice que no estás en su grupo.',
          turn.facts.about,
        ),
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
        turn.say(
          'The id of the inviter is {lower} than that of {whom}.',
          'El id de quien invita es {lower} que el de {whom}.',
          heldBy(turn)[0] ?? turn.facts.id,
        ),
      ),
    'declines-busy': (turn) =>
      declines(
        turn,
        text(
          'Only a coordinator that is not in a merge can accept.',
          'Solo puede aceptar un coordinador que no esté en una fusión.',
        ),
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
