import { expect, test } from 'vitest';
import { NOTABLE_REASONS } from '../../shared/algorithms/invitation-tuned/reasons.ts';
import { totalOf } from '../../shared/checks/costs.ts';
import { History, MAX_HISTORY_BYTES } from '../../shared/history/history.ts';
import { writeRecording } from '../../shared/history/recording.ts';
import { Replay } from '../../shared/history/replay.ts';
import { sentenceFor } from '../../shared/narration/sentences.ts';
import { DEFAULT_SETTINGS } from '../../shared/room/settings.ts';
import { emptyRoom, snapshotOf } from '../../shared/room/world.ts';
import { range, simulate } from '../support/simulate.ts';

const captionsOf = ({ history }, language = 'en') =>
  history.captions.list.map((caption) => sentenceFor(caption)[language]);

test('captions tell a failover from the reasons, a burst to a sentence', () => {
  const run = simulate({
    groups: [range(1, 14).reverse()],
    steps: [{ wait: 600 }, { crash: 14 }, 'settle'],
  });
  expect(captionsOf(run)).toEqual([
    '14 crashes. Nobody tells the others: they must find out for themselves.',
    '13 processes have not heard from 14 for a while, and ask: are you there?',
    '13 has heard nothing from 14 for 4\u00a0s. It is next in line, so it invites the others.',
    '12 processes have heard nothing from 14 for 4\u00a0s, so each forms a group of its own.',
    '12 processes accept the invitation, because 13 has the higher priority.',
    'Everyone has answered, so 13 announces group 13.3.',
    '12 processes are now in group 13.3, with 13 as coordinator.',
  ]);
  expect(captionsOf(run, 'es').at(-1)).toBe(
    '12 procesos ya están en el grupo 13.3, con 13 como coordinador.',
  );
});

test.each(Object.keys(NOTABLE_REASONS))(
  '%s has a finished sentence in each language, for one and for many',
  (reason) => {
    for (const ids of [[1], [1, 2]]) {
      const { en, es } = sentenceFor({
        topic: 'decision',
        reason,
        ids,
        about: ids.map((id) => id + 5),
        group: '9.1',
        task: 'b',
        suspectAfter: 4000,
      });
      expect(es).not.toBe(en);
      expect(en + es).not.toMatch(/[[\]<>|]|undefined/);
    }
  },
);

test("a task's name is told as typed", () => {
  const name = '[a|b] <c|d> $&';
  expect(
    captionsOf(simulate({ processes: 1, steps: [{ task: { name, processes: 1 } }] })).at(-1),
  ).toContain(name);
});

test('the cost of the last election is what the simulator reports for it', () => {
  const { history, last } = simulate({ processes: 5, steps: ['settle', { crash: 5 }, 'settle'] });
  const election = history.costs.latestAt(history.end);
  expect(election.lastChange - election.start).toBe(last.ms);
  expect(election.untilLastChange).toEqual(last.messages);
  expect(totalOf(last.messages)).toBeGreaterThan(0);
});

test('jumping to a moment gives the same picture as playing up to it', () => {
  const churn = range(1, 20).flatMap((id) => [
    { crash: id },
    { wait: 20_000 },
    { start: id },
    { wait: 20_000 },
  ]);
  const { history } = simulate({
    processes: 20,
    network: { jitter: 200, loss: 0.02 },
    steps: churn,
  });
  expect(history.segments.length).toBeGreaterThan(2);
  const view = ({ world, trips, count }) =>
    structuredClone({ room: snapshotOf(world), trips, count });
  const playing = new Replay(history);
  const times = range(0, 200).map((step) => step * 3989);
  const played = times.map((time) => view(playing.at(time)));
  const jumping = new Replay(history);
  expect(
    times
      .toReversed()
      .map((time) => view(jumping.at(time)))
      .reverse(),
  ).toEqual(played);
});

test('two hours of 40 fit, and beyond the bound the oldest part goes', () => {
  const hours = (count) =>
    simulate({ processes: 40, network: { jitter: 250 }, steps: [{ wait: count * 3_600_000 }] })
      .history;
  expect(hours(2).start).toBe(0);
  const full = hours(3);
  expect(full.start).toBeGreaterThan(0);
  let bytes = 0;
  for (const line of writeRecording(full)) bytes += line.length;
  expect(bytes).toBeLessThan(MAX_HISTORY_BYTES);
});

test('the invariants notice disagreement and a repeated number', () => {
  const broken = (...reports) => {
    const history = new History(0, emptyRoom('test', DEFAULT_SETTINGS), { en: '', es: '' });
    for (const [id, reason, state] of reports) {
      history.append({ type: 'joined', t: 0, id, alive: true, resumed: false });
      const belief = {
        status: 'normal',
        coordinator: 2,
        group: '2.1',
        task: 'main',
        roster: '1-2',
        ...state,
      };
      history.append({ type: 'acted', t: 0, id, reason, state: belief, sent: [] });
    }
    return history.invariants.violations.map(({ invariant }) => invariant);
  };
  expect(broken([2, 'starts'], [1, 'joins'], [2, 'resumes'])).toEqual([]);
  for (const state of [{ coordinator: 3 }, { task: 'b' }, { roster: '1-3' }]) {
    expect(broken([2, 'starts'], [1, 'joins', state])).toEqual(['agreement']);
  }
  expect(broken([2, 'starts'], [2, 'recovers'])).toEqual(['fresh-numbers']);
});
