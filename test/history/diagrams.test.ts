import { expect, test } from 'vitest';
import { RecentChronicle, recentExcerpt } from '../../client/projector/diagram/recent-chronicle.ts';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { LESSONS } from '../../shared/course/simulation/lessons.ts';
import { excerptOf } from '../../shared/reading/exports/excerpt.ts';
import { electionsOf, exportRun, readTime } from '../../shared/reading/exports/exports.ts';
import { placeLabels } from '../../shared/reading/exports/labels.ts';
import { layOut } from '../../shared/reading/exports/layout.ts';
import { PRINT_COLOURS, textWidth } from '../../shared/reading/exports/svg.ts';
import { Replay } from '../../shared/reading/history/replay.ts';
import { rendered, textsOf } from '../support/figures.ts';
import { range, simulate } from '../support/simulate.ts';

const written = ({ history }, format, options = {}) =>
  [...exportRun(history, format, { language: 'en', ...options })].join('');
const arrowsIn = (mermaid) => mermaid.match(/P\d+(->>|--x)P\d+: .*/g) ?? [];
const laidOut = ({ history }, language = 'en', width = 700) =>
  layOut(excerptOf(history, {}), { language, width, top: 0 });
const failover = (algorithm, size = 5, more = []) =>
  simulate({
    algorithm,
    groups: [range(1, size).reverse()],
    steps: [{ wait: 2000 }, { crash: size }, 'settle', ...more],
  });

