import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { drawTrace } from '../../client/practice/draw-trace.ts';
import { LESSONS, lessonAfter } from '../../shared/course/simulation/lessons.ts';
import { readScenario } from '../../shared/course/simulation/scenario-text.ts';
import { violationsOn } from '../support/axe.ts';
import { PHONE, sharedBrowser, sharedHub } from '../support/fixtures.ts';
import {
  button,
  captionOf,
  choose,
  crownedOn,
  frame,
  openMore,
  openTab,
  press,
  saved,
} from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

const placeOn = async (page) =>
  Number(/(\d+)\//.exec(await page.locator('.transport').innerText())[1]);

/** The first press plays, and a second goes straight to the next stop. A question is skipped. */
async function advance(page) {
  const place = await placeOn(page);
  const skip = page.locator('.check-or-skip .quiet');
  if (await skip.isVisible()) await skip.click();
  else await page.keyboard.press('PageDown');
  await page.evaluate(() => {
    const { playhead } = document.querySelector('election-projector');
    if (playhead.isPlaying)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, key: 'PageDown' }));
  });
  await expect.poll(() => placeOn(page)).toBe(place + 1);
  await frame(page);
}

async function advanceTo(page, words) {
  await page.locator('.caption').waitFor();
  while ((await captionOf(page)) !== words) await advance(page);
}

/** Runs in the page, where a stop costs a render and no round trip. Gives each stop's caption. */
async function pressToTheEnd() {
  const projector = document.querySelector('election-projector');
  const pressNext = () =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, key: 'PageDown' }));
  const captions = [];
  for (;;) {
    projector.requestUpdate();
    await new Promise((resolve) => setTimeout(resolve));
    projector.draw(projector.playhead.picture);
    captions.push(document.querySelector('.caption').textContent);
    if (document.querySelector('.transport .primary:disabled')) return captions;
    const lesson = document.querySelector('lesson-card')?.lesson;
    if (lesson?.stop.asks) lesson.guess(lesson.stop.asks, lesson.stop.asks.answer);
    pressNext();
    if (projector.playhead.isPlaying) pressNext();
  }
}

// The moves of a lesson, and its words in both languages, are tested in test/pages.
test('each lesson is drawn at every stop, leads to the next, and is then done', async () => {
  const profile = await newProfile({ locale: 'es', reducedMotion: 'reduce' });
  const page = await profile.open(`${hub.url}learn`);
  const scenarios = [...LESSONS.values()].map((source) => readScenario(source));
  await page.getByRole('link', { name: scenarios[0].title.es }).click();
  for (const [index, { title, steps }] of scenarios.entries()) {
    if (index > 0) await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: title.es }).waitFor();
    const lines = steps.flatMap(({ name, value }) =>
      name === 'say' || name === 'ask' ? (value.text ?? value).es : [],
    );
    expect(await page.evaluate(pressToTheEnd)).toEqual(expect.arrayContaining(lines));
    expect(await page.getByRole('link', { name: 'Siguiente lección' }).count()).toBe(
      index + 1 < scenarios.length ? 1 : 0,
    );
  }
  const last = await placeOn(page);
  await page.keyboard.press('PageUp');
  await expect.poll(() => placeOn(page)).toBe(last - 1);
  await page.locator('header a[href="#"]').click();
  await page.reload();
  await expect.poll(() => page.locator('.done').count()).toBe(scenarios.length);
});

test('the progress that a released version saved is kept', async () => {
  const page = await (await newProfile()).open(`${hub.url}learn`);
  const saved = JSON.parse(readFileSync('test/released/browser-1.json', 'utf8'));
  await page.evaluate((entries) => Object.assign(localStorage, entries), saved);
  await page.reload();
  await page.getByRole('link', { name: 'Cae un miembro' }).waitFor();
  expect(await page.locator('.done').count()).toBe(2);
  await page.locator('a[href="#lesson=second-task"]').click();
  await page.locator('a[href="#"]').click();
  await page.reload();
  await expect.poll(() => page.locator('.done').count()).toBe(2);
});

test('a lesson that was only begun is not done', async () => {
  const page = await (await newProfile()).open(`${hub.url}learn#lesson=member-crashes`);
  await advance(page);
  await page.keyboard.press('End');
  await page.locator('a[href="#"]').click();
  await page.getByRole('link', { name: 'A member crashes' }).waitFor();
  expect(await page.locator('.done').count()).toBe(0);
});

async function answer(page, taps, check = 'Check my answer') {
  for (const name of taps)
    await page.locator('answer-pad').getByRole('button', { name, exact: true }).click();
  await press(page, check);
  await press(page, 'Go straight to the result');
  return page.getByRole('alert').innerText();
}

