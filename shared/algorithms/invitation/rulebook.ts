import { text } from '../../common/text.ts';
import type { Rulebook } from '../rulebook.ts';
import type { BasicReason } from './guide.ts';

export default {
  rules: {
    start: {
      name: text('Start alone', 'Empezar solo'),
      text: text(
        'I begin as the coordinator of a group of one.',
        'Empiezo como coordinador de un grupo de uno.',
      ),
      reasons: ['starts'],
    },
    invite: {
      name: text('Invite', 'Invitar'),
      text: text(
        'As a coordinator, I look for other coordinators, and invite them<| when told>.',
        'Si soy coordinador, busco a otros coordinadores y los invito<| si me lo ordenan>.',
      ),
      reasons: ['begins-calls', 'hears-another', 'listens', 'finds-nobody', 'invites'],
    },
    accept: {
      name: text('Accept', 'Aceptar'),
      text: text(
        'As a coordinator, I accept the invitation from the [highest|lowest] id, if it is [above|below] mine, and notify my members. I ignore other invitations.',
        'Si soy coordinador, acepto la invitación del id más [alto|bajo], si es [mayor|menor] que el mío, y aviso a mis miembros. Ignoro las demás.',
      ),
      reasons: ['keeps', 'refuses-lower', 'has-better', 'accepts', 'accepts-and-notifies'],
    },
    follow: {
      name: text('Follow', 'Seguir'),
      text: text(
        'When I am notified, I confirm to the new coordinator.',
        'Cuando me avisan, envío mi confirmación al nuevo coordinador.',
      ),
      reasons: ['confirms'],
    },
    announce: {
      name: text('Announce', 'Anunciar'),
      text: text(
        'Shortly after inviting, if anyone has joined, I announce the new group with “ready”. Its members adopt it.',
        'Poco después de invitar, si alguien se ha unido, anuncio el nuevo grupo. Sus miembros lo adoptan.',
      ),
      reasons: ['counts-joiner', 'announces', 'nobody-joined', 'joins'],
    },
    recover: {
      name: text('Recover', 'Recuperarse'),
      text: text(
        'If I restart, or my coordinator or inviter goes silent, I start alone again.',
        'Si me reinicio, o dejo de oír a mi coordinador o a quien me invitó, vuelvo a empezar solo.',
      ),
      reasons: ['recovers', 'coordinator-silent', 'gives-up', 'no-ready'],
    },
    exclude: {
      name: text('Leave out', 'Excluir'),
      text: text(
        'If a member goes silent, I <form the group again without it|leave it out of my next group>.',
        'Si un miembro no responde, <rehago el grupo sin él|lo excluyo de mi próximo grupo>.',
      ),
      reasons: ['member-silent', 'member-back', 'regroups', 'excludes'],
    },
    tasks: {
      name: text('Tasks', 'Tareas'),
      text: text(
        'I merge only within my task. If my task changes, I start alone.',
        'Solo me uno a grupos con mi tarea. Si mi tarea cambia, empiezo solo.',
      ),
      reasons: ['changes-task', 'refuses-task'],
    },
  },
  variables: ['coordinator', 'group', 'roster', 'invitation', 'joined', 'silent', 'task'],
} satisfies Rulebook<BasicReason>;
