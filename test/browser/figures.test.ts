import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { rendered, textsOf } from '../support/figures.ts';
import { paint, sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { button, choose, crownedOn, frame, openTab, press, saved } from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

async function atTheEnd() {
  const page = await (await newProfile({ reducedMotion: 'reduce' })).open(`${hub.url}learn`);
  const steps = [{ wait: 2000 }, { crash: 5 }, 'settle', { crash: 4 }, 'settle'];
  await choose(page, JSON.stringify({ algorithm: 'invitation', groups: [[5, 1, 2, 3, 4]], steps }));
  await openTab(page, 'Messages');
  await page.keyboard.press('End');
  await button(page, 'ready: P3 → P1').waitFor({ state: 'attached' });
  return page;
}

async function savedPng(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return PNG.sync.read(Buffer.concat(await (await download.createReadStream()).toArray()));
}

test('a message of the diagram shows its fields when it is clicked, or reached by keyboard', async () => {
  const page = await atTheEnd();
  const card = async () =>
    (await page.locator('.message-card :is(h2, dl)').allInnerTexts()).join(' ');
  await page.getByLabel('Include routine messages').focus();
  await page.keyboard.press('Shift+Tab');
  await expect.poll(card).toMatch(/^ready: P3 → P\d.*roster/s);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await expect.poll(card).toMatch(/^accept: P\d → P3/);
  const name = await page.locator('recent-diagram text', { hasText: 'ready' }).last().boundingBox();
  await page.mouse.click(name.x + name.width / 2, name.y + name.height / 2);
  await expect.poll(card).toMatch(/^ready: P3/);
});

test('the export is of the election on show, until another part is chosen', async () => {
  const page = await atTheEnd();
  const count = async (kind) => (await saved(page, 'Mermaid')).split(`: ${kind}\n`).length - 1;
  expect(await count('invite')).toBe(6);
  await page.getByLabel('What to draw').selectOption('run');
  expect(await count('invite')).toBe(12 + 6);
  await page.getByLabel('What to draw').selectOption('range');
  await page.getByLabel('From').fill('0');
  await page.getByLabel('to', { exact: true }).fill('15');
  await page.getByText('Kinds of message').click();
  await page.getByLabel('accept', { exact: true }).uncheck();
  expect([await count('invite'), await count('accept')]).toEqual([12, 0]);
  await page.getByLabel('Blank').check();
  expect(await count('invite')).toBe(0);
});

test('the stage and the diagram are saved as they look, as SVG and as PNG', async () => {
  const page = await atTheEnd();
  await paint(page);
  await press(page, 'Export');
  await button(page, 'Stage as SVG').waitFor();
  // The stage follows End and the panel's size on later frames. Both pictures must be taken after that.
  await expect.poll(() => crownedOn(page)).toEqual([3]);
  await frame(page);
  await frame(page);
  const svg = await saved(page, 'Stage as SVG');
  expect(textsOf(svg)).toEqual(expect.arrayContaining(['1', '2', '3']));
  expect(svg).not.toMatch(/var\(|oklab|class=|style=/);

  const stage = page.locator('election-stage');
  const screen = PNG.sync.read(await stage.screenshot());
  const [plain, png] = [rendered(svg), await savedPng(page, 'Stage as PNG')];
  const colourIn = ({ data, width }, x, y) => [
    ...data.subarray(4 * (y * width + x)).subarray(0, 3),
  ];
  const differ = (one, other) => one.some((value, at) => Math.abs(value - other[at]) > 12);
  const misses = { svg: 0, png: 0, empty: 0 };
  for (let y = 0; y < plain.height - 1; y += 5) {
    for (let x = 0; x < plain.width - 1; x += 5) {
      const seen = colourIn(screen, x, y);
      misses.svg += differ(seen, [...Buffer.from(plain.at(x, y).slice(1), 'hex')]);
      misses.png += differ(seen, colourIn(png, 2 * x, 2 * y));
      misses.empty += differ(seen, colourIn(screen, 0, 0));
    }
  }
  // Only the letters and the edges of shapes may differ.
  expect(Math.max(misses.svg, misses.png)).toBeLessThan(misses.empty / 5);

  const diagram = rendered(await saved(page, 'SVG'));
  expect((await savedPng(page, 'PNG')).width).toBe(2 * diagram.width);
});
