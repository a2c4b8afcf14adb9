import { text } from '../../common/text.ts';
import { ALREADY_ELECTING, type Guide, told, UNTOLD } from '../guide.ts';
import { ONE_GROUP_EACH, PROPERTIES } from './properties.ts';

const reasons = {
  starts: told(
    '{who} [starts as|start. Each is] the coordinator of a group of one.',
    '{who} [arranca como|arrancan. Cada uno es] coordinador de un grupo de uno.',
  ),
  'starts-settled': UNTOLD,
  recovers: told(
    '{who} [restarts, and|restart. Each] forms a group of one with a new number.',
    '{who} [se reinicia y|se reinician. Cada uno] forma un grupo de uno con un número nuevo.',
  ),
  'changes-task': told(
    '{who} [is|are] given the task “{task}”, so [it|each] forms a group of one.',
    '{who} [recibe|reciben] la tarea «{task}», así que [|cada uno ]forma un grupo de uno.',
    { gathers: 'all', weight: 'cause' },
  ),
  'coordinator-silent': told(
    '{who} [has|have] not heard from {whom} for {silence}, so [it|each] forms a group of one.',
    '{who} [lleva|llevan] {silence} sin oír a {whom}, así que [|cada uno ]forma un grupo de uno.',
    { weight: 'cause' },
  ),
  'gives-up': told(
    '{who} [gives|give] up on {whom}, and [forms|each forms] a group of one.',
    '{who} [da|dan] por caído a {whom} y [|cada uno ]forma un grupo de uno.',
    { weight: 'cause' },
  ),
  'no-ready': told(
    '{whom} has not announced the new group, so {who} [starts|each start] alone again.',
    '{whom} no ha anunciado el nuevo grupo, así que {who} [vuelve a empezar solo|vuelven a empezar solos].',
    { weight: 'cause' },
  ),
  calls: UNTOLD,
  'begins-calls': told(
    '{who} [tells|each tell] everyone: “I am a coordinator.”',
    '{who} [dice|dicen] a todos: «soy coordinador».',
    { weight: 'aside' },
  ),
  'hears-another': told(
    '{who} [finds|each find] another coordinator.',
    '{who} [encuentra|encuentran] a otro coordinador.',
    { weight: 'aside' },
  ),
  'hears-coordinator': UNTOLD,
  'forgets-coordinator': UNTOLD,
  'hears-member': UNTOLD,
  'member-silent': told(
    '{who} has had no answer from {whom} for {silence}.',
    '{who} lleva {silence} sin respuesta de {whom}.',
    { gathers: 'same-actor', weight: 'cause' },
  ),
  'member-back': told(
    '{who} hears from {whom} again.',
    '{who} vuelve a tener respuesta de {whom}.',
    { gathers: 'same-actor' },
  ),
  listens: told(
    '{who} [has|have] heard no other coordinator yet, so [it|each] listens for a while before inviting.',
    '{who} aún no [ha|han] oído a otro coordinador, así que [escucha|escuchan] un rato antes de invitar.',
    { weight: 'cause' },
  ),
  'finds-nobody': told(
    '{who} [has|have] heard no coordinator that [it|they] could invite, so no merge begins.',
    '{who} no [ha|han] oído a ningún coordinador al que invitar, así que no empieza ninguna fusión.',
    { weight: 'cause' },
  ),
  invites: told(
    '{who} [has found <another coordinator|other coordinators>, and invites {whom}|each invite the coordinators that they have found].',
    '{who} [ha encontrado a <otro coordinador|otros coordinadores> e invita a {whom}|invitan a los coordinadores que han encontrado].',
    { gathers: 'all' },
  ),
  regroups: told(
    '{who} begins to form its group again, without {whom}.',
    '{who} empieza a rehacer su grupo, sin {whom}.',
    { gathers: 'same-actor' },
  ),
  'answers-coordinator': UNTOLD,
  keeps: told(
    '{who} [keeps|keep] the best invitation so far, and [waits|wait] a moment for a better one.',
    '{who} [guarda|guardan] la mejor invitación recibida y [espera|esperan] un momento por si llega otra.',
    { gathers: 'all' },
  ),
  'refuses-lower': told(
    '{who} [ignores the <invitation|invitations> from {whom}, which <has|have> lower priority|ignore the invitations from processes of lower priority].',
    '{who} [ignora <la invitación|las invitaciones> de {whom}, que <tiene|tienen> menos prioridad|ignoran las invitaciones de procesos con menos prioridad].',
    { gathers: 'all', weight: 'cause' },
  ),
  'has-better': told(
    '{who} already [has|have] a better invitation, and [ignores the <one|ones> from {whom}|ignore the others].',
    '{who} ya [tiene|tienen] una invitación mejor y [ignora <la|las> de {whom}|ignoran las demás].',
    { gathers: 'all' },
  ),
  'refuses-task': told(
    '{who} [ignores|ignore] the invitation from {whom}, which is for another task.',
    '{who} [ignora|ignoran] la invitación de {whom}, que es para otra tarea.',
  ),
  accepts: told(
    '{who} [accepts|accept] the invitation from {whom}, which has higher priority.',
    '{who} [acepta|aceptan] la invitación de {whom}, que tiene más prioridad.',
  ),
  'accepts-and-notifies': told(
    '{who} [accepts|accept] the invitation from {whom}, and [notifies its|notify their] members.',
    '{who} [acepta|aceptan] la invitación de {whom} y [avisa|avisan] a sus miembros.',
  ),
  confirms: told(
    '{who} [is|are] notified of the new group, and [confirms|confirm] to its coordinator, {whom}.',
    '{who} [recibe|reciben] el aviso y [confirma|confirman] al nuevo coordinador, {whom}.',
  ),
  'counts-joiner': told(
    '{who} notes that {whom} <has|have> joined, and waits for more answers.',
    '{who} apunta que {whom} se <ha|han> unido y espera más respuestas.',
    { gathers: 'same-actor' },
  ),
  announces: told(
    'Time is up: {who} announces the new group, {group}, with “ready”.',
    'Vence el plazo: {who} anuncia el nuevo grupo, {group}, con la confirmación del coordinador.',
    { gathers: 'same-actor', weight: 'result' },
  ),
  excludes: told(
    '{whom} <does|do> not answer, so {who} announces group {group} without <it|them>.',
    '{who} excluye a {whom}, que no <responde|responden>, y anuncia el grupo {group}.',
    { gathers: 'same-actor', weight: 'result' },
  ),
  'nobody-joined': told(
    'Nobody has joined {who}, so [its group stays as it was|their groups stay as they were].',
    'Nadie se ha unido a {who}, así que [su grupo sigue|sus grupos siguen] igual.',
  ),
  joins: told(
    '{who} [joins|join] {whom} in group {group}. {whom} is the coordinator.',
    '{who} [pasa|pasan] al grupo {group}. Su coordinador es {whom}.',
    { gathers: 'same-group' },
  ),
  'already-electing': ALREADY_ELECTING,
  ignores: UNTOLD,
} satisfies Guide['reasons'];

