// What the tests of each assignment let through. `npm run evidence` does this at length, with real programs.
import { expect, test } from 'vitest';
import { ASSIGNMENT_NAMES } from '../../shared/algorithms/defaults.ts';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { assignmentText } from '../../shared/course/lab/assignment.ts';
import { labTests, RANDOM_TEST } from '../../shared/course/lab/lab-tests.ts';
import { WRONG } from './corpus.ts';
import { tried } from './in-process.ts';

const pointsOf = (tests) => tests.reduce((sum, { points }) => sum + points, 0);
const failuresOf = (plans, rules) => plans.flatMap((plan) => tried(plan, rules).failure ?? []);

test.each(ASSIGNMENT_NAMES)('our own %s earns all of the 100 points', (algorithm) => {
  const tests = labTests(algorithm, 1, 20);
  expect(
    failuresOf(
      tests.flatMap(({ plans }) => plans),
      rulesOf(algorithm),
    ),
  ).toEqual([]);
  expect(pointsOf(tests)).toBe(100);
  expect(pointsOf(tests.filter(({ plans }) => plans[0].seats))).toBeGreaterThanOrEqual(25);
});

test.each(ASSIGNMENT_NAMES)('the named tests of %s are the same under every seed', (algorithm) => {
  const named = (seed) => labTests(algorithm, seed, 1).filter(({ name }) => name !== RANDOM_TEST);
  expect(named(2)).toEqual(named(1));
  const names = named(1).map(({ name }) => name);
  const caughtBy = WRONG.filter((each) => each.algorithm === algorithm).map(({ test }) => test);
  expect(names).toEqual(expect.arrayContaining(caughtBy));
});

test('a Raft that must win does so, whichever of its allowed waits it draws', () => {
  const plans = labTests('raft', 1, 1).flatMap(({ plans }) =>
    plans.filter(({ mustLead }) => mustLead),
  );
  const sound = rulesOf('raft');
  expect(plans).toHaveLength(2);
  for (let afterMs = 4000; afterMs <= 8000; afterMs += 250) {
    const waiting = ({ timers, ...outcome }) => ({
      ...outcome,
      timers: timers?.map((each) =>
        each.name === 'suspect' && each.afterMs ? { ...each, afterMs } : each,
      ),
    });
    const rules = {
      ...sound,
      start: (boot) => waiting(sound.start(boot)),
      step: (...given) => waiting(sound.step(...given)),
    };
    expect(failuresOf(plans, rules)).toEqual([]);
  }
});

test.each(ASSIGNMENT_NAMES)(
  'under %s, claiming the highest id and sending nothing passes only alone',
  (algorithm) => {
    const claim = ({ ids }) => {
      const coordinator = Math.max(...ids);
      return { coordinator, status: 'normal', group: `${coordinator}.1`, roster: ids, term: 1 };
    };
    const rules = {
      start: (boot) => ({ state: claim(boot) }),
      step: (state) => ({ state }),
      view: (belief) => ({ belief }),
    };
    const passes = (plan) => !tried(plan, rules).failure;
    const passed = labTests(algorithm, 1, 100).filter(({ plans }) => plans.every(passes));
    expect(passed.map(({ name }) => name)).toEqual(['alone']);
  },
);

test.each([
  ['every vote', () => true],
  ['its vote for another', (vote, id) => vote !== id],
  ['its vote for itself', (vote, id) => vote === id],
])('Raft that forgets %s in a crash fails recovery, whatever waits it draws', (_, forgets) => {
  const sound = rulesOf('raft');
  const start = ({ stored, ...boot }) => {
    const isLost = stored && forgets(stored.votedFor, boot.id);
    return sound.start({ ...boot, stored: isLost ? { ...stored, votedFor: null } : stored });
  };
  const { plans } = labTests('raft', 1, 1).find(({ name }) => name === 'recovery');
  for (let seed = 0; seed < 10; seed++) {
    const failures = failuresOf(
      plans.map((plan) => ({ ...plan, seed })),
      { ...sound, start },
    );
    expect(failures.map(({ kind }) => kind)).toContain('one leader in a term');
  }
});

test.each(ASSIGNMENT_NAMES)(
  'the whole assignment for %s is under 2,000 words, with nothing that no test uses',
  (algorithm) => {
    const pages = assignmentText(algorithm, { file: 'node.py', manual: 'lab.md', commands: [] });
    for (const page of Object.values(pages)) expect(page.split(/\s+/).length).toBeLessThan(2000);
    expect(/^ {4}ids /m.test(pages.en)).toBe(algorithm !== 'invitation');
    expect(pages.en).not.toMatch(/initiate|manual|listen|forget\[/);
    expect(pages.en.match(/^. upon timer/gm)).toHaveLength(
      { invitation: 5, bully: 4, ring: 4, raft: 2 }[algorithm],
    );
  },
);
