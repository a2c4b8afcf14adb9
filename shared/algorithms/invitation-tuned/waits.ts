// Every wait in the algorithm, in room milliseconds, derived from the three timing settings.
import type { TimerRequest } from './outcome.ts';
import type { Config, Id } from './state.ts';

/**
 * A merge first allows three trips (invite, notify, confirm) and the guest's time to choose.
 * Then it asks the silent twice more.
 */
const MERGE_TRIPS = [3.2, 1, 2.2];
export const LAST_MERGE_ROUND = MERGE_TRIPS.length - 1;

/** A coordinator asks a quiet member twice, since one lost answer would cost a new group. */
export const MEMBER_ASKS = 2;

const GOLDEN_RATIO = 0.618_033_988_75;

/** Doubt begins one round trip before suspicion, which leaves time to ask and be answered. */
function doubtAfter({ timing }: Config): number {
  return timing.suspectAfter - 2 * timing.maxDelay;
}

export function nextSearch({ timing }: Config): TimerRequest {
  return { name: 'search', afterMs: timing.probeEvery };
}

/** Processes that start together spread their first searches evenly over one period. */
export function firstSearch({ timing }: Config, id: Id): TimerRequest {
  return { name: 'search', afterMs: timing.probeEvery * ((id * GOLDEN_RATIO) % 1) };
}

/** Orphans give those ahead of them on the old roster time to invite them. */
export function orphanSearch({ timing }: Config, othersAhead: number): TimerRequest {
  return { name: 'search', afterMs: timing.maxDelay * (1 + Math.log10(1 + othersAhead)) };
}

export function awaitHigher({ timing }: Config): TimerRequest {
  return { name: 'higher', afterMs: timing.suspectAfter };
}

/** Long enough for invitations sent together to be compared, too short to slow a merge. */
export function chooseInvitation({ timing }: Config): TimerRequest {
  return { name: 'choose', afterMs: timing.maxDelay / 10 };
}

export function mergeRound({ timing }: Config, round: number): TimerRequest {
  return { name: 'merge', afterMs: timing.maxDelay * (MERGE_TRIPS[round] ?? 0) };
}

/** Members that fail together are noticed a moment apart, and should cost one new group. */
export function gatherDropped({ timing }: Config): TimerRequest {
  return { name: 'merge', afterMs: timing.maxDelay / 2 };
}

export function watchCoordinator(config: Config): TimerRequest[] {
  return [
    { name: 'doubt', afterMs: doubtAfter(config) },
    { name: 'suspect', afterMs: config.timing.suspectAfter },
  ];
}

export function watchMember(config: Config, member: Id): TimerRequest {
  return { name: 'member', member, asked: 0, afterMs: doubtAfter(config) };
}

/** A new member's first answer is a round trip further off than a regular's next. */
export function watchNewMember(config: Config, member: Id): TimerRequest {
  return { name: 'member', member, asked: 0, afterMs: config.timing.suspectAfter };
}

/** The two waits add up to the round trip that separates doubt from suspicion. */
export function awaitMember({ timing }: Config, member: Id, asked: number): TimerRequest {
  const trips = asked < MEMBER_ASKS ? 0.5 : 1.5;
  return { name: 'member', member, asked, afterMs: timing.maxDelay * trips };
}
