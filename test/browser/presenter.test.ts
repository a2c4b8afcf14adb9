// The presenter's keys, and signs of what lasts.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seated } from '../support/devices.ts';
import { PHONE, sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { oneGroup } from '../support/hub.ts';
import {
  captionOf,
  crownedOn,
  frame,
  openMore,
  openProcesses,
  openTab,
  press,
} from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

async function classOf(size, viewport = { width: 1280, height: 720 }) {
  const room = await hub.createRoom();
  await seated(room, size);
  const page = await (await newProfile({ reducedMotion: 'reduce', viewport })).open(
    room.projectorUrl,
  );
  await expect.poll(room.groups).toEqual(oneGroup(size));
  await expect.poll(() => crownedOn(page)).toEqual([size]);
  return { room, page };
}

const selectedOn = (page) => page.locator('.process[aria-pressed=true] .id').allTextContents();

test('a control that was clicked keeps none of the presenter’s keys', async () => {
  const { room, page } = await classOf(3);
  await openTab(page, 'Network');
  const uses = [
    () => page.getByLabel('Loss').click({ position: { x: 2, y: 8 } }),
    () => page.getByLabel('Show routine messages').click(),
    async () => {
      await page.getByLabel('Speed').click();
      await page.keyboard.press('Enter');
    },
    async () => {
      await openTab(page, 'Process');
      await page.getByLabel('Selected').fill('coordinator');
      await page.keyboard.press('Enter');
      await expect.poll(() => selectedOn(page)).toEqual(['3']);
    },
  ];
  for (const [index, use] of uses.entries()) {
    await use();
    for (const key of ['ArrowLeft', 'End', 'Space']) await page.keyboard.press(key);
    await expect
      .poll(room.snapshot)
      .toMatchObject({ paused: index % 2 === 0, speed: 1, network: { loss: 0 } });
    await page
      .getByRole('button', { name: index % 2 === 0 ? 'Resume' : 'Pause', exact: true })
      .waitFor();
  }
});

test('a key that does nothing says why, and one-letter keys can be switched off', async () => {
  const { room, page } = await classOf(3);
  await room.step({ crash: 3 });
  await expect.poll(() => crownedOn(page)).toEqual([2]);
  while (!(await crownedOn(page)).includes(3)) {
    await page.keyboard.press('PageUp');
    await frame(page);
  }
  await page.keyboard.type('3c');
  expect(await page.getByRole('alert').innerText()).toBe(
    'This picture shows the past, but keys act on the live room. There, “Crash” needs a selected process that is running.',
  );

  await page.keyboard.type('l?');
  await page.getByLabel('Use one-letter keys').uncheck();
  await page.reload();
  await expect.poll(() => crownedOn(page)).toEqual([2]);
  await page.keyboard.type('kc 1');
  await press(page, 'Split');
  await expect.poll(room.groups).toEqual([[1], [2]]);
  expect([await selectedOn(page), (await room.snapshot()).paused]).toEqual([[], false]);
});

test('K selects one coordinator at a time, the most followed first', async () => {
  const { room, page } = await classOf(5);
  await room.step({
    partition: [
      [1, 2, 3],
      [4, 5],
    ],
  });
  await expect.poll(async () => (await crownedOn(page)).toSorted()).toEqual([3, 5]);
  await page.locator('.island', { hasText: /^\s*Group 3\.\d+\s*$/ }).waitFor();
  for (const id of ['3', '5', '3']) {
    await page.keyboard.press('k');
    await expect.poll(() => selectedOn(page)).toEqual([id]);
  }
});

test('lists and ranges can be typed, letters work on any layout, and "Pause at" leaves a pause alone', async () => {
  const { room, page } = await classOf(8);
  await page.keyboard.type('6, 7');
  await expect.poll(() => selectedOn(page)).toEqual(['6', '7']);
  await page.keyboard.press('Escape');
  await page.keyboard.type('6-8');
  await expect.poll(() => selectedOn(page)).toEqual(['6', '7', '8']);
  await page.evaluate(() =>
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { bubbles: true, key: 'с', code: 'KeyC' }),
    ),
  );
  await expect.poll(room.groups).toEqual(oneGroup(5));
  expect(await room.snapshot()).toMatchObject({ paused: false, speed: 1 });

  await press(page, 'Pause');
  await openMore(page);
  await page.getByLabel('Pause at the next').selectOption('accept');
  await page.locator('.until.armed').waitFor();
  expect((await room.snapshot()).paused).toBe(true);
});

