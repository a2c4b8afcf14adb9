import type { TokenBucket } from 'limiter';
import type { Id } from '../../shared/room/ids.ts';
import type { Order, Port, Report } from '../../shared/room/link.ts';
import { read } from '../../shared/room/schema.ts';
import type { Connection } from './connection.ts';
import { Reports } from './inbound.ts';
import { fullBucket } from './rates.ts';
import { refuse } from './refusals.ts';

const REPORTS_PER_SECOND = 3000;
const REPORTS_PER_PROCESS = 100;

/** A plain report costs 1. One that makes the hub write more costs more. */
function costOf({ send, about, state }: Report, population: number): number {
  let cost = 1 + (about?.length ?? 0) / 100 + (state ? JSON.stringify(state).length / 500 : 0);
  for (const { to, message } of send) {
    const receivers = to === 'everyone' ? population : to.length;
    let ids = 0;
    for (const value of Object.values(message)) if (Array.isArray(value)) ids += value.length;
    cost += 0.1 + ids / 100 + (receivers * (1 + ids / 100)) / 20;
  }
  return cost;
}

/** The hub's end of one tab, rack or terminal. */
export class Device {
  readonly ids = new Set<Id>();
  /** The last measured round trip, in real milliseconds. */
  lagMs = 0;
  readonly port: Port;
  readonly #allowance: TokenBucket;
  #orders: Order[] = [];
  #isMeasuring = false;

  constructor(
    readonly connection: Connection,
    processes: number,
    onFirstOrder: (device: Device) => void,
  ) {
    const rate = REPORTS_PER_SECOND + REPORTS_PER_PROCESS * processes;
    this.#allowance = fullBucket(2 * rate, rate);
    this.port = (order) => {
      if (this.#orders.push(order) === 1) onFirstOrder(this);
    };
  }

  /** One frame for everything since the last, which is what makes the relay quick. */
  flush(now: number, pace: number): void {
    this.connection.emit('frame', { now, pace, orders: this.#orders });
    this.#orders = [];
  }

  measureLag(): void {
    if (this.#isMeasuring) return;
    this.#isMeasuring = true;
    const sentAt = performance.now();
    this.connection.emit('echo', () => {
      this.lagMs = performance.now() - sentAt;
      this.#isMeasuring = false;
    });
  }

  spend(cost: number): void {
    if (!this.#allowance.tryRemoveTokens(cost)) throw refuse('tooFast');
  }

  readReports(input: unknown, population: number): Report[] {
    const reports = read(Reports, input, 'reports');
    let cost = 0;
    for (const report of reports) {
      if (!this.ids.has(report.id)) throw refuse('notYours');
      cost += costOf(report, population);
    }
    this.spend(cost);
    return reports;
  }
}
