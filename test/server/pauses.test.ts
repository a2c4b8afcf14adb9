// A lecturer's pause or freeze outlasts any outage.
import { expect, test } from 'vitest';
import { bare, host, link, roomTimePasses, seated } from '../support/devices.ts';
import { ownHub, sharedHub } from '../support/fixtures.ts';
import { BRISK, oneGroup } from '../support/hub.ts';

const hub = sharedHub();
const statesOf = async (room) => (await room.snapshot()).processes.map(({ state }) => state);

/** Lets more real time pass than any process would wait for its coordinator. */
async function outlastSuspicion() {
  await roomTimePasses(await hub.createRoom(), BRISK.timing.suspectAfter + 500);
}

test('a paused class is the same paused group after its hub is killed and restarted', async () => {
  const first = await ownHub();
  const room = await first.createRoom();
  const devices = [await seated(room), await seated(room), await seated(room)];
  await expect.poll(room.groups).toEqual(oneGroup(3));
  await room.step('pause');
  await expect.poll(() => devices.map(({ pace }) => pace)).toEqual([0, 0, 0]);
  const before = await statesOf(room);

  await first.stop('SIGKILL');
  await outlastSuspicion();
  await ownHub([], first.port);
  await expect.poll(() => statesOf(room)).toEqual(before);
  expect((await room.snapshot()).paused).toBe(true);
  await room.step('resume');
  await roomTimePasses(room, BRISK.timing.suspectAfter + 500);
  expect(await statesOf(room)).toEqual(before);
});

test('a phone that drops out of a paused room stays paused, and a frozen one frozen', async () => {
  const room = await hub.createRoom();
  const wifi = await link(room);
  const [member, frozen] = [await seated(wifi), await seated(wifi)];
  await seated(room);
  await expect.poll(room.groups).toEqual(oneGroup(3));
  for (const step of ['pause', { freeze: 2 }]) await room.step(step);
  await expect.poll(() => [member.pace, frozen.host.processes.get(2).frozen]).toEqual([0, true]);
  const before = await room.snapshot();

  wifi.setDown(true);
  await outlastSuspicion();
  wifi.setDown(false);
  await expect.poll(room.snapshot).toEqual(before);
  await room.step({ thaw: 2 });
  await expect.poll(() => frozen.host.processes.get(2).frozen).toBe(false);
});

test('a phone that returns to a paused room does nothing while its first frame is on the way', async () => {
  const room = await hub.createRoom();
  const wifi = await link(room);
  const phone = await seated(wifi);
  await expect.poll(room.groups).toEqual([[1]]);
  wifi.setDown(true);
  await expect.poll(room.groups).toEqual([]);
  await room.step('pause');
  const watcher = await bare(room, { role: 'watcher' });
  const before = watcher.events.length;

  const release = wifi.holdFrom('["frame"');
  wifi.setDown(false);
  await expect.poll(() => phone.online).toBe(true);
  await roomTimePasses(await hub.createRoom(), 2 * BRISK.timing.probeEvery);
  release();
  const reasons = () => watcher.events.slice(before).flatMap(({ reason }) => reason ?? []);
  await expect.poll(reasons).toContain('resumes');
  expect(reasons()).toEqual(['resumes']);
});

test('a device that cannot fetch its algorithm crashes visibly', async () => {
  const room = await hub.createRoom();
  const device = host(room, 1, [], () => Promise.reject(new Error('offline')));
  await expect.poll(() => device.reasons).toEqual(['Error: offline']);
  await expect.poll(room.snapshot).toMatchObject({ processes: [{ alive: false }] });
});

test('300 that refuse each other’s invitations stay within the hub’s rate limit, jitter and all', async () => {
  const room = await hub.createRoom({
    network: { jitter: 100 },
  });
  await room.step('pause');
  const racks = [await seated(room, 150), await seated(room, 150)];
  // On a busy machine the first rack may get to an accept before the second has been invited.
  do {
    await room.step({ until: 'accept' });
    const isPaused = async () => (await room.snapshot()).paused;
    await expect.poll(isPaused, { interval: 500, timeout: 60_000 }).toBe(true);
    // A rack that a busy machine holds up for 5 s takes that for sleep, and connects again.
    await expect.poll(() => racks.map(({ online }) => online)).toEqual([true, true]);
    expect(racks.flatMap(({ refusals }) => refusals)).toEqual([]);
  } while (!racks[1].reasons.includes('refuses-lower'));
});
