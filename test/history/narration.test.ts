// What is on screen must be true of the moment on screen.
import { expect, test } from 'vitest';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { Replay } from '../../shared/reading/history/replay.ts';
import { sentenceFor } from '../../shared/reading/narration/captions.ts';
import { narrate } from '../../shared/reading/narration/narrator.ts';
import { acts, range, simulate } from '../support/simulate.ts';

const captionsOf = ({ history }, language = 'en') =>
  history.captions.upTo().map((caption) => sentenceFor(caption)[language]);
const shownAt = ({ history }, time, count) =>
  narrate(history.captions, new Replay(history).at(time, count));
const settled = (size, ...steps) => ({
  algorithm: 'invitation',
  groups: [range(1, size).reverse()],
  steps,
});

test('captions tell a failover from the reasons, a burst to a sentence', () => {
  const run = simulate(settled(5, { wait: 600 }, { crash: 5 }, 'settle'));
  expect(captionsOf(run)).toEqual([
    'P5 crashes. Nobody tells the others: they must find out for themselves.',
    'P1, P2, P3 and P4 have not heard from P5 for 4\u00a0s, so each forms a group of one.',
    'P1, P2, P3 and P4 each tell everyone: “I am a coordinator.”',
    'P1, P2, P3 and P4 each find another coordinator.',
    'P1, P2, P3 and P4 each invite the coordinators that they have found.',
    'P1, P2 and P3 keep the best invitation so far, and wait a moment for a better one.',
    'P2, P3 and P4 ignore the invitations from processes of lower priority.',
    'P1 and P2 already have a better invitation, and ignore the others.',
    'P1, P2 and P3 accept the invitation from P4, which has higher priority.',
    'P4 notes that P1, P2 and P3 have joined, and waits for more answers.',
    'Time is up: P4 announces the new group, 4.3, with “ready”.',
    'P1, P2 and P3 join P4 in group 4.3. P4 is the coordinator.',
  ]);
});

test('a count of those who join does not pass for the size of the group', () => {
  const run = simulate({
    algorithm: 'invitation',
    groups: range(1, 16).map((id) => [id]),
    steps: ['settle'],
  });
  expect(captionsOf(run).at(-1)).toBe(
    '15 processes join P16 in group 16.2. P16 is the coordinator.',
  );
  expect(captionsOf(run, 'es').at(-1)).toBe(
    '15 procesos pasan al grupo 16.2. Su coordinador es P16.',
  );
});

test('a caption names only those who have acted by the moment on show', () => {
  const run = simulate(settled(4, { crash: 4 }, 'settle'));
  const { index, t } = run.history.captions.upTo()[1];
  expect(shownAt(run, t, index + 1).now.en).toMatch(/^P\d has not heard from P4/);
  expect(shownAt(run, t).now.en).toMatch(/^P1, P2 and P3 have not heard/);
});

test('new rules are a restart, and no crash', () => {
  const run = simulate(settled(3, { settings: { algorithm: 'bully' } }));
  expect(captionsOf(run)).toEqual([
    'Every process starts again. The algorithm is now Bully.',
    'P1, P2 and P3 have just started, and each holds an election.',
  ]);
});

test('a doubt that comes to nothing is answered, and then gives way to how things stand', () => {
  const steps = [
    { wait: 1600 },
    {
      partition: [
        [1, 2],
        [3, 4, 5],
      ],
    },
    { wait: 1000 },
    'heal',
    'settle',
  ];
  const run = simulate({ ...settled(5, ...steps), algorithm: 'invitation-tuned' });
  expect(captionsOf(run).join()).toContain('P5 has not heard from its members P1 and P2');
  expect(captionsOf(run).at(-1)).toBe('P5 hears from P1 and P2 again.');
  expect(shownAt(run, run.history.end)).toMatchObject({
    now: { en: 'P5 is the coordinator of P1, P2, P3 and P4.' },
    earlier: null,
  });
});

test('nothing from before a change of algorithm is given as the cause of what follows it', () => {
  const steps = [{ crash: 3 }, { wait: 500 }, { settings: { algorithm: 'bully' } }, { wait: 2000 }];
  const run = simulate(settled(3, ...steps));
  expect(shownAt(run, 1500).earlier.en).toMatch(/starts again/);
});

test('a summary tells belief from truth', () => {
  const steps = [{ crash: 3 }, { wait: 9000 }];
  const run = simulate({ ...settled(3, ...steps), algorithm: 'bully', elections: 'manual' });
  expect(shownAt(run, 9000).now.en).toBe('P1 and P2 still follow P3, which has crashed.');
});

