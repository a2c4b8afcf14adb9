import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { readLecture } from '../../shared/course/lecture/lecture-text.ts';
import { launch } from '../support/chromium.ts';
import { openMore, press } from '../support/projector.ts';
import { range } from '../support/simulate.ts';
import { classOf, runCommand, withFiles } from './simulator.ts';
import { device, figure, median, sleep, timed, until, untilOneGroup } from './tools.ts';

export async function withPage(work) {
  const browser = await launch();
  try {
    await work(await browser.newPage({ viewport: { width: 1920, height: 1080 } }));
  } finally {
    await browser.close();
  }
}

/** All the main thread's work while `wait` lasts: script, style, layout, paint and the feed. */
export async function mainThread(page, wait) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const sample = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return [
      1000 * metrics.find(({ name }) => name === 'TaskDuration').value,
      await page.evaluate('frameCount'),
      performance.now(),
    ];
  };
  const before = await sample();
  await wait();
  const [busyMs, frames, ms] = (await sample()).map((value, index) => value - before[index]);
  return { perFrame: busyMs / frames, perSecond: (1000 * busyMs) / ms, fps: (1000 * frames) / ms };
}

export function countFrames() {
  const request = requestAnimationFrame;
  window.frameCount = 0;
  window.requestAnimationFrame = (draw) => {
    window.frameCount++;
    return request(draw);
  };
}

export function projector(hub) {
  return withPage(async (page) => {
    await page.addInitScript(`(${countFrames})()`.replaceAll('__name', ''));
    for (const [size, max] of [[5, 3], [30, 5], [100, 8], [300], [1000]]) {
      const room = await hub.createRoom({ algorithm: 'invitation' });
      const rack = device(room, size);
      await page.goto(room.projectorUrl);
      const elections = [];
      for (const _ of range(1, 3)) {
        await untilOneGroup(room, size, 500);
        await room.step({ crash: size });
        await until(() => rack.host.processes.get(1).view.belief.coordinator === 1, 5);
        // From the break-up until the last `ready` has landed.
        elections.push(await mainThread(page, () => sleep(4900)));
        await room.step({ start: size });
      }
      figure(
        `${size} processes in mid-election, for each frame`,
        median(elections.map(({ perFrame }) => perFrame)),
        'ms',
        max && { max },
      );
      figure(
        '  frames a second, painted in software',
        median(elections.map(({ fps }) => fps)),
        '',
        size <= 300 && { min: 55 },
      );
      await room.step('pause');
      await sleep(1500);
      figure(
        '  paused, for each second',
        (await mainThread(page, () => sleep(2000))).perSecond,
        'ms',
      );
      rack.close();
    }
  });
}

/** The circle and the other books' forms, from the start of 30, when the most messages fly. */
export function forms(hub) {
  return withPage(async (page) => {
    await page.addInitScript(`(${countFrames})()`.replaceAll('__name', ''));
    for (const algorithm of ALGORITHM_NAMES.slice(2)) {
      const room = await hub.createRoom({ algorithm });
      const rack = device(room, 30);
      await page.goto(room.projectorUrl);
      await page.locator('.process').nth(29).waitFor();
      await room.step({ settings: { algorithm } });
      const { perFrame, fps } = await mainThread(page, () => sleep(7000));
      figure(`${algorithm}, 30 in mid-election, for each frame`, perFrame, 'ms', { max: 5 });
      figure('  frames a second, painted in software', fps, '', { min: 55 });
      rack.close();
    }
  });
}

