import { type Id, without } from '../../common/ids.ts';
import { joinTexts, type Text, text } from '../../common/text.ts';
import { type GroupNumber, issuerOf } from '../contract.ts';
import {
  action,
  type Choice,
  type ChoiceAt,
  COMMON_MISTAKES,
  IGNORE,
  KEEP_WAITING,
  type MoveAction,
  type MovePrompt,
  type Moves,
  type Standpoint,
  sending,
  whyByPriority,
} from '../move.ts';
import type { BasicReason } from './guide.ts';

// biome-ignore format: a table reads best with a row on each line
const mistakes = {
  ...COMMON_MISTAKES,
  'waits-for-group': text('I have no group until somebody invites me.', 'No tengo grupo hasta que alguien me invite.'),
  'next-in-line': text('The next member in line takes over the group.', 'El siguiente miembro hereda el grupo.'),
  'lowest-waits': text('Another has priority over me, so I wait.', 'Otro tiene más prioridad que yo, así que espero.'),
  'awaits-invitation': text('I do nothing until I am invited.', 'No hago nada hasta que me inviten.'),
  'invites-again': text('Those who have joined need another invitation.', 'Los que se han unido necesitan otra invitación.'),
  'keeps-silent': text('A silent member stays in my group.', 'Un miembro que no responde sigue en mi grupo.'),
  'invites-weaker': text('I invite only those that I have priority over.', 'Solo invito a los que tienen menos prioridad que yo.'),
  'invites-one': text('I invite one coordinator at a time.', 'Invito a los coordinadores de uno en uno.'),
  'joins-uninvited': text('I can join a group without an invitation.', 'Puedo unirme a un grupo sin invitación.'),
  'accepts-any': text('I accept any invitation.', 'Acepto cualquier invitación.'),
  'invites-back': text('I answer an invitation with one of my own.', 'Respondo a una invitación con otra mía.'),
  'forgets-members': text('My members follow me without being told.', 'Mis miembros me siguen sin que les avise.'),
  'keeps-group': text('I do not give up my own group.', 'No renuncio a mi propio grupo.'),
  'confirms-to-old': text('I answer my old coordinator.', 'Respondo a mi antiguo coordinador.'),
  'leaves-group': text('After any change, I start alone again.', 'Ante cualquier cambio, vuelvo a empezar solo.'),
  'announces-anyway': text('Every merge ends in a new group.', 'Toda fusión acaba en un grupo nuevo.'),
  'answers-ready': text('I must answer the announcement.', 'Tengo que responder al anuncio.'),
  'ignores-ready': text('The announcement changes nothing for me.', 'El anuncio no cambia nada para mí.'),
};
type Mistake = keyof typeof mistakes;

export const WAIT_TO_BE_INVITED = action('wait for an invitation', 'esperar una invitación');

export const invite = sending('invite', 'invite {whom}', 'invitar a {whom}');
const inviteBack = sending(
  'invite',
  'invite {whom} back',
  'responder a {whom} con otra invitación',
);
const inviteAgain = sending('invite', 'invite {whom} again', 'volver a invitar a {whom}');
export const accept = sending(
  'accept',
  'accept the <invitation|invitations> from {whom}',
  'aceptar <la invitación|las invitaciones> de {whom}',
);
const notify = sending('notify', 'notify {whom}', 'avisar a {whom}');
const confirm = sending('confirm', 'confirm to {whom}', 'confirmar a {whom}');
export const announce = sending(
  'ready',
  'announce the new group to {whom}',
  'anunciar el nuevo grupo a {whom}',
);

export function startAlone({ facts: { id } }: Standpoint): MoveAction {
  return action(
    'start alone, as the coordinator of a group of one',
    'empezar solo, como coordinador de un grupo de uno',
    { coordinator: id, roster: [id] },
  );
}

export function join(turn: Standpoint, coordinator: Id): MoveAction {
  const says = turn.say('join the group of {whom}', 'unirte al grupo de {whom}', coordinator);
  return { says, becomes: { coordinator } };
}

export function adopt(turn: Standpoint): MoveAction {
  const says = turn.say('adopt the new group of {from}', 'adoptar el nuevo grupo de {from}');
  return { says, becomes: { group: turn.facts.after.group, status: 'normal' } };
}

