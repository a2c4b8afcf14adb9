import { expect, test } from 'vitest';
import { WAITS } from '../../server/hub/waits.ts';
import { bare, host, link, seated } from '../support/devices.ts';
import { ownHub, QUICK_PINGS, sharedHub } from '../support/fixtures.ts';
import { BRISK, oneGroup } from '../support/hub.ts';
import { range } from '../support/simulate.ts';

const hub = sharedHub();
const idsOf = (devices) => devices.map(({ tickets }) => tickets[0].id);
const isAlone = ({ host }) =>
  [...host.processes.values()].every(({ state }) => state.roster.length === 1);

/** The hub treats a room of over 100 as large. */
const HALL = 110;

test('the phones of a hall drop together, carry on alone, and return with their ids and nothing stale', async () => {
  const room = await hub.createRoom({
    timing: { probeEvery: 800, suspectAfter: 2500, maxDelay: 500 },
    network: { delay: 100 },
  });
  const wifi = await link(room);
  const areAllSeated = () =>
    expect.poll(async () => (await room.groups()).length, { interval: 250 }).toBe(HALL);
  // One process plays all the phones, and each merge costs it n² messages. So they arrive in a
  // pause, to merge only once. On a busy machine the hub then slows the room, up to ten times.
  const mergeIntoOne = async () => {
    await room.step('resume');
    await expect.poll(room.groups, { interval: 250, timeout: 70_000 }).toEqual(oneGroup(HALL));
  };
  await room.step('pause');
  const phones = range(1, HALL).map(() => host(wifi));
  await areAllSeated();
  await mergeIntoOne();
  const ids = idsOf(phones);

  wifi.setDown(true);
  await expect.poll(() => phones.every((phone) => !phone.online && isAlone(phone))).toBe(true);
  // While no time passes, a suspicion that the room hears of can only be an old one.
  await room.step('pause');
  const watcher = await bare(room, { role: 'watcher' });
  const before = watcher.events.length;
  wifi.setDown(false);
  await areAllSeated();
  expect(idsOf(phones)).toEqual(ids);
  const reasons = () => watcher.events.slice(before).flatMap(({ reason }) => reason ?? []);
  await expect.poll(reasons).toEqual(Array(HALL).fill('resumes'));
  await mergeIntoOne();
}, 180_000);

test.skipIf(process.platform === 'win32')(
  'the class carries on after the hub has slept',
  async () => {
    const sleeper = await ownHub([], 0, QUICK_PINGS);
    const room = await sleeper.createRoom();
    const tabs = [await seated(room), await seated(room), await seated(room)];
    await expect.poll(room.groups).toEqual(oneGroup(3));
    sleeper.child.kill('SIGSTOP');
    await expect.poll(() => tabs.every((tab) => !tab.online && isAlone(tab))).toBe(true);
    sleeper.child.kill('SIGCONT');
    await expect.poll(() => tabs.every((tab) => tab.online && !isAlone(tab))).toBe(true);
    await expect.poll(room.groups).toEqual(oneGroup(3));
    expect(idsOf(tabs)).toEqual([1, 2, 3]);
  },
);

test('a device that missed a change of rules starts again under the new ones', async () => {
  const room = await hub.createRoom();
  await seated(room);
  const wifi = await link(room);
  await seated(wifi);
  wifi.setDown(true);
  await expect.poll(async () => (await room.snapshot()).processes[1].alive).toBe(false);
  await room.step({ settings: { priority: 'lowest-id' } });
  wifi.setDown(false);
  await expect.poll(room.groups).toEqual([[1, 2]]);
});

test('a bully room that has outlived its hub has one coordinator again', async () => {
  const first = await ownHub();
  const room = await first.createRoom({ ...BRISK, algorithm: 'bully' });
  const rack = await seated(room, 10);
  await expect.poll(room.groups).toEqual(oneGroup(10));
  await first.stop();
  const leads = ({ id, view }) => view.belief.coordinator === id;
  await expect.poll(() => [...rack.host.processes.values()].every(leads)).toBe(true);
  await ownHub([], first.port);
  await expect.poll(room.groups).toEqual(oneGroup(10));
});

test('under bully, a phone that was away only during a pause does not start again', async () => {
  const room = await hub.createRoom({ ...BRISK, algorithm: 'bully' });
  const wifi = await link(room);
  const phone = await seated(wifi);
  await expect.poll(room.groups).toEqual([[1]]);
  await room.step('pause');
  await expect.poll(() => phone.pace).toBe(0);
  const life = phone.host.processes.get(1);
  wifi.setDown(true);
  await expect.poll(room.groups).toEqual([]);
  wifi.setDown(false);
  await expect.poll(room.groups).toEqual([[1]]);
  expect(phone.host.processes.get(1)).toBe(life);
});

test('a hub that is given no waits notices a silent device in 7 s, and awaits a class for 20 s', async () => {
  const { code } = await hub.createRoom();
  const handshake = await fetch(`${hub.url}socket.io/?EIO=4&transport=polling&room=${code}`);
  const { pingInterval, pingTimeout } = JSON.parse((await handshake.text()).slice(1));
  expect([pingInterval, pingTimeout, WAITS.devicesToReturn]).toEqual([2000, 5000, 20_000]);
});
