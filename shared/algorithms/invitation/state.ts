import { type IdSet, NO_IDS } from '../../common/id-set.ts';
import type { Id } from '../../common/ids.ts';
import { type Boot, DEFAULT_TASK, type GroupNumber, type View } from '../contract.ts';
import { groupNumber } from '../group-numbers.ts';
import { NOBODY } from '../turn.ts';
import type { InGroup } from './group-turn.ts';

export interface State extends InGroup {
  readonly task: string;
  readonly roster: readonly Id[];
  readonly awaitsReady: boolean;
  /** The other coordinators of its task that it has just heard. */
  readonly heard: IdSet;
  /** Its members that have stopped answering. */
  readonly silent: readonly Id[];
  /** The number of its open merge, and who has joined that. */
  readonly merge: GroupNumber | null;
  readonly joined: readonly Id[];
  /** The group number in the best invitation that it has received. Its first part is the sender. */
  readonly invitation: GroupNumber | null;
}

/** What a process drops whenever it leaves a group. */
export const NOTHING_PENDING = {
  awaitsReady: false,
  heard: NO_IDS,
  silent: NOBODY,
  merge: null,
  joined: NOBODY,
  invitation: null,
};

export function firstState({ id, priority, timing, elections, stored }: Boot): State {
  const counter = Number(stored ?? 0);
  const own = { group: groupNumber(id, counter), coordinator: id, roster: [id] };
  const rules = { priority, timing, elections };
  return { id, task: DEFAULT_TASK, counter, ...rules, ...own, ...NOTHING_PENDING };
}

/** With `{ ...state }` in its place, an election among 300 takes half as long again. */
export function copyOf(state: State): State {
  const { id, task, counter, priority, timing, elections, group, coordinator, roster } = state;
  const { awaitsReady, heard, silent, merge, joined, invitation } = state;
  // biome-ignore format: it is the two lines above
  return {
    id, task, counter, priority, timing, elections, group, coordinator, roster,
    awaitsReady, heard, silent, merge, joined, invitation,
  };
}

export function view(state: State): View {
  const { coordinator, group, task, awaitsReady, counter, heard, silent, merge, joined } = state;
  const status = awaitsReady ? 'reorganization' : merge ? 'election' : 'normal';
  return {
    belief: { coordinator, status, group, task, roster: awaitsReady ? undefined : state.roster },
    variables: { counter, heard, silent, merge, joined, invitation: state.invitation },
  };
}

/** The book leaves the waits open. These are ours, in multiples of `maxDelay`. */
export const WAITS = {
  /** Just enough to set forming a group apart from calling out. */
  firstRound: 0.2,
  /** Long enough for invitations that were sent together to be compared. */
  moment: 0.5,
  /** Three trips (invite, notify, confirm) and the guest's moment. */
  merge: 3.6,
  /** The rest of the merge, and the trip of its `ready`. */
  ready: 4.5,
};
