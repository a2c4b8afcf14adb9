// A quick fixed share of what `npm run evidence` does at length.
import { expect, test } from 'vitest';
import { explore } from './exhaustive.ts';
import { randomRuns, unreached } from './random-runs.ts';

test('random runs keep the invariants, converge, and reach every reason', () => {
  const { failure, reasons } = randomRuns(1500, 1);
  expect(failure, failure ?? '').toBeNull();
  expect(unreached(reasons)).toEqual([]);
});

test('no order of deliveries, losses and timeouts breaks an invariant, to depth 7', () => {
  const { violation, rosters } = explore(7);
  expect(violation).toBeNull();
  expect(rosters).toEqual(expect.arrayContaining(['2,1', '3,1', '3,2', '3,2,1']));
});
