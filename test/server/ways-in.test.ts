// The tunnel, and a hub behind somebody's proxy.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync as writeWhole } from 'atomically';
import { expect, onTestFinished, test } from 'vitest';
import { Callers, readTrust } from '../../server/hub/callers.ts';
import { Entrance, TROUBLES } from '../../server/hub/entrance.ts';
import { bare, proxied, seated } from '../support/devices.ts';
import { ownHub, preload, sharingHub } from '../support/fixtures.ts';
import { command, hubAt, hubOf, temporaryHome, withWaits } from '../support/hub.ts';
import { range } from '../support/simulate.ts';

const PUBLIC = 'https://four-plain-test-words.trycloudflare.com/';

const troubleOf = async (hub, { code, key }, query = '', headers = {}) =>
  (
    await hub.request(`api/rooms/${code}/trouble${query}`, undefined, {
      ...headers,
      Authorization: `Bearer ${key}`,
    })
  ).body.now?.en;

test('a tunnel’s address is given only while it works, and lets outsiders join but start no room', async () => {
  const hub = await sharingHub({ tunnelName: 3000 });
  const room = await hub.createRoom();
  const urls = async () => (await hub.request(`api/rooms/${room.code}/join`)).body.urls;
  await hub.tunnel.log('INF Retrying connection in up to 2s connIndex=0');
  await expect.poll(() => troubleOf(hub, room)).toMatch(/port 7844/);
  expect(await urls()).toEqual([]);

  await hub.tunnel.log('INF Registered tunnel connection connIndex=0');
  // Its name is not in DNS yet.
  await expect.poll(() => troubleOf(hub, room)).toMatch(/Opening/);
  expect(await urls()).toEqual([]);
  await expect.poll(urls).toEqual([`${PUBLIC}join/${room.code}`]);
  expect(await troubleOf(hub, room)).toBeUndefined();
  const outside = hubAt(hub.tunnel.url);
  for (const body of [{}, { code: room.code, key: room.key, afresh: true }]) {
    expect(await outside.request('api/rooms', body)).toMatchObject({
      status: 403,
      body: { error: expect.stringMatching(/only for joining/) },
    });
  }
  for (const transport of ['websocket', 'polling']) {
    const phone = await bare({ ...outside.roomOf(room.code), transport }, undefined, {
      Origin: new URL(PUBLIC).origin,
    });
    expect(phone.tickets).toHaveLength(1);
  }

  await hub.tunnel.log('INF Unregistered tunnel connection connIndex=0');
  await expect.poll(urls).toEqual([]);
  await hub.tunnel.log('ERR no more connections \u001b[2Jactive');
  process.kill(hub.tunnel.pid);
  await expect.poll(() => troubleOf(hub, room)).toMatch(/has stopped.*no more connections/);
  expect(hub.output.stdout).toMatch(/Opening.*7844.*reach it at https:.*has dropped.*has stopped/s);
  expect(hub.output.stdout).not.toContain('\u001b');
});

test('the tunnel ends with the hub, even one that is killed', async () => {
  const { stop, tunnel } = await sharingHub();
  await tunnel.log('INF Still here');
  await stop('SIGKILL');
  await expect
    .poll(() =>
      tunnel.log('INF Still here').then(
        () => 'answers',
        () => 'gone',
      ),
    )
    .toBe('gone');
});

test('without cloudflared, --share says how to install it', async () => {
  expect(
    await command(['--port', 0, '--share'], [], { PATH: temporaryHome() }).ended,
  ).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/not on the PATH.*brew install cloudflared/s),
  });
});

test('so it does on Windows, where the shell starts and only then finds nothing', async () => {
  const comspec = join(temporaryHome(), 'cmd.exe');
  writeFileSync(comspec, `#!/bin/sh\necho "'cloudflared' is not recognized" >&2\nexit 1\n`, {
    mode: 0o755,
  });
  const onWindows = preload(`Object.defineProperty(process, 'platform', { value: 'win32' })`);
  const variables = { PATH: temporaryHome(), comspec };
  expect(await command(['--port', 0, '--share'], onWindows, variables).ended).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not on the PATH.*winget install/s),
  });
});

test('a hub takes its settings from the environment, and a password guards the start of a room', async () => {
  const variables = {
    PORT: '0',
    HUB_PASSWORD: 'contraseña 1',
    PUBLIC_URL: 'https://class.test/',
    TRUST_PROXY: '',
  };
  const hub = await hubOf(command([], [], variables));
  onTestFinished(() => hub.stop());
  expect((await hub.request('healthz')).status).toBe(200);
  expect((await hub.request('api/rooms', {})).status).toBe(401);
  const room = await hub.createRoom({ password: 'contraseña 1' });
  expect((await bare(room)).tickets).toHaveLength(1);
  expect((await hub.request(`api/rooms/${room.code}/join`)).body.urls).toEqual([
    `https://class.test/join/${room.code}`,
  ]);
  expect(await troubleOf(hub, room, '?polling')).toMatch(/Upgrade header/);
  expect((await hub.request(`api/rooms/${room.code}/trouble`)).status).toBe(401);

  const guess = async (password, address) =>
    (await hub.request('api/rooms', { password }, { 'X-Forwarded-For': address })).status;
  const statuses = [];
  for (const n of range(1, 21)) statuses.push(await guess(`guess ${n}`, '198.51.100.1'));
  expect(statuses).toEqual([...Array(20).fill(403), 429]);
  expect([
    await guess('contraseña 1', '198.51.100.1'),
    await guess('contraseña 1', '198.51.100.2'),
  ]).toEqual([429, 201]);
  expect(hub.output.stdout).toMatch(/Upgrade header/);
  expect(hub.output.stdout).not.toContain('contraseña');
});

