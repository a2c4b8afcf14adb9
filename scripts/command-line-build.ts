import { fileURLToPath } from 'node:url';
import type { EnvironmentOptions } from 'vite';

export const inProject = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

const SOCKET_CLIENT = [
  /^(socket|engine)\.io-(client|parser)$/,
  '@socket.io/component-emitter',
  'debug',
  'ms',
  'ws',
  'xmlhttprequest-ssl',
];

export const commandLine: EnvironmentOptions = {
  // All that `check`, `simulate`, `compare` and `join` need is built in, so that they run from a
  // lab's folder with no package installed. It also makes them start sooner.
  resolve: {
    noExternal: [
      'commander',
      'csv-parse',
      'csv-stringify',
      'entities',
      'flatqueue',
      'valibot',
      'yaml',
      ...SOCKET_CLIENT,
    ],
  },
  build: {
    ssr: true,
    outDir: inProject('dist/cli'),
    emptyOutDir: true,
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: ['main', 'lab/threads/children', 'lab/threads/grader', 'lab/threads/reaper'].map(
        (entry) => inProject(`server/${entry}.ts`),
      ),
      output: {
        chunkFileNames: '[name].js',
        postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};
