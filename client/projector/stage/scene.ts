// Who stands on which island: the processes' beliefs, with the truth beside them.

import { byPriority, counterOf, majorityOf } from '../../../shared/algorithms/contract.ts';
import { type Guide, statusOf } from '../../../shared/algorithms/guide.ts';
import { ascending, type Id, unpackIds } from '../../../shared/common/ids.ts';
import { swappedHues } from '../../../shared/running/room/groups.ts';
import type { Seat } from '../../../shared/running/room/snapshot.ts';
import { idsWhere, type World } from '../../../shared/running/room/world.ts';
import { hueOf } from '../../common/colours.ts';
import { groupNameOf, type Island, ledBy, noteFor, WAITING } from './island.ts';

/** What is on one side of the walls. */
export interface Side {
  readonly islands: Island[];
  /** Crashed processes that nobody counts on any more, the latest last. */
  readonly crashed: Seat[];
}

export interface Scene {
  readonly guide: Guide;
  readonly sides: readonly Side[];
  /** Who comes after whom, if they stand in a ring. */
  readonly ring: readonly Id[];
  /** Those that believe that they lead, and the dead that are still followed. */
  readonly crowned: ReadonlySet<Id>;
  /** Among many coordinators, those that lead nobody and have a rival of higher priority. They are faint, and unnamed. */
  readonly outranked: ReadonlySet<Id>;
  /** Those on a circle that follow someone other than the leader in its label. They get words, not colour alone. */
  readonly dissenters: ReadonlySet<Id>;
  readonly population: number;
  /** The votes that a candidate needs. */
  readonly majority: number;
  hueOf(coordinator: Id | null): string;
}

/** Tells which coordinator, if any, counts a process as its own, and who still counts on the dead. */
class Membership {
  readonly #rosters = new Map<Id, Set<Id>>();
  readonly #believedIn: Set<Seat | null>;
  readonly #heldGroups: Set<string | undefined>;

  constructor(
    private readonly world: World,
    private readonly guide: Guide,
  ) {
    const living = [...world.seats.values()].filter(({ alive }) => alive);
    this.#believedIn = new Set(living.map((seat) => this.leaderOf(seat)));
    this.#heldGroups = new Set(living.map(({ state }) => state?.group));
  }

  /** A group's number changes as it grows, and the news takes a moment to reach its members. */
  leaderOf({ id, state }: Seat): Seat | null {
    const leader = this.world.seats.get(state?.coordinator ?? -1);
    if (!state || leader?.state?.coordinator !== leader?.id || !leader?.state) return null;
    const [own, leaders] = [state.group, leader.state.group];
    if (own === leaders || !own || !leaders)
      return state.term === leader.state.term ? leader : null;
    const isJoining =
      statusOf(this.guide, state.status).isProvisional && counterOf(own) > counterOf(leaders);
    return isJoining || this.#isOnRoster(id, leader) ? leader : null;
  }

  /** A crashed process stays on its island for as long as others follow it or list it. */
  isCountedOn(seat: Seat): boolean {
    const { id, state } = seat;
    const leader = this.leaderOf(seat);
    const isListed = state?.roster !== undefined && this.#heldGroups.has(state.group);
    return (
      this.#believedIn.has(seat) ||
      isListed ||
      Boolean(leader?.alive && this.#isOnRoster(id, leader))
    );
  }

  #isOnRoster(id: Id, leader: Seat): boolean {
    const roster = this.#rosters.get(leader.id) ?? new Set(unpackIds(leader.state?.roster ?? ''));
    this.#rosters.set(leader.id, roster);
    return roster.has(id);
  }
}

function isCrowned({ id, state }: Seat): boolean {
  return state?.coordinator === id;
}

/** The leaders on a circle or, if it has none, those that it still follows. */
function leadersOn({ members }: Island): Id[] {
  const running = members.filter(({ alive }) => alive);
  const leaders = running.filter(isCrowned);
  const named = (leaders.length > 0 ? leaders : running).flatMap(
    ({ state }) => state?.coordinator ?? [],
  );
  return [...new Set(named)];
}

function dissentersOn({ members, coordinator }: Island): Id[] {
  return members.flatMap(({ id, alive, state }) =>
    alive && ![null, id, coordinator].includes(state?.coordinator ?? null) ? id : [],
  );
}

