// Time as exams ask it: the chain of causes that leads to an election's last act.

import { type Guide, isRoutine } from '../../algorithms/guide.ts';
import type { Act } from '../../running/room/events.ts';
import type { Cause } from '../../running/room/link.ts';

export interface Turnaround {
  readonly delays: number;
  readonly timeouts: number;
}

export const NO_TIME: Turnaround = { delays: 0, timeouts: 0 };

/** The chain that ends with a flight's arrival. */
interface FlightChain extends Turnaround {
  readonly isRoutine: boolean;
}

/** The chains of one period. A chain that began earlier is counted from its last message on. */
export class Chains {
  constructor(
    /** Null until an act has told its cause, as it does only under exam conditions. */
    public turnaround: Turnaround | null = null,
    private readonly byFlight = new Map<number, FlightChain>(),
  ) {}

  copy(): Chains {
    return new Chains(this.turnaround, new Map(this.byFlight));
  }

  /** An act is part of the election if it changes a belief, or handles or sends an election's message. */
  add({ state, sent }: Act, [flight, waits]: Cause, guide: Guide, isAtRest: boolean): void {
    const arrival = this.byFlight.get(flight);
    const counts =
      state !== undefined ||
      (waits === 0 && arrival?.isRoutine === false) ||
      sent.some(({ kind }) => !isRoutine(guide, kind));
    // Heartbeats go on for ever, so keeping their chains would fill the memory.
    if (isAtRest && !counts) return;
    const { delays, timeouts } = arrival ?? NO_TIME;
    const chain = { delays, timeouts: timeouts + waits };
    if (counts) this.turnaround = chain;
    for (const { n, kind } of sent)
      this.byFlight.set(n, { ...chain, delays: delays + 1, isRoutine: isRoutine(guide, kind) });
  }
}
