import { FULL_SPEED } from '../../shared/running/room/world.ts';
import type { Device } from './devices.ts';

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