export function scrubbing(hub) {
  return withFiles((file) =>
    withPage(async (page) => {
      for (const minutes of [12, 120]) {
        const recording = file(
          'class.jsonl',
          runCommand([file('class.json', classOf(40, minutes)), '--export', 'recording']),
        );
        await page.goto(`${hub.url}learn`);
        const open = () =>
          page
            .locator('input[type=file]')
            .setInputFiles(recording)
            .then(() => page.locator('.process').first().waitFor());
        figure(`40 processes for ${minutes} min: open the recording`, await timed(open), 'ms');
        await openMore(page);
        const jumps = [];
        for (const jump of range(1, 60)) {
          jumps.push(
            await page.getByLabel('Timeline').evaluate(
              async (input, share) => {
                await new Promise(requestAnimationFrame);
                const began = performance.now();
                input.value = share * input.max;
                input.dispatchEvent(new Event('input'));
                await new Promise(requestAnimationFrame);
                await new Promise((resolve) => setTimeout(resolve));
                return performance.now() - began;
              },
              (jump * 0.618) % 1,
            ),
          );
        }
        figure('  a jump, with the wait for its frame: median', median(jumps), 'ms');
        figure('  the worst of 60', Math.max(...jumps), 'ms', { max: 50 });
        await press(page, 'Export');
        await page.getByLabel('What to draw').selectOption('run');
        await page.getByText('For other programs').click();
        for (const format of ['Recording', 'SVG', 'ShiViz']) {
          figure(
            `  save as ${format}`,
            await timed(() =>
              Promise.all([
                page.waitForEvent('download', { timeout: 120_000 }),
                press(page, format),
              ]),
            ),
            'ms',
          );
        }
      }
    }),
  );
}

export async function bytes(hub) {
  const room = await hub.createRoom({ algorithm: 'invitation' });
  const lecture = await hub.createRoom({ seats: 0 });
  const { contents: script } = readLecture(
    readFileSync('shared/course/lecture/scripts/1-invitation.yaml', 'utf8'),
  );
  await hub.request(
    `api/rooms/${lecture.code}/lecture`,
    { script },
    { Authorization: `Bearer ${lecture.key}` },
  );
  // A browser accepts Brotli on localhost, where a lecture is given, and over https.
  // Phones on a Wi-Fi use plain http, and get gzip.
  for (const [name, url, targets] of [
    ['process tab', room.joinUrl, { gzip: 50, br: 50 }],
    ['projector', room.projectorUrl, { gzip: 100, br: 100 }],
    ['projector of a lecture, with its script', lecture.projectorUrl, { gzip: null, br: 100 }],
    ['home page', hub.url, { gzip: 100, br: 100 }],
  ]) {
    await withPage(async (page) => {
      const urls = new Set();
      page.context().on('request', (request) => urls.add(request.url()));
      page.on('worker', (worker) => urls.add(worker.url()));
      await page.goto(url, { waitUntil: 'networkidle' });
      for (const [encoding, max] of Object.entries(targets)) {
        let total = 0;
        for (const each of [...urls].filter((address) => address.startsWith('http'))) {
          total += await sizeOnWire(each, encoding, lecture.key);
        }
        figure(`${name}, ${urls.size} files, ${encoding}`, total / 1000, 'kB', max && { max });
      }
    });
  }
}

/** From the request for the page, with nothing cached, to the first frame that shows five processes. */
export async function home(hub) {
  const times = [];
  for (const _ of range(1, 5)) {
    await withPage(async (page) => {
      const session = await page.context().newCDPSession(page);
      const bytesPerSecond = 10_000_000 / 8;
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 40,
        downloadThroughput: bytesPerSecond,
        uploadThroughput: bytesPerSecond,
      });
      await page.goto(hub.url, { waitUntil: 'commit' });
      const shownAt = () => document.querySelectorAll('.process').length === 5 && performance.now();
      times.push(await (await page.waitForFunction(shownAt)).jsonValue());
    });
  }
  figure('the election runs, at 10 Mbit/s and 40 ms: median', median(times), 'ms', { max: 1000 });
}

/** With its headers. */
async function sizeOnWire(url, encoding, key) {
  const [response] = await once(
    get(url, {
      agent: false,
      headers: { 'Accept-Encoding': encoding, Authorization: `Bearer ${key}` },
    }),
    'response',
  );
  const { socket } = response;
  await response.toArray();
  return socket.bytesRead;
}
