import { type Guide, isRoutine } from '../algorithms/guide.ts';
import type { Observation } from '../history/observation.ts';

export type MessageCounts = ReadonlyMap<string, number>;

/** Messages by kind, once for each receiver. Those that were `lost` count as `sent` too. */
export interface Traffic {
  readonly sent: MessageCounts;
  readonly lost: MessageCounts;
}

function count(counts: Map<string, number>, kind: string, more: number): void {
  counts.set(kind, (counts.get(kind) ?? 0) + more);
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
  /** The counts when an election last moved on. */
  untilLastChange = { sent: new Map<string, number>(), lost: new Map<string, number>() };
  lastChange: number;
  /** Flights before this one were sent by then, so their losses still belong to it. */
  #firstLaterFlight = 0;

  constructor(readonly start: number) {
    this.lastChange = start;
  }

  observe({ event, world, isProgress }: Observation): void {
    const { sent, lost } = this.all;
    if (event.type === 'lost') {
      count(lost, event.kind, event.to.length);
      if (event.n < this.#firstLaterFlight)
        count(this.untilLastChange.lost, event.kind, event.to.length);
    }
    if (event.type !== 'acted') return;
    for (const flight of event.sent) {
      count(sent, flight.kind, flight.to.length);
      if (flight.lost) count(lost, flight.kind, flight.to.length);
    }
    if (!isProgress) return;
    this.lastChange = event.t;
    this.untilLastChange = { sent: new Map(sent), lost: new Map(lost) };
    this.#firstLaterFlight = world.nextFlight + event.sent.length;
  }
}
