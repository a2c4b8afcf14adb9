// A room's devices, and what the hub sends them.

import type { TokenBucket } from 'limiter';
import type { Id } from '../../shared/common/ids.ts';
import { type OrderRow, orderRow } from '../../shared/running/protocol/rows.ts';
import type { Ticket } from '../../shared/running/protocol/socket-events.ts';
import { swappedHues } from '../../shared/running/room/groups.ts';
import type { Port, Report } from '../../shared/running/room/link.ts';
import { FULL_SPEED, type World } from '../../shared/running/room/world.ts';
import { boundBacklog, type Connection, chargeByBytes } from './connection.ts';
import { refuse } from './refusals.ts';
import { chargeFor, readReports } from './reports.ts';
import { WAITS } from './waits.ts';

const MAX_UNSENT_BYTES = 16_000_000;

/** The hub's end of one tab, rack or terminal. */
export class Device {
  readonly ids = new Set<Id>();
  readonly port: Port;
  /** Emptied and not replaced: an old list that is thrown away keeps its rows from the collector. */
  readonly #orders: OrderRow[] = [];
  /** The last three measured round trips, in real milliseconds and latest first. */
  roundTrips = [0, 0, 0];
  #measuringSince: number | null = null;
  #isWelcomed = false;

  constructor(
    readonly connection: Connection,
    private readonly tickets: Ticket[],
    private readonly allowance: TokenBucket,
    onFirstOrder: (device: Device) => void,
  ) {
    chargeByBytes(connection, this.allowance);
    boundBacklog(connection, MAX_UNSENT_BYTES);
    this.port = (order) => {
      if (this.#orders.push(orderRow(order)) === 1) onFirstOrder(this);
    };
    // Each device has its own timer. To measure a whole hall at once would delay its messages.
    const timer = setInterval(() => this.measureLag(), WAITS.betweenLagChecks);
    connection.on('disconnect', () => clearInterval(timer));
  }

  /** Sends all the orders since the last frame as one frame. This is what makes the relay quick. */
  flush(now: number, pace: number): void {
    if (!this.#isWelcomed) this.connection.emit('welcome', this.tickets, now);
    this.#isWelcomed = true;
    this.connection.emit('frame', { now, pace, orders: this.#orders.splice(0) });
  }

  /** The last round trip, or how long the one under way has taken, if that is longer. */
  get lagSoFarMs(): number {
    const now = performance.now();
    return Math.max(this.roundTrips[0] ?? 0, now - (this.#measuringSince ?? now));
  }

  measureLag(): void {
    if (this.#measuringSince !== null) return;
    const sentAt = performance.now();
    this.#measuringSince = sentAt;
    this.connection.emit('echo', () => {
      this.roundTrips = [performance.now() - sentAt, ...this.roundTrips.slice(0, -1)];
      this.#measuringSince = null;
    });
  }

  spend(cost: number): void {
    if (!this.allowance.tryRemoveTokens(cost)) throw refuse('tooFast');
  }

  admit(input: unknown, population: number): Report[] {
    const reports = readReports(input);
    let cost = 0;
    for (const report of reports) {
      if (!this.ids.has(report.id)) throw refuse('notYours');
      cost += chargeFor(report, population);
    }
    this.spend(cost);
    return reports;
  }
}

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

const BATCH_MS = 150;

/** Tells a device when the projector shows its group in another colour than that of its id. */
export class Colouring {
  readonly #sent = new WeakMap<Device, string>();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly world: World,
    private readonly devices: ReadonlySet<Device>,
  ) {}

  publishSoon(): void {
    this.#timer ??= setTimeout(() => this.#publish(), BATCH_MS).unref();
  }

  #publish(): void {
    this.#timer = undefined;
    const { seats } = this.world;
    const swaps = Object.entries(swappedHues(this.world));
    for (const device of this.devices) {
      // A device hears only of its own groups, or a hall would be told of every step of a merge.
      const followed = new Set(Array.from(device.ids, (id) => seats.get(id)?.state?.coordinator));
      const own = swaps.filter(([coordinator]) => followed.has(Number(coordinator)));
      if (own.join() === (this.#sent.get(device) ?? '')) continue;
      this.#sent.set(device, own.join());
      device.connection.emit('hues', Object.fromEntries(own));
    }
  }
}

type Lagging = Pick<Device, 'ids' | 'roundTrips' | 'lagSoFarMs'>;

/** The share of `maxDelay` that a device's real lag may take up once speed has magnified it. */
const LAG_BUDGET = 0.8;
/** Only above this can an election's n² messages be more than the machines carry in time. */
const LARGE_ROOM = 100;
/** Overload comes in bursts, so this share of it is still remembered at the next measurement. */
const MEMORY = 0.85;

/** One phone can slow a whole class this far, and no further. */
const FOR_A_WEAK_SIGNAL = 0.5;

/** The lag of the middle process, which a few slow phones cannot move. 0 in a small room. */
function typicalLag(devices: readonly Lagging[]): number {
  const lags = devices.flatMap(({ ids, lagSoFarMs }) => Array.from(ids, () => lagSoFarMs));
  if (lags.length <= LARGE_ROOM) return 0;
  return lags.sort((one, other) => one - other)[Math.floor(lags.length / 2)] ?? 0;
}

/** How fast a room's clock may run before real lag would look like silence. */
export class SpeedLimit {
  #overloadMs = 0;
  #weakestMs = 0;

  next(devices: readonly Lagging[], maxDelay: number): number {
    const budget = LAG_BUDGET * maxDelay;
    // When most are late, the room slows down. Otherwise no merge would ever end in time.
    this.#overloadMs = Math.max(typicalLag(devices), MEMORY * this.#overloadMs);
    // A phone that is always late would break up every group. One hiccup, as on waking, does not count.
    const alwaysLateBy = devices.map(({ roundTrips }) => Math.min(...roundTrips));
    this.#weakestMs = Math.max(...alwaysLateBy, MEMORY * this.#weakestMs);
    const forWeakest = this.#weakestMs > maxDelay ? FOR_A_WEAK_SIGNAL : FULL_SPEED;
    if (this.#overloadMs > budget)
      return Math.min(forWeakest, Math.max(1, Math.floor((10 * budget) / this.#overloadMs)) / 10);
    // At 10×, 200 ms of lag would look like a 2 s delay, so above 1× it waits for its slowest device.
    const worst = Math.max(1, ...devices.map(({ roundTrips: [last = 0] }) => last));
    return Math.min(forWeakest, Math.max(1, Math.floor((2 * budget) / worst) / 2));
  }
}
