import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dataUrlOf } from '../../client/common/data-url.ts';
import { Problem } from '../../shared/common/text.ts';
import { exportRun } from '../../shared/reading/exports/exports.ts';
import { readRecording } from '../../shared/reading/history/recording.ts';
import { Replay } from '../../shared/reading/history/replay.ts';
import { finish, range, samples, simulate } from '../support/simulate.ts';

const STEPS = [
  'settle',
  { say: 'Now' },
  { freeze: 2 },
  { wait: 2000 },
  { thaw: 2 },
  { crash: 4 },
  'settle',
  { start: 4 },
  'settle',
];
const { history } = simulate({
  algorithm: 'invitation-tuned',
  processes: 4,
  network: { jitter: 200, loss: 0.05 },
  steps: STEPS,
});
const written = (format, run = history) =>
  [...exportRun(run, format, { language: 'en', routine: false })].join('');
const open = (source) => finish(readRecording(source));

test('a recording opens to the same pictures, captions and exports', () => {
  const reopened = open(written('recording').replaceAll('\n', '\r\n\r\n'));
  const [before, after] = [new Replay(history), new Replay(reopened)];
  for (const time of range(0, 100).map((step) => (step * history.end) / 100)) {
    expect(after.at(time)).toEqual(before.at(time));
  }
  expect(reopened.captions.upTo()).toEqual(history.captions.upTo());
  for (const format of ['svg', 'mermaid', 'shiviz']) {
    expect(written(format, reopened)).toBe(written(format));
  }
});

test('a cut-off, damaged or newer recording is refused with its line', () => {
  const lines = written('recording').split('\n');
  expect(() => open(lines.slice(0, 20).join('\n').slice(0, -9))).toThrow(/^Line 20: .*cut off/);
  expect(() => open(lines.slice(0, 20).join('\n'))).toThrow(/^Line 20: .*has 19 events/);
  expect(() => open(lines.with(6, '{"type":"held","t":-1}').join('\n'))).toThrow(
    /^Line 7: "t" cannot be -1/,
  );
  expect(() => open(lines[0].replace('"version":2', '"version":3'))).toThrow(
    /^Line 1: .*newer version/,
  );
});

test('no damage to a recording gives anything but a usable history or a Problem', () => {
  const source = written(
    'recording',
    simulate({
      algorithm: 'invitation-tuned',
      processes: 2,
      steps: [{ wait: 4000 }, { crash: 2 }, { wait: 900 }],
    }).history,
  );
  const values = [...source.matchAll(/(?<=:)("[^"]*"|\d+|\[[\d,]*\]|true|false|null)/g)];
  const outcomes = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...values),
      fc.oneof(fc.json({ maxDepth: 2 }), fc.nat(9).map(String)),
      (value, put) => {
        try {
          const reopened = open(
            source.slice(0, value.index) + put + source.slice(value.index + value[0].length),
          );
          for (const format of ['svg', 'mermaid', 'shiviz']) written(format, reopened);
          outcomes.add('opened');
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
          outcomes.add('problem');
        }
      },
    ),
    { seed: 1, numRuns: samples(1500) },
  );
  expect(outcomes).toEqual(new Set(['opened', 'problem']));
});

test('a damaged decision is refused by its line and field, and an unknown field is dropped', () => {
  const source = written('recording');
  const line = source.split('\n').findIndex((each) => each.includes('"due":')) + 1;
  expect(() => open(source.replace('"due":', '"due":-'))).toThrow(
    `Line ${line}: "sent" is missing or damaged.`,
  );
  const newer = source.replaceAll('"reason":', '"mood":[1],"reason":');
  expect(written('recording', open(newer))).toBe(written('recording', open(source)));
});

test('the ShiViz log has true vector clocks', () => {
  const log = written('shiviz');
  const [pattern] = log.split('\n');
  const entries = [...log.slice(pattern.length).matchAll(new RegExp(pattern, 'g'))].map(
    ({ groups }) => ({ ...groups, clock: JSON.parse(groups.clock) }),
  );
  const latest = {};
  const sends = [];
  let receipts = 0;
  for (const { host, clock, event } of entries) {
    const ticked = { ...latest[host], [host]: (latest[host]?.[host] ?? 0) + 1 };
    const [, kind, from] = /^(.*) ← (\d+)$/.exec(event) ?? [];
    const merged = (sent) =>
      Object.fromEntries(
        Object.keys({ ...ticked, ...sent }).map((key) => [
          key,
          Math.max(ticked[key] ?? 0, sent[key] ?? 0),
        ]),
      );
    const candidates = sends.filter(
      (send) =>
        send.host === `p${from}` &&
        send.event.startsWith(`${kind} →`) &&
        send.event.includes(host.slice(1)),
    );
    expect(kind ? candidates.map((send) => merged(send.clock)) : [ticked]).toContainEqual(clock);
    if (kind) receipts++;
    if (event.includes('→')) sends.push({ host, clock, event });
    latest[host] = clock;
  }
  expect(receipts).toBeGreaterThan(100);
});

test('a program’s own kinds, reasons and statuses stay text in the ShiViz log', () => {
  const source = written('recording').replace(/"(kind|reason|status)":"/g, '$&<b>');
  const [, ...entries] = written('shiviz', open(source)).split('\n');
  expect(entries).toContainEqual(expect.stringMatching(/^&lt;b&gt;invite → /));
  expect(entries.filter((line) => line.includes('<'))).toEqual([]);
});

test('half of an emoji in a title does not keep its diagram from being shown', () => {
  const { history: run } = simulate({ title: `👑 ${'👑'[0]}`, processes: 1 });
  expect(dataUrlOf(written('svg', run))).toContain(encodeURIComponent('>👑<'));
});

test('diagrams hide routine traffic, and mark crashes and lost messages', () => {
  const mermaid = written('mermaid');
  expect(mermaid).toMatch(/P\d->>P\d: invite/);
  expect(mermaid).toContain('Note over P4: crashes');
  expect(mermaid).toMatch(/P\d--xP4: are you there\?/);
  expect(mermaid + written('svg')).not.toContain('are you a coordinator');
});
