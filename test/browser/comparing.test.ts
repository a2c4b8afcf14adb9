import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hueOf } from '../../client/common/colours.ts';
import { seated } from '../support/devices.ts';
import { sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { BRISK, oneGroup } from '../support/hub.ts';
import {
  button,
  choose,
  crownedOn,
  figure,
  openProcesses,
  openTab,
  press,
} from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();
const STILL = { reducedMotion: 'reduce' };

const lane = (page, name) => page.getByRole('region', { name, exact: true });
const cellsOf = (page, name) => page.getByRole('row', { name }).getByRole('cell').allTextContents();
const crowns = (page, ids, within?) =>
  expect.poll(async () => (await crownedOn(page, within)).toSorted()).toEqual(ids);

test('bully and invitation meet one split in a class, which is then replayed', async () => {
  const room = await hub.createRoom({ ...BRISK, algorithm: 'bully' });
  const profile = await newProfile(STILL);
  await openProcesses(profile, room.joinUrl, 1);
  await seated(room, 3);
  await expect.poll(room.groups).toEqual(oneGroup(4));
  const projector = await profile.open(room.projectorUrl);
  await openTab(projector, 'Messages');
  await projector.getByText('✓ One coordinator: the running process of highest priority').waitFor();
  const splitAndHeal = async () => {
    await press(projector, 'Split');
    await crowns(projector, [2, 4]);
    await press(projector, 'Heal');
    await button(projector, 'Split').waitFor();
  };

  await splitAndHeal();
  for (const tab of ['Messages', 'Log']) {
    await openTab(projector, tab);
    await projector.locator('.checks .bad').getByText('P2 and P4 each claim').waitFor();
  }
  expect(await crownedOn(projector)).toEqual([2, 4]);

  await projector.getByLabel('Algorithm').first().selectOption('invitation');
  await expect
    .poll(() => projector.locator('.island .name').allTextContents())
    .toEqual([expect.stringMatching(/^Group 4/)]);
  await expect.poll(room.groups).toEqual(oneGroup(4));
  await splitAndHeal();
  await expect.poll(room.groups).toEqual(oneGroup(4));
  await crowns(projector, [4]);
  expect(await projector.locator('.checks .bad').count()).toBe(0);

  await openTab(projector, 'Room');
  const [replay] = await Promise.all([
    profile.waitForEvent('page'),
    press(projector, 'Replay this class'),
  ]);
  await replay.getByRole('heading', { name: `Replay: Room ${room.code}` }).waitFor();
  await replay.getByRole('heading', { name: /^Network healed \(\d:\d\d\) in the end/ }).waitFor();
  expect(await replay.getByRole('rowheader').allInnerTexts()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Invitation · this class/),
      expect.stringMatching(/^Bully · simulated/),
    ]),
  );
  // The class's own run goes with the page that lent it.
  await projector.close();
  await replay.reload();
  await replay.getByRole('alert').getByText('every row is simulated').waitFor();
  await replay.keyboard.press('PageUp');
  await replay.getByRole('heading', { name: /^Split/ }).waitFor();
  await replay.keyboard.press('End');
  await press(replay, 'Split');
  await replay.getByRole('heading', { name: /^Split/ }).waitFor();
  await replay.keyboard.press('End');
  await crowns(replay, [2, 4], '.lane[aria-label=Bully]');
  await press(replay, 'Heal');
  await replay.getByRole('heading', { name: /^Network healed/ }).waitFor();
  await replay.keyboard.press('End');
  await crowns(replay, [4], '.lane[aria-label=Invitation]');
  await expect
    .poll(() => cellsOf(replay, 'Bully'))
    .toEqual([
      '✕ Two coordinators (P2 and P4): its promise is broken.',
      '—',
      '0',
      expect.any(String),
    ]);
  expect(await room.snapshot()).toMatchObject({ paused: false });
  expect(await room.groups()).toEqual(oneGroup(4));
});

test('a follower’s icon takes its new coordinator’s colour, though its title is the same', async () => {
  const room = await hub.createRoom({ ...BRISK, algorithm: 'bully', elections: 'manual' });
  const [tab] = await openProcesses(await newProfile(), room.joinUrl, 1);
  await seated(room, 2);
  await room.step('admit');
  const icon = async () =>
    decodeURIComponent(await tab.locator('link[rel=icon]').getAttribute('href'));
  await room.step({ initiate: 3 });
  await expect.poll(icon).toContain(hueOf(3));
  await room.step({ crash: 3 });
  await room.step({ initiate: 2 });
  await expect.poll(icon).toContain(hueOf(2));
});

