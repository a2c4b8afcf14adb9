import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These start hubs, browsers or other programs. */
const REAL = [
  'test/{browser,evidence,lab,released,server}/*.test.ts',
  'test/comparison/command.test.ts',
];
const LONG = 'test/evidence/*.long.ts';

/**
 * These take longest, and a new checkout has no timings to say so. Those that mostly wait are
 * spread among those that mostly work.
 */
const FIRST = [
  'browser/lessons',
  'server/outages',
  'browser/screens',
  'server/guards',
  'browser/lecture',
  'browser/voting',
  'lab/check',
  'browser/presenter',
  'server/pauses',
  'browser/conduct',
  'lab/grade',
  'browser/comparing',
  'server/ways-in',
  'browser/hall',
  'lab/failures',
  'browser/arriving',
  'server/clock',
  'browser/hidden',
  'server/cli',
  'browser/textbook',
  'server/records',
  'browser/identity',
  'evidence/evidence',
  'browser/quiz',
  'browser/in-charge',
  'lab/live',
  'browser/nginx',
];

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const first = FIRST.flatMap((name) =>
      files.filter(({ moduleId }) => moduleId.endsWith(`/${name}.test.ts`)),
    );
    return [...new Set([...first, ...(await super.sort(files))])];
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
    // Simulations make much short-lived garbage.
    execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=32'],
    sequence: { sequencer: LongestFirst },
    testTimeout: 90_000,
    hookTimeout: 60_000,
    // Each look at a page or a hub is work for three or four processes.
    expect: { poll: { timeout: 30_000, interval: 150 } },
  },
}));
