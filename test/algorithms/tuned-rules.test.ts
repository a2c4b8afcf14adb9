import { expect, test } from 'vitest';
import { alone, beliefOf, fire, inGroup, invitation, receive, sent } from '../support/core.ts';
import { acts, simulateTuned } from '../support/simulate.ts';

const statesOf = ({ history }, id) =>
  [...history.events()].filter((event) => event.id === id && event.state).map(({ state }) => state);

const mergeTraffic = ({ history }) =>
  [...history.events()].flatMap(({ id, sent = [] }) =>
    sent.filter(({ message }) => message).map(({ kind, to }) => `${id} ${kind} ${to}`),
  );

test('rule 1: a process starts as the coordinator of a group of one', () => {
  expect(beliefOf(alone(7))).toMatchObject({
    status: 'normal',
    coordinator: 7,
    group: '7.1',
    roster: [7],
    task: 'main',
  });
});

test('rule 6: a process that loses its coordinator, or is back from a crash, forms a group of one', () => {
  const run = simulateTuned({ groups: [[3, 1, 2]], steps: [{ crash: 3 }, 'settle', { start: 3 }] });
  expect(statesOf(run, 1)).toContainEqual(expect.objectContaining({ group: '1.2', roster: '1' }));
  expect(statesOf(run, 3).at(-1)).toMatchObject({ group: '3.2', roster: '3' });
});

test('rule 2: coordinators keep searching, and invite those that answer', () => {
  const searching = fire(alone(5), 'search');
  expect(sent(searching)).toEqual([['are-you-coordinator', 'everyone']]);
  expect(searching.timers).toEqual([{ name: 'search', afterMs: 1500 }]);
  const answer = receive(alone(2), 5, searching.send[0].message).send[0].message;
  expect(sent(receive(searching.state, 2, answer))).toEqual([['invite', [2]]]);
});

test('rule 3: a coordinator refuses an inviter of lower priority', () => {
  const outcome = receive(alone(5), 4, invitation('4.2', '5.1'));
  expect(outcome.reason).toBe('declines-lower');
  expect([outcome.state, outcome.timers]).toEqual([alone(5), undefined]);
});

test.each([
  [7, 9, 8],
  [9, 8, 7],
  [7, 8, 9],
])('rule 3: of invitations from %i, %i and %i it takes the highest', (...inviters) => {
  const holding = inviters.reduce(
    (state, id) => receive(state, id, invitation(`${id}.2`, '5.1')).state,
    alone(5),
  );
  expect(sent(fire(holding, 'choose'))).toEqual([['accept', [9]]]);
});

test('rule 3: under lowest-id the order is reversed', () => {
  expect(
    simulateTuned({ processes: 4, priority: 'lowest-id', steps: ['settle'] }).grouping,
  ).toEqual([[1, 2, 3, 4]]);
});

test('rules 3 and 4: a coordinator that accepts tells its members, and they confirm to the inviter', () => {
  const accepted = fire(
    receive(inGroup(3, [3, 2, 1]), 6, invitation('6.2', '3.1')).state,
    'choose',
  );
  expect(sent(accepted)).toEqual([
    ['accept', [6]],
    ['notify', [2, 1]],
  ]);
  const notified = receive(inGroup(1, [3, 2, 1]), 3, accepted.send[1].message);
  expect(sent(notified)).toEqual([['confirm', [6]]]);
  expect(beliefOf(notified.state)).toMatchObject({ coordinator: 6, status: 'reorganization' });
});

test('rule 5: the new coordinator confirms the number to all, and a clean merge uses only the five messages', () => {
  const run = simulateTuned({
    groups: [
      [2, 1],
      [4, 3],
    ],
    steps: ['settle'],
  });
  expect(mergeTraffic(run)).toEqual([
    '4 invite 2',
    '2 accept 4',
    '2 notify 1',
    '1 confirm 4',
    '4 ready 3,2,1',
  ]);
  for (const id of [1, 2, 3, 4]) {
    expect(statesOf(run, id).at(-1)).toMatchObject({
      group: '4.2',
      status: 'normal',
      roster: '1-4',
    });
  }
});

test('rule 7: a coordinator re-forms its group, once, without the members that went silent', () => {
  const run = simulateTuned({ groups: [[5, 1, 2, 3, 4]], steps: [{ crash: [2, 3] }, 'settle'] });
  expect(run.last.groups).toEqual([
    { group: '5.2', coordinator: 5, members: [1, 4, 5], roster: [1, 4, 5] },
  ]);
});

test('rule 2: merging repeats until the group is as large as it can be', () => {
  const run = simulateTuned({
    processes: 2,
    steps: ['settle', { start: 3 }, 'settle', { start: 4 }, 'settle'],
  });
  expect(acts(run.history, 'announces')).toHaveLength(3);
  expect(run.grouping).toEqual([[4, 1, 2, 3]]);
});

test('rule 8: groups merge only within a task, and a coordinator given another task leaves', () => {
  const run = simulateTuned({
    processes: 4,
    steps: ['settle', { task: { name: 'b', processes: [1, 4] } }, 'settle'],
  });
  expect(run.grouping).toEqual([
    [3, 2],
    [4, 1],
  ]);
  expect(statesOf(run, 1).at(-1).task).toBe('b');
});

test('rules 5 and 6: if the inviter dies, those who accepted start over', () => {
  const run = simulateTuned({
    groups: [[2, 1], [3]],
    steps: [{ until: 'accept' }, { crash: 3 }, 'settle'],
  });
  expect(acts(run.history, 'inviter-silent').map(({ id }) => id)).toEqual([2, 1]);
  expect(run.grouping).toEqual([[2, 1]]);
});

test('rules 5 and 6: a process that never answers is left out', () => {
  const run = simulateTuned({
    groups: [[2, 1], [3]],
    steps: [{ until: 'notify' }, { crash: 1 }, 'settle'],
  });
  expect(acts(run.history, 'leaves-out')).toMatchObject([
    { id: 3, about: [1], state: { roster: '2-3' } },
  ]);
});

test('a step leaves its input state untouched', () => {
  const inviting = receive(inGroup(6, [6, 5]), 3, {
    kind: 'i-am-coordinator',
    group: '3.1',
    task: 'main',
  }).state;
  const before = structuredClone(inviting);
  receive(inviting, 3, { kind: 'accept', group: '6.2', leaving: '3.1', members: [1] });
  expect(inviting).toEqual(before);
});

test('a roster that leaves out its receiver gives it no wait that is not a number', () => {
  const ready = { kind: 'ready', group: '3.2', task: 'main', roster: [3, 2] };
  const { timers } = fire(receive(inGroup(1, [3, 2, 1]), 3, ready).state, 'suspect');
  expect(timers).toEqual([{ name: 'search', afterMs: 750 }]);
});
