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
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: ['index', 'home', 'room/index', 'join/index'].map((page) =>
        inProject(`client/${page}.html`),
      ),
    },
  },
};

const commandLine: UserConfig = {
  build: {
    outDir: inProject('dist/cli'),
    target: 'node20',
    rolldownOptions: {
      input: inProject('server/main.ts'),
      output: { chunkFileNames: '[name].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine : site));
