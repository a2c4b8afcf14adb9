import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { violationsOn } from '../support/axe.ts';
import { link } from '../support/devices.ts';
import { ownHub, PHONE, sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { oneGroup } from '../support/hub.ts';
import {
  button,
  choose,
  crownedOn,
  openProcesses,
  openTab,
  press,
  saved,
} from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();
const STILL = { reducedMotion: 'reduce' };
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

const newPhone = async (room) =>
  (await openProcesses(await newProfile(SMALL_PHONE), room.joinUrl, 1))[0];
const sees = (page, words) => page.locator('.question').getByText(words).waitFor();
const barsOn = (page) =>
  page
    .locator('.bars li')
    .allInnerTexts()
    .then((all) => all.map((bar) => bar.replace(/\s+/g, ' ')));

async function vote(page, name) {
  await page.locator('answer-pad').getByRole('button', { name, exact: true }).click();
  await sees(page, 'Vote counted');
}

test('three phones are asked who will lead, and each is told the truth', async () => {
  const room = await hub.createRoom();
  const phones = [await newPhone(room), await newPhone(room), await newPhone(room)];
  await expect.poll(room.groups).toEqual(oneGroup(3));
  const projector = await (await newProfile(STILL)).open(room.projectorUrl);
  await expect.poll(() => crownedOn(projector)).toEqual([3]);
  await projector.keyboard.type('3cy');
  await sees(projector, 'Ask the class');
  await expect.poll(room.snapshot).toMatchObject({ paused: true, poll: null });
  await projector.keyboard.press('Enter');
  for (const phone of phones) await sees(phone, 'Who will lead?');
  expect(await phones[0].evaluate(() => document.documentElement.scrollHeight)).toBe(568);
  await vote(phones[0], 'P1');
  await vote(phones[0], 'P2');
  await sees(phones[0], 'Vote counted: P2.');
  await vote(phones[1], 'P1');
  await vote(phones[2], 'P2');
  await sees(projector, '3 votes');
  expect(await barsOn(projector)).toEqual([]);
  await press(projector, 'Show the bars');
  await expect.poll(() => barsOn(projector)).toEqual(['P2 2', 'P1 1']);

  await projector.emulateMedia({ forcedColors: 'active' });
  const drawn = (bar) => getComputedStyle(bar).borderBottomWidth !== '0px';
  expect(await projector.locator('.bars i').first().evaluate(drawn)).toBe(true);
  await projector.emulateMedia({ forcedColors: 'none' });

  expect(await violationsOn(phones[0])).toEqual([]);

  await room.step('step');
  await sees(phones[0], 'The vote is closed');
  expect(await button(projector, 'Reveal now').isDisabled()).toBe(true);
  const isPaused = async () => (await room.snapshot()).paused;
  await expect.poll(isPaused).toBe(true);
  await press(projector, 'Resume');
  // A reload would cancel the request.
  await expect.poll(isPaused).toBe(false);
  await projector.reload();
  await sees(projector, 'Right answer: P2');
  await sees(projector, '2 of 3 got it right');
  const told = () => Promise.all(phones.map((phone) => phone.getByRole('alert').innerText()));
  await expect.poll(told).toEqual(['✓ Right!', '✕ Not quite', '✓ Right!']);

  const viewer = await projector.context().open(`${hub.url}learn`);
  await choose(viewer, await saved(projector, 'Recording'));
  await button(viewer, 'Play').waitFor();
  await viewer.keyboard.press('End');
  await expect.poll(() => barsOn(viewer)).toEqual(['✓ P2 2', 'P1 1']);
  // At the moment of asking nobody had voted, and the answer was not known.
  await openTab(viewer, 'Log');
  await viewer.locator('.log button', { hasText: '?' }).click();
  await expect.poll(() => barsOn(viewer)).toEqual(['P2 2', 'P1 1']);
  await sees(viewer, '3 votes');
  await viewer.close();

  // Then each retraces that election. P1 does so by keyboard, with a reload on the way.
  await press(projector, 'Ask');
  await projector.getByRole('button', { name: /Your move · Crash of P3/ }).click();
  const [phone] = phones;
  await sees(phone, 'You are P1');
  await sees(phones[1], 'You are P2');
  await sees(phone, 'You have not heard from P3');
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await violationsOn(phone)).toEqual([]);
  await phone.getByRole('button', { name: /Start alone/ }).focus();
  await phone.keyboard.press('Enter');
  await sees(phone, 'Right!');
  await sees(projector, '1 started');
  await phone.reload();
  await sees(phone, 'Rule 6');
  await press(phone, 'Next move');
  await phones[1].getByRole('button', { name: /Keep waiting/ }).click();
  await sees(phones[1], 'Not quite');
  await projector.keyboard.press('j');
  await sees(projector, 'once three students have answered');
  const third = await (await newProfile()).open(`${room.hub}room/${room.code}`);
  await third.getByRole('button', { name: /Keep waiting/ }).click();
  await third.close();
  await expect
    .poll(() => projector.locator('class-marks').innerText())
    .toMatch(/6\. Recover\s+1 of 3 right.*by 2 students:\s+I keep waiting/s);
  expect(await violationsOn(projector)).toEqual([]);
  await projector.keyboard.press('y');
  await sees(projector, 'A new one ends it');
  await press(projector, 'Cancel');
  await room.step('resume');
  await button(projector, 'Done').waitFor();
  // The count has closed, and a reload still keeps a move.
  await phone.locator('.option').first().click();
  await phone.reload();
  await expect.poll(() => phone.locator('.pips :is(.right, .wrong)').count()).toBe(2);
  await projector.keyboard.press('e');
  await expect.poll(async () => (await room.snapshot()).poll).toBeNull();
});

