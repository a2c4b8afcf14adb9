import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packScenario } from '../../client/learn/links.ts';
import { link, seated } from '../support/devices.ts';
import { sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { BRISK, oneGroup } from '../support/hub.ts';
import { button, openTab, press } from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

test('stray keys, a rewound picture and a lost link take nothing from the presenter', async () => {
  const room = await hub.createRoom({ ...BRISK, algorithm: 'bully' });
  const network = await link(room);
  const page = await (await newProfile()).open(`${network.hub}room/${room.code}#key%3D${room.key}`);
  const menu = page.getByLabel('Algorithm');
  await seated(room, 2);
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const isPaused = async () => (await room.snapshot()).paused;

  // The menu has the focus after a click, and then after Tab.
  for (const key of ['ArrowDown', 'ArrowUp', 'r']) {
    await menu.dispatchEvent('pointerdown');
    await menu.focus();
    await type(key);
  }
  await type('Tab');
  await menu.focus();
  await type('ArrowDown', 'ArrowUp', 'Home', 'r', 'Escape');
  await openTab(page, 'Process');
  await page.getByLabel('Selected').click();
  await type('Enter', ' ');
  await expect.poll(isPaused).toBe(true);
  expect((await room.snapshot()).algorithm).toBe('bully');

  await button(page, 'Resume').waitFor();
  await type(' ');
  await seated(room, 2);
  await expect.poll(room.groups).toEqual(oneGroup(4));
  const rewindAndType = async (key) => {
    await page.getByLabel('Timeline').fill(await page.getByLabel('Timeline').getAttribute('min'));
    await page.getByText('Rewound to').waitFor();
    await type(key);
  };
  await rewindAndType('s');
  const coordinators = async () =>
    (await room.snapshot()).processes.map(({ state }) => state.coordinator);
  await expect.poll(coordinators).toEqual([2, 2, 4, 4]);
  await rewindAndType('h');
  await page.getByText('The network heals').first().waitFor();

  await rewindAndType('l');
  await openTab(page, 'Room');
  const [replay] = await Promise.all([
    page.context().waitForEvent('page'),
    press(page, 'Replay this class'),
  ]);
  await replay.getByLabel('Fault').selectOption({ index: 2 });
  await replay.getByText('Bully · this class').waitFor();
  await replay.close();

  network.setDown(true);
  await page.getByText('Not live.').waitFor();
  await type(' ');
  await page.getByText('The hub did not answer.').waitFor();
  network.setDown(false);
  await expect.poll(() => page.locator('.notice').count()).toBe(0);
});

test('a duplicated tab in a locked room shows no process', async () => {
  const room = await hub.createRoom();
  const tab = await (await newProfile()).open(room.joinUrl);
  await expect.poll(() => tab.title()).toMatch(/^1 /);
  await room.step('lock');
  const [copy] = await Promise.all([
    tab.waitForEvent('popup'),
    tab.evaluate('void open(location.href)'),
  ]);
  await copy.getByText('The room is locked to newcomers.').waitFor();
  expect(await copy.locator('.badge').count()).toBe(0);
});

test('a link opens after a mail program has escaped it, and with no DecompressionStream', async () => {
  const profile = await newProfile();
  await profile.addInitScript('delete window.DecompressionStream');
  const page = await profile.open(`${hub.url}learn#lesson%3Dsplit-and-heal`);
  await expect.poll(() => page.title()).toMatch(/^The network splits/);
  await page.goto(`${hub.url}learn#scenario%3d${packScenario('{title: Mine, processes: 2}')}`);
  await expect.poll(() => page.title()).toMatch(/^Mine/);
});

test('no height rests on a unit that Chrome 100 lacks', () => {
  const sheets = readdirSync('dist/site/assets').filter((name) => name.endsWith('.css'));
  const css = sheets.map((name) => readFileSync(`dist/site/assets/${name}`, 'utf8')).join('');
  const guarded = /@supports \(height: ?1dvh\)\{:root\{--screen:100dvh\}\}/g;
  expect(css).toMatch(guarded);
  expect(css.replace(guarded, '').match(/\d([dsl]v[hw]|r?lh|cq[whib])\b/g)).toBeNull();
});
