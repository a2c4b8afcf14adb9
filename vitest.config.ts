import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These start hubs, browsers or other programs. */
const REAL = [
  'test/{browser,evidence,lab,released,server}/*.test.ts',
  'test/comparison/command.test.ts',
];
const LONG = 'test/evidence/*.long.ts';

/**
 * The longest go first, and a new checkout has no timings to say which they are. Those that mostly
 * wait are spread among those that mostly work. Simulations fill the time in which the last ones wait.
 */
const FIRST = [
  'browser/lessons',
  'server/outages',
  'browser/screens',
  'server/guards',
  'browser/lecture',
  'browser/presenter',
  'browser/voting',
  'server/pauses',
  'browser/conduct',
  'server/clock',
  'lab/failures',
  'browser/hidden',
  'browser/comparing',
  'server/ways-in',
  'browser/identity',
  'lab/check',
  'browser/hall',
  'browser/textbook',
  'lab/grade',
  'browser/',
  'lab/',
  'server/',
  'released/',
  'comparison/',
  'evidence/',
  'algorithms/tuned-targets',
  'quiz/',
  'history/history',
  'simulation/traces',
  'algorithms/invitation',
];

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const first = FIRST.flatMap((name) =>
      sorted.filter(({ moduleId }) => moduleId.includes(`/test/${name}`)),
    );
    return [...new Set([...first, ...sorted])];
  }
}

/** `--mode quick` leaves out the real tests. It is no project of its own, which would start new workers. */
export default defineConfig(({ mode }) => ({
  test: {
    include: ['test/**/*.test.ts', ...(process.env.ALL_SAMPLES ? [LONG] : [])],
    ...(mode === 'quick'
      ? { exclude: [...REAL, LONG] }
      : {
          globalSetup: 'test/support/setup.ts',
          setupFiles: 'test/support/fixtures.ts',
          // Tests with real hubs and browsers often wait, so six files run at once even on two cores.
          maxWorkers: 6,
        }),
    // Loading vitest, Playwright and the source again would cost each file over a second.
    isolate: false,
    // Simulations make much short-lived garbage, and are too short to pay for inlining.
    execArgv: ['--no-turbo-inlining', '--min-semi-space-size=32', '--max-semi-space-size=32'],
    sequence: { sequencer: LongestFirst },
    testTimeout: 90_000,
    hookTimeout: 60_000,
    // Each look at a page or a hub is work for three or four processes.
    expect: { poll: { timeout: 30_000, interval: 150 } },
  },
}));
