import { expect, test } from 'vitest';
import { packScenario } from '../../client/learn/links.ts';
import { violationsOn } from '../support/axe.ts';
import { seated } from '../support/devices.ts';
import { hubOfFile, sharedBrowser } from '../support/fixtures.ts';
import { oneGroup } from '../support/hub.ts';
import {
  button,
  choose,
  crownedOn,
  figure,
  frame,
  openProcesses,
  press,
} from '../support/projector.ts';
import { range } from '../support/simulate.ts';

const hub = hubOfFile(['--public-url', 'http://192.0.2.7:3000']);
const newProfile = sharedBrowser();

/** Calls `look` on every page, panel and dialog. */
async function tour(profile, look) {
  const room = await hub.createRoom();
  const page = await profile.open(hub.url);
  await page.locator('summary').first().click();
  await page.locator('.crown').waitFor();
  await look(page);
  await page.goto(room.projectorUrl);
  await page.locator('.empty .qr').waitFor();
  await look(page);
  await page.keyboard.press('q');
  await look(page);
  await page.keyboard.press('q');

  const tabs = [
    ...(await openProcesses(profile, room.joinUrl, 1)),
    ...(await openProcesses(profile, `${room.joinUrl}?processes=2`, 1)),
  ];
  await expect.poll(room.groups).toEqual(oneGroup(3));
  await room.step('pause');
  for (const tab of tabs) await look(tab);
  await figure(page, 1).click();
  for (const key of 'nnnnnng?') {
    await page.keyboard.press(key);
    await look(page);
  }
  await page.goto(`${hub.url}learn`);
  await look(page);
  await page.locator('a[href$=member-crashes]').click();
  await page.locator('.transport .primary').click();
  await page.locator('.token').first().waitFor();
  await look(page);
}

const SAME_IN_BOTH =
  /^(Panel|normal|main|Raft|SVG|PNG|Mermaid|ShiViz|Esc|probeEvery|suspectAfter|maxDelay|[A-Z]{5}|.*\/join\/|.*\bms)$/;

const wordsAfterSwitching = (page) =>
  page.evaluate(async () => {
    document.querySelector('button[lang]').click();
    await new Promise(requestAnimationFrame);
    const texts = [...document.querySelectorAll('body *')].flatMap((element) => [
      element.getAttribute('aria-label'),
      ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
    ]);
    return texts.filter((text) => /\p{L}{2}/u.test(text || '')).map((text) => text.trim());
  });

