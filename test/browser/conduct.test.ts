import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { seated } from '../support/devices.ts';
import { ownHub, PHONE, paint, sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { oneGroup } from '../support/hub.ts';
import {
  button,
  captionOf,
  choose,
  crownedOn,
  figure,
  idOf,
  islandsOf,
  openMore,
  openProcesses,
  openTab,
  press,
  saved,
} from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();
// With reduced motion a process is at once where it belongs, and can be pointed at.
const STILL = { reducedMotion: 'reduce' };

async function opened(profile, action) {
  const [tab] = await Promise.all([profile.waitForEvent('page'), action()]);
  await expect.poll(() => tab.title()).toMatch(/^\d/);
  return tab;
}

test('the lesson of the split, given through the visible controls', async () => {
  const hub = await ownHub(['--public-url', 'http://lan.test']);
  const profile = await newProfile(STILL);
  const projector = await profile.open(hub.url);
  await press(projector, 'Start a room');
  const tabs = [await opened(profile, () => press(projector, 'Open the first process'))];
  const room = hub.roomOf(projector.url().split('/').at(-1));
  tabs.push(
    ...(await openProcesses(
      await newProfile(PHONE),
      room.joinUrl.replace('127.0.0.1', 'lan.test'),
      1,
    )),
  );
  expect(await tabs[1].evaluate(() => isSecureContext)).toBe(false);
  await openMore(projector);
  await projector.getByLabel('Speed').selectOption('5×');
  while (tabs.length < 6) {
    tabs.push(await opened(profile, () => press(projector, 'Open a process')));
  }
  await expect.poll(room.groups).toEqual(oneGroup(6));
  await expect.poll(() => crownedOn(projector)).toEqual([6]);

  // Figures change places while groups form, and could not be pointed at.
  await press(projector, 'Pause');
  for (const walls of [1, 2]) {
    await figure(projector, 2 * walls - 1).click();
    await projector.locator(`[data-id="${2 * walls - 1}"][aria-pressed=true]`).waitFor();
    await figure(projector, 2 * walls).click({ modifiers: ['Shift'] });
    await press(projector, 'Isolate');
    await expect
      .poll(() => projector.locator('.island', { hasText: 'cut off' }).count())
      .toBe(walls);
  }
  await press(projector, 'Resume');
  await expect.poll(room.groups).toEqual([
    [2, 1],
    [4, 3],
    [6, 5],
  ]);
  await expect.poll(() => crownedOn(projector)).toEqual([2, 4, 6]);

  const pauseAtAccept = () => projector.getByLabel('Pause at the next').selectOption('accept');
  const inviters = async () => {
    await button(projector, 'Resume').waitFor();
    const { processes } = await room.snapshot();
    return processes
      .filter(({ state }) => state.status === 'reorganization')
      .map(({ state }) => state.coordinator);
  };
  await pauseAtAccept();
  await press(projector, 'Heal');
  // 4 may find 2 before 6 finds either.
  while (!(await inviters()).includes(6)) {
    const { time } = await room.snapshot();
    await pauseAtAccept();
    await press(projector, 'Resume');
    await expect.poll(room.snapshot).toSatisfy((now) => now.paused && now.time > time);
  }
  await tabs[5].close();
  await expect.poll(() => captionOf(projector)).toMatch(/^P6 crashes/);
  await press(projector, 'Resume');
  await expect.poll(room.groups).toEqual(oneGroup(5));
  await expect.poll(() => tabs[1].title()).toMatch(/^2 · member · group 5\./);
  await openTab(projector, 'Log');
  await projector.getByText('P6 has not announced the new group').first().waitFor();
});

test('the QR code holds the join address, and localhost is never offered', async () => {
  const room = await (await ownHub(['--public-url', 'http://lan.test/class'])).createRoom();
  const profile = await newProfile();
  const projector = await profile.open(room.projectorUrl);
  await projector.getByText(`lan.test/class/join/${room.code}`).first().waitFor();
  await projector.keyboard.press('q');
  await paint(projector);
  const { data, width, height } = PNG.sync.read(await projector.locator('dialog img').screenshot());
  expect(jsQR(data, width, height).data).toBe(`http://lan.test/class/join/${room.code}`);

  const byName = await profile.open(
    `${room.hub}room/${room.code}`.replace('127.0.0.1', 'lan.test'),
  );
  await press(byName, 'QR code');
  await byName.locator('dialog select').selectOption({ index: 1 });
  await expect.poll(() => byName.locator('dialog .address').innerText()).toMatch(/^lan\.test:/);

  const local = await profile.open((await hub.createRoom()).projectorUrl);
  await press(local, 'QR code');
  await local.locator('dialog').getByText('Let phones join').waitFor();
  expect(await local.locator('body').innerText()).not.toMatch(/localhost|127\.0/);
});

test('only the holder of the key conducts, the key never shows, and a reload keeps both', async () => {
  const room = await hub.createRoom();
  const profile = await newProfile({ permissions: ['clipboard-read'] });
  const projector = await profile.open(room.projectorUrl);
  const rack = await opened(profile, () => press(projector, 'Add 10'));
  await expect.poll(room.groups).toEqual(oneGroup(10));
  await projector.goto(room.projectorUrl.replace(room.key, 'wrong'));
  await projector.getByRole('alert').waitFor();
  await projector.reload();
  await expect.poll(() => crownedOn(projector)).toEqual([10]);
  await openTab(projector, 'Room');
  await press(projector, 'Copy terminal command');
  expect(await projector.evaluate(() => navigator.clipboard.readText())).toBe(
    `invitation-election join ${room.joinUrl} --processes 10 --key ${room.key}`,
  );
  expect(projector.url() + rack.url() + (await projector.content())).not.toContain(room.key);

  const student = await newProfile();
  const watcher = await student.open(projector.url());
  await expect.poll(() => crownedOn(watcher)).toEqual([10]);
  expect([
    await button(projector, 'Pause').count(),
    await button(watcher, 'Pause').count(),
  ]).toEqual([1, 0]);
  await (await student.open(rack.url())).getByText("This needs the room's key.").waitFor();

  await rack.close();
  await expect.poll(room.groups).toEqual([]);
});

test('faults, the clock and the network all work by keyboard', async () => {
  const room = await hub.createRoom();
  await seated(room, 4);
  const projector = await (await newProfile(STILL)).open(room.projectorUrl);
  const leadsTo = async (keys, groups) => {
    await projector.keyboard.press('Escape');
    await projector.keyboard.type(keys);
    await expect.poll(room.groups).toEqual(groups);
    await expect
      .poll(() => crownedOn(projector))
      .toEqual(groups.map(([coordinator]) => coordinator));
  };
  await expect.poll(() => crownedOn(projector)).toEqual([4]);
  await leadsTo('3,4c', oneGroup(2));
  await leadsTo('3,4r', oneGroup(4));
  await leadsTo('s', [
    [2, 1],
    [4, 3],
  ]);
  await leadsTo('h', oneGroup(4));
  await leadsTo('1,4x', [[1], [4, 2, 3]]);
  await projector.keyboard.type('+ ');
  await expect.poll(room.snapshot).toMatchObject({ paused: true, speed: 2 });
  await openMore(projector);
  await projector.keyboard.press('n');
  await projector.getByLabel('Loss').press('ArrowRight');
  await expect.poll(room.snapshot).toMatchObject({ network: { loss: 0.01 } });
  await projector.keyboard.press('?');
  const listed = projector.locator('.keys dt:visible kbd:first-child');
  await expect
    .poll(() => listed.allInnerTexts())
    .toEqual(['Space', 'PageDown', 'Q', 'K', 'C', 'Y', 'S', 'H']);
  await projector.getByText('More keys').press('Enter');
  await projector.getByText('Isolate').waitFor();
});

test('a drawn loop selects, the inspector shows timers, and impossible rules are refused', async () => {
  const room = await hub.createRoom();
  await seated(room, 3);
  const projector = await (await newProfile(STILL)).open(room.projectorUrl);
  await expect.poll(room.groups).toEqual(oneGroup(3));
  await expect.poll(() => crownedOn(projector)).toEqual([3]);
  await openMore(projector);
  const { x, y, width, height } = await figure(projector, 1).boundingBox();
  await projector.mouse.move(x - 9, y - 9);
  await projector.mouse.down();
  for (const corner of [
    [x + width + 9, y - 9],
    [x + width + 9, y + height],
    [x - 9, y + height],
  ])
    await projector.mouse.move(...corner);
  await projector.mouse.up();
  await projector.getByRole('heading', { name: 'Process 1 · running' }).waitFor();
  await projector.getByText('Gives up on its coordinator in').waitFor();
  await press(projector, 'Give task');
  await expect.poll(room.groups).toEqual([[1], [3, 2]]);

  await openTab(projector, 'Room');
  await projector.getByText('Timing').click();
  await projector.getByLabel('Suspect after').fill('500');
  await press(projector, /^Apply/);
  expect(await projector.getByRole('alert').innerText()).toMatch(
    /healthy processes would be suspected/,
  );
});

test('a live run is rewound, saved, reopened and scrubbed to the same pictures', async () => {
  const room = await hub.createRoom();
  const profile = await newProfile(STILL);
  await seated(room, 2);
  const [third] = await openProcesses(profile, room.joinUrl, 1);
  expect(await idOf(third)).toBe(3);
  const projector = await profile.open(room.projectorUrl);
  await expect.poll(room.groups).toEqual(oneGroup(3));
  const { time, processes } = await room.snapshot();
  await third.close();
  await projector.locator('.crashed[data-id="3"]').waitFor();
  await expect.poll(() => crownedOn(projector)).toEqual([2]);

  const pictureThen = async (page) => {
    await openMore(page);
    await page.getByLabel('Timeline').fill(String(time));
    await expect.poll(() => islandsOf(page)).toEqual([`Group ${processes[2].state.group}`]);
    await expect.poll(() => captionOf(page)).toMatch(/P3 is the coordinator\.$/);
    return page
      .locator('.process')
      .evaluateAll((all) => all.map((each) => each.getAttribute('aria-label')));
  };
  const rewound = await pictureThen(projector);
  expect((await room.snapshot()).paused).toBe(false);
  await projector.keyboard.press('l');
  await expect.poll(() => crownedOn(projector)).toEqual([2]);

  const recording = await saved(projector, 'Recording');
  expect(recording).not.toContain(room.key);
  await projector.close();
  const replay = await profile.open(`${hub.url}learn`);
  await choose(replay, recording);
  expect(await pictureThen(replay)).toEqual(rewound);
  await replay.getByLabel('Speed').selectOption('10×');
  await press(replay, 'Play');
  await expect.poll(() => crownedOn(replay)).toEqual([2]);
});
