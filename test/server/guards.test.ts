import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Rooms } from '../../server/hub/rooms.ts';
import { ROOM_STEPS } from '../../shared/running/room/steps.ts';
import { bare, HOST_HELLO, report, roomTimePasses, seated } from '../support/devices.ts';
import { hubOfFile, ownHub } from '../support/fixtures.ts';
import { BRISK, oneGroup } from '../support/hub.ts';
import { range } from '../support/simulate.ts';

const hub = hubOfFile();
const HERE = { kind: 'i-am-here', group: '1.1' };

const TRANSPORTS = ['websocket', 'polling'];

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });

/** A healthy group, and a check that it is still the very same one. */
async function bystanders(room) {
  const remote = await seated(room, 3);
  const beliefs = async () => (await room.snapshot()).processes.slice(0, 3);
  await expect.poll(room.groups).toEqual(oneGroup(3));
  const before = await beliefs();
  return async () => {
    await roomTimePasses(room, 600);
    expect(await beliefs()).toEqual(before);
    expect(remote.online).toBe(true);
  };
}

test('malformed, oversized and impersonating input costs only its sender', async () => {
  const room = await hub.createRoom();
  const areUndisturbed = await bystanders(room);
  const cases = [
    [() => ['reports', 'hello'], /"reports" is malformed/],
    [() => ['gossip', 1], /does not take that kind of event/],
    [() => ['reports', [report(3, HERE)]], /only for its own processes/],
    [(id) => ['reports', [report(id, { ...HERE, deep: { deeper: {} } })]], /"send" is malformed/],
    [
      (id) => ['reports', [report(id, HERE, [1], { state: { task: 'x'.repeat(9000) } })]],
      /"state" is malformed/,
    ],
  ];
  for (const [input, why] of cases) {
    const sender = await bare(room);
    sender.socket.emit(...input(sender.tickets[0].id));
    await expect.poll(() => sender.closed).toBeTruthy();
    expect(sender.refusal.why.en).toMatch(why);
  }
  const oversized = await bare(room);
  const details = new Promise((resolve) =>
    oversized.socket.on('disconnect', (_, { context }) => resolve(context)),
  );
  oversized.socket.emit('reports', 'x'.repeat(1_100_000));
  expect((await details).code).toBe(1009);
  await areUndisturbed();
});

test.each(TRANSPORTS)('a flood by %s is refused', async (transport) => {
  // The bystanders stand still while this process writes the flood, so they get a class's patience.
  const timing = { ...BRISK.timing, suspectAfter: 4000 };
  const room = { ...(await hub.createRoom({ ...BRISK, timing })), transport };
  const areUndisturbed = await bystanders(room);
  const sender = await bare(room);
  for (const _ of range(1, 200)) {
    sender.socket.emit('reports', Array(100).fill(report(4, HERE, [1])));
  }
  await expect.poll(() => sender.refusal?.why.en).toMatch(/too fast/);
  await areUndisturbed();
});

test.each(TRANSPORTS)(
  'padding by %s is charged by its bytes, though the hub would never read it',
  async (transport) => {
    const room = { ...(await hub.createRoom()), transport };
    const padding = 'x'.repeat(990_000);
    const [device, watcher] = [await bare(room), await bare(room, { role: 'watcher' })];
    device.socket.emit('reports', [], padding);
    watcher.socket.io.engine._sendPacket('pong', padding);
    for (const sender of [device, watcher]) {
      await expect.poll(() => sender.refusal?.why.en).toMatch(/too fast/);
    }
  },
);

