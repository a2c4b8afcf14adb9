import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These start hubs, browsers or other programs. */
const REAL = ['test/{browser,lab,released,server}/*.test.ts', 'test/comparison/command.test.ts'];
const LONG = 'test/evidence/*.long.ts';
const EVIDENCE = 'test/evidence/*.test.ts';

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

export default defineConfig({
  test: {
    // Tests with real hubs and browsers mostly wait, so five files run at once even on two cores.
    maxWorkers: 5,
    // Loading vitest, Playwright and the source again would cost each file over a second.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    testTimeout: 90_000,
    hookTimeout: 60_000,
    // Each look at a page or a hub is work for three or four processes.
    expect: { poll: { timeout: 30_000, interval: 150 } },
    // They run in order of name, so the busy ones fill the time in which the last real ones wait.
    projects: [
      {
        extends: true,
        test: {
          name: 'real',
          include: [...REAL, EVIDENCE, ...(process.env.ALL_SAMPLES ? [LONG] : [])],
          globalSetup: 'test/support/setup.ts',
          setupFiles: 'test/support/fixtures.ts',
        },
      },
      {
        extends: true,
        test: { name: 'virtual', include: ['test/**/*.test.ts'], exclude: [...REAL, EVIDENCE] },
      },
    ],
  },
});
