import type { Device } from './device.ts';

/** Under load, frames go out before the end of the tick, so that devices are not left idle. */
const FLUSH_REPORTS = 500;

/** A room's devices, and when their frames go out. */
export class Devices {
  readonly all = new Set<Device>();
  readonly #due = new Set<Device>();
  #reportsSinceFlush = 0;

  constructor(
    private readonly readClock: () => { now: number; pace: number },
    private readonly beforeFlush: () => void,
  ) {}

  flushSoon(device: Device): void {
    if (this.#due.size === 0) setImmediate(() => this.#flush());
    this.#due.add(device);
  }

  countReports(count: number): void {
    this.#reportsSinceFlush += count;
    if (this.#reportsSinceFlush >= FLUSH_REPORTS) this.#flush();
  }

  #flush(): void {
    this.beforeFlush();
    const { now, pace } = this.readClock();
    for (const device of this.#due) device.flush(now, pace);
    this.#due.clear();
    this.#reportsSinceFlush = 0;
  }
}
