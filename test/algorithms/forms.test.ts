// Each book's own counts and times, from its closed forms.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { labelOf, statusOf } from '../../shared/algorithms/guide.ts';
import { GUIDES } from '../../shared/algorithms/guides.ts';
import { crashTop, healHalves } from '../support/cases.ts';
import { acts, range, simulate } from '../support/simulate.ts';

const ROUTINE = /^(heartbeat|ack|i-am-.*|are-you-.*)$/;
const headline = (counts) =>
  Object.fromEntries(Object.entries(counts).filter(([kind, n]) => n > 0 && !ROUTINE.test(kind)));
const settle = ({ results }) => results.findLast(({ step }) => step.name === 'settle');
const source = (name) => readFileSync(`test/scenarios/${name}.yaml`, 'utf8');

/** The highest of `size` crashes, and only `initiator` notices. */
const noticedBy = (algorithm, size, initiator) =>
  settle(
    simulate({
      algorithm,
      elections: 'manual',
      groups: [range(1, size).reverse()],
      steps: [{ crash: size }, { initiate: initiator }, 'settle'],
    }),
  );

test('Coulouris’s figure: only the one that noticed spares the dead coordinator', () => {
  const { messages, lost, calm } = settle(simulate(source('bully-coulouris-figure')));
  expect([messages, lost]).toEqual([{ election: 5, answer: 3, coordinator: 2 }, { election: 2 }]);
  expect(calm.turnaround).toEqual({ delays: 2, timeouts: 1 });
});

test.each([3, 4, 8, 30])('Coulouris’s best case of %i is n − 2 messages in one delay', (size) => {
  const { messages, calm } = noticedBy('bully-coulouris', size, size - 1);
  expect([messages, calm.turnaround]).toEqual([
    { coordinator: size - 2 },
    { delays: 1, timeouts: 0 },
  ]);
});

test.each([3, 8, 30])('Tanenbaum’s bully of %i always waits out one timeout', (size) => {
  expect(noticedBy('bully', size, 1).calm.turnaround).toEqual({ delays: 2, timeouts: 1 });
  expect(noticedBy('bully', size, size - 1).calm.turnaround).toEqual({ delays: 1, timeouts: 1 });
});

test('under Coulouris, those that notice by themselves never write to the dead coordinator', () => {
  const run = simulate({
    algorithm: 'bully-coulouris',
    groups: [[5, 1, 2, 3, 4]],
    steps: [{ crash: 5 }, 'settle'],
  });
  expect([run.grouping, settle(run).lost.election]).toEqual([[[4, 1, 2, 3]], undefined]);
});

test('under Coulouris, a false suspicion makes two coordinators, outside the assumptions', () => {
  const run = simulate({
    algorithm: 'bully-coulouris',
    groups: [[3, 1, 2]],
    steps: [{ wait: 100 }, { initiate: 2 }, 'settle'],
  });
  expect([run.ok, run.grouping, run.broken]).toEqual([true, [[2, 1], [3]], ['one coordinator']]);
});

test.each([2, 6, 30])('a ring of %i takes 2n delays at best and 3n − 1 at worst', (size) => {
  const from = (initiate) =>
    settle(
      simulate({
        algorithm: 'ring',
        elections: 'manual',
        processes: size,
        steps: [{ initiate }, 'settle'],
      }),
    ).calm.turnaround;
  expect([from(size), from(1)]).toEqual([
    { delays: 2 * size, timeouts: 0 },
    { delays: 3 * size - 1, timeouts: 0 },
  ]);
});

test('time is told in delays only under exam conditions, and only for what a settle saw', () => {
  const steps = ['settle', { initiate: 1 }, 'settle', 'settle'];
  const turnarounds = (elections) =>
    simulate({ algorithm: 'raft', elections, processes: 3, steps }).results.flatMap(({ calm }) =>
      calm ? [calm.turnaround] : [],
    );
  expect(turnarounds('automatic')).toEqual([undefined, undefined, undefined]);
  // The request, the vote and the first heartbeat.
  expect(turnarounds('manual').map(({ delays }) => delays)).toEqual([0, 3, 0]);
});

test('Tanenbaum’s ring: each of two initiators costs two laps, and each lap skips the dead', () => {
  const { messages, lost, calm } = settle(simulate(source('ring-tanenbaum-two')));
  expect([headline(messages), lost]).toEqual([
    { election: 16, coordinator: 16 },
    { election: 2, coordinator: 2 },
  ]);
  // Two laps of seven hops, with one wait for P7 in each. Neither election holds up the other.
  expect(calm.turnaround).toEqual({ delays: 14, timeouts: 2 });
  expect(noticedBy('ring-tanenbaum', 8, 2).calm.turnaround).toEqual(calm.turnaround);
});

test('a list is shown in the order in which it was gathered', () => {
  const label = (ids) => labelOf(GUIDES['ring-tanenbaum'], 'election', { ids }).en;
  expect(label([5, 6, 0, 1])).toBe('election(5, 6, 0, 1)');
  expect(label([...range(20, 29), 0, 1])).toBe('election(20, 21 … 0, 1)');
});

test('in a ring of 30 as in Tanenbaum, nobody suspects the winner before the news has reached it', () => {
  const run = crashTop(30, 1, 0, 'highest-id', { algorithm: 'ring-tanenbaum' });
  expect([run.ok, run.grouping]).toEqual([true, [[29, ...range(1, 28)]]]);
});

test('the paper’s failover: one process invites', () => {
  const { answer, ...counts } = headline(
    settle(simulate(source('invitation-1982-failover'))).messages,
  );
  expect(counts).toEqual({ invite: 6, accept: 6, ready: 6 });
});

test('the paper compares no priorities, and keeps a dead member until the next merge', () => {
  const run = simulate({
    algorithm: 'invitation-1982',
    elections: 'manual',
    groups: [
      [2, 1],
      [40, 3],
    ],
    steps: [{ initiate: 2 }, 'settle', { crash: 1 }, 'settle'],
  });
  expect(run.last.groups).toMatchObject([
    { coordinator: 2, members: [2, 3, 40], roster: [1, 2, 3, 40] },
  ]);
  expect([run.ok, run.last.calm.status.is]).toEqual([true, 'agreed']);
});

test.each([8, 30])(
  'the paper’s %i fail over in 15 s, or 25 s with jitter, and heal in 10 s',
  (size) => {
    const algorithm = 'invitation-1982';
    for (const seed of range(1, size === 8 ? 12 : 3)) {
      const runs = [
        [crashTop(size, 1, 3 * seed, 'highest-id', { algorithm }), 15_000],
        [
          crashTop(size, 1, 3 * seed, 'highest-id', { algorithm, seed, network: { jitter: 200 } }),
          25_000,
        ],
        [healHalves(size, seed, { algorithm }), 10_000],
      ];
      for (const [run, most] of runs) {
        expect([run.ok, run.grouping.length]).toEqual([true, 1]);
        expect(run.last.ms).toBeLessThanOrEqual(most);
      }
    }
  },
);

test('under the 1982 form, the inviter shows who has joined, and is never said to be joining', () => {
  const { history } = simulate({ algorithm: 'invitation-1982', processes: 4, steps: ['settle'] });
  const [counted] = acts(history, 'counts-joiner').slice(-1);
  expect([counted.id, counted.variables.joined]).toEqual([4, '1-3']);
  const activities = [...history.events()].flatMap(({ id, state }) =>
    id === 4 && state ? (statusOf(GUIDES['invitation-1982'], state.status).activity?.en ?? []) : [],
  );
  expect(activities).toEqual(['merging', 'announcing']);
});
