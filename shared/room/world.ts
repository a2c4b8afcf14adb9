// A room's state is the sum of its events. The hub and every onlooker add them up here.

import type { Id } from '../common/ids.ts';
import type { Conditions, Opaque, RoomEvent, Seat, Snapshot } from './events.ts';
import { changeSettings, type Settings } from './settings.ts';
import { idsIn, type Step } from './steps.ts';

export interface World<P extends Opaque = Opaque> extends Conditions {
  seats: Map<Id, Seat<P>>;
}

export const FULL_SPEED = 10;

export function emptyRoom<P extends Opaque>(identity: string, settings: Settings): Snapshot<P> {
  return {
    identity,
    settings,
    paused: false,
    speed: 1,
    topSpeed: FULL_SPEED,
    until: null,
    locked: false,
    removed: [],
    nextId: 1,
    nextFlight: 1,
    seats: [],
  };
}

export function worldFrom<P extends Opaque>(snapshot: Snapshot<P>): World<P> {
  return { ...snapshot, seats: new Map(snapshot.seats.map((seat) => [seat.id, { ...seat }])) };
}

export function snapshotOf<P extends Opaque>(world: World<P>): Snapshot<P> {
  return { ...world, seats: Array.from(world.seats.values(), (seat) => ({ ...seat })) };
}

/** Room milliseconds for each real one. */
export function paceOf({ paused, speed, topSpeed }: Conditions): number {
  return paused ? 0 : Math.min(speed, topSpeed);
}

export function applyEvent<P extends Opaque>(world: World<P>, event: RoomEvent<P>): void {
  switch (event.type) {
    case 'acted': {
      world.nextFlight += event.sent.length;
      const seat = world.seats.get(event.id);
      if (!seat) break;
      seat.counter = Math.max(seat.counter, event.counter ?? 0);
      seat.state = event.state ?? seat.state;
      if (event.timers) {
        seat.timers = event.timers;
        seat.timersAt = event.t;
      }
      break;
    }
    case 'snapshot':
      Object.assign(world, worldFrom(event.room));
      break;
    case 'joined': {
      const seat = world.seats.get(event.id) ?? newSeat(event.id);
      world.seats.set(seat.id, seat);
      world.nextId = Math.max(world.nextId, seat.id + 1);
      seat.connected = true;
      setAlive(seat, event.alive, event.t);
      break;
    }
    case 'left': {
      const seat = world.seats.get(event.id);
      if (!seat) break;
      seat.connected = false;
      if (seat.alive) setAlive(seat, false, event.t);
      break;
    }
    case 'forgot':
      world.seats.delete(event.id);
      break;
    case 'held':
      world.paused = true;
      world.until = null;
      break;
    case 'lag':
      world.topSpeed = event.topSpeed;
      break;
    case 'step':
      applyToSeats(world, event.step, event.t);
      applyToConditions(world, event.step);
      break;
    case 'lost':
      break;
  }
}

function newSeat<P extends Opaque>(id: Id): Seat<P> {
  return {
    id,
    connected: false,
    alive: false,
    frozen: false,
    changedAt: 0,
    side: 0,
    deafTo: [],
    counter: 0,
    state: null,
    timers: null,
    timersAt: 0,
  };
}

function setAlive(seat: Seat, alive: boolean, time: number): void {
  seat.alive = alive;
  seat.frozen = false;
  seat.changedAt = time;
}

function applyToSeats(world: World, step: Step, time: number): void {
  if (step.name === 'partition' || step.name === 'heal') {
    const sides = step.name === 'partition' ? step.value : [];
    const sideOf = new Map(sides.flatMap((ids, side) => ids.map((id) => [id, side])));
    for (const seat of world.seats.values()) {
      seat.side = sideOf.get(seat.id) ?? 0;
      if (step.name === 'heal') seat.deafTo = [];
    }
  }
  for (const id of idsIn(step)) {
    const seat = world.seats.get(id);
    if (!seat) continue;
    if (step.name === 'crash' || step.name === 'start') setAlive(seat, step.name === 'start', time);
    if (step.name === 'freeze' || step.name === 'thaw') seat.frozen = step.name === 'freeze';
    if (step.name === 'remove') world.seats.delete(id);
    if (step.name === 'cut' && id === step.value.to) {
      seat.deafTo = [...new Set(seat.deafTo).add(step.value.from)];
    }
  }
}

function applyToConditions(world: World, step: Step): void {
  switch (step.name) {
    case 'network':
      world.settings = changeSettings(world.settings, { network: step.value });
      break;
    case 'settings':
      world.settings = changeSettings(world.settings, step.value);
      break;
    case 'pause':
    case 'resume':
      world.paused = step.name === 'pause';
      if (world.until === 'notable') world.until = null;
      break;
    case 'cancel-until':
      world.until = null;
      break;
    case 'step':
    case 'until':
      world.paused = false;
      world.until = step.name === 'until' ? step.value : 'notable';
      break;
    case 'speed':
      world.speed = step.value;
      break;
    case 'lock':
    case 'unlock':
      world.locked = step.name === 'lock';
      break;
    case 'remove':
      world.removed = world.removed.concat(step.value);
      break;
  }
}
