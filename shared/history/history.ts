import { Costs } from '../checks/costs.ts';
import { Invariants } from '../checks/properties.ts';
import { type Text, text } from '../common/text.ts';
import { Captions } from '../narration/captions.ts';
import { applyEvent, snapshotOf, worldFrom } from '../room/world.ts';
import type { Event, Snapshot, World } from './events.ts';

/** Measured as written JSON. Two hours of 40 processes take 40 to 55 MB. */
export const MAX_HISTORY_BYTES = 64_000_000;
/** The most that a jump to any moment has to replay, twice over. */
const SEGMENT_BYTES = 500_000;

export const TOO_LONG_TO_KEEP = text(
  'This run is longer than a history holds, so its beginning is left out.',
  'Esta ejecución no cabe entera en el historial, así que falta su principio.',
);

export interface Segment {
  /** The number of its first event. Events are numbered from 0 and keep their numbers. */
  readonly first: number;
  readonly t: number;
  readonly before: Snapshot;
  readonly events: Event[];
  bytes: number;
}

/** A little more than the event takes in a recording, without the cost of writing it. */
function sizeOf(event: Event): number {
  if (event.type !== 'acted') return JSON.stringify(event).length + 1;
  let bytes = 135 + 6 * (event.about?.length ?? 0);
  if (event.state) bytes += 230 + event.state.roster.length;
  for (const { to } of event.sent) bytes += 70 + 6 * to.length;
  return bytes;
}

/** Everything that onlookers know of one run. The oldest part goes when it is full. */
export class History {
  readonly segments: [Segment, ...Segment[]];
  /** The room after the last event. */
  readonly world: World;
  readonly captions = new Captions();
  readonly costs = new Costs();
  readonly invariants = new Invariants();
  /** The number that the next event will get. */
  count = 0;
  /** The latest time known. A quiet room moves it on without any event. */
  end: number;
  #bytes = 0;
  #open: Segment;

  constructor(
    start: number,
    room: Snapshot,
    readonly title: Text,
    /** With 0 it keeps captions, costs and invariants, but no events to replay or export. */
    private readonly maxBytes = MAX_HISTORY_BYTES,
  ) {
    this.world = worldFrom(room);
    this.end = start;
    this.#open = this.#newSegment();
    this.segments = [this.#open];
  }

  get start(): number {
    return this.segments[0].t;
  }

  append(told: Event): void {
    // A restarted hub may pick up a moment before the point that its onlookers had reached.
    const event = told.t < this.end ? { ...told, t: this.end } : told;
    if (this.maxBytes > 0) this.#keep(event);
    this.invariants.observe(event, this.world);
    this.captions.observe(event, this.count, this.world);
    this.costs.observe(event, this.world);
    if (event.type !== 'said') applyEvent(this.world, event);
    this.end = event.t;
    this.count++;
  }

  /** The events numbered from `from` up to, but not including, `to`. */
  *events(from = 0, to = this.count): Generator<Event> {
    for (const { first, events } of this.segments) {
      const last = Math.min(events.length, to - first);
      for (let index = Math.max(0, from - first); index < last; index++) {
        yield events[index] as Event;
      }
    }
  }

  /** The last segment that begins before `time`. */
  segmentBefore(time: number): Segment {
    return this.segments.findLast(({ t }) => t < time) ?? this.segments[0];
  }

  #keep(event: Event): void {
    if (this.#open.bytes >= SEGMENT_BYTES) this.#turnPage();
    const bytes = sizeOf(event);
    this.#open.events.push(event);
    this.#open.bytes += bytes;
    this.#bytes += bytes;
  }

  #newSegment(): Segment {
    return { first: this.count, t: this.end, before: snapshotOf(this.world), events: [], bytes: 0 };
  }

  #turnPage(): void {
    this.#open = this.#newSegment();
    this.segments.push(this.#open);
    while (this.#bytes > this.maxBytes) this.#bytes -= this.segments.shift()?.bytes ?? 0;
    this.captions.forgetBefore(this.segments[0].first);
    this.costs.forgetBefore(this.start);
  }
}
