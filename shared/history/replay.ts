import type { Kind } from '../algorithms/invitation-tuned/messages.ts';
import type { Id } from '../common/ids.ts';
import { MAX_DELAY_MS } from '../common/limits.ts';
import type { Loss } from '../room/events.ts';
import { applyEvent, worldFrom } from '../room/world.ts';
import type { Event, World } from './events.ts';
import type { History } from './history.ts';

/** How long a message stays in the picture after its arrival or its death. */
export const AFTERGLOW_MS = 700;
const LONGEST_TRIP_MS = 2 * MAX_DELAY_MS + AFTERGLOW_MS;

export interface Trip {
  readonly from: Id;
  readonly to: readonly Id[];
  readonly kind: Kind;
  readonly sentAt: number;
  readonly due: number;
  /** Set if it was doomed when sent. */
  readonly lost: Loss | undefined;
  /** The receivers that it did reach, too late. */
  missed?: ReadonlySet<Id>;
}

/** The room at one moment. It is valid until the next call of `Replay.at`. */
export interface Picture {
  readonly time: number;
  /** How many events have happened. */
  readonly count: number;
  readonly world: World;
  readonly trips: readonly Trip[];
  /** Changes whenever a seat, a belief or a setting does, but not with routine traffic. */
  readonly version: number;
}

/** Gives the picture at any time. Moving forward costs only the events in between. */
export class Replay {
  #world: World;
  readonly #trips = new Map<number, Trip>();
  #count: number;
  #time = 0;
  #version = 0;

  constructor(private readonly history: History) {
    this.#world = worldFrom(history.segments[0].before);
    this.#count = history.segments[0].first;
  }

  /** Many events can share one time, so `limit` may stop at a given count of them. */
  at(time: number, limit = this.history.count): Picture {
    const segment = this.history.segmentBefore(time - LONGEST_TRIP_MS);
    if (time < this.#time || limit < this.#count || this.#count < segment.first) {
      this.#world = worldFrom(segment.before);
      this.#count = segment.first;
      this.#trips.clear();
      this.#version++;
    }
    this.#time = time;
    for (const event of this.history.events(this.#count, limit)) {
      if (event.t > time) break;
      this.#apply(event);
      this.#count++;
    }
    for (const [n, { due }] of this.#trips) if (due + AFTERGLOW_MS < time) this.#trips.delete(n);
    const trips = [...this.#trips.values()];
    return { time, count: this.#count, world: this.#world, trips, version: this.#version };
  }

  #apply(event: Event): void {
    if (event.type === 'said') return;
    applyEvent(this.#world, event);
    if (event.type === 'lost') {
      const trip = this.#trips.get(event.n);
      if (trip) trip.missed = new Set([...(trip.missed ?? []), ...event.to]);
    } else if (event.type === 'acted') {
      if (event.state) this.#version++;
      for (const { n, kind, to, due, lost } of event.sent) {
        if (due + AFTERGLOW_MS < this.#time) continue;
        this.#trips.set(n, { from: event.id, to, kind, sentAt: event.t, due, lost });
      }
    } else {
      this.#version++;
    }
  }
}