test('a tab has the colour that the projector gives its group, where that is not its id’s', async () => {
  const room = await hub.createRoom({ ...BRISK, elections: 'manual' });
  const profile = await newProfile(STILL);
  const [tab] = await openProcesses(profile, room.joinUrl, 1);
  await seated(room, 7);
  await room.step({ crash: 2 });
  const projector = await profile.open(room.projectorUrl);
  await crowns(projector, [1, 3, 4, 5, 6, 7, 8]);
  // P8 has the colour of P1's id, and P2 has left its own free.
  expect(await figure(projector, 1).getAttribute('style')).toContain(hueOf(2));
  await expect.poll(() => tab.locator('.badge').getAttribute('style')).toContain(hueOf(2));
});

test('a bully room gathers newcomers until a fault, and its tabs fetch only bully', async () => {
  const room = await hub.createRoom({ ...BRISK, algorithm: 'bully' });
  const students = await newProfile({ watchesNetwork: true });
  const scripts = [];
  students.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.url()),
  );
  await openProcesses(students, room.joinUrl, 3);
  await expect.poll(room.groups).toEqual(oneGroup(3));

  // Each is a name that only one algorithm's rules or guide have.
  const names = ['takes-over', 'request-vote', 'i-am-coordinator', 'drops-copy', 'are-you-there'];
  const namesFetched = async () => {
    const code = await Promise.all(
      [...new Set(scripts)].map(async (url) => (await fetch(url)).text()),
    );
    return names.filter((name) => code.some((each) => each.includes(name)));
  };
  expect(await namesFetched()).toEqual(['takes-over']);

  const projector = await (await newProfile(STILL)).open(room.projectorUrl);
  await room.step({ crash: 3 });
  await students.open(room.joinUrl);
  await button(projector, 'Admit').waitFor();
  // Replacing the coordinator takes longer than newcomers are gathered for.
  await expect.poll(room.groups).toEqual(oneGroup(2));
  await press(projector, 'Admit');
  await expect.poll(room.groups).toEqual([[4, 1, 2]]);

  await room.step({ settings: { algorithm: 'ring' } });
  await expect.poll(namesFetched).toEqual(['takes-over', 'drops-copy']);
});

test('a lesson is compared: the table follows the moment, a fault reaches all, and the chart saves', async () => {
  const page = await (await newProfile(STILL)).open(`${hub.url}learn#lesson=member-crashes`);
  await openTab(page, 'Room');
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await page.getByRole('checkbox', { name: 'Ring' }).click();
  await expect
    .poll(() => page.locator('.lane h2').allTextContents())
    .toEqual(['Invitation', 'Bully', 'Raft']);

  await page.getByLabel('Timeline').fill('500');
  await figure(lane(page, 'Raft'), 5).click();
  await press(page, 'Crash');
  await page.getByRole('heading', { name: 'What if? A member crashes' }).waitFor();
  await page.getByLabel('Timeline').fill('1501');
  await page.getByRole('heading', { name: /^Crash of P5 1\ss later/ }).waitFor();
  expect(await cellsOf(page, 'Bully')).toEqual([
    '… Still electing. Nobody leads.',
    '—',
    '0',
    expect.any(String),
  ]);
  await press(page, 'Outcome');
  await expect.poll(() => page.locator('td.messages').allTextContents()).toEqual(['18', '19', '7']);
  expect(await page.locator('.process.dead[data-id="5"]').count()).toBe(3);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save as SVG').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^<svg.*Crash of P5.*>100<.*Raft/s);

  // Five processes are too few for these removals, so the chart leaves that size out.
  await choose(
    page,
    '{title: Removals, processes: 16, steps: [settle, {remove: 9}, {remove: 8}, settle]}',
  );
  await page
    .locator('growth-chart img[alt*=". 16: "][alt*=". 50: "]:not([alt*=". 5: "])')
    .waitFor();
  expect(await page.locator('growth-chart').innerText()).not.toContain('cannot be run');
  await page.goBack();
  await page.getByRole('heading', { name: 'A member crashes', exact: true }).waitFor();
  await press(page, 'Crash the leader');

  await choose(page, 'processes: 3\nsteps: [{crash: 9}]');
  await page.getByRole('alert').getByText('There is no process 9').waitFor();
  await press(page, 'Back to the scenario');
  await page.getByRole('heading', { name: 'A member crashes', exact: true }).waitFor();
});
