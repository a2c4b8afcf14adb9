import { defineConfig } from 'vitest/config';

/** These run in virtual time and leave nothing behind, so their files can share loaded modules. */
const PURE = 'test/{algorithms,history,quiz,room,simulation}/*.test.ts';

export default defineConfig({
  test: {
    globalSetup: ['test/support/setup.ts'],
    // Tests with real hubs and browsers mostly wait, so four files run at once even on two cores.
    maxWorkers: 4,
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE], isolate: false } },
      { extends: true, test: { name: 'real', include: ['test/**/*.test.ts'], exclude: [PURE] } },
    ],
  },
});
