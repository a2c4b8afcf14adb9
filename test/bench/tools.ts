import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { RemoteHost } from '../../shared/running/host/remote-host.ts';
import { dial } from '../../shared/running/protocol/dial.ts';
import { FeedReader } from '../../shared/running/protocol/rows.ts';
import { oneGroup } from '../support/hub.ts';

export { sleep };
export const execute = promisify(execFile);

export function quantile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))];
}

export const median = (values) => quantile(values, 0.5);

/** Prints one figure, and whether it meets its target if it has one. A miss fails the command. */
export function figure(what, value, unit, target?) {
  const shown = value.toLocaleString('en', { maximumSignificantDigits: value < 1000 ? 3 : 4 });
  const isMet = target && (target.max === undefined ? value >= target.min : value <= target.max);
  if (target && !isMet) process.exitCode = 1;
  const bound = target && (target.max === undefined ? `≥ ${target.min}` : `≤ ${target.max}`);
  console.log(
    `  ${what.padEnd(64)} ${`${shown} ${unit}`.padEnd(18)} ${target ? `${isMet ? 'met' : 'MISSED'} (${bound})` : ''}`,
  );
}

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function medianTime(times, work) {
  const samples = [];
  while (samples.length < times) samples.push(await timed(work));
  return median(samples);
}

export async function until(isDone, everyMs = 20, patienceMs = 120_000) {
  const deadline = performance.now() + patienceMs;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${isDone}`);
    await sleep(everyMs);
  }
}

export async function residentMegabytes({ child }) {
  return Number((await execute('ps', ['-o', 'rss=', '-p', child.pid])).stdout) / 1024;
}

export function device({ hub, code, key, voter }, processes, decided = () => {}) {
  return new RemoteHost(
    { hub, code, key, voter, processes, claims: [] },
    { changed() {}, decided, failed: (_id, error) => console.error(error) },
    async (name) => rulesOf(name),
  );
}

export function watcher({ hub, code }, onChunk = () => {}, voter = undefined) {
  const reader = new FeedReader();
  return dial(hub, code, () => ({ role: 'watcher', voter }))
    .on('echo', (reply) => reply())
    .on('chunk', (chunk) => {
      for (const events of reader.linesIn(chunk)) onChunk({ events });
    });
}

export function untilOneGroup(room, size, everyMs = 250) {
  return until(async () => `${await room.groups()}` === `${oneGroup(size)}`, everyMs);
}