test('a vote lasts through a reload, a late arrival, a dropped link and a hub restart', async () => {
  const first = await ownHub();
  const room = await first.createRoom();
  const projector = await (await newProfile()).open(room.projectorUrl);
  const wifi = await link(room);
  const [steady, flaky] = [await newPhone(room), await newPhone(wifi)];
  const markup = '<img src=x onerror="window.hit=1">';
  await room.step({ ask: { text: markup, choices: [markup, 'b'], right: 2 } });
  await vote(steady, markup);
  await steady.reload();
  await sees(steady, 'Vote counted');
  expect(await steady.locator('img').count()).toBe(0);

  const watcher = await (await newProfile()).open(`${room.hub}room/${room.code}`);
  await vote(watcher, 'b');
  wifi.setDown(true);
  await flaky.getByText(/hub/).waitFor();
  await press(flaky, 'b');
  await sees(flaky, 'Not sent yet');
  await first.stop('SIGKILL');
  await ownHub([], first.port);
  wifi.setDown(false);
  await sees(flaky, 'Vote counted');
  await sees(projector, '3 votes');

  await press(projector, 'Reveal now');
  await sees(steady, 'Not quite');
  for (const page of [flaky, watcher]) await sees(page, 'Right!');
});

test('a lecturer’s own question is voted on twice, and is in the results', async () => {
  const room = await hub.createRoom();
  const phones = [await newPhone(room), await newPhone(room)];
  // Otherwise the crash of P2, further on, might start no election.
  await expect.poll(room.groups).toEqual(oneGroup(2));
  const projector = await (await newProfile(STILL)).open(room.projectorUrl);
  await press(projector, 'Ask');
  await projector.getByRole('button', { name: 'Write your own question' }).click();
  for (const words of ['<b>Why</b> 1 y?', 'Because', 'No reason']) {
    await projector.keyboard.type(words);
    await projector.keyboard.press('Tab');
  }
  const right = projector.getByLabel('right choice');
  await right.fill('a');
  expect(await right.evaluate((field) => getComputedStyle(field).webkitTextSecurity)).toBe('disc');
  await press(projector, 'Ask the class');
  await vote(phones[0], 'Because');
  await vote(phones[1], 'No reason');
  await projector.locator('button.primary', { hasText: 'Vote again' }).click();
  await sees(phones[1], 'Vote again');
  await vote(phones[1], 'No reason');
  await press(projector, 'Reveal now');
  const both = ['✓ Because 1 → 0', 'No reason 1 → 1'];
  await expect.poll(() => barsOn(projector)).toEqual(both);
  expect(await violationsOn(projector)).toEqual([]);

  await room.step({ ask: { text: 'Who will lead?', about: 'coordinators' } });
  await vote(phones[0], 'P2');
  for (const step of ['resume', { crash: 2 }, { settings: { priority: 'lowest-id' } }])
    await room.step(step);
  for (const page of [projector, phones[0]]) await sees(page, 'nobody is marked');

  const page = await projector.context().open(`${hub.url}results/${room.code}`);
  await expect.poll(() => barsOn(page)).toEqual([...both, 'P2 1']);
  expect(await page.locator('.hardest li').allInnerTexts()).toEqual([
    expect.stringMatching(/^<b>Why<\/b> 1 y\?\s+100% got it wrong/),
  ]);
  expect(await violationsOn(page)).toEqual([]);
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download as CSV')]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('<b>Why</b> 1 y?,,Because,1,0,1');
  await page.evaluate((code) => localStorage.setItem(`key ${code}`, 'wrong'), room.code);
  await press(page, 'Download as CSV');
  expect(await page.getByRole('alert').innerText()).toBe("That is not the room's key.");
  await phones[0].goto(page.url());
  await phones[0].getByText('Only the presenter can see the results').waitFor();
});

test('the presenter’s key takes Crash off the phones, and puts it back', async () => {
  const room = await hub.createRoom();
  const phone = await newPhone(room);
  const projector = await (await newProfile()).open(room.projectorUrl);
  await button(projector, 'Ask').waitFor();
  await projector.keyboard.press('z');
  await button(phone, 'Crash').waitFor({ state: 'detached' });
  await openTab(projector, 'Room');
  await press(projector, 'Put Crash back on the phones');
  await button(phone, 'Crash').waitFor();
});
