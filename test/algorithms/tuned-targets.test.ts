import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { totalOf } from '../../shared/reading/ledger/traffic.ts';
import {
  arrive,
  crashTop,
  deafCoordinator,
  healHalves,
  shareAsOneGroup,
  topDiesEarly,
} from '../support/cases.ts';
import { range, samples, simulate, simulateTuned } from '../support/simulate.ts';

const PRIORITIES = ['highest-id', 'lowest-id'];

function expectOneGroup(run, size, withinMs) {
  expect(run.ok).toBe(true);
  expect(run.last.groups.map(({ roster }) => roster.length)).toEqual([size]);
  expect(run.last.ms).toBeLessThanOrEqual(withinMs);
}

test.each([2, 3, 5, 8, 30, 100, 300])(
  'the coordinator of %i is replaced in 7 s and, since its successor lives, 5n messages',
  (size) => {
    for (const priority of PRIORITIES) {
      for (const seed of range(0, samples(size > 100 ? 3 : 21))) {
        const run = crashTop(size, 1, seed, priority);
        expectOneGroup(run, size - 1, 7000);
        expect(run.messages).toBeLessThanOrEqual(5 * size);
      }
    }
  },
);

test.each([4, 10, 30, 100])('two halves of %i heal in 5.5 s and 10n messages', (size) => {
  for (const seed of range(0, samples(21))) {
    const run = healHalves(size, seed);
    expectOneGroup(run, size, 5500);
    expect(run.messages).toBeLessThanOrEqual(10 * size);
  }
});

test('the top 15 of 30 are replaced in 9 s', () => {
  for (const priority of PRIORITIES) {
    for (const seed of range(0, samples(21)))
      expectOneGroup(crashTop(30, 15, seed, priority), 15, 9000);
  }
});

test.each([
  [30, 8000, 20],
  [300, 10_000, 4],
])('%i that arrive over 20 s are one group %i ms after the last', (size, ms, seeds) => {
  for (const priority of PRIORITIES) {
    for (const seed of range(1, samples(seeds)))
      expectOneGroup(arrive(size, seed, priority), size, ms);
  }
});

test.each([1, 2, 3])(
  '30 that lose one message in 20 are one group 0.95 of the time (seed %i)',
  (seed) => {
    expect(shareAsOneGroup(seed, 20)).toBeGreaterThanOrEqual(0.95);
  },
);

test.each([2, 5, 30, 100])('%i idle processes send 2(n−1) messages for each search', (size) => {
  const { last } = simulateTuned({ processes: size, steps: ['settle', { wait: 15_000 }] });
  expect(totalOf(last.sent)).toBe(10 * 2 * (size - 1));
});

test('a network at the edge of what the timing allows causes no second asking', () => {
  for (const network of [{ delay: 750 }, { delay: 0 }, { delay: 300, jitter: 450 }]) {
    const { results } = simulateTuned({
      network,
      groups: [
        [3, 1, 2],
        [6, 4, 5],
      ],
      steps: ['settle', { wait: 60_000 }],
    });
    expect(results[0].messages).toMatchObject({ invite: 1, accept: 1, notify: 2, confirm: 2 });
    expect(Object.keys(results[1].messages).sort()).toEqual(['are-you-coordinator', 'i-am-here']);
  }
});

test.each([
  ['top-dies-early', 12_000],
  ['deaf-coordinator', 20_000],
])('%s.yaml settles within %i ms', (name, ms) => {
  const { ok, last } = simulate(readFileSync(`test/faults/${name}.yaml`, 'utf8'));
  expect(ok).toBe(true);
  expect(last.ms).toBeLessThanOrEqual(ms);
});

test.each([4, 9, 22, 34, 72, 300])(
  '%i that have heard a higher one that never invites do not crawl',
  (size) => {
    for (const wait of range(0, samples(size > 100 ? 4 : 20)).map((n) => (n * 1936) % 4400)) {
      expectOneGroup(topDiesEarly(size, wait), size - 1, 12_000);
      const { last, grouping } = deafCoordinator(size, wait);
      expect(grouping.map(({ length }) => length)).toEqual([size - 1, 1]);
      expect(last.ms).toBeLessThanOrEqual(20_000);
    }
  },
);
