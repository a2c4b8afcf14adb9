// What the guides of the invitation algorithm's forms have in common.

import { text } from '../../common/text.ts';
import type { Guide, Reason } from '../guide.ts';
import { ONE_GROUP_EACH, PROPERTIES } from './properties.ts';

export const COMMON = {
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
} satisfies Partial<Guide>;

export const KINDS = {
  invite: { name: text('invite', 'invitación'), role: 'main', isContested: true },
  accept: { name: text('accept', 'aceptación'), role: 'main' },
  notify: { name: text('notify', 'aviso a los miembros'), role: 'main' },
  confirm: { name: text('confirm', 'confirmación del miembro'), role: 'main' },
  ready: { name: text('ready', 'confirmación del coordinador'), role: 'main' },
  'i-am-coordinator': { name: text('I am a coordinator', 'soy coordinador'), role: 'routine' },
  'i-am-here': { name: text('I am here', 'aquí estoy'), role: 'routine' },
} satisfies Guide['kinds'];

export const GIVES_UP_IN = text('Gives up on its coordinator in', 'Da por caído al coordinador en');

export const SAID = {
  starts: {
    says: text(
      '{who} [starts as|start. Each is] the coordinator of a group of one.',
      '{who} [arranca como|arrancan. Cada uno es] coordinador de un grupo de uno.',
    ),
  },
  recovers: {
    says: text(
      '{who} [restarts, and|restart. Each] forms a group of one with a new number.',
      '{who} [se reinicia y|se reinician. Cada uno] forma un grupo de uno con un número nuevo.',
    ),
  },
  coordinatorSilent: {
    says: text(
      '{who} [has|have] not heard from {whom} for {silence}, so [it|each] forms a group of one.',
      '{who} [lleva|llevan] {silence} sin oír a {whom}, así que [|cada uno ]forma un grupo de uno.',
    ),
    weight: 'cause',
  },
  givesUp: {
    says: text(
      '{who} [gives|give] up on {whom}, and [forms|each forms] a group of one.',
      '{who} [da|dan] por caído a {whom} y [|cada uno ]forma un grupo de uno.',
    ),
    weight: 'cause',
  },
  noReady: {
    says: text(
      '{whom} has not announced the new group, so {who} [starts|each start] alone again.',
      '{whom} no ha anunciado el nuevo grupo, así que {who} [vuelve a empezar solo|vuelven a empezar solos].',
    ),
    weight: 'cause',
  },
  changesTask: {
    says: text(
      '{who} [is|are] given the task “{task}”, so [it|each] forms a group of one.',
      '{who} [recibe|reciben] la tarea «{task}», así que [|cada uno ]forma un grupo de uno.',
    ),
    gathers: 'all',
    weight: 'cause',
  },
  listens: {
    says: text(
      '{who} [has|have] heard no other coordinator yet, so [it|each] listens for a while before inviting.',
      '{who} aún no [ha|han] oído a otro coordinador, así que [escucha|escuchan] un rato antes de invitar.',
    ),
    weight: 'cause',
  },
  findsNobody: {
    says: text(
      '{who} [has|have] heard no coordinator that [it|they] could invite, so no merge begins.',
      '{who} no [ha|han] oído a ningún coordinador al que invitar, así que no empieza ninguna fusión.',
    ),
    weight: 'cause',
  },
  accepts: {
    says: text(
      '{who} [accepts|accept] the invitation from {whom}, which has higher priority.',
      '{who} [acepta|aceptan] la invitación de {whom}, que tiene más prioridad.',
    ),
  },
  acceptsAndNotifies: {
    says: text(
      '{who} [accepts|accept] the invitation from {whom}, and [notifies its|notify their] members.',
      '{who} [acepta|aceptan] la invitación de {whom} y [avisa|avisan] a sus miembros.',
    ),
  },
  confirms: {
    says: text(
      '{who} [is|are] notified of the new group, and [confirms|confirm] to its coordinator, {whom}.',
      '{who} [recibe|reciben] el aviso y [confirma|confirman] al nuevo coordinador, {whom}.',
    ),
  },
  joins: {
    says: text(
      '{who} [joins|join] {whom} in group {group}. {whom} is the coordinator.',
      '{who} [pasa|pasan] al grupo {group}. Su coordinador es {whom}.',
    ),
    gathers: 'same-group',
  },
  countsJoiner: {
    says: text(
      '{who} notes that {whom} <has|have> joined, and waits for more answers.',
      '{who} apunta que {whom} se <ha|han> unido y espera más respuestas.',
    ),
    gathers: 'same-actor',
  },
  announces: {
    says: text(
      'Time is up: {who} announces the new group, {group}, with “ready”.',
      'Vence el plazo: {who} anuncia el nuevo grupo, {group}, con la confirmación del coordinador.',
    ),
    gathers: 'same-actor',
    weight: 'result',
  },
  memberBack: {
    says: text('{who} hears from {whom} again.', '{who} vuelve a tener respuesta de {whom}.'),
    gathers: 'same-actor',
  },
  excludes: {
    says: text(
      '{whom} <does|do> not answer, so {who} announces group {group} without <it|them>.',
      '{who} excluye a {whom}, que no <responde|responden>, y anuncia el grupo {group}.',
    ),
    gathers: 'same-actor',
    weight: 'result',
  },
  nobodyJoined: {
    says: text(
      'Nobody has joined {who}, so [its group stays as it was|their groups stay as they were].',
      'Nadie se ha unido a {who}, así que [su grupo sigue|sus grupos siguen] igual.',
    ),
  },
} satisfies Record<string, Reason>;
