import type { GroupNumber } from '../algorithms/invitation-tuned/state.ts';
import { ascending, type Id, unpackIds } from '../common/ids.ts';
import type { World } from './events.ts';

export interface Group {
  readonly group: GroupNumber;
  readonly coordinator: Id;
  /** The running processes that hold this group number. */
  readonly members: Id[];
  /** The coordinator's own list, or null if it no longer holds the number. */
  readonly roster: Id[] | null;
}

/** Each group as its coordinator followed by its members, the form that `expect` takes. */
export type Grouping = readonly (readonly Id[])[];

export function groupsOf(world: World): Group[] {
  const groups = new Map<GroupNumber, Group>();
  for (const id of ascending(world.seats.keys())) {
    const seat = world.seats.get(id);
    if (!seat?.alive || !seat.state) continue;
    const { group, coordinator } = seat.state;
    const leader = world.seats.get(coordinator);
    const own = leader?.alive && leader.state?.group === group ? leader.state : null;
    const known = groups.get(group);
    if (known) known.members.push(id);
    else
      groups.set(group, {
        group,
        coordinator,
        members: [id],
        roster: own && unpackIds(own.roster),
      });
  }
  return [...groups.values()].sort((one, other) => one.coordinator - other.coordinator);
}

export function groupingOf(groups: readonly Group[]): Grouping {
  return groups.map(({ coordinator, members }) => [
    coordinator,
    ...members.filter((id) => id !== coordinator),
  ]);
}

/** The same text for any two ways of writing one grouping. */
export function formatGrouping(grouping: Grouping): string {
  const groups = grouping
    .map(([coordinator = 0, ...members]) => [coordinator, ...ascending(members)])
    .sort(
      ([one = 0, oneNext = 0], [other = 0, otherNext = 0]) => one - other || oneNext - otherNext,
    );
  return `[${groups.map((ids) => `[${ids.join(', ')}]`).join(', ')}]`;
}
