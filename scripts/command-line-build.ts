import { fileURLToPath } from 'node:url';
import type { EnvironmentOptions } from 'vite';

export const inProject = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

export const commandLine: EnvironmentOptions = {
  // Packages are built in, so that `check`, `simulate`, `compare` and `join` run from a lab's folder
  // with none installed. A hub also starts a third sooner. Those for archives are loaded on demand.
  resolve: { noExternal: true, external: ['tar', 'write-excel-file', 'yauzl', 'yazl'] },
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
        comments: { jsdoc: false },
        chunkFileNames: '[name].js',
        postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};
