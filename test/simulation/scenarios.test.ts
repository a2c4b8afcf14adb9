import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LESSONS } from '../../shared/course/simulation/lessons.ts';
import { runScenario } from '../../shared/course/simulation/runner.ts';
import { Simulation } from '../../shared/course/simulation/simulation.ts';
import { finish, simulate } from '../support/simulate.ts';

const files = readdirSync('test/scenarios').map((name) => [
  name,
  readFileSync(`test/scenarios/${name}`, 'utf8'),
]);

test.each([...files, ...LESSONS])('%s ends as it expects', (name, source) => {
  const { results, failures, violations } = simulate(source);
  // Who wins under Raft is left to chance, so that file's results have a test of their own.
  const hasExpectation = results.some(({ step }) => step.name === 'expect');
  expect(hasExpectation).toBe(name !== 'raft-split.yaml');
  expect([...failures, ...violations]).toEqual([]);
});

test.each([...LESSONS])(
  '%s is written in both languages, short enough for the caption',
  (_name, source) => {
    const { title, steps } = simulate(source).simulation.scenario;
    const texts = steps
      .filter(({ name }) => name === 'say' || name === 'ask')
      .map(({ value }) => value.text ?? value);
    for (const { en, es } of [title, ...texts]) {
      expect(es).not.toBe(en);
      expect(Math.max(en.length, es.length)).toBeLessThanOrEqual(170);
    }
  },
);

const noisy = (seed) => ({
  processes: 6,
  seed,
  network: { jitter: 250, loss: 0.1 },
  steps: [{ wait: 20_000 }],
});

test('a seed gives the same run every time, and another seed another', () => {
  const events = (seed) => [...simulate(noisy(seed)).history.events()];
  expect(events(5)).toEqual(events(5));
  expect(events(5)).not.toEqual(events(6));
});

test('a run can be stopped at any moment, to go on differently', () => {
  const { simulation, results } = simulate(LESSONS.get('crash-in-mid-merge'));
  for (const { end } of results) {
    const again = new Simulation(simulation.scenario);
    finish(runScenario(again, { stop: end }));
    expect([...again.history.events()]).toEqual([...simulation.history.events(0, end.count)]);
    expect(again.agenda.now).toBe(end.time);
  }
});

test('a wrong expect, a settle that never ends and an until that never comes all fail', () => {
  const failuresOf = (...steps) => simulate({ processes: 3, steps: ['settle', ...steps] }).failures;
  expect(failuresOf({ expect: [[2, 1, 3]] })).toEqual([
    'Expected [[2, 1, 3]], but found [[3, 1, 2]].',
  ]);
  expect(failuresOf({ until: 'notify' })).toEqual(['No "notify" was ever sent.']);
  expect(failuresOf({ network: { delay: 3000 } }, { crash: 3 }, 'settle')).toEqual([
    'The groups never stopped changing.',
  ]);
});

test('a group whose coordinator has crashed has members but no roster', () => {
  const { last } = simulate({ processes: 3, steps: ['settle', { crash: 3 }] });
  expect(last.groups).toMatchObject([{ coordinator: 3, members: [1, 2], roster: null }]);
});