/** The other processes of its group, as far as it knows them. */
export function membersOf({ facts: { id, before }, coordinator }: Standpoint): Id[] {
  return without(before.roster ?? [], [id, coordinator]);
}

export function inviterIn(turn: Standpoint): Id {
  return issuerOf(turn.message.group as GroupNumber);
}

export function invitedBy(turn: Standpoint, inviters: readonly Id[]): MovePrompt {
  return {
    event: turn.say(
      '{whom} <invites|each invite> you to <its group|their groups>.',
      '{whom} te <invita a su grupo|invitan a sus grupos>.',
      inviters,
    ),
    received: { kind: 'invite', from: inviters },
    coordinators: inviters,
  };
}

export function starts(turn: Standpoint): Choice<Mistake> {
  const hasCrashed = turn.facts.reason === 'recovers';
  return {
    event: hasCrashed
      ? text('You have just restarted after a crash.', 'Acabas de reiniciarte tras una caída.')
      : undefined,
    right: [startAlone(turn)],
    wrong: {
      'waits-for-group': [
        action('wait, in no group, for an invitation', 'esperar una invitación, sin grupo'),
      ],
    },
    because: text(
      'You know no other process, and a process always has a group.',
      'No conoces a ningún otro proceso, y un proceso siempre tiene grupo.',
    ),
  };
}

export function losesCoordinator(turn: Standpoint, event = turn.silence): Choice<Mistake> {
  const { id } = turn.facts;
  const [others, heir] = [membersOf(turn), turn.best([id, ...membersOf(turn)])];
  return {
    event:
      event ?? turn.say('You are told to give up on {whom}.', 'Te ordenan dar por caído a {whom}.'),
    right: [startAlone(turn)],
    wrong: {
      'next-in-line': heir !== id && [turn.follow(heir)],
      'wins-unasked': others.length > 0 && [turn.follow(id), announce(turn, others)],
      'waits-on': [{ says: turn.say('keep waiting for {whom}', 'seguir esperando a {whom}') }],
    },
    because: turn.say(
      'You have lost {whom}, and nobody inherits its group. New groups form by invitation.',
      'Has perdido a {whom}, y nadie hereda su grupo. Los grupos nuevos se forman por invitación.',
    ),
  };
}

/** A process loses its coordinator in the way that these words tell. */
export function losesBy(en: string, es: string): ChoiceAt<Mistake> {
  return (turn) => losesCoordinator(turn, turn.say(en, es));
}

export function found(turn: Standpoint, others: readonly Id[]): MovePrompt {
  const finding = turn.say(
    'You have found <another coordinator|other coordinators>: {whom}.',
    'Has encontrado <otro coordinador|otros coordinadores>: {whom}.',
    others,
  );
  const order = text('You are told to begin a merge.', 'Te ordenan iniciar una fusión.');
  return {
    event: joinTexts([finding, turn.facts.cue.type === 'initiate' && order]),
    received: { kind: 'i-am-coordinator', from: others },
    coordinators: others,
  };
}

export function invites(turn: Standpoint): Choice<Mistake> {
  const guests = turn.facts.about;
  const isBest = turn.above(guests).length === 0;
  return {
    ...found(turn, guests),
    right: [invite(turn, guests)],
    wrong: {
      [isBest ? 'awaits-invitation' : 'lowest-waits']: [WAIT_TO_BE_INVITED],
      'invites-weaker': [invite(turn, turn.below(guests))],
      'joins-uninvited': !isBest && [join(turn, turn.best(guests))],
      'wins-unasked': isBest && [announce(turn, guests)],
      'invites-one': [invite(turn, [turn.best(guests)])],
    },
    because: text(
      'You invite every coordinator that you find, whatever its id. It is the receiver that compares ids.',
      'Invitas a todos los coordinadores que encuentras, sea cual sea su id. Quien compara los ids es el invitado.',
    ),
  };
}

function refuses(turn: Standpoint, en: string, es: string): Choice<Mistake> {
  const { before, rules } = turn.facts;
  const inviter = [turn.from];
  // A coordinator that has not invited yet soon will, so that option would not be plainly wrong.
  const wouldNotInvite = before.status === 'election' || rules.elections === 'manual';
  return {
    ...invitedBy(turn, inviter),
    right: [IGNORE],
    wrong: {
      'accepts-any': [accept(turn, inviter), notify(turn, membersOf(turn))],
      'invites-back': wouldNotInvite && [inviteBack(turn, inviter)],
    },
    because: turn.say(en, es),
  };
}

