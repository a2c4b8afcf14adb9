import { nameRoster } from '../../common/names.ts';
import { type Text, text } from '../../common/text.ts';
import {
  ALREADY_ELECTING,
  type Goal,
  type Guide,
  idsWhose,
  leadersAmong,
  told,
  UNTOLD,
} from '../guide.ts';
import basic from '../invitation/guide.ts';

const reasons = {
  starts: basic.reasons.starts,
  'starts-settled': UNTOLD,
  recovers: basic.reasons.recovers,
  searches: UNTOLD,
  'searches-now': told(
    '{who} [asks|each ask] everyone: “are you a coordinator?”',
    '{who} [pregunta|preguntan] a todos: «¿eres coordinador?».',
    { weight: 'cause' },
  ),
  'is-asked': UNTOLD,
  'says-no': UNTOLD,
  'says-yes': told(
    '{who} [has|have] been asked “are you a coordinator?”, and [says|say] yes.',
    'A {who} [le|les] han preguntado «¿eres coordinador?», y [responde|responden] que sí.',
    { weight: 'aside' },
  ),
  finds: UNTOLD,
  'finds-nobody': UNTOLD,
  defers: told(
    '{who} [has found {whom}, of higher priority, so it waits|have found coordinators of higher priority, so each waits] its turn to invite.',
    '{who} [ha encontrado a {whom}, de más prioridad, así que espera|han encontrado coordinadores de más prioridad, así que esperan] su turno para invitar.',
    { gathers: 'all', weight: 'cause' },
  ),
  invites: told(
    '{who} invites {whom} to a new group, {group}.',
    '{who} invita a {whom} a un grupo nuevo, {group}.',
    { gathers: 'same-actor' },
  ),
  'is-busy': told(
    '{who} [is|are] in a merge already, and [ignores|ignore] the invitation from {whom}.',
    '{who} ya [está|están] en una fusión e [ignora|ignoran] la invitación de {whom}.',
  ),
  accepts: told(
    '{who} [leaves its|leave their] group, and [accepts|accept] the invitation from {whom}.',
    '{who} [deja|dejan] su grupo y [acepta|aceptan] la invitación de {whom}.',
  ),
  'accepts-and-forwards': told(
    '{who} [accepts|accept] the invitation from {whom}, and [forwards it to its|forward it to their] members.',
    '{who} [acepta|aceptan] la invitación de {whom} y la [reenvía|reenvían] a sus miembros.',
  ),
  'inviter-silent': told(
    '{whom} has not answered the acceptance, so {who} [starts|each start] alone again.',
    '{whom} no responde a la aceptación, así que {who} [vuelve a empezar solo|vuelven a empezar solos].',
    { weight: 'cause' },
  ),
  'counts-joiner': basic.reasons['counts-joiner'],
  'is-too-late': told(
    'The acceptance from {whom} is too late: that merge of {who} is over.',
    'La aceptación de {whom} llega tarde: esa fusión de {who} ya terminó.',
    { gathers: 'same-actor' },
  ),
  'awaits-ready': told(
    '{whom} has answered, so {who} [waits|wait] for it to announce the group.',
    '{whom} ha respondido, así que {who} [espera|esperan] a que anuncie el grupo.',
  ),
  'nobody-joined': told(
    'Nobody has accepted, so {who} [is|are each] alone in [its|a] new group.',
    'Nadie ha aceptado, así que {who} se [queda solo|quedan solos] en su grupo nuevo.',
  ),
  announces: basic.reasons.announces,
  'member-silent': told(
    '{whom} <has|have> not answered the announcement, so {who} starts alone again.',
    '{whom} no <responde|responden> al anuncio, así que {who} vuelve a empezar solo.',
    { gathers: 'same-actor', weight: 'cause' },
  ),
  joins: basic.reasons.joins,
  'counts-ready': UNTOLD,
  completes: told(
    'All have answered {who}, so group {group} is complete.',
    'Todos han respondido a {who}, así que el grupo {group} está completo.',
    { gathers: 'same-actor' },
  ),
  checks: UNTOLD,
  'asks-now': told(
    '{who} [asks|ask] {whom}: “are you there?”',
    '{who} [pregunta|preguntan] a {whom}: «¿estás ahí?».',
    { weight: 'cause' },
  ),
  'coordinator-silent': told(
    '{whom} does not answer “are you there?”, so {who} [starts|each start] alone again.',
    '{whom} no responde a «¿estás ahí?», así que {who} [vuelve a empezar solo|vuelven a empezar solos].',
    { weight: 'cause' },
  ),
  reassures: UNTOLD,
  disowns: UNTOLD,
  disowned: told(
    '{whom} no longer leads {who}, so [{who}|each] starts alone again.',
    '{whom} ya no coordina a {who}, así que [{who}|cada uno] vuelve a empezar solo.',
    { weight: 'cause' },
  ),
  'no-ready': basic.reasons['no-ready'],
  'is-reassured': UNTOLD,
  'already-electing': ALREADY_ELECTING,
  ignores: UNTOLD,
} satisfies Guide['reasons'];