test('a variable that is meant for another program stops no other command', async () => {
  const { status } = await command(['simulate', 'first-merge'], [], {
    PORT: 'none',
    PUBLIC_URL: '/',
  }).ended;
  expect(status).toBe(0);
});

const from = (remoteAddress, headers) => ({ socket: { remoteAddress }, headers });

// biome-ignore format: a table reads best with a row on each line
test.each([
  [undefined, '10.0.0.2', '10.0.0.2', TROUBLES.untrustedProxy],
  [undefined, '127.0.0.1', '10.0.0.9', undefined],
  ['1', '10.0.0.2', '10.0.0.9', undefined],
  ['2', '10.0.0.2', '198.51.100.7', undefined],
  ['10.0.0.0/8, 192.0.2.1', '10.0.0.2', '198.51.100.7', undefined],
  ['192.0.2.1', '10.0.0.2', '10.0.0.2', TROUBLES.untrustedProxy],
])('trusting %s, a request passed on by %s is from %s', (proxies, last, caller, trouble) => {
  const callers = new Callers(new Entrance({ hosted: true }, 3000), proxies && readTrust(proxies));
  // The first entry is the caller's own invention.
  const request = from(last, { 'x-forwarded-for': '203.0.113.1, 198.51.100.7, 10.0.0.9' });
  expect([callers.addressOf(request), callers.proxyTrouble(request)]).toEqual([caller, trouble]);
});

test.each([
  ['198.51.100.7:50123', '198.51.100.7'],
  ['[2001:db8::7]:50123', '2001:db8::7'],
  ['[2001:db8::7]', '2001:db8::7'],
  ['2001:db8::7:80', '2001:db8::7:80'],
  ['198.51.100.7:1, 10.0.0.9:2', '198.51.100.7'],
])('a caller that a proxy gives as %s is %s, whatever its port', (given, caller) => {
  const callers = new Callers(new Entrance({ hosted: true }, 3000), readTrust('10.0.0.0/8'));
  expect(callers.addressOf(from('10.0.0.2', { 'x-forwarded-for': given }))).toBe(caller);
});

test('a proxy that names no caller is noticed, and one that rewrites Origin is no bar', () => {
  const entrance = new Entrance({ hosted: true, publicUrl: new URL('https://class.test/') }, 3000);
  const callers = new Callers(entrance);
  expect(callers.proxyTrouble(from('10.0.0.2', { host: 'class.test' }))).toBe(TROUBLES.silentProxy);
  const rewritten = { host: 'class.test', origin: 'http://localhost:3000' };
  const check = (site) => () =>
    callers.checkOrigin(from('10.0.0.2', { ...rewritten, 'sec-fetch-site': site }));
  expect(check('same-origin')).not.toThrow();
  expect(check('same-site')).toThrow(/other sites/);
  expect(() => readTrust('yes')).toThrow(/how many proxies/);
  expect(new Entrance({ hosted: true }, 3000).bases).toEqual([]);
});

test('the join address follows the computer from one network to another', async () => {
  const file = join(temporaryHome(), 'networks.json');
  // The hub reads this file ten times a second, and must never find it half written.
  const connect = (...addresses) =>
    writeWhole(
      file,
      JSON.stringify({ en0: addresses.map((address) => ({ address, family: 'IPv4', mac: '' })) }),
    );
  connect('192.0.2.7');
  const standIn = `
    import { readFileSync } from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    import os from 'node:os';
    os.networkInterfaces = () => JSON.parse(readFileSync(${JSON.stringify(file)}));
    syncBuiltinESMExports();`;
  const hub = await hubOf(
    command(['--port', 0, '--lan'], preload(standIn), withWaits({ betweenNetworkChecks: 100 })),
  );
  onTestFinished(() => hub.stop());
  const { code } = await hub.createRoom();
  const offered = async () => (await hub.request(`api/rooms/${code}/join`)).body.urls;
  expect(await offered()).toEqual([`http://192.0.2.7:${hub.port}/join/${code}`]);
  connect();
  expect(await offered()).toEqual([]);
  connect('198.51.100.3');
  expect(await offered()).toEqual([`http://198.51.100.3:${hub.port}/join/${code}`]);
  await expect.poll(() => hub.output.stdout).toContain('198.51.100.3');
});

test('a Node that is too old is told so in a sentence', async () => {
  const old = preload(`Object.defineProperty(process.versions, 'node', { value: '20.11.1' })`);
  expect(await command(['--version'], old).ended).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('needs Node 20.19 or later, and this is 20.11.1.'),
  });
});

test('a device whose WebSocket is never answered polls instead', async () => {
  const room = await (await ownHub()).createRoom();
  await seated(await proxied(room, { webSocket: 'ignored' }));
  await expect.poll(room.groups).toEqual([[1]]);
});
