// Getting into a room, and staying there, from browsers and links as they really are.
import { expect, test } from 'vitest';
import { fillPast, link, seated } from '../support/devices.ts';
import { ownHub, PHONE, sharedBrowser, sharedHub } from '../support/fixtures.ts';
import {
  button,
  crownedOn,
  idOf,
  openProcesses,
  openTab,
  press,
  saved,
} from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

async function startRoom(page, code) {
  await page.getByText('Choose the algorithm').click();
  await page.getByLabel('Code for the new room').fill(code);
  await page.getByLabel('Priority').selectOption('Lowest id');
  await press(page, 'Start a room');
}

test('a code used before is continued, or started afresh as the form says', async () => {
  const room = await hub.createRoom({ code: 'WEEKLY' });
  (await seated(room, 3)).close();
  const page = await (await newProfile()).open(room.projectorUrl);
  await button(page, 'Add 10').waitFor();
  for (const [choice, priority, id] of [
    ['Continue it', 'highest-id', 4],
    ['Start afresh', 'lowest-id', 1],
  ]) {
    await page.goto(hub.url);
    await startRoom(page, 'weekly');
    await press(page, choice);
    await button(page, 'Add 10').waitFor();
    const tab = await seated(room);
    tab.close();
    expect([(await room.snapshot()).priority, tab.tickets[0].id]).toEqual([priority, id]);
  }
  await page.goto(hub.url);
  await page.getByText('Results of earlier classes').click();
  expect(await page.locator('a[href^="results/"]').allInnerTexts()).toEqual([
    expect.stringMatching(/ · Room WEEKLY$/),
  ]);
});

test('an empty room shows the way in, and its controls come with the first process', async () => {
  const room = await hub.createRoom();
  const page = await (await newProfile()).open(room.projectorUrl);
  await button(page, 'Open the first process').waitFor();
  expect(await page.locator('footer button, [role=tab]').allInnerTexts()).toEqual([
    'Pause',
    'Open a process',
    'Add 10',
    'QR code',
  ]);
  const tab = await seated(room);
  await button(page, 'Step').waitFor();
  await page.getByRole('region', { name: 'Rules' }).first().waitFor();
  expect(
    await page.locator('footer :is(button, select, input), [role=tab]').allInnerTexts(),
  ).toEqual(['Pause', 'Step', 'Open a process', 'Add 10', 'QR code', 'Ask', 'Split']);
  expect(await page.getByLabel('Book').count()).toBe(0);
  await press(page, 'More');
  for (const label of ['Book', 'Speed', 'Timeline']) await page.getByLabel(label).waitFor();
  await page.getByRole('tab', { name: 'Network' }).waitFor();
  tab.close();
});

test('a missing room says so on both pages, and a link with a key does not make it', async () => {
  const profile = await newProfile();
  for (const path of ['room/NOSUCH#key=mine', 'join/NOSUCH']) {
    const page = await profile.open(hub.url + path);
    await page.getByText('There is no room with this code.').waitFor();
    expect(await page.locator('body').innerText()).not.toMatch(/Live|first process/);
    await page.getByRole('link', { name: 'Go to the home page' }).waitFor();
  }
  expect((await hub.request('api/rooms/NOSUCH')).status).toBe(404);
});

test('a wrong key is refused, and the right one is taken with a full stop after it', async () => {
  const room = await hub.createRoom();
  const profile = await newProfile();
  const wrong = await profile.open(`${hub.url}room/${room.code}#key=wrong`);
  await wrong.getByText("That is not the room's key.").waitFor();
  expect(await button(wrong, 'Add 10').count()).toBe(0);
  await button(await profile.open(`${room.projectorUrl}.`), 'Add 10').waitFor();
});

test('a lost hub has a sign that cannot be dismissed, and goes when it is back', async () => {
  const room = await hub.createRoom();
  const wifi = await link(room);
  const page = await (await newProfile()).open(`${wifi.hub}room/${room.code}`);
  await button(page, 'QR code').waitFor();
  wifi.setDown(true);
  const sign = page.getByRole('alert').filter({ hasText: 'Not live' });
  await sign.waitFor();
  expect(await button(page, 'Dismiss').count()).toBe(0);
  wifi.setDown(false);
  await sign.waitFor({ state: 'detached' });
});