function accepts(turn: Standpoint): Choice<Mistake> {
  const [inviter = 0] = turn.facts.about;
  const rivals = turn.facts
    .lately('keeps', 'has-better')
    .filter((id) => turn.best([id, inviter]) === inviter);
  const [inviters, members] = [[...new Set([inviter, ...rivals])], turn.receiversOf('notify')];
  return {
    ...invitedBy(turn, inviters),
    right: [accept(turn, [inviter]), notify(turn, members)],
    wrong: {
      'forgets-members': [accept(turn, [inviter])],
      'accepts-any': [accept(turn, inviters), notify(turn, members)],
      'keeps-group': [action('keep your own group', 'conservar tu propio grupo')],
      'spares-crashed': [accept(turn, [inviter]), notify(turn, turn.running(members))],
      'invites-back': [invite(turn, inviters)],
    },
    because:
      inviters.length > 1
        ? turn.say(
            '{whom} has the {highest} id of the inviters, and it is {higher} than yours.',
            '{whom} tiene el id {highest} de los que invitan, y es {higher} que el tuyo.',
          )
        : turn.say(
            'The id of {whom} is {higher} than yours.',
            'El id de {whom} es {higher} que el tuyo.',
          ),
  };
}

function announces(turn: Standpoint): Choice<Mistake> | null {
  const { id, before, after, cue } = turn.facts;
  const [old, all] = [membersOf(turn), without(after.roster ?? [], [id])];
  const [joined, dropped] = [without(all, old), without(old, all)];
  if (all.length === 0 || !before.roster) return null;
  return {
    event: joinTexts([
      joined.length > 0 &&
        turn.say(
          '{whom} <has|have> joined your merge.',
          '{whom} se <ha|han> unido a tu fusión.',
          joined,
        ),
      dropped.length > 0 &&
        turn.say(
          '{whom} no longer <answers|answer>.',
          '{whom} ya no <responde|responden>.',
          dropped,
        ),
      cue.type === 'timer'
        ? text('Your wait for answers is over.', 'Termina tu espera de respuestas.')
        : text('Everyone has answered.', 'Han respondido todos.'),
    ]),
    right: [announce(turn, all)],
    wrong: {
      'forgets-members': [announce(turn, joined)],
      'keeps-silent': dropped.length > 0 && [announce(turn, [...all, ...dropped])],
      'waits-on': [action('wait for more answers', 'esperar más respuestas')],
      'leaves-group': dropped.length > 0 && [startAlone(turn)],
      'invites-again': [inviteAgain(turn, joined)],
    },
    because:
      dropped.length > 0
        ? turn.say(
            'The new group leaves out {whom}, and the rest must hear of it.',
            'El nuevo grupo excluye a {whom}, y los demás tienen que saberlo.',
            dropped,
          )
        : text(
            'The group has changed, so every member must hear of it.',
            'El grupo ha cambiado, así que todos sus miembros tienen que saberlo.',
          ),
  };
}

export function joins(turn: Standpoint): Choice<Mistake> {
  return {
    event: turn.say('{from} announces its new group to you.', '{from} te anuncia su nuevo grupo.'),
    right: [adopt(turn)],
    wrong: {
      'answers-ready': [adopt(turn), confirm(turn, turn.from)],
      'ignores-ready': [IGNORE],
    },
    because: text(
      'The announcement ends the merge, and needs no answer.',
      'El anuncio cierra la fusión, y no necesita respuesta.',
    ),
  };
}

