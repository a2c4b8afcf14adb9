// Every wait in the algorithm, in room milliseconds, derived from the three timing settings.
import type { Id } from '../../common/ids.ts';
import type { Rules, TimerRequest } from '../contract.ts';

/**
 * A merge first allows three trips (invite, notify, confirm) and the guest's time to choose.
 * Then it asks the silent twice more.
 */
const MERGE_TRIPS = [3.2, 1, 2.2];
export const LAST_MERGE_ROUND = MERGE_TRIPS.length - 1;

/** A coordinator asks a quiet member twice, since one lost answer would cost a new group. */
export const MEMBER_TIMERS = ['member', 'member-asked', 'member-asked-twice'] as const;
export const MEMBER_ASKS = MEMBER_TIMERS.length - 1;

const GOLDEN_RATIO = 0.618_033_988_75;

/** Doubt begins one round trip before suspicion, which leaves time to ask and be answered. */
function doubtAfter({ timing }: Rules): number {
  return timing.suspectAfter - 2 * timing.maxDelay;
}

export function nextSearch({ timing }: Rules): TimerRequest {
  return { name: 'search', afterMs: timing.probeEvery };
}

/** Guests that declined have usually just joined someone else, who is now the one to find. */
export function searchAgain({ timing }: Rules): TimerRequest {
  return { name: 'search', afterMs: Math.min(timing.probeEvery, timing.maxDelay / 5) };
}

/** Processes that start together spread their first searches evenly over one period. */
export function firstSearch({ timing }: Rules, id: Id): TimerRequest {
  return { name: 'search', afterMs: timing.probeEvery * ((id * GOLDEN_RATIO) % 1) };
}

/** Orphans give those ahead of them on the old roster time to invite them. */
export function orphanSearch({ timing }: Rules, othersAhead: number): TimerRequest {
  return { name: 'search', afterMs: timing.maxDelay * (1 + Math.log10(1 + othersAhead)) };
}

export function awaitHigher({ timing }: Rules): TimerRequest {
  return { name: 'higher', afterMs: timing.suspectAfter };
}

export function rememberFound({ timing }: Rules, peer: Id): TimerRequest {
  return { name: 'found', peer, afterMs: timing.suspectAfter };
}

/** Long enough for invitations sent together to be compared, too short to slow a merge. */
export function chooseInvitation({ timing }: Rules): TimerRequest {
  return { name: 'choose', afterMs: timing.maxDelay / 10 };
}

export function mergeRound({ timing }: Rules, round: number): TimerRequest {
  return { name: 'merge', afterMs: timing.maxDelay * (MERGE_TRIPS[round] ?? 0) };
}

/** Members that fail together are noticed a moment apart, and should cost one new group. */
export function gatherDropped({ timing }: Rules): TimerRequest {
  return { name: 'merge', afterMs: timing.maxDelay / 2 };
}

export function watchCoordinator(config: Rules): TimerRequest[] {
  return [
    { name: 'doubt', afterMs: doubtAfter(config) },
    { name: 'suspect', afterMs: config.timing.suspectAfter },
  ];
}

export function watchMember(config: Rules, member: Id): TimerRequest {
  return { name: MEMBER_TIMERS[0], peer: member, afterMs: doubtAfter(config) };
}

/** A new member's first answer is a round trip further off than a regular's next. */
export function watchNewMember(config: Rules, member: Id): TimerRequest {
  return { name: MEMBER_TIMERS[0], peer: member, afterMs: config.timing.suspectAfter };
}

/** The two waits add up to the round trip that separates doubt from suspicion. */
export function awaitMember({ timing }: Rules, member: Id, asked: number): TimerRequest {
  const trips = asked < MEMBER_ASKS ? 0.5 : 1.5;
  return { name: MEMBER_TIMERS[asked] ?? '', peer: member, afterMs: timing.maxDelay * trips };
}