test('a ticket brings no fresh allowance, and its returns cost the class at its address nothing', async () => {
  const room = await hub.createRoom();
  const { tickets } = await bare(room);
  const claims = [{ ...tickets[0], as: 'running' }];
  // Each return spends 4,000 of the 6,200 that a device may, so only fresh allowances would last.
  const floodAgain = async () => {
    const flooder = await bare(room, { ...HOST_HELLO, claims });
    flooder.socket.emit('reports', [], 'x'.repeat(600_000)).emit('goodbye');
    await expect.poll(() => flooder.refusal, { interval: 2 }).toBeTruthy();
    return flooder.refusal.why.en;
  };
  await expect.poll(floodAgain, { interval: 1 }).toMatch(/too fast/);

  // As newcomers' greetings these would cost the address 5,000, of its 3,000.
  const padded = { ...HOST_HELLO, padding: 'x'.repeat(990_000) };
  await Promise.all(range(1, 20).map(() => bare(room, { ...padded, claims })));
  const classmates = await Promise.all(range(1, 4).map(() => bare(room, padded)));
  expect(classmates.map(({ refusal }) => refusal)).toEqual(Array(4).fill(null));
});

test('polling keeps the limits of size, and the greetings that share a proxy’s socket are charged apart', async () => {
  const room = await (await ownHub()).createRoom();
  // One socket for all, as from a proxy.
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const call = async (query, body?, headers = {}) => {
    const url = `${room.hub}socket.io/?EIO=4&transport=polling&room=${room.code}${query}`;
    const [response] = await once(
      request(url, { agent, headers, method: body ? 'POST' : 'GET' }).end(body),
      'response',
    );
    return { status: response.statusCode, text: await text(response) };
  };
  const session = async () => `&sid=${JSON.parse((await call('')).text.slice(1)).sid}`;
  const greet = async (padding) => {
    const sid = await session();
    await call(sid, `40${JSON.stringify({ ...HOST_HELLO, padding })}`);
    let answer = '';
    while (!/welcome|refused/.test(answer)) answer += (await call(sid)).text;
    return /welcome|too fast/.exec(answer)[0];
  };
  // Eight such greetings cost 2,000 of the 3,000. Added up on the socket, they would cost 9,000.
  const padding = 'x'.repeat(990_000);
  for (const _ of range(1, 8)) expect(await greet(padding)).toBe('welcome');
  await expect.poll(() => greet(padding), { interval: 1 }).toBe('too fast');

  expect((await call('&j=0')).status).toBe(403);
  expect((await call('', undefined, { Origin: 'http://elsewhere.test' })).status).toBe(403);
  expect((await call('', undefined, { Host: 'rebound.test' })).status).toBe(403);
  const sender = await bare(
    { ...room, transport: 'polling' },
    { role: 'watcher' },
    { 'X-Forwarded-For': '198.51.100.1' },
  );
  sender.socket.emit('vote', 'x'.repeat(1_100_000));
  await expect.poll(() => sender.closed).toMatch(/transport/);
  expect(sender.refusal).toBeNull();
});

test('a seat keeps a bounded number of bytes, and next to none once its tab has closed', async () => {
  const room = await hub.createRoom();
  const reportAndLeave = async (roster, note = '') => {
    const sender = await bare(room);
    const row = report(sender.tickets[0].id, HERE, [], {
      state: { coordinator: 1, status: 'normal', task: 'main', roster },
      variables: { note },
    });
    sender.socket.emit('reports', [row]).emit('goodbye');
    await expect.poll(() => sender.closed).toBeTruthy();
    return sender.refusal.why.en;
  };
  expect(await reportAndLeave('1,'.repeat(3500), '\u0001'.repeat(1000))).toMatch(
    /"state" is malformed or too large/,
  );
  expect(await reportAndLeave('1,'.repeat(3500))).toMatch(/kind of event/);
  await reportAndLeave('1');
  const tasks = async () => (await room.snapshot()).processes.map(({ state }) => state?.task);
  await expect.poll(tasks).toEqual([undefined, undefined, 'main']);
});

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['invitation', { kind: 'i-am-coordinator', group: '2.2', task: 'main' }, 'answers-coordinator'],
  ['invitation-tuned', { kind: 'are-you-there', group: '9.9', needsReady: false }, 'disowns'],
])('under %s a device cannot get another thrown out for what it answers or repeats', async (algorithm, call, answer) => {
  const room = await hub.createRoom({ algorithm });
  const victim = await seated(room);
  const sender = await bare(room);
  const say = (message, to = [1]) => sender.socket.emit('reports', [report(2, message, to)]);
  // One form answers a stranger, and the other only its coordinator.
  const flood = async () => {
    say(call);
    for (const _ of range(1, 4)) say(call, Array(2000).fill(1));
    await roomTimePasses(room, 1100);
  };
  await flood();
  say({ kind: 'invite', group: '2.2', leaving: '1.1', task: 'main' });
  await expect.poll(() => victim.reasons).toContain('accepts');
  say({ kind: 'ready', group: '2.2', task: 'main', roster: [2, 1, ...range(1, 1998).map((n) => 10_000 + 2 * n)] });
  await expect.poll(room.groups).toEqual([[2, 1]]);

  await flood();
  await expect.poll(() => victim.reasons).toContain(answer);
  expect(victim.reasons.filter((reason) => reason === answer).length).toBeLessThanOrEqual(200);
  expect([victim.online, sender.refusal]).toEqual([true, null]);
});