function knows(turn: Standpoint): Text {
  const { id, before, idsIn } = turn.facts;
  const { coordinator } = turn;
  if (coordinator !== id) {
    return before.status === 'normal'
      ? turn.say(
          'You are a member of the group of {whom}.',
          'Eres miembro del grupo de {whom}.',
          coordinator,
        )
      : turn.say(
          'You are joining the group of {whom}.',
          'Te estás uniendo al grupo de {whom}.',
          coordinator,
        );
  }
  const [members, joined] = [membersOf(turn), without(idsIn('joined'), [id])];
  const isEnding = turn.receiversOf('ready').length > 0;
  return joinTexts([
    members.length > 0
      ? turn.say('You are the coordinator of {whom}.', 'Eres el coordinador de {whom}.', members)
      : text(
          'You are the coordinator of a group of one.',
          'Eres el coordinador de un grupo de uno.',
        ),
    before.status === 'election' && text('You have begun a merge.', 'Has iniciado una fusión.'),
    joined.length > 0 &&
      !isEnding &&
      turn.say('{whom} <has|have> joined it.', '{whom} se <ha|han> unido a ella.', joined),
  ]);
}

const NOT_MERGED = text(
  '{whom} has priority over {who}, but no invitation from it has taken {who} in.',
  '{whom} tiene más prioridad que {who}, pero ninguna invitación suya [lo|los] ha incorporado.',
);

export default {
  mistakes,
  knows,
  whyLeads: (side) => whyByPriority(side, NOT_MERGED),
  choices: {
    starts,
    recovers: starts,
    'coordinator-silent': losesCoordinator,
    'no-ready': losesCoordinator,
    'gives-up': losesCoordinator,
    'changes-task'(turn): Choice<Mistake> | null {
      const isAlone = membersOf(turn).length === 0 && turn.coordinator === turn.facts.id;
      if (isAlone) return null;
      return {
        right: [startAlone(turn)],
        wrong: { 'keeps-group': [action('stay in your group', 'seguir en tu grupo')] },
        because: text(
          'A group works on one task, and yours has changed.',
          'Un grupo trabaja en una sola tarea, y la tuya ha cambiado.',
        ),
      };
    },
    invites,
    'refuses-lower': (turn) =>
      refuses(
        turn,
        'The id of {from} is {lower} than yours. To refuse, you just do not answer.',
        'El id de {from} es {lower} que el tuyo. Para rechazarla, basta con no responder.',
      ),
    'refuses-task': (turn) => ({
      ...refuses(
        turn,
        'Groups merge only if they have the same task.',
        'Solo se fusionan los grupos que tienen la misma tarea.',
      ),
      event: turn.say(
        '{from} invites you to a group with another task.',
        '{from} te invita a un grupo que tiene otra tarea.',
      ),
    }),
    accepts,
    'accepts-and-notifies': accepts,
    confirms(turn): Choice<Mistake> {
      const [inviter, old] = [inviterIn(turn), turn.coordinator];
      return {
        event: turn.say(
          '{from} notifies you that your group is joining {whom}.',
          '{from} te avisa de que tu grupo se une a {whom}.',
        ),
        coordinators: [inviter],
        right: [confirm(turn, inviter)],
        wrong: {
          'confirms-to-old': [confirm(turn, old)],
          'leaves-group': [startAlone(turn)],
          'awaits-invitation': [
            { says: turn.say('wait until {whom} invites you', 'esperar a que {whom} te invite') },
          ],
        },
        because: turn.say(
          '{whom} is your new coordinator, and it must learn that you are coming.',
          '{whom} es tu nuevo coordinador, y tiene que saber que te unes.',
        ),
      };
    },
    announces,
    excludes: announces,
    'nobody-joined': (turn) => ({
      event: text(
        'Your wait for answers is over, and nobody has joined.',
        'Termina tu espera de respuestas, y no se ha unido nadie.',
      ),
      right: [
        action(
          'end the merge, and keep your group as it is',
          'cerrar la fusión y dejar tu grupo como está',
          { status: 'normal' },
        ),
      ],
      wrong: {
        'announces-anyway': [announce(turn, membersOf(turn))],
        'leaves-group': membersOf(turn).length > 0 && [startAlone(turn)],
        'waits-on': [KEEP_WAITING],
      },
      because: text(
        'Nobody has joined, so there is no new group to announce.',
        'No se ha unido nadie, así que no hay ningún grupo nuevo que anunciar.',
      ),
    }),
    joins(turn): Choice<Mistake> | null {
      const { before, after } = turn.facts;
      // The network may repeat an announcement.
      return before.group === after.group && before.status === after.status ? null : joins(turn);
    },
  },
} satisfies Moves<BasicReason, Mistake>;
