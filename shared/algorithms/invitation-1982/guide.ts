import { nameRoster } from '../../common/names.ts';
import { type Text, text } from '../../common/text.ts';
import { type Goal, idsWhose } from '../goal.ts';
import { ALREADY_ELECTING, type Guide, UNTOLD } from '../guide.ts';
import { COMMON, GIVES_UP_IN, KINDS, SAID } from '../invitation/common.ts';

const reasons = {
  starts: SAID.starts,
  'starts-settled': UNTOLD,
  recovers: SAID.recovers,
  searches: UNTOLD,
  'searches-now': {
    says: text(
      '{who} [asks|each ask] everyone: “are you a coordinator?”',
      '{who} [pregunta|preguntan] a todos: «¿eres coordinador?».',
    ),
    weight: 'cause',
  },
  'is-asked': UNTOLD,
  'says-no': UNTOLD,
  'says-yes': {
    says: text(
      '{who} [has|have] been asked “are you a coordinator?”, and [says|say] yes.',
      'A {who} [le|les] han preguntado «¿eres coordinador?», y [responde|responden] que sí.',
    ),
    weight: 'aside',
  },
  finds: UNTOLD,
  'finds-nobody': UNTOLD,
  defers: {
    says: text(
      '{who} [has found {whom}, of higher priority, so it waits|have found coordinators of higher priority, so each waits] its turn to invite.',
      '{who} [ha encontrado a {whom}, de más prioridad, así que espera|han encontrado coordinadores de más prioridad, así que esperan] su turno para invitar.',
    ),
    gathers: 'all',
    weight: 'cause',
  },
  invites: {
    says: text(
      '{who} invites {whom} to a new group, {group}.',
      '{who} invita a {whom} a un grupo nuevo, {group}.',
    ),
    gathers: 'same-actor',
  },
  'is-busy': {
    says: text(
      '{who} [is|are] in a merge already, and [ignores|ignore] the invitation from {whom}.',
      '{who} ya [está|están] en una fusión e [ignora|ignoran] la invitación de {whom}.',
    ),
  },
  accepts: {
    says: text(
      '{who} [leaves its|leave their] group, and [accepts|accept] the invitation from {whom}.',
      '{who} [deja|dejan] su grupo y [acepta|aceptan] la invitación de {whom}.',
    ),
  },
  'accepts-and-forwards': {
    says: text(
      '{who} [accepts|accept] the invitation from {whom}, and [forwards it to its|forward it to their] members.',
      '{who} [acepta|aceptan] la invitación de {whom} y la [reenvía|reenvían] a sus miembros.',
    ),
  },
  'inviter-silent': {
    says: text(
      '{whom} has not answered the acceptance, so {who} [starts|each start] alone again.',
      '{whom} no responde a la aceptación, así que {who} [vuelve a empezar solo|vuelven a empezar solos].',
    ),
    weight: 'cause',
  },
  'counts-joiner': SAID.countsJoiner,
  'is-too-late': {
    says: text(
      'The acceptance from {whom} is too late: that merge of {who} is over.',
      'La aceptación de {whom} llega tarde: esa fusión de {who} ya terminó.',
    ),
    gathers: 'same-actor',
  },
  'awaits-ready': {
    says: text(
      '{whom} has answered, so {who} [waits|wait] for it to announce the group.',
      '{whom} ha respondido, así que {who} [espera|esperan] a que anuncie el grupo.',
    ),
  },
  'nobody-joined': {
    says: text(
      'Nobody has accepted, so {who} [is|are each] alone in [its|a] new group.',
      'Nadie ha aceptado, así que {who} se [queda solo|quedan solos] en su grupo nuevo.',
    ),
  },
  announces: SAID.announces,
  'member-silent': {
    says: text(
      '{whom} <has|have> not answered the announcement, so {who} starts alone again.',
      '{whom} no <responde|responden> al anuncio, así que {who} vuelve a empezar solo.',
    ),
    gathers: 'same-actor',
    weight: 'cause',
  },
  joins: SAID.joins,
  'counts-ready': UNTOLD,
  completes: {
    says: text(
      'All have answered {who}, so group {group} is complete.',
      'Todos han respondido a {who}, así que el grupo {group} está completo.',
    ),
    gathers: 'same-actor',
  },
  checks: UNTOLD,
  'asks-now': {
    says: text(
      '{who} [asks|ask] {whom}: “are you there?”',
      '{who} [pregunta|preguntan] a {whom}: «¿estás ahí?».',
    ),
    weight: 'cause',
  },
  'coordinator-silent': {
    says: text(
      '{whom} does not answer “are you there?”, so {who} [starts|each start] alone again.',
      '{whom} no responde a «¿estás ahí?», así que {who} [vuelve a empezar solo|vuelven a empezar solos].',
    ),
    weight: 'cause',
  },
  reassures: UNTOLD,
  disowns: UNTOLD,
  disowned: {
    says: text(
      '{whom} no longer leads {who}, so [{who}|each] starts alone again.',
      '{whom} ya no coordina a {who}, así que [{who}|cada uno] vuelve a empezar solo.',
    ),
    weight: 'cause',
  },
  'no-ready': SAID.noReady,
  'is-reassured': UNTOLD,
  'already-electing': { says: ALREADY_ELECTING },
  ignores: UNTOLD,
} satisfies Guide['reasons'];

export type Reason = keyof typeof reasons;

/** The paper promises agreement within a group. It leaves open who leads, and whether the dead stay listed. */
const ONE_GROUP_UNDER_ANY: Goal = {
  unmet(peers): Text | null {
    const [leader] = idsWhose(peers, ({ coordinator }, id) => coordinator === id);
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
  ...COMMON,
  title: text('Invitation, as in 1982', 'Invitación de 1982'),
  asIn: text('1982 paper', 'artículo de 1982'),
  hasTasks: false,
  goal: ONE_GROUP_UNDER_ANY,
  reasons,
  kinds: {
    invite: { name: KINDS.invite.name, role: 'main' },
    accept: KINDS.accept,
    ready: KINDS.ready,
    'are-you-coordinator': {
      name: text('are you a coordinator?', '¿eres coordinador?'),
      role: 'routine',
    },
    'are-you-there': { name: text('are you there?', '¿estás ahí?'), role: 'routine' },
    answer: { name: text('answer', 'respuesta'), role: 'routine', shows: 'yes' },
  },
  statuses: {
    ...COMMON.statuses,
    announcing: {
      name: COMMON.statuses.reorganization.name,
      activity: text('announcing', 'anunciando'),
    },
    deferring: {
      name: text('normal, waiting its turn', 'normal, esperando turno'),
      activity: text('waiting', 'espera'),
    },
  },
  timers: {
    suspect: text('Checks on its coordinator in', 'Comprueba su coordinador en'),
    reply: GIVES_UP_IN,
    accept: GIVES_UP_IN,
    turn: text('Its turn to invite comes in', 'Su turno de invitar llega en'),
    merge: text('Its merge ends in', 'Su fusión termina en'),
    ready: text('Waits for answers for', 'Espera respuestas durante'),
    answers: text('Its search ends in', 'Su búsqueda termina en'),
    search: text('Looks for coordinators in', 'Busca coordinadores en'),
  },
  variables: {
    counter: COMMON.variables.counter,
    found: text('found', 'encontrados'),
    joined: COMMON.variables.joined,
    unready: text('pending', 'pendientes'),
  },
  isProgress: (before, after) => before.group !== after.group || before.status !== after.status,
  sendsInVain: () => false,
} satisfies Guide;