export type PaperReason = keyof typeof reasons;

/** The paper promises agreement within a group. It leaves open who leads, and whether the dead stay listed. */
const ONE_GROUP_UNDER_ANY: Goal = {
  unmet(peers): Text | null {
    const [leader] = leadersAmong(peers);
    const { group } = peers.get(leader ?? -1) ?? {};
    const inside = idsWhose(peers, (each) => each.group === group && each.status === 'normal');
    if (group && inside.length === peers.size) return null;
    const all = nameRoster([...peers.keys()]);
    return text(
      `{${all}} should be one group under one of themselves, each with the status "normal".`,
      `{${all}} debería ser un solo grupo, coordinado por uno de ellos, y todos con el estado "normal".`,
    );
  },
  isComing: (peers) => idsWhose(peers, ({ status }) => status === 'deferring').length > 0,
};

export default {
  ...basic,
  title: text('Invitation, as in 1982', 'Invitación de 1982'),
  asIn: text('1982 paper', 'artículo de 1982'),
  hasTasks: false,
  goal: ONE_GROUP_UNDER_ANY,
  reasons,
  kinds: {
    invite: { name: basic.kinds.invite.name, role: 'main' },
    accept: basic.kinds.accept,
    ready: basic.kinds.ready,
    'are-you-coordinator': {
      name: text('are you a coordinator?', '¿eres coordinador?'),
      role: 'routine',
    },
    'are-you-there': { name: text('are you there?', '¿estás ahí?'), role: 'routine' },
    answer: { name: text('answer', 'respuesta'), role: 'routine', shows: 'yes' },
  },
  statuses: {
    ...basic.statuses,
    announcing: {
      name: basic.statuses.reorganization.name,
      activity: text('announcing', 'anunciando'),
    },
    deferring: {
      name: text('normal, waiting its turn', 'normal, esperando turno'),
      activity: text('waiting', 'espera'),
    },
  },
  timers: {
    suspect: text('Checks on its coordinator in', 'Comprueba su coordinador en'),
    reply: basic.timers.suspect,
    accept: basic.timers.suspect,
    turn: text('Its turn to invite comes in', 'Su turno de invitar llega en'),
    merge: basic.timers.merge,
    ready: text('Waits for answers for', 'Espera respuestas durante'),
    answers: text('Its search ends in', 'Su búsqueda termina en'),
    search: basic.timers.round,
  },
  variables: {
    counter: basic.variables.counter,
    found: text('found', 'encontrados'),
    joined: basic.variables.joined,
    unready: text('pending', 'pendientes'),
  },
  isProgress: (before, after) => before.group !== after.group || before.status !== after.status,
  sendsInVain: () => false,
} satisfies Guide;
