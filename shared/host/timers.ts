import {
  type Timer,
  type TimerName,
  type TimerRequest,
  timerKey,
} from '../algorithms/invitation-tuned/outcome.ts';
import type { Id } from '../common/ids.ts';
import type { Agenda } from '../room/agenda.ts';

interface Running {
  readonly key: TimerName | Id;
  /** For a member's timer, how often it has been asked. */
  asked: number;
  due: number;
}

/** The timers of one process. */
export class Timers {
  readonly #running = new Map<TimerName | Id, Running>();
  #overdue: Running[] | null = null;

  constructor(
    private readonly agenda: Agenda,
    private readonly fire: (timer: Timer) => void,
  ) {}

  set(timer: TimerRequest): void {
    const due = this.agenda.now + Math.round(timer.afterMs);
    const key = timerKey(timer);
    const asked = timer.name === 'member' ? timer.asked : 0;
    const running = this.#running.get(key);
    // Most timers are pushed back many times and never fire, so that costs no new job.
    if (running && running.due <= due) {
      running.asked = asked;
      running.due = due;
    } else {
      const fresh = { key, asked, due };
      this.#running.set(key, fresh);
      this.#schedule(fresh);
    }
  }

  cancelAll(): void {
    this.#running.clear();
  }

  suspend(): void {
    this.#overdue ??= [];
  }

  resume(): void {
    for (const running of this.#overdue ?? []) this.#schedule(running);
    this.#overdue = null;
  }

  /** The time left on each named timer. */
  left(): Partial<Record<TimerName, number>> {
    const left: Partial<Record<TimerName, number>> = {};
    for (const { key, due } of this.#running.values()) {
      if (typeof key === 'string') left[key] = Math.max(0, due - this.agenda.now);
    }
    return left;
  }

  #schedule(running: Running): void {
    this.agenda.at(running.due, () => this.#check(running));
  }

  #check(running: Running): void {
    const { key, asked } = running;
    if (this.#running.get(key) !== running) return;
    if (running.due > this.agenda.now) {
      this.#schedule(running);
    } else if (this.#overdue) {
      this.#overdue.push(running);
    } else {
      this.#running.delete(key);
      this.fire(typeof key === 'string' ? { name: key } : { name: 'member', member: key, asked });
    }
  }
}
