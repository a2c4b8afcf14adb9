import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stopsOf } from '../../client/learn/lesson.ts';
import { story } from '../../server/commands/story.ts';
import { LESSONS } from '../../shared/course/simulation/lessons.ts';
import { RunReport } from '../../shared/course/simulation/report.ts';
import { runScenario } from '../../shared/course/simulation/runner.ts';
import { readScenario } from '../../shared/course/simulation/scenario-text.ts';
import { Simulation } from '../../shared/course/simulation/simulation.ts';
import { tidyAnswer } from '../../shared/running/room/poll.ts';
import { finish, range, simulate } from '../support/simulate.ts';

const solutionsOf = (source) =>
  simulate(source).results.flatMap(({ asked }) => asked?.solution ?? []);
const answersOf = (source) => solutionsOf(source).map(({ answer }) => answer);
const stopsIn = (source) => stopsOf({ time: 0, count: 0 }, simulate(source).results);
const ask = (about, more = {}) => ({ ask: { text: 'Well?', about, ...more } });
const bully = (n, ...steps) => ({
  algorithm: 'bully',
  elections: 'manual',
  groups: [range(1, n).reverse()],
  steps,
});

const EVERY_KIND = bully(
  4,
  { crash: 4 },
  { ask: 'Groups?' },
  ask('coordinators'),
  ask('coordinator-count'),
  ask('messages'),
  ask('messages', { kinds: ['Election', 'answer'] }),
  ask('decision', { process: 2 }),
  { ask: { text: 'Which?', choices: ['a', { en: 'b', es: 'be' }], right: 2 } },
  { initiate: 1 },
  'settle',
);

test('the report gives every kind of question its answer', () => {
  const simulation = new Simulation(readScenario(JSON.stringify(EVERY_KIND)), { historyBytes: 0 });
  const report = new RunReport(simulation.history);
  finish(runScenario(simulation, { onStep: (result) => report.add(result) }));
  const { steps } = JSON.parse([...report.write()].join(''));
  expect(steps.map(({ answer, choices }) => choices?.[answer - 1] ?? answer)).toEqual([
    undefined,
    [[3, 1, 2]],
    [3],
    1,
    6 + 3 + 2,
    6 + 3,
    'Send “OK” to P1, and send “election” to P3 and P4.',
    'b',
    undefined,
    undefined,
  ]);
});

test('the story tells each answer, after what decides it', () => {
  const { history, results } = simulate(EVERY_KIND);
  expect(story(history, results, 'en').join('')).toMatch(
    /P3 wins.*Groups\?\s+Answer: P3 leads P1 and P2/s,
  );
  expect(story(history, results, 'es').join('')).toContain('Respuesta: be');
});

test.each([3, 6, 11])('counts among %i match the closed forms, across several steps', (n) => {
  const counted = (kind) => ask('messages', { kinds: kind });
  const worst = bully(
    n,
    { crash: n },
    counted('election'),
    { initiate: 1 },
    { wait: 700 },
    'settle',
  );
  expect(answersOf(worst)).toEqual([(n * (n - 1)) / 2]);
  const ring = { algorithm: 'ring', elections: 'manual', processes: n };
  expect(answersOf({ ...ring, steps: [{ initiate: 1 }, ask('messages'), 'settle'] })).toEqual([
    3 * n - 1,
  ]);
});

test('a process may follow nobody, or a crashed coordinator, or be left in an old group', () => {
  const both = [{ ask: 'Groups?' }, ask('coordinators'), 'settle'];
  const idle = { algorithm: 'ring', elections: 'manual', processes: 3, steps: both };
  expect(answersOf(idle)).toEqual([[], []]);
  expect(answersOf(bully(3, { crash: 3 }, ...both))).toEqual([[[3, 1, 2]], []]);
  const split = [
    {
      partition: [
        [1, 2],
        [3, 4, 5],
      ],
    },
    ...both,
  ];
  expect(answersOf({ algorithm: 'raft', groups: [[5, 1, 2, 3, 4]], steps: split })).toEqual([
    [[5, 3, 4]],
    [5],
  ]);
  expect(answersOf(readFileSync('test/faults/frozen-member.yaml', 'utf8'))).toEqual([[[4, 2, 3]]]);
});

