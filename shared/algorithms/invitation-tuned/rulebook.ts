import { text } from '../../common/text.ts';
import basic from '../invitation/rulebook.ts';
import type { Rulebook } from '../rulebook.ts';
import type { TunedReason } from './guide.ts';

const { start, invite, accept, follow, announce, recover, exclude, tasks } = basic.rules;

export default {
  rules: {
    start,
    invite: {
      name: invite.name,
      text: text(
        'As a coordinator, I <|can be told to >invite the coordinators with [lower|higher] ids.',
        'Si soy coordinador, invito a los coordinadores de id [menor|mayor]<| si me lo ordenan>.',
      ),
      reasons: ['listens', 'finds-nobody', 'invites', 'invites-again'],
    },
    accept: {
      name: accept.name,
      text: text(
        'As an idle coordinator, I accept the [highest inviter above|lowest inviter below] me, and notify my members. I decline other invitations.',
        'Si soy coordinador y estoy libre, acepto al id más [alto|bajo], si es [mayor|menor] que el mío, y aviso a mis miembros. Rechazo al resto.',
      ),
      reasons: [
        'holds-invitation',
        'keeps-better',
        'declines-lower',
        'declines-busy',
        'declines-outdated',
        'accepts',
        'accepts-and-notifies',
      ],
    },
    follow,
    announce: {
      name: announce.name,
      text: text(
        'When all have answered, or time runs out, I announce the new group, if any.',
        'Cuando responden todos, o vence el plazo, anuncio el nuevo grupo, si lo hay.',
      ),
      reasons: [
        'counts-answer',
        'asks-again',
        'announces',
        'leaves-out',
        'nobody-joined',
        'joins',
        'resends-ready',
      ],
    },
    recover: {
      name: recover.name,
      text: text(
        'If I restart or lose my coordinator, I start alone.< The next in line invites the others.|>',
        'Si me reinicio o pierdo a mi coordinador, empiezo solo.< Su sucesor invita a los demás.|>',
      ),
      reasons: [
        'recovers',
        'doubts-coordinator',
        'stops-doubting',
        'coordinator-silent',
        'inviter-silent',
        'gives-up',
        'disowned',
        'left-behind',
        'takes-over',
      ],
    },
    exclude: {
      name: exclude.name,
      text: text(
        'If a member leaves or stops answering, I form the group again without it.',
        'Si un miembro se va o no responde, rehago el grupo sin él.',
      ),
      reasons: ['doubts-member', 'member-back', 'member-silent', 'member-left', 'reforms'],
    },
    tasks: { ...tasks, reasons: ['changes-task'] },
  },
  variables: ['coordinator', 'group', 'roster', 'invitation', 'task'],
} satisfies Rulebook<TunedReason>;
