// The 20-minute lecture by PageDown alone, to a hall that dozes, through a reload and a hub restart.
import { randomInt } from 'node:crypto';
import { launch } from '../support/chromium.ts';
import { spawnHub } from '../support/hub.ts';
import { slowLink } from '../support/proxy.js';
import { range } from '../support/simulate.ts';
import { ScriptedPhone } from './rehearsal.ts';
import { figure, median, sleep, until } from './tools.ts';

const PHONES = 150;
const LAG_MS = 100;
const [RELOAD_AT, RESTART_AT] = [20, 26];
/** Longer than the time for which a new stop ignores presses. */
const SPEAKING_MS = 1200;

/** In the page: the time from each press until the words or the rules on show have changed. */
function timePresses() {
  const shown = () =>
    [...document.querySelectorAll('.caption, .progress, .side')].map((it) => it.textContent).join();
  addEventListener(
    'keydown',
    ({ timeStamp }) => {
      const before = shown();
      const watcher = new MutationObserver(() => {
        if (shown() === before) return;
        watcher.disconnect();
        globalThis.pressTook(performance.now() - timeStamp);
      });
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    },
    { capture: true },
  );
}

/** Whether each process that a caption calls a leader wears a crown, as read from the page alone. */
async function isTrueOfStage(projector) {
  const { caption, crowned, isScripted } = await projector.evaluate(() => ({
    caption: document.querySelector('.caption').textContent,
    isScripted: document.querySelector('main.scripted') !== null,
    crowned: Array.from(
      document.querySelectorAll('.process:not(.dead):has(.crown) .id'),
      ({ textContent }) => `P${textContent}`,
    ),
  }));
  const leaders =
    /(?:led by|merged under) (P\d+(?: and P\d+)?)|(P\d+) (?:leads|has the highest)/.exec(caption);
  const named = (leaders?.[1] ?? leaders?.[2])?.split(' and ').sort();
  return isScripted && (!named || `${named}` === `${crowned.sort()}`);
}

export async function lecture(firstHub) {
  let hub = firstHub;
  const [browser, link] = [await launch(), await slowLink(hub.port, LAG_MS)];
  const context = await browser.newContext({
    viewport: { width: 1920, height: 1080 },
    locale: 'en',
  });
  const [phones, presses, arrivals, sent] = [[], [], [], []];
  await context.exposeFunction('pressTook', (ms) => presses.push(ms));
  // tsx wraps each named function in `__name`, which the page lacks.
  await context.addInitScript(`{ const __name = (it) => it; (${timePresses})(); }`);
  let [untrue, stops] = [0, 0];
  let isVoting = false;
  const dozing = setInterval(() => isVoting || phones[randomInt(PHONES)]?.sleepOrWake(), 200);
  try {
    const home = await context.newPage();
    await home.goto(hub.url);
    await home.getByRole('button', { name: 'Give the lecture' }).click({ noWaitAfter: true });
    await until(() => context.pages().some((page) => page.url().includes('/room/')));
    const projector = context.pages().find((page) => page.url().includes('/room/'));
    const [, code] = /room\/(\w+)/.exec(projector.url());
    const room = hub.roomOf(code);
    const atStop = async () =>
      Number(await projector.locator('[data-stop]').getAttribute('data-stop', { timeout: 90_000 }));

    const gather = async () => {
      const arrive = async (n) => {
        await sleep(n * 100);
        const phone = new ScriptedPhone({ hub: link.url, code }, `phone-${n}`);
        await phone.arrive([]);
        phones.push(phone);
      };
      await Promise.all(range(1, PHONES).map(arrive));
    };
    const isOnline = (phone) => (phone.process ? phone.process.online : phone.socket.connected);
    const vote = async ({ number, question }, askedAt, awake) => {
      await until(() => awake.every((phone) => phone.question?.number === number), 5);
      arrivals.push(performance.now() - askedAt);
      const answerOf = (n) => (question.about === 'coordinators' ? [1 + (n % 3)] : 1 + (n % 3));
      for (const [n, phone] of awake.entries()) phone.vote({ number, answer: answerOf(n) });
      sent.push([0, 1, 2].map((rest) => awake.filter((_, n) => n % 3 === rest).length));
      await until(async () => (await room.snapshot()).poll.votes === awake.length, 100);
    };

    for (let [last, askedAt] = [0, 0]; ; ) {
      const stop = await atStop();
      const { poll } = await room.snapshot();
      if (stop !== last && poll?.isOpen) {
        // A phone that falls asleep between its ballot and its vote would make the count unknowable.
        isVoting = true;
        await vote(poll, askedAt, phones.filter(isOnline));
        isVoting = false;
      }
      await sleep(SPEAKING_MS);
      if (stop !== last) {
        stops++;
        if (await projector.locator('join-poster').count()) await gather();
        if (stop === RELOAD_AT) await projector.reload();
        if (stop === RESTART_AT) {
          await hub.stop();
          hub = await spawnHub([], hub.port);
          await until(() => phones.every((phone) => !phone.isAwake || isOnline(phone)));
        }
        if (stop === RELOAD_AT || stop === RESTART_AT) await sleep(3 * SPEAKING_MS);
        if ((await atStop()) !== stop || !(await isTrueOfStage(projector))) untrue++;
      }
      last = stop;
      if (await projector.getByText('The end', { exact: true }).count()) break;
      const asked = phones.find(({ process }) => process?.classroom?.isAskedToClose);
      askedAt = performance.now();
      if (asked) phones.splice(phones.indexOf(asked), 1)[0].close();
      else await projector.keyboard.press('PageDown');
      await until(async () => {
        const now = await projector.locator('main.lecture').getAttribute('data-stop');
        return now !== String(stop) || (poll?.isOpen && !(await room.snapshot()).poll.isOpen);
      });
    }

    const key = await projector.evaluate((name) => localStorage.getItem(`key ${name}`), code);
    const { body } = await hub.request(`api/rooms/${code}/questions`, undefined, {
      Authorization: `Bearer ${key}`,
    });
    const kept = body.map(({ totals }) =>
      totals.toSorted(([one], [other]) => one - other).map(([, votes]) => votes),
    );
    const wrong = sent.filter((counts, at) => `${counts}` !== `${kept[at]}`).length;
    figure('stops reached', stops, '', { min: 32 });
    figure('stops whose caption was not the script’s, or not true of the stage', untrue, '', {
      max: 0,
    });
    figure(`of ${sent.length} questions, those whose results differ from the votes`, wrong, '', {
      max: 0,
    });
    figure('a press shows on the projector, median', median(presses), 'ms');
    figure('a press shows on the projector, worst', Math.max(...presses), 'ms', { max: 100 });
    figure('a question is on every phone that is awake, worst', Math.max(...arrivals), 'ms', {
      max: 1000,
    });
  } finally {
    clearInterval(dozing);
    for (const each of [...phones, link]) each.close();
    await browser.close();
    await hub.stop();
  }
}
