import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const site: UserConfig = {
  root: inProject('client'),
  base: './',
  worker: { format: 'es' },
  build: {
    outDir: inProject('dist/site'),
    emptyOutDir: true,
    target: ['ios15.4', 'safari15.4', 'chrome100', 'firefox114'],
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: readdirSync(inProject('client'), { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.html'))
        .map((page) => inProject(`client/${page}`)),
    },
  },
};

const commandLine: UserConfig = {
  build: {
    outDir: inProject('dist/cli'),
    target: 'node20',
    rolldownOptions: {
      input: inProject('server/main.ts'),
      output: {
        chunkFileNames: '[name].js',
        postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine : site));
