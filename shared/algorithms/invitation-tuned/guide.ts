import { text } from '../../common/text.ts';
import { ALREADY_ELECTING, type Guide, told, UNTOLD } from '../guide.ts';
import basic from '../invitation/guide.ts';

const DECLINES_LOWER = told(
  '{who} [declines|decline] the invitation from {whom}, because a process of higher priority should lead.',
  '{who} [rechaza|rechazan] la invitación de {whom}, porque debe coordinar otro con más prioridad.',
);

const reasons = {
  starts: basic.reasons.starts,
  'starts-settled': UNTOLD,
  recovers: basic.reasons.recovers,
  'changes-task': basic.reasons['changes-task'],
  'coordinator-silent': basic.reasons['coordinator-silent'],
  'gives-up': basic.reasons['gives-up'],
  'inviter-silent': basic.reasons['no-ready'],
  disowned: told(
    '{whom} no longer leads {who}, so [{who}|each] forms a group of one.',
    '{whom} ya no coordina a {who}, así que [{who}|cada uno] forma un grupo de uno.',
    { weight: 'cause' },
  ),
  'left-behind': told(
    '{who} [was|were] never told about the new group of {whom}, so [it|each] forms a group of one.',
    '{who} no [recibió|recibieron] el anuncio del nuevo grupo de {whom}, así que [|cada uno ]forma el suyo.',
    { weight: 'cause' },
  ),
  'takes-over': told(
    '{who} has not heard from {whom} for {silence}. It is next in line, so it invites the others.',
    '{who} lleva {silence} sin oír a {whom}. Es su sucesor, así que invita a los demás.',
    { gathers: 'same-actor', weight: 'cause' },
  ),
  'doubts-coordinator': told(
    '{who} [has|have] not heard from {whom} for a while, and [asks|ask]: “are you there?”',
    '{who} [lleva|llevan] un rato sin oír a {whom} y [pregunta|preguntan]: «¿estás ahí?».',
  ),
  'stops-doubting': told(
    '{who} [hears|hear] from {whom} again.',
    '{who} [vuelve|vuelven] a oír a {whom}.',
  ),
  'doubts-member': told(
    '{who} has not heard from its <member|members> {whom} for a while, and asks: “are you there?”',
    '{who} lleva un rato sin oír a <su miembro|sus miembros> {whom} y pregunta: «¿estás ahí?».',
    { gathers: 'same-actor' },
  ),
  'asks-member-again': UNTOLD,
  'member-back': basic.reasons['member-back'],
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
  listens: basic.reasons.listens,
  'finds-nobody': basic.reasons['finds-nobody'],
  invites: told(
    '{who} has found <another coordinator|other coordinators>, and invites {whom}.',
    '{who} ha encontrado <otro coordinador|otros coordinadores> e invita a {whom}.',
    { gathers: 'same-actor' },
  ),
  'invites-again': told(
    'The group of {who} can still grow, so {who} invites {whom}.',
    'El grupo de {who} aún puede crecer, así que {who} invita a {whom}.',
    { gathers: 'same-actor' },
  ),
  'member-silent': told(
    '{who} has had no answer from {whom}, and will leave <it|them> out.',
    '{who} va a excluir a {whom}, que no <responde|responden>.',
    { gathers: 'same-actor', weight: 'cause' },
  ),
  'member-left': told(
    '{whom} <has|have> left the group, so {who} will leave <it|them> out.',
    '{whom} <ha|han> dejado el grupo, así que {who} <lo|los> va a excluir.',
    { gathers: 'same-actor', weight: 'cause' },
  ),
  'holds-invitation': UNTOLD,
  'declines-lower': DECLINES_LOWER,
  'keeps-better': DECLINES_LOWER,
  'declines-busy': told(
    '{who} [is|are] busy with another group, and [declines|decline] the invitation from {whom}.',
    '{who} [está ocupado|están ocupados] con otro grupo y [rechaza|rechazan] la invitación de {whom}.',
  ),
  'declines-outdated': told(
    '{who} [has|have] changed group since, and [says|say] no to {whom}.',
    '{who} ya [ha|han] cambiado de grupo y [rechaza|rechazan] a {whom}.',
  ),
  accepts: basic.reasons.accepts,
  'accepts-and-notifies': basic.reasons['accepts-and-notifies'],
  confirms: basic.reasons.confirms,
  'counts-answer': UNTOLD,
  announces: told(
    'Everyone has answered, so {who} announces group {group}.',
    'Han respondido todos, así que {who} anuncia el grupo {group}.',
    { gathers: 'same-actor', weight: 'result' },
  ),
  'asks-again': told(
    '{who} is still waiting for {whom}, and asks again.',
    '{who} sigue esperando a {whom} e insiste.',
    { gathers: 'same-actor' },
  ),
  'answers-again': UNTOLD,
  'leaves-out': basic.reasons.excludes,
  reforms: told(
    '{who} forms the group again as {group}, without {whom}.',
    '{who} excluye a {whom} y rehace el grupo con el número {group}.',
    { gathers: 'same-actor', weight: 'result' },
  ),
  'nobody-joined': basic.reasons['nobody-joined'],
  joins: basic.reasons.joins,
  'missed-ready': UNTOLD,
  'resends-ready': told(
    '{whom} missed the announcement of group {group}, so {who} repeats it.',
    '{whom} no <recibió|recibieron> el anuncio del grupo {group}, así que {who} lo repite.',
    { gathers: 'same-actor' },
  ),
  'not-a-coordinator': UNTOLD,
  'other-task': UNTOLD,
  'same-task': UNTOLD,
  'already-electing': ALREADY_ELECTING,
  busy: UNTOLD,
  'outdated-message': UNTOLD,
} satisfies Guide['reasons'];

export type TunedReason = keyof typeof reasons;

export default {
  ...basic,
  title: text('Invitation, tuned', 'Invitación optimizada'),
  asIn: text('tuned form', 'forma optimizada'),
  reasons,
  kinds: {
    ...basic.kinds,
    // Only coordinators that have answered are invited, so the stage lets no invitation fade.
    invite: { name: basic.kinds.invite.name, role: 'main' },
    decline: { name: text('decline', 'rechazo'), role: 'minor' },
    'are-you-there': { name: text('are you there?', '¿estás ahí?'), role: 'minor' },
    'not-in-group': { name: text('not in that group', 'no es mi grupo'), role: 'minor' },
    'are-you-coordinator': {
      name: text('are you a coordinator?', '¿eres coordinador?'),
      role: 'routine',
    },
  },
  timers: {
    suspect: basic.timers.suspect,
    doubt: text('Doubts its coordinator in', 'Duda de su coordinador en'),
    choose: text('Picks an invitation in', 'Elige invitación en'),
    merge: text('Waits for answers for', 'Espera respuestas durante'),
    search: basic.timers.round,
    higher: text('Waits to be invited for', 'Espera una invitación durante'),
  },
  variables: { ...basic.variables, awaited: text('awaited', 'esperado') },
  isProgress: (before, after) => before.group !== after.group || before.status !== after.status,
} satisfies Guide;