test.each(['invitation', 'invitation-tuned', 'bully', 'ring', 'raft'])(
  'under %s every decision has distinct choices, and every answer can be entered',
  (algorithm) => {
    for (const wait of range(0, 24)) {
      const steps = [
        { crash: 5 },
        { wait: 300 * wait },
        ask('decision', { process: 1 + (wait % 2) }),
      ];
      const [decision, groups] = solutionsOf({
        algorithm,
        groups: [[5, 1, 2, 3, 4]],
        steps: [
          ...steps,
          { ask: '?' },
          { freeze: 3 },
          'settle',
          { crash: 'coordinator' },
          { start: 5 },
          'settle',
        ],
      });
      const sentences = decision.question.choices.map(({ en }) => en);
      expect([...new Set(sentences)]).toEqual(
        decision.trace.moves[0].options.map(({ says }) => says.en),
      );
      expect(sentences.length).toBeGreaterThan(1);
      expect(sentences.join()).not.toMatch(/[{}[\]<>|]|undefined| {2}/);
      expect(tidyAnswer(groups.question, groups.answer)).toEqual(groups.answer);
    }
  },
);

test('a question about a decision that never comes fails the run', () => {
  expect(simulate(bully(3, ask('decision', { process: 1 }), 'settle')).failures).toEqual([
    'A question asks what P1 does next, but the run ends before it makes a move.',
  ]);
});

test.each([...LESSONS])(
  '%s asks, marks before it asks again, and speaks at every stop',
  (_, source) => {
    const stops = stopsIn(source);
    const order = stops.flatMap(({ asks, marks }) => (asks ? [asks] : marks));
    expect(order.length).toBeGreaterThan(0);
    expect(order).toEqual(solutionsOf(source).flatMap((solution) => [solution, solution]));
    const words = readScenario(source).steps.filter(({ name }) => name === 'say' || name === 'ask');
    expect(stops).toHaveLength(words.length);
  },
);

test('the lessons use all six kinds of question', () => {
  const topics = [...LESSONS.values()].flatMap(solutionsOf).map(({ question }) => question.about);
  expect(new Set(topics)).toEqual(
    new Set(['groups', 'coordinators', 'messages', 'decision', 'trace', 'choices']),
  );
});

test('each question is marked once, and never before its answer is known', () => {
  const stops = stopsIn(EVERY_KIND);
  expect(stops.flatMap(({ marks }) => marks)).toHaveLength(7);
  for (const { count, marks } of stops)
    for (const { knownAt } of marks) expect(knownAt.count).toBeLessThanOrEqual(count);
});

test.each([
  [
    {
      algorithm: 'invitation',
      steps: [
        { crash: 5 },
        {
          partition: [
            [1, 2],
            [3, 4, 5],
          ],
        },
      ],
    },
    'P5 has crashed. The highest id has priority. No message crosses the split. P2 has the highest id of the running processes on its side. P4 has the highest id of the running processes on its side.',
  ],
  [
    { algorithm: 'bully', steps: [{ freeze: 5 }] },
    'The highest id has priority. P5 is frozen, and still believes that it leads. P4 has the highest id of the running processes.',
  ],
  [
    {
      algorithm: 'raft',
      steps: [
        {
          partition: [
            [1, 2],
            [3, 4, 5],
          ],
        },
      ],
    },
    'No message crosses the split. P1 and P2 can get at most 2 of 5 votes, which is no majority. P5 was elected earlier and has not heard of a later term, so it still believes that it leads.',
  ],
])('the reason for who leads gives the cause (%#)', ({ algorithm, steps }, words) => {
  const [{ reason }] = solutionsOf({
    algorithm,
    groups: [[5, 1, 2, 3, 4]],
    steps: [...steps, ask('coordinators'), 'settle'],
  });
  expect(reason.en).toBe(words);
});