export type BasicReason = keyof typeof reasons;

export default {
  title: text('Invitation', 'Invitación'),
  asIn: text('basic form', 'forma básica'),
  family: text('Invitation', 'Invitación'),
  roles: { leader: text('coordinator', 'coordinador'), follower: text('member', 'miembro') },
  layout: 'islands',
  needsIds: false,
  hasPriority: true,
  hasTasks: true,
  assumesSoundNetwork: false,
  goal: ONE_GROUP_EACH,
  properties: PROPERTIES,
  sendsInVain: ({ elections }) => elections === 'automatic',
  statuses: {
    normal: { name: text('normal', 'normal') },
    election: { name: text('election', 'elección'), activity: text('merging', 'fusionando') },
    reorganization: {
      name: text('reorganization', 'reorganización'),
      activity: text('joining', 'uniéndose'),
      isProvisional: true,
    },
  },
  variables: {
    counter: text('counter', 'contador'),
    heard: text('heard', 'oídos'),
    silent: text('silent', 'sin respuesta'),
    merge: text('merge', 'fusión'),
    joined: text('joined', 'unidos'),
    invitation: text('invitation', 'invitación'),
  },
  reasons,
  kinds: {
    invite: { name: text('invite', 'invitación'), role: 'main', isContested: true },
    accept: { name: text('accept', 'aceptación'), role: 'main' },
    notify: { name: text('notify', 'aviso a los miembros'), role: 'main' },
    confirm: { name: text('confirm', 'confirmación del miembro'), role: 'main' },
    ready: { name: text('ready', 'confirmación del coordinador'), role: 'main' },
    'i-am-coordinator': { name: text('I am a coordinator', 'soy coordinador'), role: 'routine' },
    'i-am-here': { name: text('I am here', 'aquí estoy'), role: 'routine' },
  },
  timers: {
    suspect: text('Gives up on its coordinator in', 'Da por caído al coordinador en'),
    moment: text('Accepts an invitation in', 'Acepta una invitación en'),
    merge: text('Its merge ends in', 'Su fusión termina en'),
    listen: text('Listens for coordinators for', 'Escucha a otros coordinadores durante'),
    first: text('Looks for coordinators in', 'Busca coordinadores en'),
    round: text('Looks for coordinators in', 'Busca coordinadores en'),
  },
  // An invitation that nobody accepts changes no group.
  isProgress: (before, after) =>
    before.group !== after.group ||
    (before.status === 'reorganization') !== (after.status === 'reorganization'),
} satisfies Guide;
