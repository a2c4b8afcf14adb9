import { type Guide, isRoutine } from '../algorithms/guide.ts';
import type { Observation } from '../history/observation.ts';
import type { Flight } from '../room/events.ts';

export type MessageCounts = ReadonlyMap<string, number>;

/** Messages by kind, once for each receiver. Those that were `lost` count as `sent` too. */
export interface Traffic {
  readonly sent: MessageCounts;
  readonly lost: MessageCounts;
}

export const NO_TRAFFIC: Traffic = { sent: new Map(), lost: new Map() };

type Messages = Pick<Flight, 'kind' | 'to'>;

function count(counts: Map<string, number>, { kind, to }: Messages): void {
  counts.set(kind, (counts.get(kind) ?? 0) + to.length);
}

export function totalOf(counts: MessageCounts): number {
  return [...counts.values()].reduce((sum, each) => sum + each, 0);
}

/** The headline cost of an election, which leaves routine traffic out. */
export function withoutRoutine(counts: MessageCounts, guide: Guide): MessageCounts {
  return new Map([...counts].filter(([kind]) => !isRoutine(guide, kind)));
}

/** Counts messages from some moment on. */
export class Tally {
  readonly all = { sent: new Map<string, number>(), lost: new Map<string, number>() };
  /** The counts when an election last moved on. They are replaced, never changed. */
  untilLastChange = NO_TRAFFIC;
  lastChange: number;
  /** Flights before this one were sent by then, so their losses still belong to it. */
  #firstLaterFlight = 0;
  #hasNewSent = false;
  #hasNewLost = false;

  constructor(readonly start: number) {
    this.lastChange = start;
  }

  observe({ event, world, isProgress }: Observation): void {
    if (event.type === 'lost') {
      this.#countLost(event);
      if (event.n >= this.#firstLaterFlight) return;
      const lost = new Map(this.untilLastChange.lost);
      count(lost, event);
      this.untilLastChange = { sent: this.untilLastChange.sent, lost };
    }
    if (event.type !== 'acted') return;
    for (const flight of event.sent) {
      count(this.all.sent, flight);
      this.#hasNewSent = true;
      if (flight.lost) this.#countLost(flight);
    }
    if (!isProgress) return;
    this.lastChange = event.t;
    this.#firstLaterFlight = world.nextFlight + event.sent.length;
    // Most changes of belief send nothing, and copies would be much of a run's cost.
    this.untilLastChange = {
      sent: this.#hasNewSent ? new Map(this.all.sent) : this.untilLastChange.sent,
      lost: this.#hasNewLost ? new Map(this.all.lost) : this.untilLastChange.lost,
    };
    this.#hasNewSent = false;
    this.#hasNewLost = false;
  }

  #countLost(messages: Messages): void {
    count(this.all.lost, messages);
    this.#hasNewLost = true;
  }
}
