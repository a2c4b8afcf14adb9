import { text } from '../../common/text.ts';
import basic from '../invitation/rulebook.ts';
import type { Rulebook } from '../rulebook.ts';
import type { PaperReason } from './guide.ts';

const { start, invite, accept, announce, recover } = basic.rules;

export default {
  rules: {
    start,
    search: {
      name: text('Search', 'Buscar'),
      text: text(
        'As a coordinator, <I keep asking|when told, I ask> everyone: “are you a coordinator?”',
        'Si soy coordinador, pregunto a todos <cada poco|si me lo ordenan>: «¿eres coordinador?».',
      ),
      reasons: ['searches-now', 'says-yes'],
    },
    invite: {
      name: invite.name,
      text: text(
        'If I find coordinators, I invite them and my members. If any has a [higher|lower] id, I wait first.',
        'Si encuentro coordinadores, los invito, y también a mis miembros. Si alguno tiene un id [mayor|menor], antes espero.',
      ),
      reasons: ['defers', 'invites'],
    },
    accept: {
      name: accept.name,
      text: text(
        'Unless I am already in a merge, I accept any invitation, and forward it to my members.',
        'Si no estoy ya en una fusión, acepto cualquier invitación y la reenvío a mis miembros.',
      ),
      reasons: ['accepts', 'accepts-and-forwards', 'is-busy', 'awaits-ready'],
    },
    announce: {
      name: announce.name,
      text: text(
        'Shortly after inviting, I announce the new group to all who accepted. They answer.',
        'Poco después de invitar, anuncio el nuevo grupo a quienes aceptaron. Ellos responden.',
      ),
      reasons: [
        'counts-joiner',
        'is-too-late',
        'nobody-joined',
        'announces',
        'joins',
        'counts-ready',
        'completes',
      ],
    },
    check: {
      name: text('Check', 'Comprobar'),
      text: text(
        'As a member, I keep asking my coordinator: “are you there?”',
        'Si soy miembro, pregunto cada poco a mi coordinador: «¿estás ahí?».',
      ),
      reasons: ['asks-now'],
    },
    recover: {
      name: recover.name,
      text: text(
        'I start alone again if I restart, lose my coordinator, or my “accept” or “ready” goes unanswered.',
        'Vuelvo a empezar solo si me reinicio, pierdo a mi coordinador o no responden a mi aceptación o a mi anuncio.',
      ),
      reasons: [
        'recovers',
        'inviter-silent',
        'member-silent',
        'coordinator-silent',
        'disowned',
        'no-ready',
      ],
    },
  },
  variables: ['coordinator', 'group', 'roster', 'found', 'joined'],
} satisfies Rulebook<PaperReason>;
