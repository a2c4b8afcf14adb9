import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { Problem, text } from '../../shared/common/text.ts';
import { chartOf } from '../../shared/course/comparison/chart.ts';
import { Comparison } from '../../shared/course/comparison/comparison.ts';
import { algorithmsFor, contenderOf } from '../../shared/course/comparison/contenders.ts';
import { resized } from '../../shared/course/comparison/resize.ts';
import { standingOf } from '../../shared/course/comparison/standing.ts';
import { cellsOf } from '../../shared/course/comparison/table.ts';
import { LESSONS } from '../../shared/course/simulation/lessons.ts';
import { readForComparison } from '../../shared/course/simulation/scenario-text.ts';
import { Replay } from '../../shared/reading/history/replay.ts';
import { finish, range, simulate } from '../support/simulate.ts';

const read = (source) =>
  readForComparison(typeof source === 'string' ? source : JSON.stringify(source));
const run = (scenario, names = algorithmsFor(scenario)) =>
  finish(new Comparison(scenario, names.map(contenderOf), { keepsPast: true }).run());
const compare = (source, names?) => run(read(source), names);
const last = (comparison, key) => comparison.rounds.at(-1).standings.map((each) => each[key]);
const remarks = (comparison) =>
  last(comparison, 'remarks').map((all) => all.map(({ en }) => en).join());
const historiesOf = ({ rounds }) => rounds[0].standings.map(({ lane }) => lane.history);
const reportsOf = (comparison) =>
  comparison.contenders.map((_, index) => comparison.reportOn(index));
const stepsIn = (history, name) => [...history.events()].filter(({ step }) => step?.name === name);

const FILES = readdirSync('test/scenarios').map((name) => [
  name,
  readFileSync(`test/scenarios/${name}`, 'utf8'),
]);

test('a comparison that nobody watches has fewer events, and the same figures', () => {
  const figuresOf = (comparison) => [
    reportsOf(comparison),
    comparison.rounds.map(({ standings }) => standings.map(({ lane: _, ...figures }) => figures)),
  ];
  let spared = 0;
  for (const [name, source] of FILES) {
    const watched = compare(source);
    const unwatched = finish(new Comparison(watched.scenario, watched.contenders).run());
    expect(figuresOf(unwatched), name).toEqual(figuresOf(watched));
    spared += historiesOf(watched)[0].count - historiesOf(unwatched)[0].count;
  }
  expect(spared).toBeGreaterThan(0);
});

test.each([...LESSONS, ...FILES])(
  '%s is compared at its own size and a larger one',
  (name, source) => {
    const scenario = read(source);
    if (name === 'ring-one') expect(() => resized(scenario, 12)).toThrow(/order of its own/);
    for (const each of name === 'ring-one' ? [scenario] : [scenario, resized(scenario, 12)]) {
      expect(reportsOf(run(each)).map(({ ok }) => ok)).not.toContain(false);
    }
  },
);

test.each([...LESSONS])(
  '%s gives an algorithm the same figures, whatever it is compared with',
  (_, source) => {
    const figuresOf = ({ rounds }, index) =>
      rounds.map(({ standings }) => ({ ...standings[index], lane: null, remarks: null }));
    const names = ['invitation-tuned', 'ring', 'raft', 'invitation'];
    const together = compare(source, names);
    expect(figuresOf(together, 0)).toEqual(figuresOf(compare(source, ['invitation-tuned']), 0));
    const withoutRing = compare(source, ['raft', 'invitation']);
    expect([figuresOf(together, 2), figuresOf(together, 3)]).toEqual([
      figuresOf(withoutRing, 0),
      figuresOf(withoutRing, 1),
    ]);
  },
);

const outcomes = (steps, names) =>
  compare({ groups: [[5, 1, 2, 3, 4]], steps }, names)
    .rounds.at(-1)
    .standings.map((each) => {
      const { outcome, recovery } = cellsOf(each);
      return [outcome.en, recovery.en !== '—'];
    });