function sidesOf(islands: readonly Island[], crashed: readonly Seat[]): Side[] {
  const sides = new Map<number, Side>();
  const numbers = islands.length > 0 ? ascending(islands.map(({ side }) => side)) : [0];
  for (const side of numbers) sides.set(side, { islands: [], crashed: [] });
  for (const island of islands) sides.get(island.side)?.islands.push(island);
  const all = [...sides.values()];
  // A side that has only crashed processes is not drawn, so they join the first side's row.
  for (const seat of crashed) (sides.get(seat.side) ?? all[0])?.crashed.push(seat);
  return all;
}

/** Up to this many crowns on a side can each be followed by eye. */
const MOST_BOLD_CROWNS = 8;

function outrankedOn({ islands }: Side, { settings }: World): Id[] {
  const leaders = islands.flatMap(({ centre }) => (centre?.alive ? centre.id : []));
  if (leaders.length <= MOST_BOLD_CROWNS) return [];
  const [best] = byPriority(settings, leaders);
  return islands.flatMap(({ centre, members }) =>
    centre?.alive && centre.id !== best && members.length === 0 ? centre.id : [],
  );
}

export function sceneOf(world: World, guide: Guide): Scene {
  const enrolled = world.enrolled.filter((id) => world.seats.has(id));
  const circle = { islands: [], circle: ascending(enrolled), ring: enrolled }[guide.layout];
  const places = new Map(circle.map((id, index) => [id, index]));
  const rank = ({ id }: Seat): number => places.get(id) ?? circle.length + id;
  const seats = [...world.seats.values()].sort((one, other) => rank(one) - rank(other));
  const membership = new Membership(world, guide);

  const byKey = new Map<string, Island>();
  const crashed: Seat[] = [];
  for (const seat of seats) {
    const { id, side, alive, waiting } = seat;
    if (!alive && !waiting && !places.has(id) && !membership.isCountedOn(seat)) {
      crashed.push(seat);
      continue;
    }
    const leader = membership.leaderOf(seat);
    const isFollowing = (seat.state?.coordinator ?? null) !== null;
    const isSeated = guide.layout !== 'islands';
    const kind = waiting ? 'waiting' : isSeated ? 'circle' : isFollowing ? 'group' : 'unled';
    const name = waiting ? WAITING : isSeated ? guide.title : groupNameOf(leader ?? seat, guide);
    const coordinator = kind === 'group' ? (seat.state?.coordinator ?? null) : null;
    const key = `${name.en} ${coordinator} ${side}`;
    const island = byKey.get(key) ?? {
      kind,
      coordinator,
      side,
      name,
      note: null,
      centre: null,
      members: [],
    };
    byKey.set(key, island);
    if (kind === 'group' && seat === leader) island.centre = seat;
    else island.members.push(seat);
  }

  const order = ({ kind, coordinator }: Island): number =>
    coordinator ?? (kind === 'waiting' ? Number.MAX_VALUE : -1);
  const islands = [...byKey.values()].sort((one, other) => order(one) - order(other));
  const circles = islands.filter(({ kind }) => kind === 'circle');
  for (const island of circles) {
    const leaders = leadersOn(island);
    island.name = ledBy(leaders, guide);
    island.coordinator = leaders.length === 1 ? (leaders[0] ?? null) : null;
  }
  for (const island of islands) island.note = noteFor(island, world, guide);
  const swapped = swappedHues(world);
  const sides = sidesOf(
    islands,
    crashed.sort((one, other) => one.changedAt - other.changedAt),
  );
  return {
    guide,
    sides,
    outranked: new Set(sides.flatMap((side) => outrankedOn(side, world))),
    ring: guide.layout === 'ring' ? circle : [],
    crowned: new Set(
      idsWhere(world, (seat) => isCrowned(seat) && (seat.alive || membership.isCountedOn(seat))),
    ),
    dissenters: new Set(circles.flatMap(dissentersOn)),
    population: seats.length - crashed.length,
    majority: majorityOf(world.enrolled.length),
    hueOf: (coordinator) => hueOf(coordinator, swapped),
  };
}
