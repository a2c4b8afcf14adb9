import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../support/hub.ts';
import { range, simulate } from '../support/simulate.ts';
import { figure, medianTime, timed } from './tools.ts';

export function runCommand(args, stdout = 'pipe') {
  const done = spawnSync(process.execPath, [CLI, 'simulate', ...args], {
    stdio: ['ignore', stdout, 'pipe'],
    maxBuffer: 2e8,
    encoding: 'utf8',
  });
  if (done.status !== 0) throw new Error(done.stderr);
  return done.stdout;
}

/** Gives `work` a function that writes a scratch file. */
export async function withFiles(work) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  try {
    await work((name, contents) => {
      writeFileSync(join(folder, name), contents);
      return join(folder, name);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A class with a crash and a return every minute. */
export function classOf(processes, minutes) {
  const steps = range(1, minutes).flatMap((minute) => {
    const id = processes - (minute % 3);
    return [{ wait: 30_000 }, { crash: id }, { wait: 30_000 }, { start: id }];
  });
  return JSON.stringify({ algorithm: 'invitation-tuned', processes, steps });
}

function deliveriesIn(report) {
  const counts = JSON.parse(report).steps.flatMap(({ messages }) => Object.values(messages));
  return counts.reduce((sum, count) => sum + count);
}

/** The coordinator crashes and returns as soon as each election is over, so the room is never idle. */
export function elections() {
  return withFiles(async (file) => {
    for (const [algorithm, size, rounds] of [
      ['invitation', 10, 3000],
      ['invitation', 100, 100],
      ['invitation', 300, 15],
      ['invitation', 1000, 2],
      ['bully', 100, 100],
      ['invitation-tuned', 100, 300],
    ]) {
      const steps = range(1, rounds).flatMap(() => [
        { crash: size },
        { wait: 9500 },
        { start: size },
        { wait: 6500 },
      ]);
      const path = file(
        'elections.json',
        JSON.stringify({ algorithm, groups: [range(1, size).reverse()], steps }),
      );
      const deliveries = deliveriesIn(runCommand([path, '--json']));
      const ms = await medianTime(3, () => runCommand([path, '--export', 'recording'], 'ignore'));
      figure(
        `${algorithm}, ${size}: deliveries, kept and written as a recording`,
        (1000 * deliveries) / ms,
        '/s',
      );
    }
  });
}

/** The mean over equal amounts of work, so that both sizes pay their share of garbage collection. */
async function failoverMs(size) {
  const samples = [];
  for (const _ of range(1, 30_000 / size)) {
    const { simulation } = simulate({
      algorithm: 'invitation-tuned',
      groups: [range(1, size).reverse()],
      steps: [{ wait: 2000 }, { crash: size }],
    });
    samples.push(await timed(() => simulation.agenda.runUntil(9000)));
  }
  return samples.reduce((sum, ms) => sum + ms) / samples.length;
}

export async function simulator() {
  figure(
    'a lesson, as a whole command',
    await medianTime(9, () => runCommand(['split-and-heal'])),
    'ms',
    { max: 500 },
  );
  await withFiles(async (file) => {
    for (const [size, minutes] of [
      [10, 1400],
      [100, 600],
      [1000, 60],
    ]) {
      const path = file(
        'long.json',
        JSON.stringify({
          algorithm: 'invitation-tuned',
          processes: size,
          steps: [{ wait: minutes * 60_000 }],
        }),
      );
      let report = '';
      const ms = await timed(() => {
        report = runCommand([path, '--json']);
      });
      const deliveries = deliveriesIn(report);
      figure(`deliveries, ${size} processes, whole command`, (1000 * deliveries) / ms, '/s');
    }
  });
  await failoverMs(300);
  const [small, large] = [await failoverMs(100), await failoverMs(1000)];
  figure('a failover of 100', small, 'ms');
  figure('a failover of 1,000 against one of 100', large / small, '×', { max: 15 });
}

export function exporting() {
  return withFiles(async (file) => {
    for (const minutes of [12, 120]) {
      const scenario = file('class.json', classOf(40, minutes));
      const recording = file('class.jsonl', runCommand([scenario, '--export', 'recording']));
      for (const format of ['recording', 'svg', 'mermaid', 'shiviz']) {
        // Two hours are more than Mermaid draws.
        const part = format === 'mermaid' ? ['--to', '100:00'] : [];
        const ms = await medianTime(3, () =>
          runCommand([scenario, '--export', format, ...part], 'ignore'),
        );
        figure(`40 processes for ${minutes} min: run and export ${format}`, ms, 'ms');
      }
      figure(
        `40 processes for ${minutes} min: open the recording`,
        await medianTime(3, () => runCommand([recording], 'ignore')),
        'ms',
      );
    }
  });
}