test('each outcome is judged against the algorithm’s own promise', () => {
  const split = (...sides) => [{ partition: sides }, 'settle'];
  expect(outcomes(split([1, 2], [3, 4, 5]), ['invitation', 'bully', 'ring', 'raft'])).toEqual([
    ['✓ A group on each side, as designed. P2 and P5 lead.', true],
    ['✕ Two coordinators (P2 and P5): its promise is broken.', false],
    ['✕ Two coordinators (P2 and P5): its promise is broken.', false],
    ['✓ One leader (P5). The minority waits, as designed.', false],
  ]);
  // Raft's old leader is in the minority here, and still believes that it leads.
  expect(outcomes(split([1, 2, 3], [4, 5]), ['raft'])[0][0]).toMatch(
    /^✓ One leader \(P[123]\)\. The minority/,
  );
  expect(outcomes([{ crash: [3, 4, 5] }, 'settle'], ['bully', 'raft'])).toEqual([
    ['✓ One coordinator (P2), as promised.', true],
    ['✓ There is no majority, so no leader is elected. It waits, as designed.', false],
  ]);
  expect(outcomes([{ crash: 5 }, { wait: 1000 }], ['bully'])).toEqual([
    ['… Still electing. Nobody leads.', false],
  ]);
  const task = { task: { name: 'backup', processes: [1, 2] } };
  expect(outcomes([task, 'settle'], ['invitation', 'bully'])).toEqual([
    ['✓ A group for each task, as designed. P2 and P5 lead.', true],
    ['✓ One coordinator (P5), as promised.', true],
  ]);
});

test.each([5, 12, 30])('the books’ counts survive resizing to %i', (n) => {
  const messages = (source, name) =>
    run(resized(read(source), n), [name]).rounds.map(({ standings }) => standings[0].messages);
  const [worst, , best] = messages(LESSONS.get('bully-cases'), 'bully');
  expect([worst, best]).toEqual([(n - 1) ** 2 + n - 2, n - 1]);
  expect(messages(LESSONS.get('ring-several'), 'ring')).toEqual([(n * (n + 1)) / 2 + n]);
  expect(messages(LESSONS.get('coordinator-crashes'), 'invitation')[1]).toBe((n + 1) * (n - 2));
});

test('resizing keeps shares and places, or refuses', () => {
  const steps = [{ partition: [[1, 2], range(3, 6)] }, { crash: 3 }, { cut: { from: 1, to: 6 } }];
  const scenario = read({
    groups: [
      [3, 1, 2],
      [6, 4, 5],
    ],
    steps,
  });
  const larger = resized(scenario, 12);
  expect(larger.groups).toEqual([range(1, 6).reverse(), range(7, 12).reverse()]);
  const [sides, crashed, cut] = larger.steps.map(({ value }) => value);
  expect([sides.map(({ length }) => length), crashed, cut]).toEqual([
    [4, 8],
    [6],
    { from: 1, to: 12 },
  ]);
  expect(() => resized(scenario, 2)).toThrow(/2 processes: P1 and P3 would be the same/);
  expect(() => resized(read({ groups: [[1], [2], [3]] }), 2)).toThrow(
    /none would be left to stand for P1/,
  );
});

test('an algorithm that does nothing about a repair has not recovered in no time', () => {
  const steps = [{ partition: [range(1, 3), range(4, 6)] }, 'settle', 'heal', 'settle'];
  const scenario = { groups: [[6, 1, 2, 3, 4, 5]], steps };
  const healed = compare(scenario, ['bully', 'invitation']);
  const alone = simulate({ ...scenario, algorithm: 'invitation' });
  expect(last(healed, 'recoveryMs')).toEqual([null, alone.last.ms]);
  expect(last(healed, 'coordinators')).toEqual([[3, 6], [6]]);
  expect(reportsOf(healed).map(({ broken }) => broken)).toEqual([['one coordinator'], []]);
});

