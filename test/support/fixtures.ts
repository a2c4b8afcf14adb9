import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { command, hubOf, removeTemporaryHome, spawnHub, temporaryHome } from './hub.ts';

// As a setup file this runs for each test file, though they share their other modules.
afterAll(removeTemporaryHome);

/** One hub for all the tests of a file. It must end with nothing on its standard error. */
export function sharedHub(args = []) {
  const hub = {};
  beforeAll(async () => {
    Object.assign(hub, await spawnHub(args));
  });
  afterAll(async () => expect((await hub.stop()).stderr).toBe(''));
  return hub;
}

export async function ownHub(args = [], port = 0) {
  const hub = await spawnHub(args, port);
  onTestFinished(() => hub.stop());
  return hub;
}

/** Painting 60 frames a second in software would be most of the suite's work. */
const FEWER_FRAMES = `
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 250);
  window.cancelAnimationFrame = (timer) => clearTimeout(timer);`;

/** A profile's tabs share one renderer, as they do in a browser with many open. Each has its Worker. */
const FEWER_PROCESSES = ['--process-per-site', '--renderer-process-limit=1', '--in-process-gpu'];

/** Gives a function that opens a fresh profile. A page error or a broken policy fails the test. */
export function sharedBrowser({ needsWholeBrowser = false } = {}) {
  let browser = null;
  beforeAll(async () => {
    // Playwright is slow to load, and most files need only a hub.
    const { findShell, launch } = await import('./chromium.ts');
    browser = await (needsWholeBrowser ? launch() : launch(findShell(), FEWER_PROCESSES));
  });
  afterAll(() => browser.close());
  return async (options = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      locale: 'en',
      ...options,
    });
    await context.addInitScript(FEWER_FRAMES);
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    context.on(
      'console',
      (message) =>
        message.text().includes('Content Security Policy') && errors.push(message.text()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const open = async (url) => {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    };
    return Object.assign(context, { open });
  };
}

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

export const preload = (script) => [
  '--import',
  `data:text/javascript,${encodeURIComponent(script)}`,
];

/** The only "network" of a hub from `hubWithWaysIn`. It is on loopback, like all test traffic. */
export const LAN = '127.0.0.2';
const ON_LAN = preload(`
  import { syncBuiltinESMExports } from 'node:module';
  import os from 'node:os';
  os.networkInterfaces = () => ({ en0: [{ address: '${LAN}', family: 'IPv4', mac: '' }] });
  syncBuiltinESMExports();`);

/** A hub with stand-ins for its network and for cloudflared. `tunnel()` waits until that has started. */
export async function hubWithWaysIn(args = [], port = 0) {
  const note = join(temporaryHome(), `tunnel-${randomUUID()}.json`);
  const PATH = [resolve('test/support/tunnel'), dirname(process.execPath)].join(delimiter);
  const flags = ['--port', port, '--state-dir', temporaryHome(), ...args];
  const hub = await hubOf(command(flags, ON_LAN, { PATH, STAND_IN_NOTE: note }));
  onTestFinished(() => hub.stop());
  return { ...hub, tunnel: () => tunnelIn(note) };
}

/** A hub under --share, whose tunnel is not up yet. */
export async function sharingHub() {
  const hub = await hubWithWaysIn(['--share']);
  return { ...hub, tunnel: await hub.tunnel() };
}

async function tunnelIn(note) {
  const tunnel = await vi.waitFor(() => JSON.parse(readFileSync(note, 'utf8')), 30_000);
  const log = (body) => fetch(tunnel.logUrl, { method: 'POST', body });
  return { ...tunnel, log };
}