test('on a slow link the present comes first, and the past joins it without a dropout', async () => {
  const room = await hub.createRoom();
  await fillPast(room, 3);
  await seated(room, 2);
  const slow = await link(room, 10, 500);
  const page = await (await newProfile({ watchesNetwork: true })).newPage();
  const heard = { sockets: 0, bytes: 0 };
  page.on('websocket', (socket) => {
    heard.sockets++;
    socket.on('framereceived', ({ payload }) => {
      heard.bytes += payload.length;
    });
  });
  await page.goto(`${slow.hub}room/${room.code}`);
  await expect.poll(() => crownedOn(page)).toContain(7);
  expect(heard.bytes).toBeLessThan(2_500_000);
  await expect.poll(() => heard.bytes).toBeGreaterThan(3_000_000);
  const chatter = async () => (await saved(page, 'Recording')).split('[99999,').length - 1;
  await expect.poll(chatter, { interval: 500 }).toBe(500);
  await expect.poll(() => crownedOn(page)).toEqual([7]);
  expect(heard.sockets).toBe(1);
});

test('with cookies blocked and no AbortSignal.timeout, a class is given and joined', async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    delete AbortSignal.timeout;
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  const page = await profile.open(`${hub.url}?lang=es`);
  await press(page, 'Crear una sala');
  await button(page, 'Añadir 10').waitFor();
  await page.reload();
  expect(page.url()).not.toContain('key');
  const [tab] = await openProcesses(profile, page.url().replace('/room/', '/join/'), 1);
  await tab.reload();
  await expect.poll(() => idOf(tab)).toBe(1);
  await press(page, 'Añadir 10');
  await expect.poll(() => crownedOn(page)).toEqual([11]);
});

test('on a small phone the join error is on screen, and ?lang=es lasts to the next page', async () => {
  const room = await hub.createRoom();
  const profile = await newProfile({ ...PHONE, viewport: { width: 320, height: 568 } });
  const page = await profile.open(`${hub.url}?lang=es`);
  const join = async (code) => {
    await page.locator('#code').fill(code);
    await press(page, 'Unirme');
  };
  await join('NOSUCH');
  const isOnScreen = (alert) => {
    const { top, bottom } = alert.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  };
  await expect.poll(() => page.getByRole('alert').evaluate(isOnScreen)).toBe(true);
  await join(` ${room.code.toLowerCase()}.`);
  await expect.poll(() => page.title()).toMatch(/^1 ♛ coordinador/);
});

test('the poster closes on the Q of a Cyrillic layout, and leaves the focus on nothing', async () => {
  const page = await (await newProfile()).open((await hub.createRoom()).projectorUrl);
  await button(page, 'QR code').press('Enter');
  await button(page, 'Close').dispatchEvent('keydown', { key: 'й', code: 'KeyQ' });
  await page.locator('dialog').waitFor({ state: 'hidden' });
  await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
});

test('on plain http, "Copied" is said only if it was', async () => {
  const room = await (await ownHub(['--public-url', 'http://lan.test'])).createRoom();
  const profile = await newProfile({ permissions: ['clipboard-read'] });
  const page = await profile.open(room.projectorUrl.replace('127.0.0.1', 'lan.test'));
  await openTab(page, 'Room');
  await press(page, 'Copy terminal command');
  await page.getByText('Copied.').waitFor();
  const secure = await profile.open(room.hub);
  expect(await secure.evaluate(() => navigator.clipboard.readText())).toContain(room.key);
  await page.evaluate(() => {
    document.execCommand = () => false;
  });
  await press(page, 'Copy terminal command');
  await page.getByText('The browser refused to copy it.').waitFor();
});

test('on the home page, a tap on the crown crashes the coordinator, and another restarts it', async () => {
  const page = await (await newProfile()).newPage();
  await page.clock.install();
  await page.goto(hub.url);
  const caption = page.locator('small-election [role=status]');
  await caption.getByText('P5 is the coordinator.').waitFor();
  await page.locator('.crown').click({ force: true });
  await caption.getByText('P5 has crashed.').waitFor();
  await page.clock.runFor(10_000);
  await caption.getByText('P4 is the coordinator now.').waitFor();
  await page.getByRole('button', { name: /^Process 5/ }).press('Enter');
  await page.clock.runFor(10_000);
  await expect.poll(() => crownedOn(page)).toEqual([5]);
});
