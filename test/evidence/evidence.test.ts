// A quick fixed share of what `npm run evidence` does at length.
import { expect, test } from 'vitest';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { simulate } from '../support/simulate.ts';
import { explore } from './exhaustive.ts';
import { brokenRules, MUTANTS } from './mutants.ts';
import { randomRuns } from './random-runs.ts';

test.each(ALGORITHM_NAMES)(
  '%s is safe, converges and reaches every reason in random runs',
  (name) => {
    const { failure, unreached } = randomRuns(name, 700, 1, rulesOf(name), 100);
    expect(failure?.file()).toBeUndefined();
    expect(unreached).toEqual([]);
  },
);

test.each([
  ['invitation', 8],
  ['invitation-tuned', 6],
])('no order of deliveries, losses and timeouts breaks %s, to depth %i', (name, depth) => {
  const { violation, rosters } = explore(rulesOf(name), depth);
  expect(violation).toBeNull();
  expect(rosters).toEqual(expect.arrayContaining(['1,2', '1,3', '2,3', '1,2,3']));
});

const DROP = 'drop edits the roster under the same number';

test.each(
  MUTANTS.filter(({ algorithm, name }) => name === DROP || !algorithm.startsWith('invitation')),
)(
  'the random runs catch $algorithm with $name, and write a scenario that shows it',
  async (mutant) => {
    const rules = await brokenRules(mutant);
    const file = randomRuns(mutant.algorithm, 1000, 1, rules).failure.file();
    expect(simulate(file, { rulesOf: () => rules }).ok).toBe(false);
    if (mutant.name === DROP) expect(explore(rules, 5).violation).toBe('agreement');
  },
);
