import { expect, onTestFinished, test } from 'vitest';
import { findShell, launch } from './chromium.ts';

/** Painting 60 frames a second in software would be most of the suite's work. */
const FEWER_FRAMES = `
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 250);
  window.cancelAnimationFrame = (timer) => clearTimeout(timer);`;

/** A transparent page is laid out and takes clicks as usual, but its pixels are never worked out. */
const UNPAINTED = `
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync('html { opacity: 0 }');`;

/** Call this before a look at a page's pixels or colours. It lasts until the next navigation. */
export const paint = (page) => page.evaluate('document.adoptedStyleSheets = []');

/** A profile's tabs share one renderer, as they do in a browser with many open. Each has its Worker. */
const FEWER_PROCESSES = [
  '--process-per-site',
  '--renderer-process-limit=1',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--num-raster-threads=1',
];

/** A test's page is closed before optimised code has paid for its compiling. */
const LESS_COMPILING = '--js-flags=--no-opt --no-maglev';

const USUAL = {
  viewport: { width: 1280, height: 720 },
  locale: 'en',
  reducedMotion: 'no-preference',
};

const MAX_SPARES = 6;

/**
 * Playwright has the browser report every request and socket frame, which is a sixth of a page's cost.
 * It has no option for that, so this changes the command on its way to the browser.
 */
function reportNetworkOnlyIf(browser, isWanted) {
  const pipe = browser._connection.toImpl(browser)._connection._transport;
  const send = pipe.send.bind(pipe);
  pipe.send = (command) => {
    const isNeedless = command.method === 'Network.enable' && !isWanted();
    send(isNeedless ? { ...command, method: 'Network.disable' } : command);
  };
}

/**
 * A browser's profiles. Starting a renderer and compiling the pages' code is most of a short test's
 * work, so a profile is emptied after its test, and lent to the next that wants the same options.
 */
class Profiles {
  #spare = [];
  #watchesNetwork = false;

  constructor(private readonly browser) {
    reportNetworkOnlyIf(browser, () => this.#watchesNetwork);
  }

  /** A test needs `watchesNetwork` to see or to route requests, responses and sockets. */
  async lend({ watchesNetwork = false, ...given }) {
    const options = { ...USUAL, ...given };
    this.#watchesNetwork ||= watchesNetwork;
    const kind = JSON.stringify(options);
    const at = this.#spare.findIndex((profile) => profile.kind === kind);
    const profile = at < 0 ? await this.#create(options) : this.#spare.splice(at, 1)[0];
    for (const origin of profile.origins) {
      await profile.devTools.send('Storage.clearDataForOrigin', {
        origin,
        storageTypes: 'local_storage',
      });
    }
    profile.origins.clear();
    onTestFinished(async ({ task }) => {
      this.#watchesNetwork = false;
      if (profile.isAltered || task.result.state === 'fail') await profile.context.close();
      else await this.#keep(Object.assign(profile, { kind }));
      expect(profile.errors.splice(0)).toEqual([]);
    });
    return profile.context;
  }

  async #create(options) {
    const context = await this.browser.newContext(options);
    await context.addInitScript(FEWER_FRAMES + UNPAINTED);
    const [errors, origins] = [[], new Set()];
    context.on('weberror', (error) => errors.push(error.error().stack));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) errors.push(message.text());
    });
    context.on('page', (page) => {
      const note = (frame) =>
        frame.url().startsWith('http') && origins.add(new URL(frame.url()).origin);
      note(page.on('framenavigated', note));
    });
    context.open = async (url) => {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    };
    const profile = { context, errors, origins, isAltered: false };
    // These would outlast the test that calls them.
    for (const [owner, name] of [
      [context, 'addInitScript'],
      [context, 'route'],
      [context.clock, 'install'],
    ]) {
      const alter = owner[name].bind(owner);
      owner[name] = (...args) => {
        profile.isAltered = true;
        return alter(...args);
      };
    }
    return profile;
  }

  async #keep(profile) {
    const { context } = profile;
    // A renderer ends with its last tab.
    profile.blank ??= await context.newPage();
    profile.devTools ??= await context.newCDPSession(profile.blank);
    const tabs = context.pages().filter((page) => page !== profile.blank);
    await Promise.all(tabs.map((tab) => tab.close()));
    if (this.#spare.push(profile) > MAX_SPARES) await this.#spare.shift().context.close();
  }
}

/** One browser serves all the files that a worker runs. */
// biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
const inShell = test.extend('shell', { scope: 'worker' }, async ({}, { onCleanup }) => {
  const browser = await launch(findShell(), [...FEWER_PROCESSES, LESS_COMPILING]);
  onCleanup(() => browser.close());
  return new Profiles(browser);
});

/** Gives a function that opens an empty profile. A page error or a broken policy fails the test. */
export function sharedBrowser({ needsWholeBrowser = false } = {}) {
  let profiles = null;
  if (needsWholeBrowser) {
    test.beforeAll(async () => {
      const browser = await launch();
      profiles = new Profiles(browser);
      return () => browser.close();
    });
  } else {
    inShell.beforeAll(({ shell }) => {
      profiles = shell;
    });
  }
  return (options = {}) => profiles.lend(options);
}
