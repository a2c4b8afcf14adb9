// "Be the process" through each interface, for a class of 30 and for one of 300.
import { drawTrace } from '../../client/practice/draw-trace.ts';
import { pastElections } from '../../shared/course/questions/past-elections.ts';
import { rightPicks } from '../../shared/running/room/picks.ts';
import { range, simulate } from '../support/simulate.ts';
import { mainThread, withPage } from './pages.ts';
import { classOf, runCommand, withFiles } from './simulator.ts';
import { device, figure, medianTime, timed, until, untilOneGroup } from './tools.ts';

async function asCommand(size) {
  await withFiles(async (file) => {
    const scenario = (...asks) =>
      JSON.stringify({
        algorithm: 'invitation',
        groups: [range(1, size).reverse()],
        steps: [{ crash: size }, ...asks, 'settle'],
      });
    const ask = { ask: { text: 'Your move', about: 'trace', process: 2 } };
    const [plain, traced] = [file('plain.yaml', scenario()), file('traced.yaml', scenario(ask))];
    figure(
      '  simulate, a failover with a trace',
      await medianTime(5, () => runCommand([traced])),
      'ms',
    );
    figure('    and without', await medianTime(5, () => runCommand([plain])), 'ms');
  });
}

async function inLiveRoom(hub, size, page) {
  const room = await hub.createRoom({ algorithm: 'invitation' });
  const phones = range(1, size).map((n) => device({ ...room, key: undefined, voter: `p${n}` }, 1));
  const allHave = (test) =>
    until(() => phones.every(({ classroom }) => test(classroom?.ballot ?? {})), 5);
  const shows = (selector, words) =>
    page.waitForFunction(
      ([where, wanted]) => document.querySelector(where)?.textContent.includes(wanted),
      [selector, words],
    );
  try {
    await untilOneGroup(room, size);
    await page.goto(room.projectorUrl);
    await shows('.census', `${size} running`);
    await room.step({ crash: size });
    await untilOneGroup(room, size - 1);
    await shows('.census', '1 coordinator');
    await room.step('pause');
    await shows('.signs', 'Paused');

    let ms = 0;
    const { perSecond } = await mainThread(page, async () => {
      ms = await timed(async () => {
        await page.keyboard.press('y');
        await shows('question-menu', 'Your move · Crash');
      });
    });
    figure('  from Ask to the menu', ms, 'ms', { max: 1000 });
    figure("    of which the page's CPU", (perSecond * ms) / 1000, 'ms');
    const posted = page.waitForRequest(/traces$/);
    const dealing = await timed(async () => {
      await page.keyboard.press('4');
      await allHave(({ trace }) => trace);
    });
    figure('  from "Your move" to a trace made and on every phone', dealing, 'ms', { max: 1000 });
    const own = phones.filter(({ ids, classroom }) => classroom.ballot.trace.id === ids[0]);
    figure(`  phones with their own trace, of the ${size - 1} that moved`, own.length, '', {
      min: size - 1,
    });

    await room.step('bars');
    const marking = await timed(async () => {
      for (const phone of phones) {
        const { number, trace } = phone.classroom.ballot;
        phone.vote({ number, answer: rightPicks(trace) });
      }
      await shows('.turnout', `${size} finished`);
      await shows('class-marks', ' of ');
    });
    figure('  from all finishing at once to the marks on the projector', marking, 'ms', {
      max: 1000,
    });

    const request = await posted;
    const [body, headers] = [request.postData(), { Authorization: `Bearer ${room.key}` }];
    const post = async () => (await fetch(request.url(), { method: 'POST', headers, body })).json();
    figure(`  POST traces, ${Math.round(body.length / 1000)} kB`, await medianTime(5, post), 'ms');
  } finally {
    for (const phone of phones) phone.close();
  }
}

export async function tracing(hub) {
  let seed = 0;
  figure(
    'Practice draws a trace',
    await medianTime(21, () => drawTrace('invitation', seed++)),
    'ms',
  );
  const { history } = simulate({ ...JSON.parse(classOf(40, 50)), algorithm: 'invitation' });
  const ms = await medianTime(
    5,
    () => pastElections(history, range(1, 40), history.end).next().value.traces,
  );
  figure('the traces of 40, at the end of a 50-minute class', ms, 'ms');
  for (const size of [30, 300]) {
    console.log(`  ${size} processes`);
    await asCommand(size);
    await withPage(async (page) => {
      await page.addInitScript('window.frameCount = 0');
      await inLiveRoom(hub, size, page);
    });
  }
}