test('on a small phone, the members and then the coordinator are a group, with no scrolling', async () => {
  const viewport = { width: 320, height: 568 };
  const profile = await newProfile({ ...PHONE, viewport });
  const page = await profile.open(`${hub.url}learn#lesson=member-crashes`);
  await advance(page);
  const link = page.getByRole('link', { name: 'Lessons', exact: true });
  const expectInSight = async (...names) => {
    const boxes = await Promise.all(
      [link, ...names.map((name) => button(page, name))].map((each) => each.boundingBox()),
    );
    expect(boxes.filter((box) => !box || box.y + box.height > viewport.height)).toEqual([]);
  };
  await expectInSight('Back', /^Skip ·/, 'What if?');
  const aside = await page.locator('.aside').boundingBox();
  const none = await button(page, 'No group at all').boundingBox();
  const footer = await page.locator('footer').boundingBox();
  expect(none.y + none.height).toBeLessThanOrEqual(Math.min(aside.y + aside.height, footer.y));
  expect(await answer(page, ['P1', 'P3', 'P5'], /^Check ·/)).toBe('✕ Not quite');
  await page.getByText('Right answer: P5 leads P1, P3 and P4').waitFor();
  await expectInSight('Back', /^The end/, 'What if?');
  await press(page, 'Back');
  await press(page, 'Back');
  expect(await answer(page, ['P5', 'P4', 'P5'], /^Next ·/)).toBe('✓ Right!');
});

test('no stray tap or Back loses a student’s answers, or the last action of a "what if?"', async () => {
  const page = await (await newProfile(PHONE)).open(`${hub.url}learn#lesson=member-crashes`);
  await advance(page);
  await press(page, 'P1');
  await advance(page);
  const { x, y, width } = await button(page, /^Next/).boundingBox();
  await advance(page);
  await page.touchscreen.tap(x + width - 2, y + 9);
  await press(page, 'Start again');
  await press(page, 'Keep them');
  await page.getByRole('link', { name: 'Next lesson' }).click();
  await page.getByRole('heading', { name: 'The network splits' }).waitFor();
  await page.goBack();
  await page.getByText('Your answer: P1 alone').waitFor();

  await press(page, 'What if?');
  await button(page, 'Add one').evaluate((add) => [add.click(), history.back()]);
  await page.getByText('Your answer: P1 alone').waitFor();
  await page.goForward();
  await page.locator('.process[data-id="6"]').waitFor();
});

test('a stop lights the rule that it speaks of', async () => {
  const page = await (await newProfile()).open(`${hub.url}learn#lesson=first-merge`);
  await page.locator('.rule-list').waitFor();
  await advance(page);
  await advance(page);
  await page.locator('.rule-list [aria-current=true]').getByText('Start alone').waitFor();
});

test('a skipped trace has no score, and a lesson that was all skipped has no tick', async () => {
  const page = await (await newProfile()).open(`${hub.url}learn#lesson=ring-one`);
  await button(page, /^Skip ·/).waitFor();
  await page.evaluate(() => document.querySelector('lesson-card').lesson.skipEveryQuestion());
  await page.keyboard.press('End');
  await page.getByText('You skipped this question.').waitFor();
  await page.getByText('Answer a question to finish this lesson.').waitFor();
});

test('in the sandbox on a phone, the buttons for faults and exports open in sight', async () => {
  const page = await (await newProfile(PHONE)).open(`${hub.url}learn#sandbox`);
  const isInSight = (name) =>
    button(page, name).evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  await page.locator('.process[data-id="5"]').press('Enter');
  await expect.poll(() => isInSight('Crash')).toBe(true);
  await press(page, 'More');
  await press(page, 'Export');
  await expect.poll(() => isInSight('SVG')).toBe(true);
});

const BLOCK_STORAGE = `for (const name of ['localStorage', 'sessionStorage'])
  Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });`;