test('healing does not promise that messages arrive while they are being lost', () => {
  const run = simulate(settled(3, { network: { loss: 1 } }, 'heal'));
  expect(captionsOf(run).at(-1)).toBe(
    'Every link is back, but the network is still faulty: loss 100%.',
  );
});

test.each(['invitation', 'invitation-tuned'])(
  '%s: after a crash in mid-merge, the key sentence stays for 3 s',
  (algorithm) => {
    const steps = [{ until: 'accept' }, { crash: 6 }, 'settle'];
    const run = simulate({
      algorithm,
      groups: [
        [3, 1, 2],
        [6, 4, 5],
      ],
      steps,
    });
    const showings = range(0, 200).filter((tenths) => {
      const { now, earlier } = shownAt(run, tenths * 100);
      return /P6 has not announced the new group/.test(now.en + earlier?.en);
    });
    expect(showings.length).toBeGreaterThanOrEqual(30);
  },
);

test("a task's name is told as typed", () => {
  const name = '[a|b] <c|d> $& {who}';
  expect(
    captionsOf(simulate({ processes: 1, steps: [{ task: { name, processes: 1 } }] })).at(-1),
  ).toContain(name);
});

test('a reason or a kind that no guide knows is shown by its own name', () => {
  const sound = rulesOf('invitation');
  const step = (state, input) => {
    const outcome = sound.step(state, input);
    return outcome.reason === 'invites' ? { ...outcome, reason: 'constructor' } : outcome;
  };
  const scenario = { algorithm: 'invitation', groups: [[1], [2]], steps: ['settle'] };
  expect(captionsOf(simulate(scenario, { rulesOf: () => ({ ...sound, step }) }))).toContain(
    'P1: constructor',
  );
});

test('with no majority, Raft says how many votes it lacks', () => {
  const run = simulate({
    algorithm: 'raft',
    processes: 8,
    elections: 'manual',
    steps: [{ crash: [5, 6, 7, 8] }, 'settle'],
  });
  expect(shownAt(run, run.history.end).now.en).toBe(
    'P1, P2, P3 and P4 have no leader. Electing a leader takes 5 votes of 8.',
  );
});

test('a ring whose news has died counts down to its next election', () => {
  const run = simulate({
    algorithm: 'ring',
    processes: 8,
    steps: [{ crash: 1 }, { until: 'elected' }, { crash: 8 }, { wait: 6000 }],
  });
  const [, seconds] = /no coordinator\. .* starts again in (\d+)\u00a0s/.exec(
    shownAt(run, run.history.end).now.en,
  );
  const { agenda } = run.simulation;
  const promised = agenda.now + 1000 * seconds;
  agenda.runUntil(promised - 1000);
  expect(acts(run.history, 'no-result')).toEqual([]);
  agenda.runUntil(promised);
  expect(acts(run.history, 'no-result')).not.toEqual([]);
});

test('a fault takes the place of an earlier decision under the caption', () => {
  const run = simulate({
    algorithm: 'invitation',
    groups: [
      [2, 1],
      [4, 3],
    ],
    steps: [{ until: 'accept' }, { crash: 4 }, { wait: 1000 }],
  });
  expect(shownAt(run, run.history.end).earlier.en).toMatch(/^P4 crashes/);
});

test('two coordinators stay a broken property through the heal that does not mend them', () => {
  const { history } = simulate({
    algorithm: 'bully',
    groups: [[4, 1, 2, 3]],
    steps: [
      {
        partition: [
          [1, 2],
          [3, 4],
        ],
      },
      'settle',
      'heal',
      { wait: 1000 },
    ],
  });
  const verdictAt = (time) => {
    const picture = new Replay(history).at(time);
    return history.properties.verdictsAt(picture.ledger, time)[0].is;
  };
  expect([5000, history.end].map(verdictAt)).toEqual(['not-yet-judged', 'broken']);
});

test('the search does not push a suspicion off the screen, but a step stops at it', () => {
  const { history } = simulate(settled(5, { wait: 600 }, { crash: 5 }, 'settle'));
  const call = history.captions.upTo().find(({ subject }) => subject.reason === 'begins-calls');
  const reasonAt = (ms) =>
    narrate(history.captions, new Replay(history).at(call.t + ms)).caption.subject.reason;
  expect([0, 16, 1000].map(reasonAt)).toEqual([
    'begins-calls',
    'coordinator-silent',
    'hears-another',
  ]);
});
