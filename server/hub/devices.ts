import { FULL_SPEED } from '../../shared/room/world.ts';
import type { Device } from './device.ts';

/** Under load, frames go out before the end of the tick, so that devices are not left idle. */
const FLUSH_REPORTS = 500;
/** The share of `maxDelay` that a device's real lag may take up once speed has magnified it. */
const LAG_BUDGET = 0.8;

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

  /** At 10×, 200 ms of lag would look like a 2 s delay, so the room waits for its slowest device. */
  measureTopSpeed(maxDelay: number): number {
    let worst = 1;
    for (const device of this.all) {
      worst = Math.max(worst, device.lagMs);
      device.measureLag();
    }
    const inHalves = Math.floor((2 * LAG_BUDGET * maxDelay) / worst) / 2;
    return Math.max(1, Math.min(FULL_SPEED, inHalves));
  }

  #flush(): void {
    this.beforeFlush();
    const { now, pace } = this.readClock();
    for (const device of this.#due) device.flush(now, pace);
    this.#due.clear();
    this.#reportsSinceFlush = 0;
  }
}
