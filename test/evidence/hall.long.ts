// It needs a machine that is doing nothing else, so only `npm run evidence -- samples` runs it.
import { expect, test } from 'vitest';
import { bare, host, link } from '../support/devices.ts';
import { hubOfFile } from '../support/fixtures.ts';
import { oneGroup } from '../support/hub.ts';
import { range } from '../support/simulate.ts';

const hub = hubOfFile();
const idsOf = (devices) => devices.map(({ tickets }) => tickets[0].id);
const isAlone = ({ host }) =>
  [...host.processes.values()].every(({ state }) => state.roster.length === 1);

test('200 phones drop together, carry on alone, and return with their ids and nothing stale', async () => {
  const room = await hub.createRoom({
    timing: { probeEvery: 800, suspectAfter: 2500, maxDelay: 500 },
    network: { delay: 100 },
  });
  const wifi = await link(room);
  const phones = range(1, 200).map(() => host(wifi));
  await expect.poll(room.groups, { interval: 250 }).toEqual(oneGroup(200));
  const ids = idsOf(phones);

  wifi.setDown(true);
  await expect.poll(() => phones.every((phone) => !phone.online && isAlone(phone))).toBe(true);
  const watcher = await bare(room, { role: 'watcher' });
  const since = (await room.snapshot()).time;
  wifi.setDown(false);
  await expect.poll(room.groups, { interval: 250 }).toEqual(oneGroup(200));
  expect(idsOf(phones)).toEqual(ids);
  const reasons = watcher.events.filter(({ t }) => t > since).map(({ reason }) => reason);
  expect(reasons).toContain('resumes');
  expect(reasons).not.toContain('coordinator-silent');
});