test('a task has a way back, and a lock and a lossy network have lasting signs', async () => {
  const { room, page } = await classOf(3);
  await openMore(page);
  await page.keyboard.type('1');
  await press(page, 'Give task');
  await expect.poll(room.groups).toEqual([[1], [3, 2]]);
  await press(page, 'Back to the main task');
  await expect.poll(room.groups).toEqual(oneGroup(3));
  for (const step of ['lock', { network: { loss: 1 } }]) await room.step(step);
  await expect
    .poll(() => page.locator('.chip').allInnerTexts())
    .toEqual(['Network: loss 100%', 'Locked']);
});

test('back from the past, the caption is at once that of the present', async () => {
  const { room, page } = await classOf(3);
  await room.step({ crash: 3 });
  await expect.poll(room.groups).toEqual(oneGroup(2));
  await openMore(page);
  await page.getByLabel('Timeline').fill('100');
  await page.getByText('Rewound').waitFor();
  await page.keyboard.press('l');
  await page.getByText('Rewound').waitFor({ state: 'detached' });
  expect(await captionOf(page)).toMatch(/P2(, its coordinator| is the coordinator)/);
});

test.each([14, 20, 60])(
  'the halves of %i differ in colour, and their coordinators stand out',
  async (size) => {
    const { room, page } = await classOf(size, { width: 1920, height: 1080 });
    await press(page, 'Split');
    await expect
      .poll(async () => (await room.groups()).map(({ length }) => length))
      .toEqual([size / 2, size / 2]);
    await expect.poll(() => crownedOn(page)).toEqual([size / 2, size]);
    const [member, low, high] = await page.evaluate(
      (ids) =>
        ids
          .map((id) => document.querySelector(`[data-id="${id}"] .body`))
          .map((body) => ({ colour: getComputedStyle(body).stroke, radius: body.r.baseVal.value })),
      [1, size / 2, size],
    );
    expect(low.colour).not.toBe(high.colour);
    expect(Math.min(low.radius, high.radius) / member.radius).toBeGreaterThan(1.4);
  },
);

test('no changing text is open to a translator, and a removed student is not told "crashed"', async () => {
  const { room, page } = await classOf(2);
  const [phone] = await openProcesses(await newProfile(PHONE), room.joinUrl, 1);
  const lesson = await page.context().open(`${hub.url}learn#lesson=first-merge`);
  for (const words of [
    phone.locator('.badge p'),
    page.locator('.caption'),
    lesson.locator('.caption'),
  ]) {
    expect(await words.evaluate(({ translate }) => translate)).toBe(false);
  }
  await room.step({ remove: 3 });
  await phone.getByText('The presenter has removed this device.').waitFor();
  expect(`${await phone.title()} ${await phone.locator('body').innerText()}`).not.toMatch(/crash/i);
});

test('an error in a phone’s process is a crash that everyone sees, and the room settles without it', async () => {
  const room = await hub.createRoom();
  await seated(room, 2);
  const profile = await newProfile({ ...PHONE, watchesNetwork: true });
  // This phone lacks a method that it needs only once it leads a merge.
  await profile.route(/rules-.*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll('.joined.includes(', '.joined.missing('),
    });
  });
  const [phone] = await openProcesses(profile, room.joinUrl, 1);
  const projector = await (await newProfile()).open(room.projectorUrl);
  await phone.getByText(/crashed on an error.*missing/).waitFor();
  await expect.poll(room.groups).toEqual(oneGroup(2));
  await openTab(projector, 'Log');
  await projector
    .locator('.log')
    .getByText('P3 crashes. The cause is an error in its own code.')
    .waitFor();
});

test('joining needs nothing newer than iOS 15.4', async () => {
  const scripts = readdirSync('dist/site/assets').filter((name) => name.endsWith('.js'));
  const hasStaticBlock = (name) =>
    /\bstatic ?{/.test(readFileSync(`dist/site/assets/${name}`, 'utf8'));
  expect(scripts.filter(hasStaticBlock)).toEqual([]);
  const room = await hub.createRoom();
  const profile = await newProfile(PHONE);
  const older = `for (const name of ['toSpliced', 'toSorted', 'toReversed', 'with']) delete Array.prototype[name];
    delete AbortSignal.timeout; delete URL.parse; delete URL.canParse; delete Object.groupBy; delete Map.groupBy;
    delete Promise.withResolvers; delete Set.prototype.union; delete globalThis.Iterator;`;
  await profile.addInitScript(older);
  await room.step('pause');
  const tabs = await openProcesses(profile, room.joinUrl, 3);
  for (const tab of tabs) await tab.workers()[0].evaluate(older);
  await room.step('resume');
  await expect.poll(room.groups).toEqual(oneGroup(3));
  await tabs[2].close();
  await expect.poll(room.groups).toEqual(oneGroup(2));
});
