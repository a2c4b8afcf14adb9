import { text } from '../../common/text.ts';
import { ALREADY_ELECTING, type Guide, UNTOLD } from '../guide.ts';
import { COMMON, GIVES_UP_IN, KINDS, SAID } from '../invitation/common.ts';

const DECLINES_LOWER = text(
  '{who} [declines|decline] the invitation from {whom}, because a process of higher priority should lead.',
  '{who} [rechaza|rechazan] la invitación de {whom}, porque debe coordinar otro con más prioridad.',
);

const reasons = {
  starts: SAID.starts,
  'starts-settled': UNTOLD,
  recovers: SAID.recovers,
  'changes-task': SAID.changesTask,
  'coordinator-silent': SAID.coordinatorSilent,
  'gives-up': SAID.givesUp,
  'inviter-silent': SAID.noReady,
  disowned: {
    says: text(
      '{whom} no longer leads {who}, so [{who}|each] forms a group of one.',
      '{whom} ya no coordina a {who}, así que [{who}|cada uno] forma un grupo de uno.',
    ),
    weight: 'cause',
  },
  'left-behind': {
    says: text(
      '{who} [was|were] never told about the new group of {whom}, so [it|each] forms a group of one.',
      '{who} no [recibió|recibieron] el anuncio del nuevo grupo de {whom}, así que [|cada uno ]forma el suyo.',
    ),
    weight: 'cause',
  },
  'takes-over': {
    says: text(
      '{who} has not heard from {whom} for {silence}. It is next in line, so it invites the others.',
      '{who} lleva {silence} sin oír a {whom}. Es su sucesor, así que invita a los demás.',
    ),
    gathers: 'same-actor',
    weight: 'cause',
  },
  'doubts-coordinator': {
    says: text(
      '{who} [has|have] not heard from {whom} for a while, and [asks|ask]: “are you there?”',
      '{who} [lleva|llevan] un rato sin oír a {whom} y [pregunta|preguntan]: «¿estás ahí?».',
    ),
  },
  'stops-doubting': {
    says: text('{who} [hears|hear] from {whom} again.', '{who} [vuelve|vuelven] a oír a {whom}.'),
  },
  'doubts-member': {
    says: text(
      '{who} has not heard from its <member|members> {whom} for a while, and asks: “are you there?”',
      '{who} lleva un rato sin oír a <su miembro|sus miembros> {whom} y pregunta: «¿estás ahí?».',
    ),
    gathers: 'same-actor',
  },
  'asks-member-again': UNTOLD,
  'member-back': SAID.memberBack,
  reassures: UNTOLD,
  disowns: UNTOLD,
  searches: UNTOLD,
  'hears-member': UNTOLD,
  'holds-search': UNTOLD,
  'hears-coordinator': UNTOLD,
  'answers-higher': UNTOLD,
  'awaits-higher': UNTOLD,
  'stops-awaiting': UNTOLD,
  'outranks-searcher': UNTOLD,
  'notes-coordinator': UNTOLD,
  'forgets-coordinator': UNTOLD,
  listens: SAID.listens,
  'finds-nobody': SAID.findsNobody,
  invites: {
    says: text(
      '{who} has found <another coordinator|other coordinators>, and invites {whom}.',
      '{who} ha encontrado <otro coordinador|otros coordinadores> e invita a {whom}.',
    ),
    gathers: 'same-actor',
  },
  'invites-again': {
    says: text(
      'The group of {who} can still grow, so {who} invites {whom}.',
      'El grupo de {who} aún puede crecer, así que {who} invita a {whom}.',
    ),
    gathers: 'same-actor',
  },
  'member-silent': {
    says: text(
      '{who} has had no answer from {whom}, and will leave <it|them> out.',
      '{who} va a excluir a {whom}, que no <responde|responden>.',
    ),
    gathers: 'same-actor',
    weight: 'cause',
  },
  'member-left': {
    says: text(
      '{whom} <has|have> left the group, so {who} will leave <it|them> out.',
      '{whom} <ha|han> dejado el grupo, así que {who} <lo|los> va a excluir.',
    ),
    gathers: 'same-actor',
    weight: 'cause',
  },
  'holds-invitation': UNTOLD,
  'declines-lower': { says: DECLINES_LOWER },
  'keeps-better': { says: DECLINES_LOWER },
  'declines-busy': {
    says: text(
      '{who} [is|are] busy with another group, and [declines|decline] the invitation from {whom}.',
      '{who} [está ocupado|están ocupados] con otro grupo y [rechaza|rechazan] la invitación de {whom}.',
    ),
  },
  'declines-outdated': {
    says: text(
      '{who} [has|have] changed group since, and [says|say] no to {whom}.',
      '{who} ya [ha|han] cambiado de grupo y [rechaza|rechazan] a {whom}.',
    ),
  },
  accepts: SAID.accepts,
  'accepts-and-notifies': SAID.acceptsAndNotifies,
  confirms: SAID.confirms,
  'counts-answer': UNTOLD,
  announces: {
    says: text(
      'Everyone has answered, so {who} announces group {group}.',
      'Han respondido todos, así que {who} anuncia el grupo {group}.',
    ),
    gathers: 'same-actor',
    weight: 'result',
  },
  'asks-again': {
    says: text(
      '{who} is still waiting for {whom}, and asks again.',
      '{who} sigue esperando a {whom} e insiste.',
    ),
    gathers: 'same-actor',
  },
  'answers-again': UNTOLD,
  'leaves-out': SAID.excludes,
  reforms: {
    says: text(
      '{who} forms the group again as {group}, without {whom}.',
      '{who} excluye a {whom} y rehace el grupo con el número {group}.',
    ),
    gathers: 'same-actor',
    weight: 'result',
  },
  'nobody-joined': SAID.nobodyJoined,
  joins: SAID.joins,
  'missed-ready': UNTOLD,
  'resends-ready': {
    says: text(
      '{whom} missed the announcement of group {group}, so {who} repeats it.',
      '{whom} no <recibió|recibieron> el anuncio del grupo {group}, así que {who} lo repite.',
    ),
    gathers: 'same-actor',
  },
  'not-a-coordinator': UNTOLD,
  'other-task': UNTOLD,
  'same-task': UNTOLD,
  'already-electing': { says: ALREADY_ELECTING },
  busy: UNTOLD,
  'outdated-message': UNTOLD,
} satisfies Guide['reasons'];

