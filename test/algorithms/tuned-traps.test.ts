// Mistakes that other implementations of this algorithm have made.
import { expect, test } from 'vitest';
import { alone, beliefOf, fire, inGroup, invitation, receive, sent } from '../support/core.ts';
import { acts, range, simulateTuned } from '../support/simulate.ts';

const found = (group) => ({ kind: 'i-am-coordinator', group, task: 'main' });

test('an answer from an earlier group does not act on the present one', () => {
  const inviting = receive(alone(5, 3), 2, found('2.1')).state;
  const member = inGroup(1, [5, 1]);
  const joining = receive(member, 5, { kind: 'notify', group: '7.4', leaving: '5.1' }).state;
  const stale = [
    [inviting, 2, { kind: 'accept', group: '5.2', leaving: '2.1', members: [] }],
    [inviting, 2, { kind: 'decline', group: '5.2' }],
    [inviting, 2, { kind: 'i-am-here', group: '5.2' }],
    [joining, 7, { kind: 'ready', group: '7.3', task: 'main', roster: [7, 1] }],
    [joining, 5, { kind: 'ready', group: '5.9', task: 'main', roster: [5, 1] }],
    [joining, 7, { kind: 'not-in-group', group: '7.3' }],
    [joining, 7, { kind: 'i-am-here', group: '7.3' }],
  ];
  for (const [state, from, message] of stale) {
    expect(receive(state, from, message)).toEqual({
      state,
      reason: 'outdated-message',
      cancelTimers: false,
    });
  }
});

test('a timer from an earlier group does not act on the present one', () => {
  // When 2 joins 3, its search timer and its watch on member 1 are still running. Neither may fire.
  const fired = [];
  const decided = (_process, input, { state, reason }) => {
    if (state.id === 2 && input?.type === 'timer') fired.push([input.name, reason]);
  };
  const steps = [{ until: 'ready' }, { wait: 600 }, { crash: 3 }, 'settle'];
  simulateTuned({ groups: [[2, 1], [3]], steps }, { decided });
  const asMember = fired.slice(fired.findIndex(([name]) => name === 'choose') + 1);
  expect(asMember.slice(0, 2)).toEqual([
    ['doubt', 'doubts-coordinator'],
    ['suspect', 'takes-over'],
  ]);
});

test('a process that answers searches but never completes a merge leaves the group alone', () => {
  let state = inGroup(5, [5, 4, 3]);
  const toMembers = [];
  for (const _ of range(1, 5)) {
    state = receive(state, 1, found('1.1')).state;
    while (state.merge) {
      const outcome = fire(state, 'merge');
      toMembers.push(...sent(outcome).filter(([, to]) => to.includes(4)));
      state = outcome.state;
    }
  }
  expect(beliefOf(state)).toMatchObject({ group: '5.1', status: 'normal', roster: [5, 4, 3] });
  expect(toMembers).toEqual([]);
});

test('a lost ready is sent again, and the member does not stay in reorganization', () => {
  const steps = [{ until: 'ready' }, { cut: { from: 2, to: 1 } }, { wait: 600 }, 'heal', 'settle'];
  const { history, last } = simulateTuned({ groups: [[1], [2]], steps });
  expect(acts(history, 'resends-ready')[0]).toMatchObject({
    id: 2,
    sent: [{ kind: 'ready', to: [1] }],
  });
  expect(history.world.seats.get(1).state.status).toBe('normal');
  expect(last.groups).toMatchObject([{ group: '2.2', members: [1, 2] }]);
});

test('a late or repeated invitation does not pull a process out of a healthy group', () => {
  const member = inGroup(1, [5, 1]);
  const regrouped = alone(3, 4);
  const late = [
    [member, 9, invitation('9.2', '1.1')],
    [member, 9, invitation('9.2', '5.1')],
    [member, 5, invitation('5.1', '1.1')],
    [regrouped, 9, invitation('9.2', '3.2')],
  ];
  for (const [state, from, message] of late) {
    expect(receive(state, from, message).state).toEqual(state);
  }
});

test('the counter outlives a crash, so no number is repeated', () => {
  expect(alone(4, 6).group).toBe('4.7');
  const cycle = [{ crash: 2 }, { start: 2 }, 'settle'];
  const { results } = simulateTuned({ processes: 2, steps: ['settle', ...cycle, ...cycle] });
  const settled = results.filter(({ step }) => step.name === 'settle');
  expect(settled.map(({ groups }) => groups[0].group)).toEqual(['2.2', '2.4', '2.6']);
});

test('a guest outlasts a long merge even when every message takes the longest time allowed', () => {
  const steps = [{ cut: { from: 1, to: 5 } }, { crash: 6 }, 'settle'];
  const { failures, grouping } = simulateTuned({
    groups: [[6, 5, 4, 1]],
    network: { delay: 750 },
    steps,
  });
  expect([failures, grouping]).toEqual([[], [[1], [5, 4]]]);
});
