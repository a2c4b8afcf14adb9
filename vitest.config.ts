import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These start hubs, browsers or other programs. The rest are simulations. */
const REAL = ['test/{browser,lab,server,released}/*.test.ts', 'test/comparison/command.test.ts'];
const LONG = 'test/evidence/*.long.ts';

/**
 * The longest go first, and a new checkout has no timings to say which they are.
 * Those that mostly wait are spread among those that mostly work.
 */
const FIRST = [
  'browser/presenter',
  'browser/lessons',
  'browser/voting',
  'server/outages',
  'browser/conduct',
  'browser/screens',
  'server/clock',
  'browser/lecture',
  'lab/failures',
  'browser/identity',
  'browser/hidden',
  'server/guards',
  'browser/comparing',
  'lab/check',
  'browser/textbook',
  'server/api',
  'browser/arriving',
  'lab/mistakes',
  'server/pauses',
  'lab/live',
  'server/ways-in',
  'lab/grade',
  'browser/hall',
  'browser/',
  'server/',
];

class InPlannedOrder extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const first = FIRST.flatMap((name) =>
      sorted.filter(({ moduleId }) => moduleId.includes(`/test/${name}`)),
    );
    return [...new Set([...first, ...sorted])];
  }
}

/** The part of V8's heap that holds new objects, in megabytes. */
const LARGE_NURSERY = ['--min-semi-space-size=32', '--max-semi-space-size=32'];

const SIMULATIONS = {
  exclude: REAL,
  // Every worker would have to optimise the simulator's code again.
  maxWorkers: 1,
  // Simulations make much garbage. With a large heap it is collected less often.
  execArgv: [...LARGE_NURSERY, '--initial-heap-size=600', '--no-allocation-site-pretenuring'],
  // Under `npm test` a simulation may get no processor time until the real tests have ended.
  testTimeout: 600_000,
};

const WITH_REAL = {
  globalSetup: 'test/support/setup.ts',
  setupFiles: 'test/support/fixtures.ts',
  // These tests often wait, so five files run at once even on two cores. More only slow each other.
  maxWorkers: 5,
  // A test's own code does not run for long enough to pay for inlining.
  execArgv: [...LARGE_NURSERY, '--no-turbo-inlining'],
  sequence: { sequencer: InPlannedOrder },
  testTimeout: 90_000,
};

/** `--mode real` and `--mode simulations` each run a half of the tests. */
export default defineConfig(({ mode }) => ({
  test: {
    include:
      mode === 'real' ? REAL : ['test/**/*.test.ts', ...(process.env.ALL_SAMPLES ? [LONG] : [])],
    ...(mode === 'simulations' ? SIMULATIONS : WITH_REAL),
    // Loading vitest, Playwright and the source again would cost each file over a second.
    isolate: false,
    // Tests stay on loopback, and Node would read these certificates at each of its 300 starts.
    env: { NODE_EXTRA_CA_CERTS: '' },
    hookTimeout: 60_000,
    // Each look at a page or a hub is work for three or four processes.
    expect: { poll: { timeout: 30_000, interval: 150 } },
  },
}));