export type Reason = keyof typeof reasons;

export default {
  ...COMMON,
  title: text('Invitation, tuned', 'Invitación optimizada'),
  asIn: text('tuned form', 'forma optimizada'),
  reasons,
  kinds: {
    ...KINDS,
    // Only coordinators that have answered are invited, so no invitation is doomed.
    invite: { name: KINDS.invite.name, role: 'main' },
    decline: { name: text('decline', 'rechazo'), role: 'minor' },
    'are-you-there': { name: text('are you there?', '¿estás ahí?'), role: 'minor' },
    'not-in-group': { name: text('not in that group', 'no es mi grupo'), role: 'minor' },
    'are-you-coordinator': {
      name: text('are you a coordinator?', '¿eres coordinador?'),
      role: 'routine',
    },
  },
  timers: {
    suspect: GIVES_UP_IN,
    doubt: text('Doubts its coordinator in', 'Duda de su coordinador en'),
    choose: text('Picks an invitation in', 'Elige invitación en'),
    merge: text('Waits for answers for', 'Espera respuestas durante'),
    search: text('Looks for coordinators in', 'Busca coordinadores en'),
    higher: text('Waits to be invited for', 'Espera una invitación durante'),
  },
  variables: { ...COMMON.variables, awaited: text('awaited', 'esperado') },
  isProgress: (before, after) => before.group !== after.group || before.status !== after.status,
} satisfies Guide;
