import { text } from '../../common/text.ts';
import { ALREADY_ELECTING, type Guide, UNTOLD } from '../guide.ts';
import { COMMON, GIVES_UP_IN, KINDS, SAID } from './common.ts';

const reasons = {
  starts: SAID.starts,
  'starts-settled': UNTOLD,
  recovers: SAID.recovers,
  'changes-task': SAID.changesTask,
  'coordinator-silent': SAID.coordinatorSilent,
  'gives-up': SAID.givesUp,
  'no-ready': SAID.noReady,
  calls: UNTOLD,
  'begins-calls': {
    says: text(
      '{who} [tells|each tell] everyone: “I am a coordinator.”',
      '{who} [dice|dicen] a todos: «soy coordinador».',
    ),
    weight: 'aside',
  },
  'hears-another': {
    says: text(
      '{who} [finds|each find] another coordinator.',
      '{who} [encuentra|encuentran] a otro coordinador.',
    ),
    weight: 'aside',
  },
  'hears-coordinator': UNTOLD,
  'forgets-coordinator': UNTOLD,
  'hears-member': UNTOLD,
  'member-silent': {
    says: text(
      '{who} has had no answer from {whom} for {silence}.',
      '{who} lleva {silence} sin respuesta de {whom}.',
    ),
    gathers: 'same-actor',
    weight: 'cause',
  },
  'member-back': SAID.memberBack,
  listens: SAID.listens,
  'finds-nobody': SAID.findsNobody,
  invites: {
    says: text(
      '{who} [has found <another coordinator|other coordinators>, and invites {whom}|each invite the coordinators that they have found].',
      '{who} [ha encontrado a <otro coordinador|otros coordinadores> e invita a {whom}|invitan a los coordinadores que han encontrado].',
    ),
    gathers: 'all',
  },
  regroups: {
    says: text(
      '{who} begins to form its group again, without {whom}.',
      '{who} empieza a rehacer su grupo, sin {whom}.',
    ),
    gathers: 'same-actor',
  },
  'answers-coordinator': UNTOLD,
  keeps: {
    says: text(
      '{who} [keeps|keep] the best invitation so far, and [waits|wait] a moment for a better one.',
      '{who} [guarda|guardan] la mejor invitación recibida y [espera|esperan] un momento por si llega otra.',
    ),
    gathers: 'all',
  },
  'refuses-lower': {
    says: text(
      '{who} [ignores the <invitation|invitations> from {whom}, which <has|have> lower priority|ignore the invitations from processes of lower priority].',
      '{who} [ignora <la invitación|las invitaciones> de {whom}, que <tiene|tienen> menos prioridad|ignoran las invitaciones de procesos con menos prioridad].',
    ),
    gathers: 'all',
    weight: 'cause',
  },
  'has-better': {
    says: text(
      '{who} already [has|have] a better invitation, and [ignores the <one|ones> from {whom}|ignore the others].',
      '{who} ya [tiene|tienen] una invitación mejor y [ignora <la|las> de {whom}|ignoran las demás].',
    ),
    gathers: 'all',
  },
  'refuses-task': {
    says: text(
      '{who} [ignores|ignore] the invitation from {whom}, which is for another task.',
      '{who} [ignora|ignoran] la invitación de {whom}, que es para otra tarea.',
    ),
  },
  accepts: SAID.accepts,
  'accepts-and-notifies': SAID.acceptsAndNotifies,
  confirms: SAID.confirms,
  'counts-joiner': SAID.countsJoiner,
  announces: SAID.announces,
  excludes: SAID.excludes,
  'nobody-joined': SAID.nobodyJoined,
  joins: SAID.joins,
  'already-electing': { says: ALREADY_ELECTING },
  ignores: UNTOLD,
} satisfies Guide['reasons'];

export type Reason = keyof typeof reasons;

export default {
  ...COMMON,
  title: text('Invitation', 'Invitación'),
  asIn: text('basic form', 'forma básica'),
  reasons,
  kinds: KINDS,
  timers: {
    suspect: GIVES_UP_IN,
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
