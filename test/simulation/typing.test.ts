// Scenarios as people really type them.
import { expect, test } from 'vitest';
import { simulate } from '../support/simulate.ts';

const after = (line) => `groups: [[3, 0, 2]]\nsteps:\n  - ${line}\n  - settle\n`;

test.each(['“main”', 'Main', '‘main’', '«MAIN»'])('the task %s is the main task', (name) => {
  expect(simulate(after(`task: { name: ${name}, processes: 2 }`)).grouping).toEqual([[3, 0, 2]]);
});

test.each([
  ['crash: 2, 3', /^Line 3: .*in brackets, as in \[5, 6\]/],
  ['crash: 2 3', /^Line 3: .*in brackets/],
  ['say: { en: Hello, world, es: Hola }', /^Line 3: .*in quotes: a comma/],
  ['say: Watch #3 fall', /^Line 3: A # starts a comment/],
  ['say: #3 falls', /^Line 3: A # starts a comment/],
  ['say: { en: Watch #3, es: Mira }', /^Line 3: A # starts a comment/],
])('the error for "%s" hints at its cure', (line, hint) => {
  expect(() => simulate(after(line))).toThrow(hint);
});

test.each([
  ['crash: Coordinator', [[2, 0]]],
  ['crash: [0, coordinator]', [[2]]],
  ['partition: [[0, 2, 3], [coordinator]]', [[2, 0], [3]]],
  ['cut: { from: 0, to: coordinator }', [[0], [3, 2]]],
  ['expect: [[coordinator, 0, 2]]', [[3, 0, 2]]],
])('"%s" takes id 0, and the word for whoever leads', (line, grouping) => {
  expect(simulate(after(line))).toMatchObject({ ok: true, grouping });
});
