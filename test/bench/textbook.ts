// The textbook form's live failover, which sends n² messages, with a real projector page watching.
import { range } from '../support/simulate.ts';
import { withPage } from './pages.ts';
import { device, figure, median, timed, until } from './tools.ts';

/** Up to 300, each process has its own socket, as phones do. */
const devicesFor = (room, size) =>
  size > 300
    ? range(1, 4).map(() => device(room, size / 4))
    : range(1, size).map(() => device(room, 1));

async function failoverMs(hub, page, size) {
  const room = await hub.createRoom({ algorithm: 'invitation' });
  await page.goto(room.projectorUrl);
  await room.step('pause');
  const devices = devicesFor(room, size);
  const beliefs = () =>
    devices.flatMap(({ host }) => [...host.processes.values()].map(({ view }) => view.belief));
  const areOneGroup = (count) => {
    const all = beliefs();
    return (
      all.length === count &&
      all.every(({ roster, group }) => roster?.length === count && group === all[0].group)
    );
  };
  await until(() => beliefs().length === size);
  await room.step('resume');

  const trials = [];
  for (const _ of range(1, 3)) {
    await until(() => areOneGroup(size));
    // Every trial crashes the coordinator just after a call, which is the worst moment.
    await room.step({ until: 'i-am-coordinator' });
    await until(() => devices[0].pace === 0 && devices.at(-1).pace === 0);
    await room.step({ crash: size });
    trials.push(
      await timed(() => room.step('resume').then(() => until(() => areOneGroup(size - 1)))),
    );
    await page.locator(`.crowned[data-id="${size - 1}"]`).waitFor();
    await room.step({ start: size });
  }
  for (const each of devices) each.close();
  return median(trials);
}

export function textbook(hub) {
  return withPage(async (page) => {
    const base = await failoverMs(hub, page, 5);
    figure('5 processes', base, 'ms');
    for (const [size, max] of [[100, 1.1], [300, 1.25], [1000]]) {
      figure(
        `${size} processes, against 5`,
        (await failoverMs(hub, page, size)) / base,
        '×',
        max && { max },
      );
    }
  });
}
