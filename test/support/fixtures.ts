import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import {
  command,
  hubOf,
  ON_LAN,
  removeTemporaryHome,
  spawnHub,
  temporaryHome,
  withWaits,
} from './hub.ts';

export { LAN, preload } from './hub.ts';
export { paint, sharedBrowser } from './profiles.ts';

// As a setup file this runs for each test file, though they share their other modules.
afterAll(removeTemporaryHome);

/** One hub for all the tests of a file. It must end with nothing on its standard error. */
export function hubOfFile(args = []) {
  const hub = {};
  beforeAll(async () => {
    Object.assign(hub, await spawnHub(args));
  });
  afterAll(async () => expect((await hub.stop()).stderr).toBe(''));
  return hub;
}

// biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
const withHub = test.extend('hub', { scope: 'worker' }, async ({}, { onCleanup }) => {
  const folder = mkdtempSync(join(tmpdir(), 'hub-state-'));
  const hub = await spawnHub(['--state-dir', folder]);
  onCleanup(() => hub.stop().then(() => rmSync(folder, { recursive: true })));
  return hub;
});

/**
 * One hub for all the files that a worker runs, so that its pages stay in the browser's caches.
 * A test that uses up a limit of the hub, such as its 20 wrong guesses, needs another hub.
 */
export function sharedHub() {
  const shared = {};
  withHub.beforeAll(({ hub }) => void Object.assign(shared, hub));
  afterAll(() => expect(shared.output.stderr).toBe(''));
  return shared;
}

/** A silent peer is noticed within 3 s. A busy machine seldom holds one up for as long. */
export const QUICK_PINGS = { pingInterval: 500, pingTimeout: 2500 };

export async function ownHub(args = [], port = 0, waits = {}) {
  const hub = await spawnHub(args, port, [], withWaits(waits));
  onTestFinished(() => hub.stop());
  return hub;
}

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

/** A hub with stand-ins for its network and for cloudflared. `tunnel()` waits until that has started. */
export async function hubWithWaysIn(args = [], port = 0, waits = { tunnelName: 0 }) {
  const note = join(temporaryHome(), `tunnel-${randomUUID()}.json`);
  const PATH = [resolve('test/support/tunnel'), dirname(process.execPath)].join(delimiter);
  const flags = ['--port', port, '--state-dir', temporaryHome(), ...args];
  const hub = await hubOf(
    command(flags, ON_LAN, { PATH, STAND_IN_NOTE: note, ...withWaits(waits) }),
  );
  onTestFinished(() => hub.stop());
  return { ...hub, tunnel: () => tunnelIn(note) };
}

/** A hub under --share, whose tunnel is not up yet. */
export async function sharingHub(waits?) {
  const hub = await hubWithWaysIn(['--share'], 0, waits);
  return { ...hub, tunnel: await hub.tunnel() };
}

async function tunnelIn(note) {
  const tunnel = await vi.waitFor(() => JSON.parse(readFileSync(note, 'utf8')), 30_000);
  const log = (body) => fetch(tunnel.logUrl, { method: 'POST', body });
  return { ...tunnel, log };
}
