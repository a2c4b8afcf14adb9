import { expect, test } from 'vitest';
import { bare, HOST_HELLO, seated } from '../support/devices.ts';
import { sharedHub } from '../support/fixtures.ts';
import { BRISK, oneGroup } from '../support/hub.ts';

const hub = sharedHub();

test('a room takes a chosen code in any case, which another key cannot take', async () => {
  const { status, body } = await hub.request('api/rooms', { code: 'sd2027' });
  expect([status, body.code]).toEqual([201, 'SD2027']);
  expect((await hub.request('api/rooms/Sd2027')).body).toMatchObject({
    paused: false,
    processes: [],
  });
  expect((await hub.request('api/rooms', { code: 'SD2027' })).status).toBe(409);
  expect(await hub.request('api/rooms', body)).toEqual({ status: 201, body });
  expect((await hub.request('api/rooms', '')).body.code).toMatch(/^[^01ILOQ]{5}$/);
});

test.each([
  [{ code: 'ab' }, 400, /4 to 12 letters/],
  [{ priority: 'tallest' }, 400, /"priority" must be/],
  [{ timing: { suspectAfter: 1000 } }, 400, /healthy processes would be suspected/],
  [{ network: { delay: 900 } }, 400, /must not be more than maxDelay/],
  [{ colour: 1 }, 400, /Unknown .* "colour"/],
  ['{"code":', 400, /not valid JSON/],
  [`"${'x'.repeat(1_100_000)}"`, 413, /at most 1 MB/],
])('bad room %# is refused with its cause', async (body, status, error) => {
  expect(await hub.request('api/rooms', body)).toMatchObject({
    status,
    body: { error: expect.stringMatching(error) },
  });
});

test('steps need the key of that very room, and name what is wrong', async () => {
  const [room, other] = [await hub.createRoom(), await hub.createRoom()];
  const post = (headers) => hub.request(`api/rooms/${room.code}/steps`, { pause: true }, headers);
  expect((await post({})).status).toBe(401);
  expect((await post({ Authorization: `Bearer ${other.key}` })).status).toBe(403);
  expect((await room.snapshot()).paused).toBe(false);
  expect((await room.step({ crash: 3 })).body.error).toBe('There is no process 3.');
  expect((await room.step({ speed: 11 })).body.error).toMatch(/at most 10/);
  expect((await room.step('settle')).body.error).toMatch(/Unknown step "settle"/);
  expect((await hub.request('api/rooms/NOSUCH')).status).toBe(404);
});

test('every fault works on live processes over HTTP', async () => {
  const room = await hub.createRoom();
  await seated(room, 4);
  const leadsTo = async (step, groups) => {
    expect((await room.step(step)).status).toBe(200);
    await expect.poll(room.groups).toEqual(groups);
  };
  await leadsTo('resume', oneGroup(4));
  expect((await room.snapshot()).processes[0]).toMatchObject({
    id: 1,
    alive: true,
    state: { task: 'main', roster: [1, 2, 3, 4] },
  });
  await leadsTo({ speed: 2 }, oneGroup(4));
  await leadsTo({ crash: 4 }, oneGroup(3));
  await leadsTo({ start: 4 }, oneGroup(4));
  await leadsTo({ freeze: 4 }, [[3, 1, 2], [4]]);
  await leadsTo({ thaw: 4 }, oneGroup(4));
  await leadsTo({ cut: { from: 1, to: 4 } }, [[1], [4, 2, 3]]);
  await leadsTo({ heal: true }, oneGroup(4));
  await leadsTo({ task: { name: 'b', processes: [1, 2] } }, [
    [2, 1],
    [4, 3],
  ]);
  await leadsTo({ settings: { priority: 'lowest-id' } }, [[1, 2, 3, 4]]);
});

test('a locked room takes back its own but no newcomer, and a removed device is told', async () => {
  const room = await hub.createRoom(BRISK);
  const [first, second] = [await seated(room), await seated(room)];
  await room.step('lock');
  expect((await bare(room)).refusal.why.en).toMatch(/locked/);
  first.close();
  const back = await seated(room, 1, [{ ...first.tickets[0], as: 'reload' }]);
  expect(back.tickets[0].id).toBe(1);

  const claims = [{ ...second.tickets[0], as: 'running' }];
  await room.step({ remove: 2 });
  await expect.poll(() => second.refusal?.why.en).toMatch(/removed/);
  expect((await bare(room, { ...HOST_HELLO, claims })).refusal.why.en).toMatch(/removed/);
  await room.step('unlock');
  expect((await bare(room)).tickets[0].id).toBe(3);
});

test("a closed tab's ticket does not get a removed student past the lock", async () => {
  const room = await hub.createRoom();
  const returning = ({ tickets }) =>
    bare(room, { ...HOST_HELLO, claims: [{ ...tickets[0], as: 'reload' }] });
  const close = async (tab) => {
    tab.socket.disconnect();
    const seat = async () =>
      (await room.snapshot()).processes.find(({ id }) => id === tab.tickets[0].id);
    await expect.poll(seat).toMatchObject({ alive: false });
  };
  const tab = (voter) => bare(room, { ...HOST_HELLO, voter });
  const [spare, , classmate] = [await tab('ana'), await tab('ana'), await tab('ben')];
  await close(spare);
  await close(classmate);
  await room.step({ remove: 2 });
  await room.step('lock');
  expect((await returning(spare)).refusal.why.en).toMatch(/removed/);
  expect((await returning(classmate)).tickets[0].id).toBe(3);
  await room.step({ 'let-back': 2 });
  expect((await returning(spare)).tickets[0].id).toBe(1);
});

test('without --lan it offers no join address, and pages carry a policy fit for plain http', async () => {
  const room = await hub.createRoom();
  expect((await hub.request(`api/rooms/${room.code}/join`)).body).toEqual({ urls: [] });
  const { headers, url } = await fetch(`${room.joinUrl}/?processes=2`);
  expect(url).toBe(`${room.joinUrl}?processes=2`);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self'/);
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
});

test('exam conditions work over HTTP, and a request that names no algorithm runs invitation', async () => {
  const { code } = (await hub.request('api/rooms', {})).body;
  expect(await hub.roomOf(code).snapshot()).toMatchObject({
    algorithm: 'invitation',
    elections: 'automatic',
  });
  expect((await hub.request('api/rooms', { algorithm: 'paxos' })).body.error).toMatch(
    /no algorithm "paxos"/,
  );
  const room = await hub.createRoom({ ...BRISK, algorithm: 'Bully', elections: 'manual' });
  await seated(room, 3);
  const coordinators = async () =>
    (await room.snapshot()).processes.map(({ state }) => state?.coordinator);
  await expect.poll(coordinators).toEqual([null, null, null]);
  expect(await room.step({ crash: 'coordinator' })).toMatchObject({
    status: 409,
    body: { error: expect.stringMatching(/^Nobody leads/) },
  });
  await room.step({ initiate: 1 });
  await expect.poll(coordinators).toEqual([3, 3, 3]);
  for (const step of [{ crash: 'coordinator' }, { initiate: 2 }]) await room.step(step);
  await expect.poll(coordinators).toEqual([2, 2, 3]);
  expect((await room.step({ task: { name: 'b', processes: 1 } })).body.error).toBe(
    'Bully has no tasks.',
  );
});
