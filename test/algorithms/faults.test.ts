// Each file in test/faults once gave a wrong result. Its comment has the right one.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { sentenceFor } from '../../shared/reading/narration/captions.ts';
import { simulate } from '../support/simulate.ts';

const fault = (name, change = {}) =>
  simulate({ ...parse(readFileSync(`test/faults/${name}.yaml`, 'utf8')), ...change });
const toldBy = ({ history }) => history.captions.upTo().map((each) => sentenceFor(each).en);
const FORMS = ['invitation', 'invitation-tuned'];

test.each(FORMS)(
  'under %s, a dead member that was heard to call leaves the roster',
  (algorithm) => {
    expect(fault('dead-member-stays', { algorithm }).last.groups).toMatchObject([
      { members: [2, 3], roster: [2, 3] },
    ]);
  },
);

test.each(FORMS)('under %s, a coordinator told to start at once listens first', (algorithm) => {
  const run = fault('initiate-at-once', { algorithm });
  expect(run.grouping).toEqual([[5, 1, 2, 3, 4]]);
  expect(toldBy(run)[0]).toMatch(/^P5 has heard no other coordinator yet/);
});

test.each([
  ...FORMS.map((form) => [form, [{ initiate: 3 }], /no merge begins/]),
  ['bully', [{ initiate: 1 }, { initiate: 1 }], /^P1 is in an election already/],
  ['ring', [{ initiate: 1 }, { initiate: 1 }], /^P1 is in an election already/],
  ['raft', [{ initiate: 3 }], /^P3 leads already/],
])('under %s, an initiate that starts nothing says why', (algorithm, steps, why) => {
  const run = simulate({
    algorithm,
    elections: 'manual',
    groups: [[3, 1, 2]],
    steps: [...steps, 'settle'],
  });
  expect(toldBy(run)).toContainEqual(expect.stringMatching(why));
});

test('a follower tells a stale leader of the later term', () => {
  expect(fault('stale-raft-leader').grouping).toEqual([[1, 2]]);
});

test.each([0, 240])('duplicates do not multiply round a ring, with %i ms of jitter', (jitter) => {
  const { last } = fault('ring-duplicates', { network: { duplicate: 0.3, jitter } });
  expect(last.messages.elected).toBe(30);
});

test.each(['invitation', 'invitation-tuned', 'bully', 'raft'])(
  'duplicates at most double what an election costs under %s',
  (algorithm) => {
    const cost = (duplicate) =>
      simulate({ algorithm, processes: 12, network: { duplicate }, steps: ['settle'] }).messages;
    expect(cost(0.3)).toBeLessThanOrEqual(2 * cost(0));
  },
);
