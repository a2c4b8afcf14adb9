import type { TimerRequest } from '../../algorithms/contract.ts';
import type { Id } from '../../common/ids.ts';
import { MAX_FIELDS } from '../../common/limits.ts';
import type { Agenda } from '../room/agenda.ts';
import type { Cause, TimersLeft } from '../room/link.ts';

interface Running {
  readonly name: string;
  readonly peer: Id | undefined;
  due: number;
  /** The cause of the decision that last set it. */
  cause: Cause | undefined;
}

type Table = Map<string | Id, Running>;

/** The timers of one process. */
export class Timers {
  /** A plain timer is found by its name. A timer about a peer is found by its name and then the peer. */
  readonly #own: Table = new Map();
  readonly #aboutPeers = new Map<string, Table>();
  /** The timers that have run out while the process is frozen. Null while it is not. */
  #overdue: Running[] | null = null;

  constructor(
    private readonly agenda: Agenda,
    private readonly fire: (name: string, peer: Id | undefined, cause: Cause | undefined) => void,
  ) {}

  set({ name, peer, afterMs }: TimerRequest, cause?: Cause): void {
    const table = this.#tableFor(name, peer);
    if (afterMs === null) {
      table.delete(peer ?? name);
      return;
    }
    const due = this.agenda.now + Math.round(afterMs);
    const running = table.get(peer ?? name);
    // Most timers are put off many times and never fire, so putting one off adds no job to the agenda.
    if (running && running.due <= due) {
      running.due = due;
      running.cause = cause;
    } else {
      const fresh = { name, peer, due, cause };
      table.set(peer ?? name, fresh);
      this.#schedule(fresh);
    }
  }

  cancelAll(): void {
    this.#own.clear();
    if (this.#aboutPeers.size > 0) this.#aboutPeers.clear();
  }

  suspend(): void {
    this.#overdue ??= [];
  }

  resume(): void {
    for (const running of this.#overdue ?? []) this.#schedule(running);
    this.#overdue = null;
  }

  /** The time left on the plain timers, for as many as a report may hold. */
  left(): TimersLeft {
    const left: Record<string, number> = {};
    let count = 0;
    for (const { name, due } of this.#own.values()) {
      if (++count > MAX_FIELDS) break;
      left[name] = Math.max(0, due - this.agenda.now);
    }
    return left;
  }

  #tableFor(name: string, peer: Id | undefined): Table {
    if (peer === undefined) return this.#own;
    return this.#aboutPeers.get(name) ?? (this.#aboutPeers.set(name, new Map()).get(name) as Table);
  }

  #schedule(running: Running): void {
    this.agenda.at(running.due, () => this.#check(running));
  }

  #check(running: Running): void {
    const { name, peer } = running;
    const table = this.#tableFor(name, peer);
    if (table.get(peer ?? name) !== running) return;
    if (running.due > this.agenda.now) {
      this.#schedule(running);
    } else if (this.#overdue) {
      this.#overdue.push(running);
    } else {
      table.delete(peer ?? name);
      this.fire(name, peer, running.cause);
    }
  }
}
