import { defineConfig } from 'vitest/config';

/** These run in virtual time and leave nothing behind, so their files can share loaded modules. */
const PURE = 'test/{algorithms,history,quiz,room,simulation}/*.test.ts';

export default defineConfig({
  test: {
    globalSetup: ['test/support/setup.ts'],
    // Tests with real hubs and browsers mostly wait, so five files run at once even on two cores.
    maxWorkers: 5,
    testTimeout: 90_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
    // They run in order of name, so the busy ones fill the time in which the last real ones wait.
    projects: [
      { extends: true, test: { name: 'real', include: ['test/**/*.test.ts'], exclude: [PURE] } },
      { extends: true, test: { name: 'virtual', include: [PURE], isolate: false } },
    ],
  },
});
