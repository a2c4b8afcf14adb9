// A room's state at one moment, and the questions that are asked of it.

import type { Guide } from '../../algorithms/guide.ts';
import { guideOf } from '../../algorithms/guides.ts';
import { ascending, type Id } from '../../common/ids.ts';
import type { Settings } from './settings.ts';
import type { Conditions, Seat, Snapshot } from './snapshot.ts';

export interface World extends Conditions {
  seats: Map<Id, Seat>;
}

export const FULL_SPEED = 10;

export function emptyRoom(identity: string, settings: Settings): Snapshot {
  return {
    identity,
    settings,
    paused: false,
    speed: 1,
    topSpeed: FULL_SPEED,
    until: null,
    isStepping: false,
    locked: false,
    seatLimit: null,
    removed: [],
    barred: [],
    generation: 0,
    enrolled: [],
    hasHadFault: false,
    hasCrashButton: true,
    poll: null,
    nextPoll: 1,
    place: null,
    nextId: 1,
    nextFlight: 1,
    seats: [],
  };
}

export function worldFrom(snapshot: Snapshot): World {
  const seats = new Map<Id, Seat>();
  for (const seat of snapshot.seats) seats.set(seat.id, { ...seat });
  return { ...snapshot, seats };
}

export function snapshotOf(world: World): Snapshot {
  return { ...world, seats: Array.from(world.seats.values(), (seat) => ({ ...seat })) };
}

/** Room milliseconds for each real one. */
export function paceOf({ paused, speed, topSpeed }: Conditions): number {
  return paused ? 0 : Math.min(speed, topSpeed);
}

export function idsWhere({ seats }: World, test: (seat: Seat) => boolean): Id[] {
  return [...seats.values()].filter(test).map(({ id }) => id);
}

/** Whether a phone holds this limited seat, but is not connected. */
export function isAsleep({ isCounted, connected, isExpected }: Seat): boolean {
  return isCounted && !connected && !isExpected;
}

export function takenSeats(world: World): number {
  return idsWhere(world, ({ isCounted }) => isCounted).length;
}

/** Infinite in a room with no limit. */
export function freeSeats(world: World): number {
  return world.seatLimit === null ? Infinity : Math.max(0, world.seatLimit - takenSeats(world));
}

/** The running processes that believe that they lead. */
export function leadersOf(world: World): Id[] {
  return ascending(idsWhere(world, ({ id, alive, state }) => alive && state?.coordinator === id));
}

export function hasCuts(world: World): boolean {
  return idsWhere(world, ({ deafTo }) => deafTo.length > 0).length > 0;
}

/** A cut matters only while both of its ends run, and no wall stands between them anyway. */
export function hasLiveCuts({ seats }: World): boolean {
  return [...seats.values()].some(
    ({ alive, side, deafTo }) =>
      alive && deafTo.some((id) => seats.get(id)?.alive && seats.get(id)?.side === side),
  );
}

export function guideIn({ settings }: Conditions): Guide {
  return guideOf(settings.algorithm);
}
