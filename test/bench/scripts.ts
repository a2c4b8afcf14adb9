// A lecture's file and its results, through each way in, at the usual size and at ten times that.
import { readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { choose } from '../support/projector.ts';
import { range } from '../support/simulate.ts';
import { withPage } from './pages.ts';
import { runCommand, withFiles } from './simulator.ts';
import { figure, median, medianTime, timed, until, watcher } from './tools.ts';

const VOTERS = 150;

/** The built-in lecture, with its faults from the member's crash onwards done `times` times. */
function lectureOf(times) {
  const { steps, ...rest } = parse(
    readFileSync('shared/course/lecture/scripts/1-invitation.yaml', 'utf8'),
  );
  const from = steps.findIndex(({ crash }) => crash === 1);
  const again = range(2, times).flatMap(() => structuredClone(steps.slice(from)));
  return { title: 'Mine', algorithm: 'invitation', ...rest, steps: [...steps, ...again] };
}

const asPresenter = ({ key }) => ({ Authorization: `Bearer ${key}` });

async function firstStopMs(hub, page, source) {
  const context = await page.context().browser().newContext({ locale: 'en' });
  const home = await context.newPage();
  await home.goto(hub.url);
  const ms = await timed(async () => {
    await choose(home, source);
    const give = home.getByRole('button', { name: 'Give “Mine”' });
    const [projector] = await Promise.all([context.waitForEvent('page'), give.click()]);
    await projector.locator('[data-stop="1"]').waitFor();
  });
  await context.close();
  return ms;
}

export function scripts(hub) {
  return withFiles((file) =>
    withPage(async (page) => {
      for (const script of [lectureOf(1), lectureOf(28)]) {
        const source = stringify(script, { lineWidth: 0 });
        const path = file('lecture.yaml', source);
        const name = `a lecture of ${Math.round(Buffer.byteLength(source) / 1000)} kB`;
        figure(`${name}: simulate`, await medianTime(3, () => runCommand([path])), 'ms');
        const overHttp = await medianTime(3, async () => {
          const room = await hub.createRoom({ seats: 0 });
          for (const body of [{ script }, undefined]) {
            const answer = await hub.request(
              `api/rooms/${room.code}/lecture`,
              body,
              asPresenter(room),
            );
            if (answer.status > 201) throw new Error(answer.body.error);
          }
        });
        figure('  to the hub and back', overHttp, 'ms');
        const samples = [];
        for (const _ of range(1, 3)) samples.push(await firstStopMs(hub, page, source));
        figure('  from opening the file to the first stop on the projector', median(samples), 'ms');
      }
    }),
  );
}

export async function results(hub) {
  const room = await hub.createRoom();
  const voters = range(1, VOTERS).map((n) => watcher(room, undefined, `student-${n}`));
  await until(() => voters.every(({ connected }) => connected));
  const choices = ['This', 'That', 'Both', 'Neither'];
  await withPage(async (page) => {
    for (const number of range(1, 100)) {
      await room.step({ ask: { text: `Question ${number}`, choices, right: 2 } });
      for (const [n, voter] of voters.entries())
        voter.emit('vote', { number, answer: 1 + (n % 4) });
      await until(async () => (await room.snapshot()).poll.votes === VOTERS);
      await room.step({ reveal: { number } });
      if (number !== 10 && number !== 100) continue;
      const sheet = () =>
        fetch(`${hub.url}api/rooms/${room.code}/results`, { headers: asPresenter(room) }).then(
          (response) => response.text(),
        );
      figure(`${number} questions of ${VOTERS} votes: as CSV`, await medianTime(5, sheet), 'ms');
      const open = async () => {
        await page.goto('about:blank');
        await page.goto(`${hub.url}results/${room.code}#key=${room.key}`);
        await page
          .locator('article')
          .nth(number - 1)
          .waitFor();
      };
      figure('  as a page', await medianTime(3, open), 'ms');
    }
  });
  for (const voter of voters) voter.disconnect();
}
