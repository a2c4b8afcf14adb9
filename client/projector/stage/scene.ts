// Who stands on which island: the processes' beliefs, with the truth beside them.
import {
  counterOf,
  DEFAULT_TASK,
  type GroupNumber,
} from '../../../shared/algorithms/invitation-tuned/state.ts';
import { type Id, unpackIds } from '../../../shared/common/ids.ts';
import { type Text, text } from '../../../shared/common/text.ts';
import type { Reported, Seat, World } from '../../../shared/history/events.ts';

export type Actor = Seat & { readonly state: Reported['state'] };

export interface Island {
  readonly coordinator: Id;
  readonly group: GroupNumber;
  readonly side: number;
  /** The coordinator, if it is on this island. */
  centre: Actor | null;
  readonly members: Actor[];
  note: Text | null;
}

export interface Scene {
  /** The islands on each side of the walls. */
  readonly sides: readonly (readonly Island[])[];
  /** Crashed processes that nobody counts on any more, the latest last. */
  readonly crashed: readonly Actor[];
  readonly population: number;
}

const LONGEST_TASK_SHOWN = 12;

function isActor(seat: Seat | undefined): seat is Actor {
  return Boolean(seat?.state);
}

/** Tells which coordinator, if any, still counts a process as its own. */
class Loyalties {
  readonly #rosters = new Map<Id, Set<Id>>();

  constructor(private readonly world: World) {}

  /** A group's number changes as it grows, and the news takes a moment to reach its members. */
  leaderOf({ id, state }: Actor): Actor | null {
    const leader = this.world.seats.get(state.coordinator);
    if (!isActor(leader) || leader.state.coordinator !== leader.id) return null;
    if (state.group === leader.state.group) return leader;
    if (counterOf(state.group) < leader.state.since) return null;
    const isJoining =
      state.status === 'reorganization' && counterOf(state.group) > counterOf(leader.state.group);
    return isJoining || this.isOnRoster(id, leader) ? leader : null;
  }

  isOnRoster(id: Id, leader: Actor): boolean {
    const roster = this.#rosters.get(leader.id) ?? new Set(unpackIds(leader.state.roster));
    this.#rosters.set(leader.id, roster);
    return roster.has(id);
  }
}

function noteFor({ centre, members, coordinator, side }: Island, world: World): Text | null {
  const leader = world.seats.get(coordinator);
  if (!leader?.alive) return text('coordinator gone', 'coordinador caído');
  if (leader.side !== side) return text('coordinator cut off', 'coordinador aislado');
  if (!centre) return text('old group', 'grupo antiguo');
  const next = members.find(({ state }) => state.status === 'reorganization')?.state.group;
  if (next && next !== centre.state.group) return text(`forming ${next}`, `formando el ${next}`);
  if (next) return text('forming', 'en formación');
  const { task } = centre.state;
  if (task === DEFAULT_TASK) return null;
  const name =
    task.length > LONGEST_TASK_SHOWN ? `${task.slice(0, LONGEST_TASK_SHOWN - 1)}…` : task;
  return text(`task: ${name}`, `tarea: ${name}`);
}

export function sceneOf(world: World): Scene {
  const actors = [...world.seats.values()].filter(isActor).sort((one, other) => one.id - other.id);
  const loyalties = new Loyalties(world);
  const leaders = new Map(actors.map((actor) => [actor, loyalties.leaderOf(actor)]));
  const living = actors.filter(({ alive }) => alive);
  const believedIn = new Set(living.map((actor) => leaders.get(actor)));
  const heldGroups = new Set(living.map(({ state }) => state.group));

  const islands = new Map<string, Island>();
  const crashed: Actor[] = [];
  for (const [actor, leader] of leaders) {
    const isCountedOn =
      (actor.state.status === 'normal' && heldGroups.has(actor.state.group)) ||
      (leader?.alive && loyalties.isOnRoster(actor.id, leader));
    if (!actor.alive && !believedIn.has(actor) && !isCountedOn) {
      crashed.push(actor);
      continue;
    }
    const { group, coordinator } = (leader ?? actor).state;
    const key = `${group} ${actor.side}`;
    const island = islands.get(key) ?? {
      coordinator,
      group,
      side: actor.side,
      centre: null,
      members: [],
      note: null,
    };
    islands.set(key, island);
    if (actor === leader) island.centre = actor;
    else island.members.push(actor);
  }

  const sides: Island[][] = [];
  for (const island of [...islands.values()].sort(
    (one, other) => one.coordinator - other.coordinator,
  )) {
    island.note = noteFor(island, world);
    sides[island.side] ??= [];
    sides[island.side]?.push(island);
  }
  crashed.sort((one, other) => one.changedAt - other.changedAt);
  return { sides: sides.filter(Boolean), crashed, population: actors.length - crashed.length };
}
