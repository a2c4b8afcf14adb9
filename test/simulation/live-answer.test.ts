import { expect, test } from 'vitest';
import { resumed } from '../../server/hub/records.ts';
import { LiveAnswer } from '../../shared/course/questions/live-answer.ts';
import { History } from '../../shared/reading/history/history.ts';
import { accountOf } from '../../shared/reading/narration/account.ts';
import { NOTHING_REPORTED } from '../../shared/running/room/apply-event.ts';
import { snapshotOf } from '../../shared/running/room/world.ts';
import { simulate } from '../support/simulate.ts';

/** Six under bully, whose coordinator has crashed, with the vote just closed. */
function asked(about, isClosed = true) {
  const { simulation, history } = simulate({
    algorithm: 'bully',
    elections: 'manual',
    groups: [[6, 1, 2, 3, 4, 5]],
    steps: [{ initiate: 2 }, 'settle', { crash: 6 }],
  });
  simulation.take({ name: 'ask', value: { text: { en: '?', es: '?' }, about } });
  const live = new LiveAnswer(history, history.world.poll);
  const calmAfter = (ms) => {
    simulation.agenda.runUntil(simulation.agenda.now + ms);
    return live.calmAt(simulation.agenda.now);
  };
  simulation.take({ name: 'initiate', value: [1] });
  if (isClosed) simulation.take({ name: 'resume', value: true });
  return { simulation, history, live, calmAfter };
}

test.each([
  ['coordinators', [5]],
  ['coordinator-count', 1],
  ['groups', [[5, 1, 2, 3, 4]]],
  ['messages', 15 + 10 + 4],
])('a live question about %s is answered once the room is calm', (about, answer) => {
  const { live, calmAfter } = asked(about);
  expect(calmAfter(14_000)).toBeLessThan(1);
  expect([calmAfter(3000), live.answer]).toEqual([1, answer]);
});

test('a fault in mid-election puts the answer off', () => {
  const { simulation, live, calmAfter } = asked('coordinators');
  calmAfter(1500);
  simulation.take({ name: 'crash', value: [5] });
  expect(calmAfter(2000)).toBeLessThan(0.5);
  expect([calmAfter(30_000), live.answer]).toEqual([1, [4]]);
});

test.each([
  { name: 'crash', value: [5] },
  { name: 'settings', value: { algorithm: 'raft' } },
])('once the election is over, $name gives the answer as it stood', (step) => {
  const { simulation, live, calmAfter } = asked('coordinators');
  expect(calmAfter(5000)).toBeLessThan(1);
  simulation.take(step);
  expect([calmAfter(100), live.answer]).toEqual([1, [5]]);
  expect([calmAfter(30_000), live.answer]).toEqual([1, [5]]);
});

test('a page that missed some messages does not guess their number', () => {
  const { history, calmAfter } = asked('messages');
  calmAfter(1000);
  const late = new History(history.end, snapshotOf(history.world), history.title);
  expect(new LiveAnswer(late, history.world.poll).answer).toBe(null);
});

/** What an open projector sees of a hub that restarts: a snapshot, and then each device's return. */
function restart(history) {
  const room = snapshotOf(history.world);
  const beliefs = new Map(room.seats.map(({ id, state }) => [id, state]));
  const seats = room.seats.map((seat) => ({ ...seat, ...NOTHING_REPORTED }));
  const { time, room: after } = resumed({ time: history.end, room: { ...room, seats } });
  history.append({ type: 'snapshot', t: time, room: after });
  return (ms, id, state = beliefs.get(id)) => {
    const t = time + ms;
    history.append({ type: 'joined', t, id, as: 'running' });
    history.append({ type: 'acted', t, id, after: 0, reason: 'resumes', state, sent: [] });
    return t;
  };
}

const ALONE = { coordinator: 1, status: 'normal' };

test.each([
  ['coordinators', [5]],
  ['messages', 29],
])('an answer about %s that was known stays known through a restart', (about, answer) => {
  const { history, live, calmAfter } = asked(about);
  calmAfter(5000);
  const comeBack = restart(history);
  comeBack(0, 1, ALONE);
  const time = comeBack(2000, 2);
  expect([live.calmAt(time), live.answer]).toEqual([1, answer]);
  expect(history.ledger.status(time).is).toBe('waiting');
});

test('a verdict after a restart is of the processes as they came back', () => {
  const verdictWhenBack = (firstState) => {
    const { history, calmAfter } = asked('coordinators');
    calmAfter(5000);
    const comeBack = restart(history);
    const first = comeBack(0, 1, firstState);
    expect(accountOf(history.ledger, first + 60_000).outcome.en).toMatch(/^Waiting for devices/);
    const [last] = [2, 3, 4, 5].map((id) => comeBack(2000, id));
    return accountOf(history.ledger, last + 14_000).outcome.en;
  };
  expect(verdictWhenBack(undefined)).toMatch(/^They agreed after 2\.9.s/);
  expect(verdictWhenBack(ALONE)).toMatch(/^They do not agree.* P1 should name P5/);
});

test('a restart in mid-election leaves the question unmarked, on a reloaded page too', () => {
  const { history, live, calmAfter } = asked('coordinators');
  calmAfter(1000);
  const comeBack = restart(history);
  const reloaded = new History(history.end, snapshotOf(history.world), history.title);
  for (const id of [1, 2, 3, 4, 5]) comeBack(2000, id, { coordinator: 5, status: 'normal' });
  for (const each of [live, new LiveAnswer(reloaded, history.world.poll)])
    expect([each.answer, each.whyUnknown.en]).toEqual([null, expect.stringMatching(/restarted/)]);
});

test.each([
  [true, null],
  [false, expect.objectContaining({ en: expect.stringMatching(/nobody is marked/) })],
])('an open vote outlives a restart only if the winner comes back: %s', (isBack, why) => {
  const { history, live } = asked('coordinators', false);
  const comeBack = restart(history);
  const [t] = [1, 2, 3, 4].map((id) => comeBack(0, id));
  if (isBack) comeBack(0, 5);
  else history.append({ type: 'left', t, id: 5, cause: 'silent' });
  expect(live.whyUnknown).toEqual(why);
});

test('new rules in mid-election leave the question without an answer', () => {
  const { simulation, live, calmAfter } = asked('coordinators');
  calmAfter(1000);
  simulation.take({ name: 'settings', value: { algorithm: 'raft' } });
  calmAfter(30_000);
  expect([live.whyUnknown.en, live.answer]).toEqual([expect.stringMatching(/settings/), null]);
});
