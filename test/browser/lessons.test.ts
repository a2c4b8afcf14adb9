import { once } from 'node:events';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { LESSONS } from '../../shared/simulation/lessons.ts';
import { readScenario } from '../../shared/simulation/scenario.ts';
import { sharedBrowser, sharedHub } from '../support/fixtures.ts';
import {
  button,
  captionOf,
  choose,
  crownedOn,
  openTab,
  press,
  saved,
} from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

/** The first press plays, and a second goes straight to the next stop. */
async function advanceTo(page, words) {
  const pressUnlessThere = async () => {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => resolve())));
    const isThere = (await page.locator('.caption.said').allInnerTexts())[0] === words;
    if (!isThere) await page.keyboard.press('PageDown');
    return isThere;
  };
  await expect.poll(pressUnlessThere, { interval: 10 }).toBe(true);
}

const linesOf = (name, language) =>
  readScenario(LESSONS.get(name)).steps.flatMap(({ name, value }) =>
    name === 'say' || name === 'ask' ? value[language] : [],
  );

test.each(['en', 'es'])('every lesson plays to its end and back a step in %s', async (language) => {
  const page = await (await newProfile({ locale: language, reducedMotion: 'reduce' })).open(
    `${hub.url}learn`,
  );
  for (const [name, source] of LESSONS) {
    await page.getByRole('link', { name: readScenario(source).title[language] }).click();
    const lines = linesOf(name, language);
    for (const line of lines) await advanceTo(page, line);
    expect(await page.locator('.transport .primary').first().isDisabled()).toBe(true);
    const place = async () =>
      Number(/(\d+)\//.exec(await page.locator('.transport').innerText())[1]);
    const last = await place();
    await page.keyboard.press('PageUp');
    await expect.poll(place).toBe(last - 1);
    expect(await captionOf(page)).not.toBe(lines.at(-1));
    await page.locator('a[href="#"]').click();
  }
});

test('an ask marks a wrong answer and a right one against the run', async () => {
  const page = await (await newProfile()).open(`${hub.url}learn#lesson=member-crashes`);
  const answer = async (picks) => {
    for (const id of picks) await press(page, `Pick ${id}`);
    await press(page, 'Follow 5');
    await press(page, 'Check my answer');
    await advanceTo(page, linesOf('member-crashes', 'en').at(-1));
    return page.getByRole('alert').innerText();
  };
  await press(page, /^Next/);
  expect(await answer([1, 3])).toBe('✕ Not quite');
  await page.getByText('P5 leads P1, P3 and P4').waitFor();
  await press(page, 'Back');
  await press(page, 'Back');
  expect(await answer([4])).toBe('✓ Right!');
});

test('lessons, "what if?" and the sandbox work from a static folder under any path', async () => {
  const server = express()
    .use('/course/week%203/', express.static('dist/site'))
    .listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const site = `http://lan.test:${server.address().port}/course/week 3/`;
  const page = await (await newProfile()).open(`${site}#lesson=member-crashes`);
  await expect.poll(() => crownedOn(page)).toEqual([5]);
  await page.keyboard.type('5c');
  await page.getByRole('heading', { name: 'What if? A member crashes' }).waitFor();
  await page.getByLabel('Speed').selectOption('10×');
  await expect.poll(() => crownedOn(page)).toEqual([4]);
  await press(page, 'Back to the lesson');
  await expect.poll(() => crownedOn(page)).toEqual([5]);

  await page.goto(`${site}#sandbox`);
  await press(page, 'Add 10');
  await page.getByLabel('Speed').selectOption('10×');
  await expect.poll(() => crownedOn(page)).toEqual([15]);
});

const MARKUP = '<img src=x onerror="window.hit=1"></text>]]>&amp; %%{init}%%; #x `b`';
const HOMEWORK = JSON.stringify({
  title: MARKUP,
  processes: 3,
  steps: [
    { task: { name: '<b>t</b>', processes: 1 } },
    { say: MARKUP },
    'settle',
    { partition: [1, 2] },
    { crash: 3 },
    'settle',
  ],
});

test('a scenario gets a link that carries it, and a bad file changes nothing', async () => {
  const profile = await newProfile();
  const page = await profile.open(`${hub.url}learn`);
  await choose(page, HOMEWORK);
  await page.waitForURL(/#scenario=/);
  const student = await profile.open(page.url());
  expect(await student.locator('h1').filter({ hasText: 'img' }).innerText()).toBe(MARKUP);

  await openTab(student, 'Room');
  await choose(student, 'processes: 2\nsteps:\n  - crash: 7');
  expect(await student.getByRole('alert').innerText()).toBe('Line 3: There is no process 7.');
  expect([await student.locator('h1').innerText(), student.url()]).toEqual([MARKUP, page.url()]);
  await (await profile.open(page.url().slice(0, -30))).getByText('This link is cut off').waitFor();
});

test('a title full of markup stays text in the page and in every export', async () => {
  const profile = await newProfile();
  const page = await profile.open(`${hub.url}learn`);
  await choose(page, HOMEWORK);
  await advanceTo(page, MARKUP);
  expect(await page.evaluate(() => [window.hit, document.querySelector('img, .stage b')])).toEqual([
    undefined,
    null,
  ]);

  const image = await profile.open(
    `data:image/svg+xml,${encodeURIComponent(await saved(page, 'SVG'))}`,
  );
  expect(await image.locator('text').first().textContent()).toBe(MARKUP);
  expect(JSON.parse((await saved(page, 'Recording')).split('\n')[0]).title.en).toBe(MARKUP);
  expect(await saved(page, 'ShiViz')).not.toMatch(/<img|<b>/);

  const viewer = await profile.open('about:blank');
  await viewer.addScriptTag({ path: 'node_modules/mermaid/dist/mermaid.min.js' });
  const drawn = await viewer.evaluate(
    async (source) => {
      const { diagramType } = await mermaid.parse(source);
      document.body.innerHTML = (await mermaid.render('diagram', source)).svg;
      return {
        diagramType,
        texts: [...document.querySelectorAll('text')].map((text) => text.textContent),
      };
    },
    await saved(page, 'Mermaid'),
  );
  expect(drawn).toEqual({
    diagramType: 'sequence',
    texts: expect.arrayContaining([MARKUP, 'invite', 'network splits']),
  });
});

test('a long simulation shows progress, and the page answers meanwhile', async () => {
  const page = await (await newProfile()).open(`${hub.url}learn`);
  await choose(page, 'processes: 300\nsteps: [{ wait: 80000000 }]');
  await page.getByRole('progressbar').waitFor();
  await page.getByRole('link', { name: 'A second task' }).click();
  await button(page, /^Next/).waitFor();
  await expect.poll(() => page.getByRole('progressbar').count()).toBe(0);
});
