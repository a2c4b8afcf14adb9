// R3, R6 and R10: a merge, as the inviter runs it.
import { type Id, without } from '../../common/ids.ts';
import { byPriority, type Envelope, type GroupNumber } from '../contract.ts';
import { groupNumber } from '../group-numbers.ts';
import type { Reason } from './guide.ts';
import type { Message, MessageOf } from './messages.ts';
import { ignore, type Outcome } from './outcome.ts';
import { type Coordinator, type Merge, membersOf, type State } from './state.ts';
import * as waits from './waits.ts';

type Merging = Coordinator & { readonly merge: Merge };

/** Takes a fresh group number for the next group, unless one is already in the making. */
function openMerge(state: Coordinator, round: number): Merging {
  if (state.merge) return { ...state, merge: state.merge };
  const counter = state.counter + 1;
  const group = groupNumber(state.id, counter);
  const merge = { group, round, requests: [], awaited: [], joined: [], dropped: [] };
  return { ...state, counter, merge };
}

/** Latecomers may enter a merge during its first round. */
export function canInvite({ merge, invitation }: Coordinator, id: Id): boolean {
  if (!merge) return !invitation;
  return merge.round === 0 && !merge.awaited.includes(id) && !merge.joined.includes(id);
}

export function invite(state: Coordinator, guests: readonly Id[], leaving: GroupNumber): Outcome {
  const { merge, ...inviter } = openMerge(state, 0);
  const message = { kind: 'invite', group: merge.group, leaving, task: state.task } as const;
  const request = { to: guests, message };
  const requests = merge.requests.concat(request);
  return {
    state: { ...inviter, merge: { ...merge, requests, awaited: merge.awaited.concat(guests) } },
    reason: state.roster.length > 1 ? 'invites-again' : 'invites',
    about: guests,
    send: [request],
    timers: state.merge ? [] : [waits.mergeRound(state.config, 0)],
  };
}

/** R7: the next group will be without this member. With nobody to ask, it needs only a last round. */
export function drop(state: Coordinator, member: Id, reason: Reason): Outcome {
  const { merge, ...coordinator } = openMerge(state, waits.LAST_MERGE_ROUND);
  return {
    state: { ...coordinator, merge: { ...merge, dropped: merge.dropped.concat(member) } },
    reason,
    about: [member],
    timers: state.merge ? [] : [waits.gatherDropped(state.config)],
  };
}

export function onAnswer(
  state: State,
  from: Id,
  answer: MessageOf<'accept' | 'confirm' | 'decline'>,
): Outcome {
  if (state.role === 'member' || state.merge?.group !== answer.group) {
    return ignore(state, 'outdated-message');
  }
  let merge: Merge = { ...state.merge, awaited: without(state.merge.awaited, [from]) };
  const isNewcomer = answer.kind !== 'decline' && !merge.joined.includes(from);
  if (isNewcomer) merge = { ...merge, joined: [...merge.joined, from] };
  if (isNewcomer && answer.kind === 'accept') merge = awaitMembers(merge, answer);

  if (merge.awaited.length === 0) return finish(state, merge);
  return { state: { ...state, merge }, reason: 'counts-answer' };
}

/** Knowing who was notified lets the merge end on the last answer instead of on a timeout. */
function awaitMembers(merge: Merge, { group, leaving, members }: MessageOf<'accept'>): Merge {
  if (members.length === 0) return merge;
  const known = new Set([...merge.joined, ...merge.awaited]);
  const to = members.filter((id) => !known.has(id));
  const requests = merge.requests.concat({ to, message: { kind: 'notify', group, leaving } });
  return { ...merge, requests, awaited: merge.awaited.concat(to) };
}

export function onMergeTimeout(state: Coordinator): Outcome {
  const { merge } = state;
  if (!merge) return ignore(state, 'outdated-timer');
  if (merge.round === waits.LAST_MERGE_ROUND) return finish(state, merge);

  const round = merge.round + 1;
  const silent = new Set(merge.awaited);
  return {
    state: { ...state, merge: { ...merge, round } },
    reason: 'asks-again',
    about: merge.awaited,
    send: merge.requests.map(({ to, message }) => ({
      to: to.filter((id) => silent.has(id)),
      message,
    })),
    timers: [waits.mergeRound(state.config, round)],
  };
}

function finish(state: Coordinator, merge: Merge): Outcome {
  // The group keeps its number, so a process that never completes a merge cannot unsettle it.
  if (merge.joined.length === 0 && merge.dropped.length === 0) {
    const timers = [waits.searchAgain(state.config)];
    return { state: { ...state, merge: null }, reason: 'nobody-joined', timers };
  }
  const dropped = new Set(merge.dropped);
  const staying = state.roster.filter((id) => !dropped.has(id));
  const roster = byPriority(state.config, [...staying, ...merge.joined]);
  const next = { ...state, group: merge.group, roster, orphanOf: null, doubted: [], merge: null };

  const timers = merge.joined.map((id) => waits.watchNewMember(state.config, id));
  // With no members used to the old rhythm, `ready` is sign of life enough for one period.
  if (state.roster.length === 1) timers.push(waits.nextSearch(state.config));
  return { state: next, ...whyFinished(merge), send: [ready(next, membersOf(next))], timers };
}

function whyFinished({ awaited, joined, dropped }: Merge): Pick<Outcome, 'reason' | 'about'> {
  if (joined.length === 0) return { reason: 'reforms', about: dropped };
  if (awaited.length > 0) return { reason: 'leaves-out', about: awaited };
  return { reason: 'announces', about: joined };
}

export function ready({ group, task, roster }: Coordinator, to: readonly Id[]): Envelope<Message> {
  return { to, message: { kind: 'ready', group, task, roster } };
}
