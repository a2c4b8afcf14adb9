import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';
import { commandLine, inProject } from './scripts/command-line-build.ts';

/** socket.io-client bundles every transport. We use two, and the smaller of its two ways to poll. */
const twoTransports = (): Plugin => ({
  name: 'two-transports',
  apply: 'build',
  transform: {
    filter: { id: /engine\.io-client\/build\/esm\/transports\// },
    handler: (code, id) => ({
      code: id.endsWith('/index.js')
        ? `import { WS } from './websocket.js'; import { Fetch } from './polling-fetch.js';
           export const transports = { websocket: WS, polling: Fetch };`
        : code,
      moduleSideEffects: false,
    }),
  },
});

/** Leaves out the captions of the algorithms' guides, and the fields that a page never reads. */
const withoutFields = (page: string, fields: readonly string[]): Plugin => ({
  name: `without-fields-in-${page}`,
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === page,
  transform: {
    filter: { id: /shared\/algorithms\/.*\.ts$/ },
    handler: (code) =>
      code
        .replace(new RegExp(`^ +(?:${fields.join('|')}): `, 'gm'), '$&false && ')
        .replace(/\btold\(\s*'[^']*',\s*'[^']*'/g, "told('', ''"),
  },
});

/** The hub sends these copies to a browser that accepts Brotli, which is too slow to run for each request. */
const brotli = (): Plugin => ({
  name: 'brotli',
  applyToEnvironment: ({ name }) => ['home', 'projector', 'tab'].includes(name),
  async writeBundle({ dir = '' }, bundle) {
    const compress = async (path: string): Promise<void> =>
      writeFileSync(`${path}.br`, await promisify(brotliCompress)(readFileSync(path)));
    const assets = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
    await Promise.all(assets.map((name) => compress(join(dir, name))));
  },
});

const FEW_FILES = {
  groups: [
    // All that a page needs at first goes in one file, even if parts that it loads later share some.
    { name: 'page', tags: ['$initial' as const] },
    // A vote and a lecture both need all of these, and each file has half a kilobyte of headers.
    {
      name: 'votes',
      test: /\/(room\/(poll|question|roles|vote-again)|(live-)?answers?|expectation)\.ts$/,
    },
  ],
};

function pages(
  files: readonly string[],
  emptyOutDir = false,
  licences = posix.join(posix.dirname(files[0] ?? ''), 'licences.md'),
): EnvironmentOptions {
  return {
    consumer: 'client',
    build: {
      outDir: inProject('dist/site'),
      emptyOutDir,
      // These browsers have all of ES2022 but static blocks, which a test keeps out. Naming them as
      // the target would turn every private field into a WeakMap, and add 1.2 kB to a process tab.
      target: 'es2022',
      cssTarget: ['ios15.4', 'safari15.4', 'chrome100', 'firefox114'],
      license: { fileName: licences },
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: files.map((file) => inProject(`client/${file}`)),
        output: { codeSplitting: files.length > 1 || FEW_FILES },
      },
    },
  };
}

export default defineConfig({
  root: inProject('client'),
  base: './',
  // Three of the hub's packages each bring this table of 7,000 lines, which it would parse at each start.
  resolve: { dedupe: ['mime-db'] },
  plugins: [
    twoTransports(),
    brotli(),
    // Neither page words the algorithms' captions, a process tab judges no room,
    // and the home page asks no student what a process does.
    withoutFields('tab', ['says', 'goal', 'properties']),
    withoutFields('home', ['says', 'choices']),
  ],
  worker: {
    format: 'es',
    plugins: () => [twoTransports()],
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            {
              name: 'rules',
              test: /algorithms\/(?!watchful)[\w-]+\.ts|group-turn|common\/(wire|id-set)/,
            },
          ],
        },
      },
    },
  },
  builder: {},
  environments: {
    client: pages(
      readdirSync(inProject('client')).filter(
        (file) => file.endsWith('.html') && file !== 'home.html',
      ),
      true,
    ),
    // Built apart, so that its election comes without the rest of the lessons' code.
    home: pages(['home.html'], false, 'home-licences.md'),
    // Built apart, so that the two pages that a whole class loads at once are a few small files.
    tab: pages(['join/index.html']),
    projector: pages(['room/index.html']),
    results: pages(['results/index.html']),
    lecture: pages(['lecture/index.html']),
    commandLine,
  },
});
