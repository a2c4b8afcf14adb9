import { text } from '../../common/text.ts';
import { ALREADY_ELECTING, type Guide } from '../guide.ts';
import { COMMON, GIVES_UP_IN, KINDS, SAID } from '../invitation/common.ts';
import { ONE_GROUP_UNDER_ANY } from './goal.ts';
import type pseudocode from './pseudocode.ts';

const reasons = {
  starts: { line: 'alone', ...SAID.starts },
  'starts-settled': { line: 'onStart' },
  recovers: { line: 'alone', ...SAID.recovers },
  searches: { line: 'search' },
  'searches-now': {
    line: 'order',
    says: text(
      '{who} [asks|each ask] everyone: are you a coordinator?',
      '{who} [pregunta|preguntan] a todos: ¿eres coordinador?',
    ),
    trigger: 'order',
    weight: 'cause',
  },
  'is-asked': { line: 'gather' },
  'says-no': { line: 'sayYes' },
  'says-yes': {
    line: 'sayYes',
    says: text(
      '{who} [has|have] been asked “are you a coordinator?”, and [says|say] yes.',
      'A {who} [le|les] han preguntado «¿eres coordinador?», y [responde|responden] que sí.',
    ),
    weight: 'aside',
  },
  finds: { line: 'found' },
  'finds-nobody': { line: 'nobody' },
  defers: {
    line: 'defer',
    says: text(
      '{who} [has found {whom}, of higher priority, so it waits|have found coordinators of higher priority, so each waits] its turn to invite.',
      '{who} [ha encontrado a {whom}, de más prioridad, así que espera|han encontrado coordinadores de más prioridad, así que esperan] su turno para invitar.',
    ),
    gathers: 'all',
    weight: 'cause',
  },
  invites: {
    line: 'invite',
    says: text(
      'It is the turn of {who}, which invites {whom} to group {group}.',
      'Es el turno de {who}, que invita a {whom} al grupo {group}.',
    ),
    gathers: 'same-actor',
  },
  'is-busy': {
    line: 'busy',
    says: text(
      '{who} [is|are] in a merge already, and [ignores|ignore] the invitation from {whom}.',
      '{who} ya [está|están] en una fusión e [ignora|ignoran] la invitación de {whom}.',
    ),
  },
  accepts: {
    line: 'forward',
    says: text(
      '{who} [drops its|drop their] group, and [accepts|accept] the invitation from {whom}.',
      '{who} [deja|dejan] su grupo y [acepta|aceptan] la invitación de {whom}.',
    ),
  },
  'accepts-and-forwards': {
    line: 'forward',
    says: text(
      '{who} [accepts|accept] the invitation from {whom}, and [forwards it to its|forward it to their] members.',
      '{who} [acepta|aceptan] la invitación de {whom} y la [reenvía|reenvían] a sus miembros.',
    ),
  },
  'inviter-silent': {
    line: 'acceptWait',
    says: text(
      '{whom} has not answered the acceptance, so {who} [recovers|recover, each] into a group of one.',
      '{whom} no responde a la aceptación, así que {who} se [recupera|recuperan, cada uno] en un grupo de uno.',
    ),
    trigger: 'silence',
    weight: 'cause',
  },
  'counts-joiner': {
    line: 'count',
    says: text(
      '{who} notes that {whom} <has|have> joined, and waits until its merge’s time is up.',
      '{who} apunta a {whom} y espera a que venza el plazo de su fusión.',
    ),
    gathers: 'same-actor',
  },
  'is-too-late': {
    line: 'answerAccept',
    says: text(
      'The acceptance from {whom} is too late: that merge of {who} is over.',
      'La aceptación de {whom} llega tarde: esa fusión de {who} ya terminó.',
    ),
    gathers: 'same-actor',
  },
  'awaits-ready': {
    line: 'reorganize',
    says: text(
      '{whom} has answered, so {who} [waits|wait] for its ready.',
      '{whom} ha respondido, así que {who} [espera|esperan] su confirmación.',
    ),
  },
  'nobody-joined': {
    line: 'stay',
    says: text(
      'Nobody has accepted, so {who} [is|are each] alone in [its|a] new group.',
      'Nadie ha aceptado, así que {who} se [queda solo|quedan solos] en su grupo nuevo.',
    ),
  },
  announces: {
    line: 'announce',
    says: text(
      'Time is up: {who} sends ready for group {group} to all who accepted.',
      'Vence el plazo: {who} confirma el grupo {group} a todos los que aceptaron.',
    ),
    gathers: 'same-actor',
    weight: 'result',
  },
  'member-silent': {
    line: 'answersWait',
    says: text(
      '{whom} <has|have> not answered ready, so {who} recovers into a group of one.',
      '{whom} no <responde|responden> a la confirmación, así que {who} se recupera en un grupo de uno.',
    ),
    trigger: 'silence',
    gathers: 'same-actor',
    weight: 'cause',
  },
  joins: { line: 'join', ...SAID.joins },
  'counts-ready': { line: 'complete' },
  completes: {
    line: 'complete',
    says: text(
      'All have answered, so {who} is normal again, and group {group} is complete.',
      'Han respondido todos, así que {who} vuelve a normal y el grupo {group} está completo.',
    ),
    gathers: 'same-actor',
  },
  checks: { line: 'ask' },
  'asks-now': {
    line: 'order',
    says: text(
      '{who} [asks|ask] {whom}: are you there?',
      '{who} [pregunta|preguntan] a {whom}: ¿estás ahí?',
    ),
    trigger: 'order',
    weight: 'cause',
  },
  'coordinator-silent': {
    line: 'replyWait',
    says: text(
      '{who} [has|have] asked {whom} “are you there?” in vain, so [it|each] recovers into a group of one.',
      '{who} [ha|han] preguntado en vano a {whom} «¿estás ahí?», así que [|cada uno ]se recupera en un grupo de uno.',
    ),
    trigger: 'silence',
    weight: 'cause',
  },
  reassures: { line: 'here' },
  disowns: { line: 'here' },
  disowned: {
    line: 'disowned',
    says: text(
      '{whom} no longer leads {who}, so [{who}|each] recovers into a group of one.',
      '{whom} ya no coordina a {who}, así que [{who}|cada uno] se recupera en un grupo de uno.',
    ),
    weight: 'cause',
  },
  'no-ready': { line: 'missed', ...SAID.noReady },
  'is-reassured': { line: 'reassured' },
  'already-electing': { line: 'onOrder', says: ALREADY_ELECTING },
  ignores: { line: 'ignore' },
} satisfies Guide<string, keyof typeof pseudocode>['reasons'];

export type Reason = keyof typeof reasons;

export default {
  ...COMMON,
  title: text('Invitation, as in 1982', 'Invitación de 1982'),
  asIn: text('the 1982 paper', 'el art. de 1982'),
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
    suspect: text('Asks after its coordinator in', 'Pregunta por su coordinador en'),
    reply: GIVES_UP_IN,
    accept: GIVES_UP_IN,
    turn: text('Its turn to invite comes in', 'Su turno de invitar llega en'),
    merge: text('Its merge ends in', 'Su fusión termina en'),
    ready: text('Waits for answers for', 'Espera respuestas durante'),
    answers: text('Its search ends in', 'Su búsqueda termina en'),
    search: text('Searches again in', 'Próximo sondeo en'),
  },
  variables: {
    counter: COMMON.variables.counter,
    found: text('found', 'encontrados'),
    joined: COMMON.variables.joined,
    unready: text('yet to answer', 'sin responder'),
  },
  isProgress: (before, after) => before.group !== after.group || before.status !== after.status,
  sendsInVain: () => false,
} satisfies Guide;
