import { CLI } from '../support/hub.ts';
import { choose, press } from '../support/projector.ts';
import { range } from '../support/simulate.ts';
import { countFrames, mainThread, withPage } from './pages.ts';
import { runCommand, withFiles } from './simulator.ts';
import { execute, figure, median, medianTime, sleep, timed } from './tools.ts';

const FAILOVER = 'test/scenarios/invitation-failover.yaml';

export async function comparing(hub) {
  const command = () =>
    execute(process.execPath, [CLI, 'compare', FAILOVER, '--sizes', '5,10,30,100']);
  figure('every algorithm at 5, 10, 30 and 100, as a command', await medianTime(7, command), 'ms', {
    max: 1000,
  });

  await withPage(async (page) => {
    await page.addInitScript(`(${countFrames})()`.replaceAll('__name', ''));
    await page.goto(`${hub.url}compare.html`);
    const steps = [{ crash: 10 }, 'settle'];
    await choose(
      page,
      JSON.stringify({
        title: 'Ten',
        algorithm: 'invitation',
        groups: [range(1, 10).reverse()],
        steps,
      }),
    );
    await page.getByRole('heading', { name: 'Ten' }).waitFor();
    await page.locator('growth-chart img').waitFor();
    const elections = [];
    for (const _ of range(1, 3)) {
      // From the first suspicion until the last `ready` has landed.
      await page.getByLabel('Timeline').fill('4000');
      await press(page, 'Play');
      elections.push(await mainThread(page, () => sleep(5000)));
      await press(page, 'Pause');
    }
    figure(
      'four stages of 10 in mid-election, for each frame',
      median(elections.map(({ perFrame }) => perFrame)),
      'ms',
      { max: 8 },
    );
    figure('  frames a second, painted in software', median(elections.map(({ fps }) => fps)), '');
  });
}

/** A class with a fault or its repair each minute, as its own recording. */
function recordingOf(file, minutes) {
  const steps = range(1, minutes).flatMap((minute) => [
    { wait: 60_000 },
    minute % 2 ? { crash: 40 } : { start: 40 },
  ]);
  const scenario = { algorithm: 'invitation', processes: 40, steps: [...steps, 'settle'] };
  const path = file('class.json', JSON.stringify(scenario));
  return file('class.jsonl', runCommand([path, '--export', 'recording']));
}

export function replaying(hub) {
  return withFiles(async (file) => {
    for (const minutes of [5, 50]) {
      const recording = recordingOf(file, minutes);
      const args = [CLI, 'compare', recording, '--algorithms', 'invitation,bully,ring,raft'];
      const commandMs = await medianTime(5, () => execute(process.execPath, args));
      figure(`${minutes} min of 40 under four algorithms, as a command`, commandMs, 'ms', {
        max: 1300,
      });
      await withPage(async (page) => {
        const samples = [];
        for (const _ of range(1, 3)) {
          await page.goto(`${hub.url}compare.html`);
          await page.locator('growth-chart img').waitFor();
          const replay = async () => {
            await page.locator('input[type=file]').setInputFiles(recording);
            await page.waitForFunction(() => document.title.startsWith('Replay'));
          };
          samples.push(await timed(replay));
        }
        figure('  in the page', median(samples), 'ms', { max: 2000 });
      });
    }
  });
}