test('a room full of watchers still lets its presenter in', async () => {
  const room = await (await ownHub()).createRoom();
  for (const _ of range(1, 10)) {
    await Promise.all(range(1, 50).map(() => bare(room, { role: 'watcher' })));
  }
  await roomTimePasses(room, 100);
  expect((await bare(room, { role: 'watcher' })).refusal.why.en).toMatch(/too many watchers/);
  expect((await bare(room, { role: 'watcher', key: room.key })).events[0].type).toBe('snapshot');
});

test('seeded nonsense in greetings, reports and steps harms nobody else', async () => {
  const room = await hub.createRoom();
  const areUndisturbed = await bystanders(room);
  const junk = fc.jsonValue({ maxDepth: 2 });
  const damage = (sound, count) =>
    sample(fc.tuple(fc.constantFrom(...Object.keys(sound)), junk), count);

  for (const [key, value] of damage(HOST_HELLO, 40)) {
    (await bare(room, { ...HOST_HELLO, [key]: value })).socket.disconnect();
  }
  const rare = {
    state: {},
    variables: {},
    timers: {},
    about: [],
    say: '',
    life: 1,
    stored: {},
    failed: true,
  };
  const rows = [
    ...damage(report(1, HERE), 50).map(
      ([key, value]) =>
        (id) =>
          report(id, HERE).with(key, value),
    ),
    ...damage(rare, 30).map(
      ([key, value]) =>
        (id) =>
          report(id, HERE, [1], { [key]: value }),
    ),
    ...sample(junk, 20).map((value) => (id) => report(id, value)),
  ];
  for (const rowOf of rows) {
    const sender = await bare(room);
    sender.socket.emit('reports', [rowOf(sender.tickets[0].id)]).emit('end');
    await expect.poll(() => sender.refusal, { interval: 2 }).toBeTruthy();
  }

  await areUndisturbed();

  const spare = await hub.createRoom();
  for (const [name, value] of sample(
    fc.tuple(fc.constantFrom(...Object.keys(ROOM_STEPS), '__proto__'), junk),
    300,
  )) {
    // 409 is for a sound step that needs an open question.
    expect([200, 400, 409]).toContain((await spare.step({ [name]: value })).status);
  }
});

// These pass the hub, which does not read them, so each form must drop them itself.
test.each([
  ['invitation', 'i-am-coordinator'],
  ['invitation-tuned', 'are-you-coordinator'],
])('under %s seeded nonsense in messages harms nobody', async (algorithm, call) => {
  const room = await hub.createRoom({ ...BRISK, algorithm });
  const areUndisturbed = await bystanders(room);
  const flat = fc.oneof(
    fc.string({ maxLength: 8 }),
    fc.integer(),
    fc.boolean(),
    fc.array(fc.integer({ min: 1, max: 9 })),
  );
  const body = fc.record(
    {
      kind: fc.constantFrom('invite', 'accept', 'ready', 'notify', call, 'toString'),
      group: flat,
      leaving: flat,
      roster: flat,
      members: flat,
      task: flat,
    },
    { requiredKeys: ['kind'] },
  );
  const sender = await bare(room);
  const { id } = sender.tickets[0];
  for (const message of sample(body, 400)) {
    sender.socket.emit('reports', [report(id, message, 'everyone', { reason: message.kind })]);
  }
  await areUndisturbed();
  expect(sender.refusal).toBeNull();
});