async function expectNothingSerious(page, rules?) {
  const serious = (await violationsOn(page, rules)).filter(
    ({ impact }) => impact === 'serious' || impact === 'critical',
  );
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** The only rules of axe that a theme can break. */
const ABOUT_COLOUR = ['color-contrast', 'link-in-text-block'];

test('axe finds nothing serious in either theme or language, and the switch leaves no English', async () => {
  await tour(await newProfile({ reducedMotion: 'reduce' }), async (page) => {
    await page.emulateMedia({ colorScheme: 'light' });
    const spanish = await wordsAfterSwitching(page);
    await expectNothingSerious(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    const english = await wordsAfterSwitching(page);
    await expectNothingSerious(page, ABOUT_COLOUR);
    expect(spanish.filter((text) => english.includes(text) && !SAME_IN_BOTH.test(text))).toEqual(
      [],
    );
  });
}, 180_000);

function measure(page) {
  return page.evaluate(() => {
    const labels = [...document.querySelectorAll('election-stage text')].filter((text) =>
      text.textContent.trim(),
    );
    const boxes = labels.map((text) => text.getBoundingClientRect());
    // A line's box is taller than its ink.
    const collide = (a, b) =>
      a.left < b.right &&
      b.left < a.right &&
      Math.abs(a.top + a.bottom - b.top - b.bottom) < (a.height + b.height) * 0.7;
    const size = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      smallestLabel: Math.min(...labels.map(size)),
      caption: size(document.querySelector('.caption')),
      collisions: labels
        .filter((_, i) => boxes.some((other, j) => i < j && collide(boxes[i], other)))
        .map((text) => text.textContent),
      covered: [...document.querySelectorAll('.message-label rect')].filter((name) =>
        [...document.querySelectorAll('.process .id')].some((id) =>
          collide(name.getBoundingClientRect(), id.getBoundingClientRect()),
        ),
      ).length,
      scrolls:
        scrollWidth > innerWidth ||
        Math.max(scrollHeight, document.querySelector('.show').scrollHeight) > innerHeight,
    };
  });
}

test('30 processes are legible from the back row, alone, merging and after a crash', async () => {
  const room = await hub.createRoom();
  const page = await (await newProfile({ locale: 'es', reducedMotion: 'reduce' })).open(
    room.projectorUrl,
  );
  await room.step('pause');
  await seated(room, 30);
  await expect.poll(() => crownedOn(page)).toHaveLength(30);
  // Until someone invites, no process is singled out.
  expect(await page.locator('.process.crowned').count()).toBe(30);
  for (const steps of [
    [],
    [{ until: 'ready' }],
    [{ crash: [2, 30] }, { until: 'i-am-coordinator' }],
    [{ until: 'invite' }],
  ]) {
    for (const step of steps) expect((await room.step(step)).status).toBe(200);
    await expect.poll(async () => (await room.snapshot()).paused).toBe(true);
    await page.setViewportSize({ width: 1920, height: 1080 });
    await expect
      .poll(() => measure(page), { timeout: 5000 })
      .toSatisfy(({ smallestLabel, caption }) => smallestLabel >= 24 && caption >= 32);
    for (const [width, height] of [
      [1920, 1080],
      [1024, 768],
      [3840, 2160],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => measure(page), { timeout: 5000 })
        .toMatchObject({ collisions: [], covered: 0, scrolls: false });
    }
  }
});

test('the rule that runs is large, and the stage keeps half of a zoomed or small screen', async () => {
  const page = await (await newProfile({ viewport: { width: 1024, height: 768 } })).open(
    `${hub.url}learn`,
  );
  await choose(
    page,
    '{algorithm: invitation, groups: [[3, 1]], steps: [{initiate: 1}, {say: Look}]}',
  );
  const lit = page.locator('.rule-list [aria-current=true]').first();
  const fontOf = (line) => Number.parseFloat(getComputedStyle(line).fontSize);
  expect(await lit.evaluate(fontOf)).toBeGreaterThanOrEqual(20);
  for (const [width, height] of [
    [683, 512],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    // On a screen this small the rules fold, until someone asks for them.
    if (width === 683) {
      await lit.waitFor({ state: 'detached' });
      await page.keyboard.press('p');
    }
    await lit.waitFor();
    await frame(page);
    const stage = await page.locator('election-stage').boundingBox();
    expect(stage.height).toBeGreaterThanOrEqual(height / 2);
    expect(stage.width).toBeGreaterThanOrEqual(width / 2);
    await frame(page);
    const [line, list] = [await lit.boundingBox(), await page.locator('.rules').boundingBox()];
    expect(line.y).toBeGreaterThan(list.y - 1);
    expect(line.y).toBeLessThan(list.y + list.height);
  }
});

test('Raft shows terms and votes, and two picks within one frame both count', async () => {
  const page = await (await newProfile({ reducedMotion: 'reduce' })).open(`${hub.url}learn`);
  await choose(page, '{algorithm: raft, groups: [[3, 1, 2]], steps: [{initiate: 1}, {say: Look}]}');
  const wordsBeside = (id) => figure(page, id).locator('.term, .condition').allTextContents();
  await expect.poll(() => wordsBeside(1)).toEqual(['term 2', '1/2 votes']);
  // P2 and P3 are both still in term 1, which is written once.
  expect(await wordsBeside(2)).toEqual([]);
  expect(await page.locator('.term.shared').allTextContents()).toEqual(['term 1']);

  await page.locator('.process').evaluateAll(async (processes) => {
    for (const process of processes.slice(0, 2)) {
      process.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }),
      );
      await document.querySelector('election-projector').updateComplete;
    }
  });
  await expect.poll(() => page.locator('.process[aria-pressed=true]').count()).toBe(2);
});

test('captions reach screen readers, and with reduced motion nothing glides', async () => {
  const placesOf1 = async (reducedMotion) => {
    const steps = [
      { say: 'One group' },
      { wait: 500 },
      { partition: [1, 2] },
      { say: 'The network splits' },
    ];
    const scenario = packScenario(JSON.stringify({ groups: [[6, 1, 2, 3, 4, 5]], steps }));
    const page = await (await newProfile({ reducedMotion })).open(
      `${hub.url}learn#scenario=${scenario}`,
    );
    await expect.poll(() => crownedOn(page)).toEqual([6]);
    await figure(page, 1).evaluate((element) => {
      window.places = new Set();
      new MutationObserver(() => places.add(element.getAttribute('transform'))).observe(element, {
        attributes: true,
      });
    });
    await press(page, /^Next/);
    await page.getByRole('status').filter({ hasText: 'The network splits' }).waitFor();
    for (const _ of range(1, 3)) await frame(page);
    return page.evaluate(() => places.size);
  };
  const [reduced, usual] = await Promise.all(['reduce', 'no-preference'].map(placesOf1));
  expect(reduced).toBe(1);
  expect(usual).toBeGreaterThan(1);
});

test('a shared term is written once, and under zoom the rules fold and the header stays whole', async () => {
  const profile = await newProfile({ viewport: { width: 1024, height: 768 }, locale: 'es' });
  const page = await profile.open(`${hub.url}learn`);
  await choose(
    page,
    JSON.stringify({ algorithm: 'raft', groups: [range(1, 15)], steps: [{ say: 'Look' }] }),
  );
  await expect.poll(() => page.locator('.term').allTextContents()).toEqual(['mandato 1']);
  await page.locator('.rule-list').waitFor();

  await page.setViewportSize({ width: 683, height: 512 });
  await page.locator('.panel').waitFor({ state: 'detached' });
  await press(page, 'Más');
  const { x, width } = await button(page, 'Menos').boundingBox();
  expect(x + width).toBeLessThanOrEqual(683);
});
