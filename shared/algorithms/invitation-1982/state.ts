import { type IdSet, NO_IDS } from '../../common/id-set.ts';
import type { Id } from '../../common/ids.ts';
import type { Boot, Rules, View } from '../contract.ts';
import { groupNumber } from '../group-numbers.ts';
import type { InGroup } from '../invitation/group-turn.ts';
import { NOBODY } from '../turn.ts';

export interface State extends InGroup {
  readonly status: 'normal' | 'election' | 'reorganization';
  /** Only a coordinator keeps one. It has the coordinator itself too. */
  readonly roster: readonly Id[];
  /** A normal coordinator may be gathering the answers to a search, or waiting its turn to merge. */
  readonly search: 'none' | 'asking' | 'deferring';
  /** The coordinators that have said yes. */
  readonly found: IdSet;
  /** Those that have accepted its open merge. They become its roster when the merge ends. */
  readonly joined: readonly Id[];
  /** The members that have yet to answer `ready`. */
  readonly unready: readonly Id[];
  /** The searchers that it is about to answer. */
  readonly askers: IdSet;
}

/** What a process drops whenever it takes another number. */
export const NOTHING_PENDING = {
  search: 'none',
  found: NO_IDS,
  joined: NOBODY,
  unready: NOBODY,
  askers: NO_IDS,
} as const;

export function firstState(boot: Boot): State {
  const counter = Number(boot.stored ?? 0);
  const own = { group: groupNumber(boot.id, counter), coordinator: boot.id, roster: NOBODY };
  return copyOf({ ...boot, counter, status: 'normal', ...own, ...NOTHING_PENDING });
}

/** Field by field, for speed, as in the basic form. */
// biome-ignore format: it names each field twice, and does nothing else
export function copyOf(state: State): State {
  const { id, priority, timing, elections, counter, group, coordinator, status, roster, search, found, joined, unready, askers } = state;
  return { id, priority, timing, elections, counter, group, coordinator, status, roster, search, found, joined, unready, askers };
}

export function view(state: State): View {
  const { id, coordinator, group, status, roster, search, counter, found, joined, unready } = state;
  const leads = coordinator === id;
  const isAnnouncing = leads && status === 'reorganization';
  return {
    belief: {
      coordinator,
      group,
      status: search === 'deferring' ? search : isAnnouncing ? 'announcing' : status,
      // A new group has no roster until its merge ends.
      roster: leads && status !== 'election' ? roster : undefined,
    },
    variables: { counter, found, joined, unready },
  };
}

/** The paper leaves the waits open. These are ours, in multiples of `maxDelay`. */
export const WAITS = {
  /** Just enough to set forming a group apart from searching. */
  firstSearch: 0.2,
  /** Answered one by one, 300 searchers would take a rack past the hub's rate limit. */
  gather: 0.1,
  /** A round trip. */
  answer: 2.5,
  /** Three trips: the invitation, its forwarding, and the acceptance. */
  merge: 3.6,
  /** The rest of the merge, and the trip of its `ready`. */
  ready: 4.5,
};

/** Two whole searches with their pauses, so that one further up has time to find it and invite it. */
export function stepMs({ probeEvery, maxDelay }: Rules['timing']): number {
  return 2 * (probeEvery + WAITS.answer * maxDelay);
}
