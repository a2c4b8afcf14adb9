import { describe, expect, test } from 'vitest';
import { bare, link, seated } from '../support/devices.ts';
import { ownHub, PHONE, sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { oneGroup } from '../support/hub.ts';
import { button, crownedOn, idOf, openProcesses, openTab, press } from '../support/projector.ts';
import { range } from '../support/simulate.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

const seatOf = async (room, id) => (await room.snapshot()).processes[id - 1];
const counterOf = async (room, id) => Number((await seatOf(room, id)).state.group.split('.')[1]);

describe('in a whole browser, which has a back-forward cache', () => {
  const newProfile = sharedBrowser({ needsWholeBrowser: true });

  test('a reload, and Back after navigating away, recover the same id with a fresh number', async () => {
    const room = await hub.createRoom();
    const [, tab] = await openProcesses(await newProfile(), room.joinUrl, 2);
    const leaveAndReturn = async () => {
      await tab.goto(hub.url);
      await expect.poll(room.groups).toEqual(oneGroup(1));
      await tab.evaluate(() => history.back());
    };
    for (const recover of [() => tab.reload(), leaveAndReturn]) {
      await expect.poll(room.groups).toEqual(oneGroup(2));
      const before = await counterOf(room, 2);
      await recover();
      await expect.poll(() => counterOf(room, 2)).toBeGreaterThan(before);
    }
    await expect.poll(room.groups).toEqual(oneGroup(2));
  });
});

test('a duplicated tab gets a new id, also after a reload, and leaves the original alone', async () => {
  const room = await hub.createRoom();
  const profile = await newProfile();
  const [original] = await openProcesses(profile, room.joinUrl, 1);
  const [copy] = await Promise.all([
    profile.waitForEvent('page'),
    original.evaluate(() => void open(location.href)),
  ]);
  await expect.poll(() => idOf(copy)).toBe(2);
  await copy.reload();
  await expect.poll(room.groups).toEqual(oneGroup(2));
  await expect.poll(() => Promise.all([original, copy].map(idOf))).toEqual([1, 2]);
  const { events } = await bare(room, { role: 'watcher' });
  const comings = events.filter(({ id, type }) => id === 1 && type !== 'acted');
  expect(comings).toMatchObject([{ type: 'joined' }]);
});

test('twenty tabs opened at once get twenty ids', async () => {
  const room = await hub.createRoom();
  await room.step('pause');
  const profile = await newProfile(PHONE);
  const tabs = await Promise.all(range(1, 20).map(() => profile.open(room.joinUrl)));
  await expect
    .poll(async () => (await Promise.all(tabs.map(idOf))).sort((a, b) => a - b), { interval: 500 })
    .toEqual(range(1, 20));
});

test('a tab says when the room is paused or the hub is lost, and its buttons crash and recover it', async () => {
  const room = await hub.createRoom();
  const wifi = await link(room);
  const profile = await newProfile(PHONE);
  const [tab] = await openProcesses(profile, wifi.joinUrl, 1);
  await seated(room);
  await expect.poll(() => tab.title()).toMatch(/^1 · member/);
  // The rules may scroll, but the buttons stay in sight.
  expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const { y, height } = await button(tab, 'Crash').boundingBox();
  expect(y + height).toBeLessThanOrEqual(640);
  await room.step('pause');
  await tab.getByText('The room is paused.').waitFor();

  wifi.setDown(true);
  await tab.getByText(/The hub is out of reach.*The room is paused/).waitFor();
  wifi.setDown(false);
  await room.step('resume');
  await expect.poll(() => tab.locator('.warning').innerText()).toBe('');
  wifi.setDown(true);
  await expect.poll(() => tab.title()).toMatch(/^1 ♛ coordinator/);
  wifi.setDown(false);
  await expect.poll(room.groups).toEqual(oneGroup(2));

  await press(tab, 'Crash');
  await expect.poll(room.groups).toEqual([[2]]);
  await expect.poll(() => tab.title()).toBe('1 · crashed');
  await press(tab, 'Recover');
  await expect.poll(room.groups).toEqual(oneGroup(2));
});

test('when the hub is killed and restarted, the class carries on with no click', async () => {
  const first = await ownHub();
  const room = await first.createRoom({
    priority: 'lowest-id',
    timing: { probeEvery: 300, suspectAfter: 1700, maxDelay: 400 },
    network: { delay: 40 },
  });
  const profile = await newProfile();
  const projector = await profile.open(room.projectorUrl);
  const tabs = await openProcesses(profile, room.joinUrl, 4);
  await tabs.pop().close();
  await projector.locator('.dead[data-id="4"]').waitFor();
  await expect.poll(room.groups).toEqual([[1, 2, 3]]);
  await expect.poll(() => crownedOn(projector)).toEqual([1]);
  const { priority, timing, network } = await room.snapshot();
  const counter = await counterOf(room, 1);

  await first.stop('SIGKILL');
  await projector.getByText('The hub is out of reach.').waitFor();
  await ownHub([], first.port);
  await expect.poll(room.groups).toEqual([[1, 2, 3]]);
  expect(await room.snapshot()).toMatchObject({ priority, timing, network });
  await tabs[0].reload();
  await expect.poll(() => counterOf(room, 1)).toBeGreaterThan(counter);
  expect(await idOf((await openProcesses(profile, room.joinUrl, 1))[0])).toBe(5);

  await expect.poll(() => crownedOn(projector)).toEqual([1]);
  await openTab(projector, 'Log');
  // The projector finds its way back in its own time, which may be after the tabs.
  await expect
    .poll(() => projector.locator('.panel').innerText())
    .toMatch(/The hub has restarted[\s\S]*P4 crashes[\s\S]*✓ No group number is used twice/);
  expect((await room.step('pause')).status).toBe(200);
});
