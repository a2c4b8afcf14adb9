// npm run evidence [-- random|exhaustive|mutants|conditions|samples|wrong|right].
// SEED repeats the random runs, and RUNS sizes them.
import { spawnSync } from 'node:child_process';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { tryConditions } from './conditions.ts';
import { explore } from './exhaustive.ts';
import { rightPrograms, wrongPrograms } from './lab.ts';
import { brokenRules, MUTANTS } from './mutants.ts';
import { randomRuns } from './random-runs.ts';

const RUNS = Number(process.env.RUNS ?? 20_000);
const SEED = Number(process.env.SEED ?? Date.now() % 1e9);
const DEPTHS = { invitation: 11, 'invitation-tuned': 10, 'invitation-1982': 9 };
const MUTANT_RUNS = 3000;
const MUTANT_DEPTH = 7;

const PARTS = {
  random: () =>
    ALGORITHM_NAMES.map((algorithm) => {
      const { failure, unreached } = randomRuns(algorithm, RUNS, SEED);
      const verdict = failure ? `run ${failure.run} failed\n${failure.file()}` : 'all hold.';
      console.log(`${algorithm}, ${RUNS} random runs with SEED=${SEED}: ${verdict}`);
      console.log(`  Reasons not reached: ${unreached.join(', ') || 'none'}.`);
      return !failure && unreached.length === 0;
    }),
  exhaustive: () =>
    Object.entries(DEPTHS).map(([algorithm, depth]) => {
      const { states, violation } = explore(rulesOf(algorithm), depth);
      console.log(
        `${algorithm}, to depth ${depth}: ${states} states, ${violation ?? 'no'} violation`,
      );
      return !violation;
    }),
  async mutants() {
    const rows = [];
    for (const mutant of MUTANTS) {
      const { algorithm, name } = mutant;
      const rules = await brokenRules(mutant);
      const { kind: random = null, run } =
        randomRuns(algorithm, MUTANT_RUNS, 1, rules).failure ?? {};
      const exhaustive = algorithm in DEPTHS ? explore(rules, MUTANT_DEPTH).violation : null;
      rows.push({ algorithm, name, random, run, exhaustive });
    }
    console.table(rows);
    return rows.map(({ random, exhaustive }) => random || exhaustive);
  },
  async conditions() {
    return (await tryConditions()).map(({ file, count, survivors }) => {
      console.log(`${file}: ${count} conditions, ${survivors.length} survivors`);
      for (const survivor of survivors) console.log(`  ${survivor}`);
      return count > 0 && survivors.length === 0;
    });
  },
  samples() {
    const vitest = ['node_modules/vitest/vitest.mjs', 'run'];
    const options = { env: { ...process.env, ALL_SAMPLES: 'yes' }, stdio: 'inherit' };
    return ['--mode=quick', '.long.ts'].map(
      (which) => spawnSync(process.execPath, [...vitest, which], options).status === 0,
    );
  },
  wrong: wrongPrograms,
  right: rightPrograms,
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  if (!(await PARTS[name]()).every(Boolean)) process.exitCode = 1;
}
