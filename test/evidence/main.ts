// npm run evidence [-- random|exhaustive|mutants]
import { explore } from './exhaustive.ts';
import { tryMutants } from './mutants.ts';
import { randomRuns, unreached } from './random-runs.ts';

const RUNS = 100_000;
const DEPTH = 11;

const PARTS = {
  random() {
    const seed = Number(process.env.SEED ?? Date.now() % 1e9);
    const { failure, reasons } = randomRuns(RUNS, seed);
    console.log(
      `${RUNS} random runs with SEED=${seed}: ${failure ? `failed\n${failure}` : 'all hold'}`,
    );
    console.table(Object.fromEntries([...reasons].sort(([, one], [, other]) => one - other)));
    console.log(
      `Reasons reached: ${reasons.size}. Not reached: ${unreached(reasons).join(', ') || 'none'}.`,
    );
    return !failure && unreached(reasons).length === 0;
  },
  exhaustive() {
    const { states, violation } = explore(DEPTH);
    console.log(
      `Exhaustive search to depth ${DEPTH}: ${states} states, ${violation ?? 'no'} violation`,
    );
    return !violation;
  },
  mutants() {
    const results = [...tryMutants()];
    console.table(results);
    return results.every(({ random, exhaustive, tests }) => random || exhaustive || tests > 0);
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
process.exitCode = chosen.map((name) => PARTS[name]()).every(Boolean) ? 0 : 1;
