// R4, R5 and R6: a merge, as the invited coordinator and its members live it.
import type { Id } from '../../common/ids.ts';
import { type GroupNumber, outranks } from '../contract.ts';
import { counterOf, issuerOf } from '../group-numbers.ts';
import type { Reason } from './guide.ts';
import type { Message, MessageOf } from './messages.ts';
import { ignore, type Outcome, reply } from './outcome.ts';
import { type Coordinator, type Invitation, type Member, membersOf, type State } from './state.ts';
import * as waits from './waits.ts';

export function onInvite(state: State, from: Id, message: MessageOf<'invite'>): Outcome {
  const invitation = { ...message, from };
  const held = state.invitation;
  if (message.group === state.group) {
    return answerAgain(state, acceptance(invitation, membersOf(state)));
  }
  if (message.group === held?.group) return ignore(state, 'outdated-message');

  const objection = objectionTo(state, invitation);
  if (objection) return decline(state, objection, message.group);
  const holding = { ...state, invitation };
  if (held) return decline(holding, 'declines-lower', held.group);
  // A doubting member keeps the invitation until its own timeout.
  const timers = state.role === 'coordinator' ? [waits.chooseInvitation(state.config)] : [];
  return { state: holding, reason: 'holds-invitation', timers };
}

function objectionTo(state: State, { from, leaving, task }: Invitation): Reason | null {
  const isOrphan = state.role === 'coordinator' && leaving === state.orphanOf;
  if (task !== state.task || (leaving !== state.group && !isOrphan)) return 'declines-outdated';
  if (!outranks(state.config, from, state.invitation?.from ?? state.id)) return 'declines-lower';
  const isFree = state.role === 'coordinator' ? !state.merge : state.doubting;
  return isFree ? null : 'declines-busy';
}

export function acceptBestInvitation(state: Coordinator): Outcome {
  const { invitation } = state;
  if (!invitation) return ignore(state, 'outdated-timer');
  const { from, group } = invitation;
  if (state.merge) return decline({ ...state, invitation: null }, 'declines-busy', group);

  const members = membersOf(state);
  return {
    state: follow(state, group, state.roster, 'reorganization'),
    reason: members.length > 0 ? 'accepts-and-notifies' : 'accepts',
    about: [from],
    send: [
      { to: [from], message: acceptance(invitation, members) },
      { to: members, message: { kind: 'notify', group, leaving: state.group } },
    ],
    cancelTimers: true,
    timers: waits.watchCoordinator(state.config),
  };
}

export function onNotify(state: State, { group, leaving }: MessageOf<'notify'>): Outcome {
  const confirmation = { kind: 'confirm', group } as const;
  if (group === state.group) return answerAgain(state, confirmation);
  if (state.role === 'coordinator' || leaving !== state.group) {
    return decline(state, 'declines-outdated', group);
  }
  const joining = follow(state, group, state.roster, 'reorganization');
  const timers = waits.watchCoordinator(state.config);
  return { ...reply(joining, 'confirms', joining.coordinator, confirmation), timers };
}

export function onReady(state: State, from: Id, { group, roster }: MessageOf<'ready'>): Outcome {
  if (state.role === 'coordinator' || from !== state.coordinator || !isNews(state, group)) {
    return ignore(state, 'outdated-message');
  }
  return {
    state: follow(state, group, roster, 'normal'),
    reason: 'joins',
    about: [from],
    timers: waits.watchCoordinator(state.config),
  };
}

/** Whether this group of the member's coordinator is one that it has had no `ready` for. */
export function isNews(state: Member, group: GroupNumber): boolean {
  if (group === state.group) return state.status === 'reorganization';
  return counterOf(group) > counterOf(state.group);
}

export function follow(
  { id, config, task, counter }: State,
  group: GroupNumber,
  roster: readonly Id[],
  status: Member['status'],
): Member {
  return {
    id,
    config,
    task,
    counter,
    group,
    coordinator: issuerOf(group),
    roster,
    invitation: null,
    role: 'member',
    status,
    doubting: false,
    behind: false,
  };
}

function acceptance({ group, leaving }: Invitation, members: readonly Id[]): Message {
  return { kind: 'accept', group, leaving, members };
}

/** Asked twice for the same merge: the first answer may have been lost. */
function answerAgain(state: State, answer: Message): Outcome {
  const isJoining = state.role === 'member' && state.status === 'reorganization';
  if (!isJoining) return ignore(state, 'outdated-message');
  return reply(state, 'answers-again', state.coordinator, answer);
}

/** Saying no at once spares the inviter a timeout. */
function decline(state: State, reason: Reason, group: GroupNumber): Outcome {
  return reply(state, reason, issuerOf(group), { kind: 'decline', group });
}
