// A running hub opens a way in for phones, but only for its own page.
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Callers } from '../../server/hub/callers.ts';
import { Entrance } from '../../server/hub/entrance.ts';
import { bare, HOST_HELLO } from '../support/devices.ts';
import { hubWithWaysIn, LAN } from '../support/fixtures.ts';
import { command, hubAt, hubOf, temporaryHome } from '../support/hub.ts';

/** Unlike `fetch`, it can set Host. A header of null is left out. */
async function post(url, body, headers = {}) {
  const given = Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== null));
  const asking = request(url, { method: 'POST', headers: given, agent: false });
  const [response] = await once(asking.end(JSON.stringify(body)), 'response');
  return [response.statusCode, (await json(response)).error];
}

const open = (room, way, headers = {}, hub = room.hub) =>
  post(
    `${hub}api/rooms/${room.code}/way-in`,
    { way },
    { Origin: new URL(hub).origin, Authorization: `Bearer ${room.key}`, ...headers },
  );
const OPENED = [200, undefined];
const refused = (words) => [403, expect.stringMatching(words)];

const ask = async ({ hub, code, key }, path) =>
  (
    await hubAt(hub).request(`api/rooms/${code}/${path}`, undefined, {
      Authorization: `Bearer ${key}`,
    })
  ).body;
const lanOf = ({ port }) => `http://${LAN}:${port}/`;
const isListening = (url) =>
  fetch(`${url}healthz`).then(
    ({ ok }) => ok,
    () => false,
  );
const phone = (room, hub, voter) => bare({ ...room, hub }, { ...HOST_HELLO, voter });

test('the Wi-Fi opens and closes with no restart, and those who come through it can only join', async () => {
  const hub = await hubWithWaysIn();
  const [room, lan] = [await hub.createRoom(), lanOf(hub)];
  expect(await isListening(lan)).toBe(false);
  expect(await open(room, 'lan')).toEqual(OPENED);
  expect((await ask(room, 'join')).urls).toEqual([`${lan}join/${room.code}`]);
  expect(await ask(room, 'trouble')).toMatchObject({ way: 'lan', hasBeenReached: false });
  const first = await phone(room, lan, 'ana');
  expect(first.tickets).toHaveLength(1);
  expect((await ask(room, 'trouble')).hasBeenReached).toBe(true);

  const local = { Host: `localhost:${hub.port}`, Origin: `http://localhost:${hub.port}` };
  for (const [url, headers] of [
    [lan, {}],
    [lan, local],
    [hub.url, { 'X-Forwarded-For': '198.51.100.7' }],
  ])
    expect(await post(`${url}api/rooms`, {}, headers)).toEqual(refused(/only for joining/));
  expect(await open(room, 'tunnel', local, lan)).toEqual(refused(/own page/));
  expect((await ask({ ...room, hub: lan }, 'trouble')).mayOpen).toBe(false);
  expect((await post(`${hub.url}api/rooms`, {}, local))[0]).toBe(201);

  // A site that has pointed its own name at the hub.
  const rebound = { Host: `other.test:${hub.port}`, Origin: `http://other.test:${hub.port}` };
  for (const url of [lan, hub.url]) {
    expect(await post(`${url}api/rooms`, {}, rebound)).toEqual(refused(/this name/));
    expect(await open(room, null, rebound, url)).toEqual(refused(/this name/));
    expect((await bare({ ...room, hub: url }, HOST_HELLO, rebound)).tickets).toBeNull();
  }

  expect(await open(room, null)).toEqual(OPENED);
  await expect.poll(() => first.closed).not.toBeNull();
  expect([await isListening(lan), (await ask(room, 'join')).urls]).toEqual([false, []]);
});

test('nothing opens for anyone but the hub’s own page, with the key', async () => {
  const hub = await hubWithWaysIn();
  const room = await hub.createRoom();
  const forwarding = [
    'X-Forwarded-For',
    'X-Forwarded-Host',
    'Forwarded',
    'Via',
    'X-Real-IP',
    'CF-Connecting-IP',
  ];
  for (const [headers, answer] of [
    [{ Authorization: null }, [401, expect.stringMatching(/key/)]],
    [{ Authorization: 'Bearer wrong' }, refused(/key/)],
    [{ Origin: null }, refused(/own page/)],
    [{ Origin: 'null' }, refused(/other sites/)],
    [{ Origin: 'http://other.test' }, refused(/other sites/)],
    [{ Origin: 'http://127.0.0.1:1' }, refused(/other sites/)],
    [{ Origin: 'http://other.test', 'Sec-Fetch-Site': 'same-origin' }, refused(/own page/)],
    [{ Host: '192.0.2.7', Origin: 'http://192.0.2.7' }, refused(/own page/)],
    ...forwarding.map((name) => [{ [name]: '127.0.0.1' }, refused(/own page/)]),
  ])
    expect(await open(room, 'lan', headers), JSON.stringify(headers)).toEqual(answer);
  expect((await open(room, 'wide'))[0]).toBe(400);
  expect(await isListening(lanOf(hub))).toBe(false);
});

