import { expect, test } from 'vitest';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { verdictOn } from '../../shared/course/simulation/report.ts';
import { History, MAX_HISTORY_BYTES } from '../../shared/reading/history/history.ts';
import { writeRecording } from '../../shared/reading/history/recording.ts';
import { Replay } from '../../shared/reading/history/replay.ts';
import { defaultSettings } from '../../shared/running/room/settings.ts';
import { emptyRoom, snapshotOf } from '../../shared/running/room/world.ts';
import { range, simulate } from '../support/simulate.ts';

test('jumping to a moment gives the same picture as playing up to it', () => {
  const churn = range(1, 20).flatMap((id) => [
    { crash: id },
    { wait: 20_000 },
    { start: id },
    { wait: 20_000 },
  ]);
  const { history } = simulate({
    algorithm: 'invitation-tuned',
    processes: 20,
    network: { jitter: 200, loss: 0.02 },
    steps: churn,
  });
  expect(history.segments.length).toBeGreaterThan(2);
  const view = ({ world, flights, count }) =>
    structuredClone({ room: snapshotOf(world), flights, count });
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
  const { simulation, history: full } = simulate({
    algorithm: 'invitation-tuned',
    processes: 40,
    network: { jitter: 250 },
    steps: [{ wait: 2 * 3_600_000 }],
  });
  expect(full.start).toBe(0);
  simulation.agenda.runUntil(3 * 3_600_000);
  expect(full.start).toBeGreaterThan(0);
  let bytes = 0;
  for (const line of writeRecording(full)) bytes += line.length;
  expect(bytes).toBeLessThan(MAX_HISTORY_BYTES);
});

test('the invariants notice disagreement and a repeated number', () => {
  const broken = (...reports) => {
    const history = new History(0, emptyRoom('test', defaultSettings('invitation')), {
      en: '',
      es: '',
    });
    for (const [id, reason, state] of reports) {
      history.append({ type: 'joined', t: 0, id, as: 'starting' });
      const belief = {
        status: 'normal',
        coordinator: 2,
        group: '2.1',
        task: 'main',
        roster: '1-2',
        ...state,
      };
      const life = reason === 'starts' || reason === 'recovers' ? 1 : undefined;
      history.append({ type: 'acted', t: 0, id, reason, life, state: belief, sent: [] });
    }
    return verdictOn(history.properties.findings, []).violations.map(({ invariant }) => invariant);
  };
  expect(broken([2, 'starts'], [1, 'joins'], [2, 'resumes'])).toEqual([]);
  for (const state of [{ coordinator: 3 }, { task: 'b' }, { roster: '1-3' }]) {
    expect(broken([2, 'starts'], [1, 'joins', state])).toEqual(['agreement']);
  }
  expect(broken([2, 'starts'], [2, 'recovers'])).toEqual(['fresh-numbers']);
});

test('a roster that changes under one number is reported, and breaks agreement', () => {
  const sound = rulesOf('invitation-tuned');
  const step = (state, input) => {
    const outcome = sound.step(state, input);
    if (outcome.reason !== 'member-silent') return outcome;
    const roster = state.roster.filter((id) => !outcome.about.includes(id));
    return { ...outcome, state: { ...state, roster }, timers: [] };
  };
  const scenario = { groups: [[3, 1, 2]], steps: [{ crash: 1 }, 'settle'] };
  const { history } = simulate(scenario, { rulesOf: () => ({ ...sound, step }) });
  expect(history.properties.findings).toMatchObject([{ property: 'agreement', isExcused: false }]);
});