test('messages count from the first instant, and through waits', () => {
  expect(last(compare({ processes: 4, steps: ['settle'] }, ['bully']), 'messages')).toEqual([
    6 + 6 + 3,
  ]);
  const crash = (...rest) => compare({ groups: [[5, 1, 2, 3, 4]], steps: [{ crash: 5 }, ...rest] });
  const [direct, paused] = [crash('settle'), crash({ wait: 6000 }, 'settle')];
  for (const key of ['messages', 'recoveryMs'])
    expect(last(paused, key)).toEqual(last(direct, key));
});

test('figures that are not like for like say so', () => {
  const after = (step, names) =>
    remarks(compare({ processes: 5, steps: ['settle', step, 'settle'] }, names));
  expect(after({ crash: 5 }, ['bully', 'raft'])).toEqual([
    '',
    expect.stringMatching(/Here it did not/),
  ]);
  expect(after({ crash: 'coordinator' }, ['bully', 'raft'])).toEqual(['', '']);
  expect(after({ start: 6 }, ['invitation', 'ring'])).toEqual([
    '',
    expect.stringMatching(/restarts/),
  ]);
  expect(
    after(
      {
        partition: [
          [1, 2],
          [3, 4, 5],
        ],
      },
      ['raft'],
    )[0],
  ).toMatch(/keeps trying/);
  const byHand = readFileSync('test/scenarios/bully-four-notices.yaml', 'utf8').split(
    '  - start',
  )[0];
  expect(remarks(compare(byHand, ['bully', 'invitation']))).toEqual([
    '',
    expect.stringMatching(/by hand/),
  ]);
});

test('a leader of an old term is pointed out', () => {
  const split = compare(
    {
      groups: [[5, 1, 2, 3, 4]],
      steps: [
        {
          partition: [
            [1, 2, 3],
            [4, 5],
          ],
        },
        'settle',
      ],
    },
    ['raft', 'invitation'],
  );
  expect(remarks(split)).toEqual([expect.stringMatching(/^P5 only believes/), '']);
});

test('an until that times a fault times it for all', () => {
  const source = LESSONS.get('crash-in-mid-merge');
  const comparison = compare(source, ['bully', 'invitation']);
  const runs = [...historiesOf(comparison), ...historiesOf(compare(source, ['raft']))];
  const accept = [...runs[1].events()].find(({ sent }) =>
    sent?.some(({ kind }) => kind === 'accept'),
  );
  expect(runs.map((each) => stepsIn(each, 'crash')[0].t)).toEqual([accept.t, accept.t, accept.t]);
  expect(comparison.notes.map(({ en }) => en).join()).toContain(
    'waits as long as Invitation takes',
  );
});

test('a switch of algorithm restarts each under its own', () => {
  const runs = historiesOf(compare(LESSONS.get('bully-split'), ['bully', 'raft']));
  expect(runs.map(({ world }) => world.settings.algorithm)).toEqual(['bully', 'raft']);
  expect(runs.map(({ world }) => world.generation)).toEqual([2, 2]);
});

test.each([
  [LESSONS.get('second-task'), /none of these algorithms has tasks/],
  ['processes: 3\nsteps:\n- wait: 3000\n- crash: coordinator', /Line 4: Raft: Nobody leads/],
  ['{algorithm: raft, groups: [[1, 2, 3]]}', /Bully cannot begin with P1 leading P3/],
])('what cannot be compared is refused: %#', (source, why) => {
  expect(() => compare(source, ['bully', 'raft'])).toThrow(Problem);
  expect(() => compare(source, ['bully', 'raft'])).toThrow(why);
});

