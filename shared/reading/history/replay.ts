import type { Guide } from '../../algorithms/guide.ts';
import type { Id } from '../../common/ids.ts';
import { MAX_DELAY_MS } from '../../common/limits.ts';
import { flightsOf } from '../../running/room/acts.ts';
import type { Act, Flight, RoomEvent } from '../../running/room/events.ts';
import type { World } from '../../running/room/world.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { type Decision, decisionIn, type Moment } from '../moment.ts';
import type { History } from './history.ts';

/** How long a message stays in the picture after its arrival or its death. */
export const AFTERGLOW_MS = 700;
const LONGEST_FLIGHT_MS = 2 * MAX_DELAY_MS + AFTERGLOW_MS;

/** A flight, with what an onlooker knows of it besides. */
export interface SeenFlight extends Flight {
  readonly from: Id;
  readonly sentAt: number;
  /** The receivers that were down or cut off by the time that it arrived. */
  missed?: ReadonlySet<Id>;
}

/** The flights of an act, each with its message. The stage, the diagrams and the lab all read these. */
export function seenFlightsOf(act: Act): SeenFlight[] {
  const { id: from, t: sentAt } = act;
  return Array.from(flightsOf(act), ([{ n, kind, to, due, lost, isCopy }, message]) => {
    return { n, kind, to, due, lost, isCopy, message, from, sentAt };
  });
}

export function noteMissed(flight: SeenFlight | undefined, ids: readonly Id[]): void {
  if (flight) flight.missed = new Set([...(flight.missed ?? []), ...ids]);
}

/** The room at one moment. It is valid until the next call of `Replay.at`. */
export interface Picture extends Moment {
  readonly world: World;
  readonly guide: Guide;
  readonly ledger: Ledger;
  readonly flights: readonly SeenFlight[];
  /** Each process's latest decision. */
  readonly decisions: ReadonlyMap<Id, Decision>;
  readonly lastDecision: Decision | null;
}

/** Gives the picture at any time. Moving forward costs only the events in between. */
export class Replay {
  #ledger: Ledger;
  readonly #flights = new Map<number, SeenFlight>();
  readonly #decisions = new Map<Id, Decision>();
  #lastDecision: Decision | null = null;
  #time = 0;

  constructor(private readonly history: History) {
    this.#ledger = history.segments[0].ledger.copy();
  }

  /** Many events can share one time, so `limit` may stop at a given count of them. */
  at(time: number, limit = this.history.count, untold = 0): Picture {
    const segment = this.history.segmentBefore(time - LONGEST_FLIGHT_MS);
    const { count } = this.#ledger;
    if (time < this.#time || limit < count || count < segment.first) {
      this.#ledger = segment.ledger.copy();
      this.#forgetActivity();
    }
    this.#time = time;
    const ledger = this.#ledger;
    for (const event of this.history.events(ledger.count, limit)) {
      if (event.t > time) break;
      this.#apply(event);
    }
    for (const [n, { due }] of this.#flights)
      if (due + AFTERGLOW_MS < time) this.#flights.delete(n);
    return {
      time,
      count: ledger.count,
      untold: ledger.count === limit ? untold : 0,
      world: ledger.world,
      guide: ledger.guide,
      ledger,
      flights: [...this.#flights.values()],
      decisions: this.#decisions,
      lastDecision: this.#lastDecision,
    };
  }

  #apply(event: RoomEvent): void {
    if (event.type === 'lost') noteMissed(this.#flights.get(event.n), event.to);
    else if (event.type === 'acted') this.#note(event);
    else if (event.type === 'restarted') this.#forgetActivity();
    this.#ledger.add(event);
  }

  #note(act: Act): void {
    this.#lastDecision = decisionIn(act, this.#ledger.world);
    this.#decisions.set(act.id, this.#lastDecision);
    const isInPicture = ({ due }: Flight): boolean => due + AFTERGLOW_MS >= this.#time;
    // After a jump, most of the acts that are replayed have no flight left in the picture.
    if (!act.sent.some(isInPicture)) return;
    for (const flight of seenFlightsOf(act).filter(isInPicture))
      this.#flights.set(flight.n, flight);
  }

  #forgetActivity(): void {
    this.#flights.clear();
    this.#decisions.clear();
    this.#lastDecision = null;
  }
}