test("nobody gets another's id, a rack without the key, or a message into another room", async () => {
  const [room, other] = [await hub.createRoom(), await hub.createRoom()];
  const [owner, thief, outsider] = [await bare(room), await bare(room), await bare(other)];
  for (const { token } of [thief.tickets[0], outsider.tickets[0], { token: 'a.b' }]) {
    const claims = [{ id: 1, token, storage: {}, as: 'reload' }];
    expect((await bare(room, { ...HOST_HELLO, claims })).tickets[0].id).toBeGreaterThan(2);
  }
  expect((await bare(room, { ...HOST_HELLO, processes: 2 })).refusal.why.en).toMatch(
    /needs the room's key/,
  );
  expect(
    (await bare(room, { ...HOST_HELLO, processes: 2, key: other.key })).refusal.why.en,
  ).toMatch(/not the room's key/);

  outsider.socket.emit('reports', [report(1, { kind: 'from-outside' })]);
  thief.socket.emit('reports', [report(2, { kind: 'from-inside', from: 9 }, [1], { from: 9 })]);
  await roomTimePasses(room, 300);
  expect(owner.closed).toBeNull();
  expect(owner.orders.filter(({ type }) => type === 'deliver')).toMatchObject([
    { from: 2, message: { kind: 'from-inside' } },
  ]);
});

test("another site's page can use neither sockets nor the API", async () => {
  const room = await hub.createRoom();
  const [foreign, own] = [{ Origin: 'http://elsewhere.test' }, { Origin: new URL(hub.url).origin }];
  expect((await hub.request('api/rooms', {}, foreign)).status).toBe(403);
  expect((await hub.request(`api/rooms/${room.code}`, undefined, foreign)).status).toBe(403);
  expect(await bare(room, HOST_HELLO, foreign)).toMatchObject({
    tickets: null,
    closed: 'websocket error',
  });
  expect((await bare(room, HOST_HELLO, own)).tickets).toHaveLength(1);
});

test('guessing is limited, but the class behind the same address still gets in', async () => {
  const guessed = await ownHub();
  const room = await guessed.createRoom();
  const statuses = [];
  for (const n of range(1, 15)) {
    statuses.push((await guessed.request(`api/rooms/GUESS${n}`)).status);
    statuses.push((await guessed.roomOf(room.code, `guess${n}`).step('pause')).status);
  }
  expect(new Set(statuses.slice(0, 20))).toEqual(new Set([404, 403]));
  expect(statuses.at(-1)).toBe(429);
  expect((await room.step('pause')).status).toBe(200);
  const devices = await Promise.all(range(1, 300).map(() => bare(room)));
  expect(new Set(devices.map(({ tickets }) => tickets[0].id)).size).toBe(300);
});

test('a room holds 1,000 processes and a hub 200 rooms', async () => {
  const full = await ownHub();
  const room = await full.createRoom();
  expect(
    (await bare(room, { ...HOST_HELLO, processes: 1000, key: room.key })).tickets,
  ).toHaveLength(1000);
  expect((await bare(room)).refusal.why.en).toMatch(/room is full/);
  for (const _ of range(2, 200)) await full.createRoom();
  expect(await full.request('api/rooms', {})).toMatchObject({
    status: 429,
    body: { error: expect.stringMatching(/200 rooms/) },
  });
});

test('an abandoned room expires', () => {
  vi.useFakeTimers();
  const rooms = new Rooms();
  const [kept, abandoned] = [rooms.open({}, 'a').code, rooms.open({}, 'a').code];
  vi.advanceTimersByTime(29 * 60_000);
  rooms.find(kept, 'a');
  vi.advanceTimersByTime(3 * 60_000);
  expect(rooms.find(kept, 'a').code).toBe(kept);
  expect(() => rooms.find(abandoned, 'a')).toThrow(/no room/);
  rooms.close();
  vi.useRealTimers();
});
