import { mkdtempSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Records } from '../../server/hub/records.ts';
import { Rooms } from '../../server/hub/rooms.ts';
import { bare, HOST_HELLO, seated } from '../support/devices.ts';
import { ownHub } from '../support/fixtures.ts';
import { command, hubOf, temporaryHome } from '../support/hub.ts';
import { range } from '../support/simulate.ts';

const folderOf = ({ port }) => join(temporaryHome(), `port-${port}`);
const fileOf = (hub, { code }) => join(folderOf(hub), `room-${code}.json`);
const claiming = ({ tickets }) => ({ ...HOST_HELLO, claims: [{ ...tickets[0], as: 'running' }] });

async function killAndRestart(hub) {
  await hub.stop('SIGKILL');
  return ownHub([], hub.port);
}

test('with no browser open, a killed hub keeps the key, rules, pause, lock and removals', async () => {
  const hub = await ownHub();
  const room = await hub.createRoom({ priority: 'lowest-id' });
  const student = { ...HOST_HELLO, voter: 'two-tabs' };
  const kept = await bare(room);
  const [removed, spare] = [await bare(room, student), await bare(room, student)];
  spare.socket.disconnect();
  await expect.poll(async () => (await room.snapshot()).processes[2].alive).toBe(false);
  for (const step of [{ network: { loss: 0.5 } }, { remove: 2 }, 'pause', 'lock'])
    await room.step(step);
  const { processes, ...before } = await room.snapshot();

  const again = await killAndRestart(hub);
  expect((await again.request('api/rooms', { code: room.code })).status).toBe(409);
  expect(await room.snapshot()).toMatchObject(before);
  expect((await bare(room)).refusal.why.en).toMatch(/locked/);
  expect((await bare(room, claiming(spare))).refusal.why.en).toMatch(/removed/);
  expect((await bare(room, claiming(removed))).refusal.why.en).toMatch(/removed/);
  expect((await bare(room, claiming(kept))).tickets[0].id).toBe(1);
  expect((await room.step('unlock')).status).toBe(200);
  expect((await (await ownHub()).request(`api/rooms/${room.code}`)).status).toBe(404);
});

test('a hub killed while a class arrives never gives an id twice, nor turns its clock back', async () => {
  const hub = await ownHub();
  const room = await hub.createRoom();
  const arrivals = range(1, 60).map(() => bare(room));
  await Promise.race(arrivals);
  const { time } = await room.snapshot();
  await killAndRestart(hub);
  const given = (await Promise.all(arrivals)).map(({ tickets }) => tickets?.[0].id ?? 0);
  expect(Math.max(...given)).toBeGreaterThan(0);
  expect((await bare(room)).tickets[0].id).toBeGreaterThan(Math.max(...given));
  expect((await room.snapshot()).time).toBeGreaterThan(time);
});

test('only its key starts a room afresh, which has new rules and a process 1', async () => {
  const hub = await ownHub();
  const room = await hub.createRoom();
  const { code, key } = room;
  await bare(room);
  const tab = await seated(room);
  const start = (more) => hub.request('api/rooms', { code, priority: 'lowest-id', ...more });
  expect((await start({ key: 'other', afresh: true })).status).toBe(409);
  await start({ key });
  expect((await room.snapshot()).priority).toBe('highest-id');
  await start({ key, afresh: true });
  await expect.poll(() => tab.tickets[0].id).toBe(1);
  await killAndRestart(hub);
  expect(await room.snapshot()).toMatchObject({ priority: 'lowest-id', processes: [{ id: 1 }] });
});

test('a damaged record is told once and set aside, and costs no other room', async () => {
  const hub = await ownHub();
  const [damaged, sound] = [await hub.createRoom(), await hub.createRoom()];
  writeFileSync(fileOf(hub, damaged), '{"version":1,"ke');
  const again = await killAndRestart(hub);
  expect((await again.request(`api/rooms/${damaged.code}`)).status).toBe(404);
  expect((await sound.step('pause')).status).toBe(200);
  expect((await again.request('api/rooms', { code: damaged.code })).status).toBe(201);
  expect((await again.stop()).stderr).toMatch(/^The record of room \w+ is damaged.*\n$/);
  expect(readdirSync(folderOf(hub))).toContain(`room-${damaged.code}.json.damaged`);
});

test('a folder that cannot be written is told once, and the class goes on', async () => {
  const file = join(temporaryHome(), 'not-a-folder');
  writeFileSync(file, '');
  const hub = await ownHub(['--state-dir', file]);
  const room = await hub.createRoom();
  await seated(room);
  expect((await room.step('pause')).status).toBe(200);
  expect((await hub.stop()).stderr).toMatch(/^Room \w+ cannot be saved.*--state-dir.*\n$/);
});

test("records are the owner's alone, in the user's folder, and --port 0 leaves none", async () => {
  const records = () =>
    readdirSync(temporaryHome(), { recursive: true }).filter((name) =>
      /invitation-election.*json/.test(name),
    );
  const useHubOn = async (port) => {
    const hub = await hubOf(command(['--port', port]));
    onTestFinished(() => hub.stop());
    await hub.createRoom();
    await hub.stop();
    return hub.port;
  };
  const port = await useHubOn(0);
  expect(records()).toEqual([]);
  await useHubOn(port);
  expect(records()).toEqual([expect.stringContaining(`port-${port}`)]);
  const file = join(temporaryHome(), records()[0]);
  const modes = [file, join(file, '..')].map((path) => statSync(path).mode & 0o777);
  // Windows has no such modes, and keeps the whole folder to its user.
  if (process.platform !== 'win32') expect(modes).toEqual([0o600, 0o700]);
});

test('an abandoned room carries on from its record for a year', () => {
  vi.useFakeTimers();
  const folder = mkdtempSync(join(temporaryHome(), 'records-'));
  const rooms = new Rooms(new Records(folder));
  onTestFinished(() => {
    rooms.close();
    vi.useRealTimers();
  });
  const [recent, old] = [364, 366].map((days) => {
    const room = rooms.open({}, 'a');
    const savedAt = new Date(Date.now() - days * 24 * 3_600_000);
    utimesSync(join(folder, `room-${room.code}.json`), savedAt, savedAt);
    return room;
  });
  vi.advanceTimersByTime(32 * 60_000);
  const found = rooms.find(recent.code, 'a');
  expect([found === recent, found.key]).toEqual([false, recent.key]);
  expect(() => rooms.find(old.code, 'a')).toThrow(/no room/);
});
