import type { GroupNumber, Id, State } from './state.ts';

export const STATUSES = ['normal', 'election', 'reorganization'] as const;
export type Status = (typeof STATUSES)[number];

/** The part of its state that a process shows to onlookers. */
export interface Belief<Roster = readonly Id[]> {
  readonly status: Status;
  readonly coordinator: Id;
  readonly group: GroupNumber;
  readonly task: string;
  readonly roster: Roster;
  readonly doubting: boolean;
  /** For a coordinator, the counter of the first group in its unbroken line. Otherwise 0. */
  readonly since: number;
}

const UNKNOWN_ROSTER: readonly Id[] = [];

function statusOf(state: State): Status {
  if (state.role === 'member') return state.status;
  return state.merge ? 'election' : 'normal';
}

export function beliefOf(state: State): Belief {
  const status = statusOf(state);
  return {
    status,
    coordinator: state.coordinator,
    group: state.group,
    task: state.task,
    roster: status === 'reorganization' ? UNKNOWN_ROSTER : state.roster,
    doubting: state.role === 'member' && state.doubting,
    since: state.role === 'coordinator' ? state.since : 0,
  };
}

/** A group number fixes the coordinator, the task and the roster, so they need no comparing. */
export function isSameBelief(one: Belief<unknown>, other: Belief<unknown>): boolean {
  return (
    one.group === other.group && one.status === other.status && one.doubting === other.doubting
  );
}