test.each(ALGORITHM_NAMES)('%s: the SVG is a picture outside a browser too', (algorithm) => {
  const svg = written(failover(algorithm), 'svg');
  const { share } = rendered(svg);
  expect(share(PRINT_COLOURS.paper)).toBeGreaterThan(0.8);
  for (const colour of [
    PRINT_COLOURS.danger,
    PRINT_COLOURS.gold,
    ...PRINT_COLOURS.kinds.slice(0, 2),
  ]) {
    expect(share(colour)).toBeGreaterThan(0);
  }
  // Impress ignores these, even where resvg does not.
  expect(svg).not.toMatch(/var\(|style=|paint-order|%/);
  expect(textsOf(svg)).toEqual(expect.arrayContaining(['P1', 'P5', 'P5 crashes']));
});

test('the lifelines of a side stand together, and no arrow crosses a wall', () => {
  const split = (...partition) => [{ partition }, 'settle'];
  const [odd, even] = [
    [1, 3, 5],
    [2, 4, 6],
  ];
  const inFlight = [{ initiate: 1 }, { wait: 20 }];
  for (const [algorithm, steps, wallCounts] of [
    ['invitation', split(odd, even), [1]],
    ['bully', [...inFlight, ...split([1, 4], [2, 5], [3, 6])], [2]],
    // No order suits both, so the first is told in words alone.
    ['invitation', [...split(odd, even), ...split([1, 2], [3, 4], [5, 6])], [0, 2]],
  ]) {
    const { arrows, notes } = laidOut(
      simulate({ algorithm, groups: [range(1, 6).reverse()], steps }),
    );
    const changes = notes.filter(({ walls }) => walls);
    expect(changes.map(({ walls }) => walls.length)).toEqual(wallCounts);
    const crossing = arrows.filter(({ start: [x1, y1], end: [x2, y2] }) =>
      changes.some(({ walls, y }, index) =>
        walls.some((x) => {
          const share = (x - x1) / (x2 - x1);
          const at = y1 + share * (y2 - y1);
          return share > 0 && share < 0.999 && at > y && !(at > changes[index + 1]?.y);
        }),
      ),
    );
    expect(crossing).toEqual([]);
    expect(arrows.length).toBeGreaterThan(5);
  }
});

test.each(ALGORITHM_NAMES)('%s: a diagram has each message that the report counts', (algorithm) => {
  const run = failover(algorithm);
  const guide = run.history.ledger.guide;
  const kinds = Object.keys(guide.kinds).filter((kind) => guide.kinds[kind].role === 'main');
  const { arrows } = laidOut(run);
  for (const kind of kinds) {
    const drawn = arrows.filter(({ message }) => message.kind === kind);
    expect(drawn.length).toBe(run.last.messages[kind] ?? 0);
    expect(drawn.filter(({ isLost }) => isLost).length).toBe(run.last.lost[kind] ?? 0);
  }
});

const eventful = simulate({
  title: 'A title that is long enough to need more than one line '.repeat(3).trim(),
  algorithm: 'invitation',
  groups: [[5, 1, 2, 3, 4]],
  steps: [
    { wait: 1000 },
    {
      partition: [
        [1, 2],
        [3, 4],
      ],
    },
    { cut: { from: 3, to: 4 } },
    { task: { name: 'backup', processes: 1 } },
    { freeze: 3 },
    { crash: 4 },
    { wait: 9000 },
    'heal',
    { settings: { algorithm: 'ring' } },
    { thaw: 3 },
    'settle',
  ],
});

test('every fault is named, and each algorithm of a run labels its own messages', () => {
  expect(textsOf(written(eventful, 'svg'))).toEqual(
    expect.arrayContaining([
      'network splits: P1, P2, P5 | P3, P4',
      'link cut from P3 to P4',
      'P1 gets the task “backup”',
      'P3 freezes',
      'network heals',
      'new rules: Ring',
      'ready',
      'elected(5)',
    ]),
  );
});

test('a diagram that begins in the middle says what is already wrong, and ends where it is told', () => {
  const texts = textsOf(written(eventful, 'svg', { from: 2000, to: 9000 }));
  expect(texts).toEqual(
    expect.arrayContaining([
      'network is split: P1, P2, P5 | P3, P4',
      'link cut from P3 to P4',
      'P1 has the task “backup”',
      'P3 is frozen',
      'P4 is down',
    ]),
  );
  expect(texts).not.toContain('network heals');
});

test('a long title is wrapped, whole', () => {
  const svg = written(eventful, 'svg');
  const lines = /<text.*/.exec(svg)[0].match(/(?<=>)[^<]+/g);
  expect(lines.join('')).toBe(eventful.history.title.en);
  for (const line of lines) expect(textWidth(line, 20)).toBeLessThan(rendered(svg).width);
});

test('a message across a split dies at the wall', () => {
  const steps = [{ partition: [[1], [2, 3, 4]] }, { initiate: 1 }, 'settle'];
  const { arrows, xOf } = laidOut(
    simulate({ algorithm: 'bully', elections: 'manual', processes: 4, steps }),
  );
  const wall = (xOf.get(1) + xOf.get(2)) / 2;
  expect(arrows.map(({ end: [x], isLost }) => [x, isLost])).toEqual(
    range(1, 3).map(() => [expect.closeTo(wall), true]),
  );
});

test('a removed process does not crash', () => {
  const run = simulate({ processes: 3, steps: ['settle'] });
  run.simulation.take({ name: 'remove', value: [2] });
  for (const format of ['svg', 'mermaid', 'shiviz']) {
    expect(written(run, format)).toContain('is removed from the room');
    expect(written(run, format)).not.toContain('crash');
  }
});

test('"are you there?" comes with its answer, even one given after the period, and no other routine', () => {
  const steps = [{ wait: 2000 }, { freeze: 2 }, { wait: 2600 }, { thaw: 2 }, { wait: 9000 }];
  const run = simulate({ algorithm: 'invitation-tuned', groups: [[2, 1]], steps });
  for (const period of [{}, { to: 4599 }]) {
    const arrows = arrowsIn(written(run, 'mermaid', period));
    const count = (line) => arrows.filter((arrow) => arrow === line).length;
    expect(count('P1->>P2: are you there?')).toBeGreaterThan(0);
    expect(count('P2->>P1: I am here')).toBe(count('P1->>P2: are you there?'));
    expect(arrows.join()).not.toContain('coordinator');
  }
});

test.each(['en', 'es'])('in no lesson does a label cover another, or a loss, in %s', (language) => {
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  for (const [name, source] of LESSONS) {
    const run = simulate(source);
    for (const width of [420, 900]) {
      const layout = laidOut(run, language, width);
      const { ofNotes, ofLeads, ofArrows } = placeLabels(layout);
      const boxes = [...ofNotes, ...ofLeads, ...ofArrows].map(({ box }) => box);
      const crosses = layout.arrows
        .filter(({ isLost }) => isLost)
        .map(({ end: [x, y] }) => ({ x: x - 5, y: y - 5, width: 10, height: 10 }));
      const clashes = boxes.filter((box, at) =>
        boxes.slice(0, at).some((other) => overlap(box, other)),
      );
      const covering = [...ofLeads, ...ofArrows].filter(({ box }) =>
        crosses.some((cross) => overlap(box, cross)),
      );
      expect([name, clashes, covering]).toEqual([name, [], []]);
      expect(ofArrows.length).toBeGreaterThan(0);
    }
  }
});

test('a blank diagram has the faults and the same lifelines, and nothing of the solution', () => {
  const run = failover('bully');
  expect(textsOf(written(run, 'svg', { blank: true }))).toEqual([
    'Untitled scenario',
    'P1',
    'P2',
    'P3',
    'P4',
    'P5',
    '0:02.0',
    'P5 crashes',
  ]);
  expect(rendered(written(run, 'svg', { blank: true })).share(PRINT_COLOURS.gold)).toBe(0);
  expect(written(run, 'mermaid', { blank: true }).split('\n').slice(7)).toEqual([
    '  Note over P5: crashes',
    '',
  ]);
});

test('one election, and chosen kinds', () => {
  const run = failover('invitation', 5, [{ crash: 4 }, 'settle']);
  const [first, second] = electionsOf(run.history);
  const kinds = new Map([
    ['accept', false],
    ['ready', false],
  ]);
  expect(arrowsIn(written(run, 'mermaid', first)).length).toBe(12 + 3 + 3);
  expect(
    arrowsIn(written(run, 'mermaid', { ...second, kinds })).map((line) => line.slice(9)),
  ).toEqual(range(1, 6).map(() => 'invite'));
});

test('Mermaid tells a failover of 40 in a few lines, with their counts', () => {
  const mermaid = written(failover('invitation', 40), 'mermaid');
  const invites = [...mermaid.matchAll(/(\d+) × invite/g)].map(([, count]) => Number(count));
  expect(invites.reduce((sum, count) => sum + count)).toBe(39 * 38);
  expect(mermaid).toContain('38 × accept<br/>from P1-P38 to P39');
  expect(arrowsIn(mermaid).length).toBeLessThan(10);
});

test('too much for Mermaid is refused, with a range that fits and is nearly full', () => {
  const again = range(1, 25).flatMap(() => [{ start: 12 }, 'settle', { crash: 12 }, 'settle']);
  const run = failover('invitation', 12, again);
  const refusal = (() => {
    try {
      return written(run, 'mermaid');
    } catch ({ message }) {
      return message;
    }
  })();
  const [, from, to] = /50,000 characters.*--from (\S+) --to (\S+)\)/.exec(refusal);
  const period = { from: readTime(from, 'start', 'ms'), to: readTime(to, 'end', 'ms') };
  expect(written(run, 'mermaid', period).length).toSatisfy(
    (length) => length > 40_000 && length <= 50_000,
  );
});

