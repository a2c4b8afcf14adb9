import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Quick enough for a test, and slack enough for a busy machine. */
export const BRISK = {
  timing: { probeEvery: 300, suspectAfter: 1800, maxDelay: 400 },
  network: { delay: 30 },
};

let home = null;

/** The home folder of every command run here, so that no hub writes to the user's own. */
export function temporaryHome() {
  home ??= mkdtempSync(join(tmpdir(), 'hub-home-'));
  return home;
}

export function removeTemporaryHome() {
  if (home) rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  home = null;
}
process.on('exit', removeTemporaryHome);

/** Runs the built command line, and gathers what it prints. */
export function command(args, nodeFlags = [], variables = {}) {
  const homes = ['HOME', 'XDG_STATE_HOME', 'LOCALAPPDATA'].map((name) => [name, temporaryHome()]);
  const env = { ...process.env, ...Object.fromEntries(homes), ...variables };
  const child = spawn(process.execPath, [...nodeFlags, CLI, ...args.map(String)], { env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (data) => {
      output[name] += data;
    });
  }
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...output }));
  const stop = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  return { child, output, ended, stop };
}

/** The `variables` that give a hub other real-time waits. server/hub/waits.ts has their names. */
export const withWaits = (waits) => ({ HUB_WAITS: JSON.stringify(waits) });

export const preload = (script) => [
  '--import',
  `data:text/javascript,${encodeURIComponent(script)}`,
];

/** The only "network" of a hub that is started with `ON_LAN`. It is on loopback, like all test traffic. */
export const LAN = '127.0.0.2';
export const ON_LAN = preload(`
  import { syncBuiltinESMExports } from 'node:module';
  import os from 'node:os';
  os.networkInterfaces = () => ({ en0: [{ address: '${LAN}', family: 'IPv4', mac: '' }] });
  syncBuiltinESMExports();`);

/** A real hub process on loopback. One started later on the same port carries on with its rooms. */
export async function spawnHub(args = [], port = 0, nodeFlags = [], variables = {}) {
  const flags = ['--port', port, '--state-dir', temporaryHome(), ...args];
  return hubOf(command(flags, nodeFlags, variables));
}

export async function hubOf(running) {
  const [line] = await Promise.race([
    once(createInterface(running.child.stdout), 'line'),
    running.ended.then(({ stderr }) => [stderr]),
  ]);
  const bound = /localhost:(\d+)/.exec(line)?.[1];
  if (!bound) throw new Error(`The hub did not start: ${line}`);
  return { ...running, port: Number(bound), ...hubAt(`http://127.0.0.1:${bound}/`) };
}

export function hubAt(url) {
  const request = async (path, body?, headers = {}) => {
    const method = body === undefined ? 'GET' : 'POST';
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(url + path, { method, body: text, headers });
    return { status: response.status, body: await response.json() };
  };

  const roomOf = (code, key?) => {
    const snapshot = async () => (await request(`api/rooms/${code}`)).body;
    return {
      hub: url,
      code,
      key,
      joinUrl: `${url}join/${code}`,
      projectorUrl: `${url}room/${code}#key=${key}`,
      snapshot,
      groups: async () => groupsIn(await snapshot()),
      step: (step) =>
        request(`api/rooms/${code}/steps`, JSON.stringify(step), {
          Authorization: `Bearer ${key}`,
        }),
    };
  };

  /** Classes use the textbook's form, while the hub's own default is the tuned one. */
  const createRoom = async (settings = BRISK) => {
    const { status, body } = await request('api/rooms', { algorithm: 'invitation', ...settings });
    if (status !== 201) throw new Error(body.error);
    return roomOf(body.code, body.key);
  };
  return { url, request, roomOf, createRoom };
}

/** The running processes by group, each coordinator first. One still merging shows its status. */
export function groupsIn({ processes = [] }) {
  const groups = new Map();
  for (const { id, alive, state } of processes) {
    if (!alive || !state) continue;
    const group = groups.get(state.group) ?? [state.coordinator];
    groups.set(state.group, group);
    if (id !== state.coordinator) group.push(id);
    if (state.status !== 'normal') group.push(state.status);
  }
  return [...groups.values()].sort(([one], [other]) => one - other);
}

/** Processes 1 to `size` as one group. */
export function oneGroup(size) {
  return [[size, ...Array.from({ length: size - 1 }, (_, index) => index + 1)]];
}