test('with storage blocked, a reload keeps a lesson, its "what if?" and a recording', async () => {
  const profile = await newProfile({ reducedMotion: 'reduce' });
  await profile.addInitScript(BLOCK_STORAGE);
  const page = await profile.open(`${hub.url}learn#lesson=member-crashes`);
  await advance(page);
  await answer(page, ['P1']);
  await page.keyboard.type('e5c');
  await expect.poll(() => crownedOn(page)).toEqual([]);
  await page.reload();
  await page.getByText('3 running · 2 crashed').waitFor();
  // The picture stands still, so nothing but its own arrival draws the rules.
  await page.locator('.rule-list').waitFor();
  await page.goBack();
  await page.getByText('Your answer: P1 alone').waitFor();
  await press(page, 'Start again');
  await press(page, 'Clear them');
  await page.reload();
  await button(page, 'Next · 1/4').waitFor();

  await page.locator('a[href="#"]').click();
  await page.reload();
  await page.getByRole('link', { name: 'A second task' }).click();
  await page.locator('a[href="#"]').click();
  await page.locator('.done').waitFor();
  await choose(page, readFileSync('test/released/recording-2.jsonl'));
  await page.waitForURL(/#recording/);
  await page.keyboard.press('End');
  await page.locator('poll-card').waitFor();
  await page.reload();
  await page.locator('poll-card').waitFor();
  await page.goto(`${hub.url}learn#lesson=member-crashes&what-if`);
  await page.getByText('That "What if?" was not kept').waitFor();
  await page.goto(`${hub.url}learn#recording`);
  await page.getByText('The recording was not kept').waitFor();
});

test('nothing shows what follows an open question, which leaves the panel in reach', async () => {
  const page = await (await newProfile()).open(`${hub.url}learn#lesson=what-it-costs`);
  await openTab(page, 'Log');
  const shown = () => page.locator('main, footer').allInnerTexts();
  await frame(page);
  const before = await shown();
  await page.keyboard.press('End');
  await page.keyboard.press('e');
  await page.getByLabel('Timeline').press('End');
  await frame(page);
  expect(await shown()).toEqual(before);
  expect(await page.locator('.marks .result').count()).toBe(0);
  await press(page, 'Export');
  await page.getByText('An export would give away').waitFor();

  await page.getByText('Your prediction').click();
  expect(await page.getByLabel('Your answer').isVisible()).toBe(false);
  await page.getByText('Your prediction').click();
  await page.getByLabel('Your answer').fill('72');
  expect(await answer(page, [])).toBe('✓ Right!');
  await page.keyboard.press('End');
  await expect.poll(() => captionOf(page)).toMatch(/How many invitations will it take/);
  await press(page, 'Skip the questions');
  await page.keyboard.press('End');
  await expect.poll(() => captionOf(page)).toMatch(/^33 messages/);
  await page.getByRole('link', { name: 'Next lesson' }).click();
  await page.waitForURL((url) => url.hash === `#lesson=${lessonAfter('what-it-costs')}`);
});

test('a refused slider goes back, and a selection stays with its lesson', async () => {
  const page = await (await newProfile()).open(`${hub.url}learn#lesson=what-it-costs`);
  await openTab(page, 'Network');
  const loss = page.getByRole('slider', { name: /^Loss/ });
  await loss.fill('0.5');
  await page.getByRole('alert').waitFor();
  await expect.poll(() => loss.inputValue()).toBe('0');

  await page.keyboard.press('3');
  const selected = page.locator('.process[aria-pressed=true]');
  await expect.poll(() => selected.count()).toBe(1);
  await page.goto(`${hub.url}learn#lesson=member-crashes`);
  await expect.poll(() => crownedOn(page)).toEqual([5]);
  expect(await selected.count()).toBe(0);
});

test('the pad takes several groups, none, or a choice, and a mark gives its reason', async () => {
  const page = await (await newProfile()).open(`${hub.url}learn`);
  await choose(page, readFileSync('test/faults/two-questions.yaml'));
  await advance(page);
  expect(await answer(page, ['P1', 'P2', 'Another group', 'P3', 'P4', 'P5'])).toBe('✓ Right!');
  await advance(page);
  expect(await answer(page, ['No group at all'])).toBe('✕ Not quite');

  await page.goto(`${hub.url}learn#lesson=invitation-refused`);
  await page.getByRole('heading', { name: 'An invitation is ignored' }).waitFor();
  await advance(page);
  await press(page, 'Ignore it.');
  await page.getByText('✓ Right!').waitFor();
  await page.getByText('Rule 3: The id of P3 is lower than yours.').waitFor();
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
  await openMore(page);
  await page.getByLabel('Speed').selectOption('10×');
  await expect.poll(() => crownedOn(page)).toEqual([4]);
  await press(page, 'Back to the lesson');
  await expect.poll(() => crownedOn(page)).toEqual([5]);

  await page.goto(`${site}#sandbox`);
  await openMore(page);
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

  await page.keyboard.press('g');
  await page.getByLabel('What to draw').selectOption('run');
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

test('a trace in Practice is done by keyboard at 320 px, and a reload keeps its explanation', async () => {
  const profile = await newProfile({ viewport: { width: 320, height: 568 } });
  const page = await profile.open(`${hub.url}practice.html?algorithm=bully`);
  await press(page, 'Be the process');
  await page.locator('.option').first().waitFor();
  const { seed } = await page.evaluate(() => JSON.parse(sessionStorage.getItem('trace bully')));
  for (const [at, { prompt, right }] of drawTrace('bully', seed).trace.moves.entries()) {
    await page.locator('.cue').getByText(prompt.en).waitFor();
    await page.keyboard.press(String(right));
    if (at === 0) await page.reload();
    expect(await page.getByRole('alert').innerText()).toBe('✓ Right!');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await (at === 0 ? page.locator('trace-card .primary').click() : page.keyboard.press('Enter'));
  }
  await page.getByText('Every move right').waitFor();
  expect(await violationsOn(page)).toEqual([]);
});