test.each([
  ['--public-url', 'http://class.test/'],
  ['--trust-proxy', '1'],
])('nothing opens on a hub started with %s', async (...flags) => {
  const room = await (await hubWithWaysIn(flags)).createRoom();
  expect(await open(room, 'lan')).toEqual(refused(/was started with/));
  expect((await ask(room, 'trouble')).mayOpen).toBe(false);
});

test('nothing opens on a hosted hub, or for a socket from another machine', () => {
  const check = (options, remoteAddress) => () =>
    new Callers(new Entrance(options, 3000)).checkMayOpenWayIn({
      socket: { localAddress: '127.0.0.1', remoteAddress },
      headers: { host: 'localhost:3000', origin: 'http://localhost:3000' },
    });
  expect(check({}, '127.0.0.1')).not.toThrow();
  expect(check({ hosted: true }, '127.0.0.1')).toThrow(/was started with/);
  expect(check({ lan: true }, '192.0.2.7')).toThrow(/own page/);
});

test('a restart closes the way in and offers it again, and a new tunnel frees the old seats', async () => {
  const first = await hubWithWaysIn();
  const room = await first.createRoom({ seats: 1 });
  await open(room, 'lan');
  await phone(room, lanOf(first), 'ana');
  await first.stop();
  const hub = await hubWithWaysIn([], first.port);
  expect(await isListening(lanOf(hub))).toBe(false);
  expect(await ask(room, 'trouble')).toMatchObject({ way: null, lostWay: 'lan' });
  await open(room, 'lan');
  expect((await phone(room, lanOf(hub), 'ben')).refusal.isForAudience).toBe(true);

  expect(await Promise.all([open(room, 'tunnel'), open(room, 'tunnel')])).toEqual([OPENED, OPENED]);
  const tunnel = await hub.tunnel();
  expect(await isListening(lanOf(hub))).toBe(false);
  await expect
    .poll(async () => (await hubAt(tunnel.url).request('api/rooms', {})).body.error)
    .toMatch(/only for joining/);
  expect((await phone(room, tunnel.url, 'ben')).tickets[0].id).toBe(2);
  expect(
    await open(room, null, { Origin: 'null', 'Sec-Fetch-Site': 'same-origin' }, tunnel.url),
  ).toEqual(refused(/own page/));
  await open(room, null);
  expect(await isListening(tunnel.url)).toBe(false);
});

test.each([
  ['from the page', []],
  ['by --share', ['--share']],
])('nobody’s vote counts twice after a restart and a new tunnel %s', async (_, flags) => {
  const start = async (port) => {
    const hub = await hubWithWaysIn(flags, port);
    const room = await hub.createRoom({ code: 'VOTES', key: 'key' });
    if (flags.length === 0) await open(room, 'tunnel');
    return { hub, room };
  };
  const vote = async (room, voter, answer) => {
    const { socket } = await phone(room, room.hub, voter);
    let counted = null;
    socket.on('classroom', ({ ballot }) => {
      counted = ballot?.vote;
    });
    socket.emit('vote', { number: 1, answer });
    await expect.poll(() => counted).toBe(answer);
    return socket;
  };
  const totalsIn = async (room) => (await ask(room, 'questions'))[0].totals;

  const before = await start(0);
  await before.room.step({ ask: { text: 'Which?', choices: ['a', 'b', 'c'], right: 1 } });
  for (const voter of ['ana', 'ben']) (await vote(before.room, voter, 1)).disconnect();
  await before.hub.stop();
  const { room } = await start(before.hub.port);
  expect(await totalsIn(room)).toEqual([[1, 2]]);
  // Her phone then falls asleep, which must not cost her the new vote.
  (await vote(room, 'ana-anew', 2)).disconnect();
  await vote(room, 'ben-anew', 2);
  expect(await totalsIn(room)).toEqual([[2, 2]]);
});

test('without cloudflared, the page is told how to install it', async () => {
  const hub = await hubOf(command(['--port', 0], [], { PATH: temporaryHome() }));
  onTestFinished(() => hub.stop());
  const room = await hub.createRoom();
  expect(await open(room, 'tunnel')).toEqual([409, expect.stringContaining('brew install')]);
  expect((await ask(room, 'trouble')).way).toBeNull();
});
