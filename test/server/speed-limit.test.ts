import { expect, test } from 'vitest';
import { SpeedLimit } from '../../server/hub/devices.ts';
import { range } from '../support/simulate.ts';

const devices = (count, lagMs, processes = 1, earlier = [2, 2]) =>
  range(1, count).map(() => ({
    ids: new Set(range(1, processes)),
    roundTrips: [lagMs, ...earlier],
    lagSoFarMs: lagMs,
  }));
const topSpeed = (...all) => new SpeedLimit().next(all.flat(), 750);

test('the slowest device limits a fast room, but a hiccup never takes it below 1×', () => {
  expect(topSpeed(devices(5, 2))).toBe(10);
  expect(topSpeed(devices(5, 2), devices(1, 200))).toBe(3);
  expect(topSpeed(devices(30, 5000))).toBe(1);
  expect(topSpeed(devices(200, 2), devices(100, 5000))).toBe(1);
});

test('a large room slows down while most of its processes are late, and then recovers', () => {
  const limit = new SpeedLimit();
  expect(limit.next([...devices(3, 2000, 250), ...devices(20, 2)], 750)).toBe(0.3);
  const later = range(1, 8).map(() => limit.next(devices(4, 2, 250), 750));
  expect(later).toEqual([0.3, 0.4, 0.4, 0.5, 0.6, 0.7, 0.9, 10]);
});

test('a phone that is always later than maxDelay halves the speed, however late it is', () => {
  const beside = (lagMs) => topSpeed(devices(5, 2), devices(1, lagMs, 1, [lagMs, lagMs]));
  expect([700, 800, 1400, 6000].map(beside)).toEqual([1, 0.5, 0.5, 0.5]);
});
