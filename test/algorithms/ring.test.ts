import { expect, test } from 'vitest';
import { acts, simulate } from '../support/simulate.ts';

const RING = { algorithm: 'ring', processes: [1, 3, 4, 2] };

test('a winner whose news dies on the way does not leave an earlier winner in office', () => {
  const reboot = (id) => [{ crash: id }, { start: id }];
  const pause = (wait) => ({ wait });
  // biome-ignore format: the order and the waits are what matter
  const steps = [
    ...reboot(4), pause(7521), { crash: 1 }, pause(639), ...reboot(4), pause(7256), ...reboot(2), pause(10_684),
    { crash: 4 }, pause(3125), { start: 4 }, pause(657), ...reboot(4), pause(4390), { crash: 2 }, pause(60_000),
  ];
  const { grouping, ok } = simulate({
    ...RING,
    timing: { probeEvery: 3750, maxDelay: 750, suspectAfter: 5251 },
    network: { delay: 75, jitter: 637 },
    groups: [[4, 3, 2, 1]],
    seed: 1_795_067_971,
    steps,
  });
  expect([grouping, ok]).toEqual([[[4, 3]], true]);
});

test.each([[[]], [[{ crash: [1, 2, 3] }]]])(
  'a winner whose news has been round rests, after %j',
  (faults) => {
    const { history, grouping } = simulate({
      ...RING,
      steps: [{ wait: 2200 }, ...faults, { wait: 120_000 }],
    });
    expect([grouping[0][0], acts(history, 'no-result')]).toEqual([4, []]);
  },
);

test('under exam conditions, an initiate that a participant ignores owes no result', () => {
  const steps = [
    { initiate: 2 },
    { wait: 1100 },
    { crash: 2 },
    { start: 2 },
    { initiate: 1 },
    'settle',
  ];
  const { history } = simulate({
    algorithm: 'ring',
    elections: 'manual',
    processes: [2, 1],
    steps,
  });
  expect(history.properties.findings).toEqual([]);
});
