import { expect, test } from 'vitest';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { groupBy } from '../../shared/common/group-by.ts';
import { textsOf } from '../support/figures.ts';
import { quiz, written } from './support.ts';

const distinct = (values) => [...new Set(values)].sort();

test.each(ALGORITHM_NAMES)('%s: a category’s counts are alike, across two quizzes', (algorithm) => {
  // One algorithm is enough to try several bands of sizes, and each band takes its own samples.
  const processes = algorithm === 'bully' ? [4, 10] : [5, 7];
  const questions = [1, 2].flatMap((seed) =>
    quiz(algorithm, 30, { seed, about: ['messages'], processes }),
  );
  for (const [category, alike] of groupBy(questions, ({ category }) => category)) {
    const counts = alike.map(({ answer }) => answer);
    const least = Math.min(...counts);
    expect(Math.max(...counts), category).toBeLessThanOrEqual(Math.max(1.5 * least, least + 2));
  }
});

test('a short quiz has each algorithm, kind and size that was asked for, and begins a longer one', () => {
  const choices = { about: ['time', 'drawing', 'coordinators'], processes: [4, 5] };
  const questions = quiz(['raft', 'ring'], 4, choices);
  expect(questions.map(({ scenario, about }) => `${scenario.algorithm} ${about}`)).toEqual([
    'raft coordinators',
    'ring time',
    'raft drawing',
    'ring drawing',
  ]);
  const longer = quiz(['raft', 'ring'], 20, choices);
  expect(longer.slice(0, 4)).toEqual(questions);
  expect(distinct(longer.map(({ scenario }) => scenario.processes.length))).toEqual([4, 5]);
});

test('a split vote can leave nobody leading, and its solution ends by saying why', () => {
  const splits = quiz('raft', 30, { about: ['coordinators'], processes: [8, 8] }).filter(
    ({ scenario }) => scenario.steps.at(-2).initiate.length > 1,
  );
  expect(distinct(splits.map(({ answer }) => answer.length))).toEqual([0, 1]);
  for (const { answer, solution } of splits)
    expect(solution.split('\n').at(-1)).toContain(
      answer.length === 0 ? '4 of 8 is no majority' : '5 of 8 votes, which is a majority',
    );
});

test('a worksheet states each assumption once', () => {
  const sheet = written('html', ['bully', 'ring', 'bully'], 8);
  for (const words of ['as in Tanenbaum', 'Chang and Roberts’ ring', 'takes the same time'])
    expect(sheet.split(words), words).toHaveLength(2);
});

test('a blank figure shows who leads whom and who starts, and no message', () => {
  const choices = { about: ['drawing'] };
  const [{ scenario }] = quiz('invitation-1982', 1, choices);
  const [blank] = /<svg.*?<\/svg>/s.exec(written('html', 'invitation-1982', 1, choices));
  const names = scenario.processes.map((id) => `P${id}`);
  expect(textsOf(blank).sort()).toEqual([...names, 'initiates'].sort());
  expect(blank.match(/<rect[^>]* rx="14"/g)).toHaveLength(scenario.groups.length);
});

test.each([
  ['json', 'bully', 0, {}, 'from 1 to 10,000'],
  ['json', 'bully', 10_001, {}, 'from 1 to 10,000'],
  ['json', 'bully', 1.5, {}, 'from 1 to 10,000'],
  ['json', 'bully', 5, { processes: [8, 4] }, 'smaller number first'],
  ['json', 'bully', 5, { processes: [2, 13] }, 'from 3 to 12'],
  ['json', [], 5, {}, 'at least one algorithm'],
  ['json', ['ring', 'bully'], 5, { about: ['time'] }, 'no question about time for bully'],
  ['json', 'bully', 5, { about: ['messages', 'time'] }, 'no question about time for bully'],
  ['json', ['bully', 'raft'], 2, { about: ['messages', 'coordinators'] }, 'at least 3 questions'],
  ['json', ['bully', 'raft'], 1, {}, 'at least 2 questions'],
  ['moodle', 'bully', 5, { about: ['drawing'] }, 'cannot mark a drawing'],
])('impossible quiz %# is refused', (format, algorithm, count, choices, words) => {
  expect(() => written(format, algorithm, count, choices)).toThrow(words);
});