test.each([0, 1200, 7321, 30_000])(
  'a fault by hand %i ms after another leaves the past as it was',
  (ms) => {
    const steps = [{ wait: 2000 }, { crash: 5 }, { wait: 40_000 }, { start: 5 }];
    const before = compare({ groups: [[5, 1, 2, 3, 4]], steps });
    const after = run(before.whatIf(1, ms, { name: 'freeze', value: [2], line: 0 }));
    const past = (history) => [...history.events()].filter(({ t }) => t < 2000 + ms);
    expect(historiesOf(after).map(past)).toEqual(historiesOf(before).map(past));
    expect(historiesOf(after).map((each) => stepsIn(each, 'freeze')[0].t)).toEqual(
      Array(8).fill(2000 + ms),
    );
    expect(historiesOf(after).flatMap((each) => stepsIn(each, 'start'))).toEqual([]);
  },
);

test('a moment in the past reads as a run that ended there', () => {
  const crash = (wait) => compare({ groups: [[5, 1, 2, 3, 4]], steps: [{ crash: 5 }, { wait }] });
  const past = crash(30_000).rounds[0].standings.map(({ lane }) =>
    standingOf(lane, new Replay(lane.history).at(6000).ledger, 6000),
  );
  const figures = (standing) => ({ ...standing, lane: null });
  expect(past.map(figures)).toEqual(crash(6000).rounds[0].standings.map(figures));
});

test('a contender may bring its own rules, and its name stays text in the chart', () => {
  const title = text('<mine>', '<mío>');
  const mine = {
    name: 'mine',
    title,
    algorithm: 'invitation',
    options: () => ({ rulesOf: () => rulesOf('invitation-tuned') }),
  };
  const contenders = [contenderOf('invitation-tuned'), contenderOf('invitation'), mine];
  const comparison = finish(
    new Comparison(read({ processes: 5, steps: ['settle'] }), contenders).run(),
  );
  const [tuned, textbook, own] = last(comparison, 'recoveryMs');
  expect([own === tuned, own === textbook]).toEqual([true, false]);
  const svg = chartOf(title, [{ size: 5, standings: comparison.rounds[0].standings }], 'en');
  expect(svg).toContain('&lt;mine&gt;');
  expect(svg).not.toMatch(/<mine|NaN|style|class/);
});

test('each algorithm has a colour of its own in the chart, whatever it is drawn with', () => {
  const coloursOf = (...names) => {
    const standings = names.map((name) => ({
      lane: { contender: contenderOf(name) },
      outcome: { promise: 'kept' },
      messages: 1,
      remarks: [],
    }));
    const svg = chartOf(text('', ''), [{ size: 5, standings }], 'en');
    return Array.from(svg.matchAll(/<circle[^>]* stroke="(.*?)"/g), ([, colour]) => colour);
  };
  expect(new Set(ALGORITHM_NAMES.flatMap((name) => coloursOf(name))).size).toBe(
    ALGORITHM_NAMES.length,
  );
  expect(coloursOf('bully', 'raft')).toEqual(coloursOf('invitation', 'bully', 'raft').slice(1));
});

test('a fault is not blamed for what an earlier one left broken', () => {
  const steps = [
    {
      partition: [
        [1, 2],
        [3, 4],
      ],
    },
    'settle',
    'heal',
    'settle',
    { crash: 1 },
    'settle',
  ];
  const comparison = compare({ groups: [[4, 1, 2, 3]], steps }, ['invitation', 'bully']);
  expect(remarks(comparison)).toEqual(['', 'It had not recovered from an earlier fault.']);
});

test('a fault that ends in calm without recovery is told so, as the story tells it', () => {
  const cut = compare(readFileSync('test/faults/two-accounts.yaml', 'utf8'), ['invitation']);
  const [standing] = cut.rounds.at(-1).standings;
  // The story's 3 up to the last change, and the 4 in vain after it.
  expect([cellsOf(standing).outcome.en, standing.messages]).toEqual([
    expect.stringMatching(/^… They never agree/),
    7,
  ]);
});