test.each([
  ['1:05.3', 'start', 65_300],
  ['1:05.3', 'end', 65_399],
  [' 12,5 S', 'end', 12_500],
  ['500ms', 'end', 500],
  ['4000', 'start', 4000],
])('the time "%s" as %s is %i ms', (input, edge, ms) => {
  expect(readTime(input, edge, 'ms')).toBe(ms);
});

test.each(['', 'soon', '-1', '4.5', '4,000', '1:2ms'])('"%s" is no time', (input) => {
  expect(() => readTime(input, 'start', 'ms')).toThrow(/is not a time/);
});

test('the panel follows a failover of 60 with every message among its lanes, played or jumped to', () => {
  const { history } = failover('invitation', 60);
  const [replay, played] = [new Replay(history), new RecentChronicle()];
  const countsOf = (recent, picture) => {
    const { items, lanes } = recentExcerpt(recent.follow(history, picture, false), picture, [7], 8);
    const count = (name) => items.flatMap(({ kind, to }) => (kind === name ? to : [])).length;
    return { lanes, counts: ['invite', 'accept', 'ready'].map(count) };
  };
  for (let time = 0; time < history.end; time += 200) countsOf(played, replay.at(time));
  const last = replay.at(history.end);
  for (const recent of [played, new RecentChronicle()]) {
    expect(countsOf(recent, last)).toEqual({
      lanes: expect.arrayContaining([7, 59, 60]),
      counts: [7 * 6, 6, 6],
    });
  }
  expect(countsOf(played, replay.at(3000)).counts).toEqual([0, 0, 0]);
});
