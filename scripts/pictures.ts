// Makes the manual's pictures from the real product: a live room with real tabs, and the lecture.
import { mkdirSync, writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { until, untilOneGroup } from '../test/bench/tools.ts';
import { launch } from '../test/support/chromium.ts';
import { spawnHub } from '../test/support/hub.ts';
import { captionOf, openMore } from '../test/support/projector.ts';

const FOLDER = 'docs/pictures';
const FRAME_MS = 100;
const SIZE = { width: 1280, height: 720 };

const hub = await spawnHub(['--public-url', 'http://192.0.2.7:3000']);
const browser = await launch();

/** Six tabs elect, the coordinator's is closed, and the rest recover. Gives the times around that. */
async function holdClass(room): Promise<[from: number, to: number]> {
  const tabs = [];
  while (tabs.length < 6) {
    const tab = await browser.newPage();
    await tab.goto(room.joinUrl);
    await tab.locator('.badge').waitFor();
    tabs.push(tab);
  }
  const now = async () => (await room.snapshot()).time;
  const pass = async (ms: number) => {
    const end = (await now()) + ms;
    await until(async () => (await now()) > end);
    return end;
  };
  await untilOneGroup(room, 6, 50);
  const closedAt = await pass(2500);
  await tabs[5].close();
  await untilOneGroup(room, 5, 50);
  const end = await pass(1800);
  await pass(200);
  await room.step('pause');
  return [closedAt - 1500, end];
}

/** Plays the rewound projector under a clock that moves only when told, a frame at a time. */
async function film(room, [from, to]: [number, number]): Promise<PNG[]> {
  const page = await browser.newPage({ viewport: SIZE, deviceScaleFactor: 0.75 });
  await page.clock.install();
  await page.goto(room.projectorUrl);
  await page.locator('.process').first().waitFor();
  await openMore(page);
  await page.getByLabel('Timeline').fill(String(from));
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await page.clock.runFor(1000);
  await page.locator('.show-more').click();
  await page.locator('.show-more').blur();
  // The run was live. It is rewound only so that it can be filmed.
  await page.evaluate(() => {
    // The page's security policy allows no <style> element.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.signs, .timeline, .live { visibility: hidden; }');
    document.adoptedStyleSheets.push(sheet);
  });
  await page.keyboard.press('Space');
  const frames: PNG[] = [];
  for (let time = from; time < to; time += FRAME_MS) {
    await page.clock.runFor(FRAME_MS);
    frames.push(PNG.sync.read(await page.screenshot()));
  }
  return frames;
}

function animate(frames: PNG[]): Uint8Array {
  const samples = frames.filter((_, index) => index % 3 === 0).map(({ data }) => data);
  const palette = gifenc.quantize(Buffer.concat(samples), 255);
  const options = {
    palette: [...palette, [0, 0, 0]],
    delay: FRAME_MS,
    transparent: true,
    transparentIndex: palette.length,
    dispose: 1,
  };
  const gif = gifenc.GIFEncoder();
  let previous: Uint8Array | undefined;
  for (const { data, width, height } of frames) {
    const pixels: Uint8Array = gifenc.applyPalette(data, palette);
    // Pixels that have not changed are left transparent, which makes the file far smaller.
    const changes = pixels.map((colour, at) =>
      previous?.[at] === colour ? palette.length : colour,
    );
    gif.writeFrame(changes, width, height, options);
    previous = pixels;
  }
  gif.finish();
  return gif.bytes();
}

/** Gives the lecture as far as the stop at which two members confirm to their new coordinator. */
async function photographLecture(locale: string): Promise<Buffer> {
  const profile = await browser.newContext({ viewport: SIZE, locale, reducedMotion: 'reduce' });
  const home = await profile.newPage();
  await home.goto(hub.url);
  const [projector] = await Promise.all([
    profile.waitForEvent('page'),
    home.locator('[data-lecture=lecture-20]').click(),
  ]);
  const stop = projector.locator('[data-stop]');
  await until(async () => {
    const caption = await captionOf(projector);
    if (/^(Rule|Regla) 4/.test(caption)) return true;
    if (await stop.count()) await projector.keyboard.press('PageDown');
    // A stop that has only just come ignores a press.
    await projector.waitForTimeout(1200);
    return false;
  });
  await projector.waitForTimeout(1000);
  const picture = await projector.screenshot();
  await profile.close();
  return picture;
}

try {
  mkdirSync(FOLDER, { recursive: true });
  const room = await hub.createRoom({ code: 'SD101', algorithm: 'invitation' });
  writeFileSync(`${FOLDER}/failover.gif`, animate(await film(room, await holdClass(room))));
  for (const locale of ['en', 'es']) {
    writeFileSync(`${FOLDER}/lecture-${locale}.png`, await photographLecture(locale));
  }
} finally {
  await Promise.all([browser.close(), hub.stop()]);
}
