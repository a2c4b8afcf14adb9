import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stopsOf } from '../../client/learn/lesson.ts';
import { story } from '../../server/commands/story.ts';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { LESSONS } from '../../shared/course/simulation/lessons.ts';
import { electionsOf } from '../../shared/reading/exports/exports.ts';
import { Replay } from '../../shared/reading/history/replay.ts';
import { accountOf } from '../../shared/reading/narration/account.ts';
import { samples, simulate } from '../support/simulate.ts';

const routineUnder = (algorithm) =>
  algorithm === 'invitation-1982'
    ? /^(are-you-.*|answer)$/
    : /^(heartbeat|ack|later-term|i-am-.*|are-you-coordinator)$/;
const FAULT = /^(crash|start|freeze|thaw|remove|initiate|partition|cut|heal|network|task)$/;

/** The sends since the last cause, counted from the events with none of the product's code. */
function plainCount(history, count) {
  let routine = routineUnder(history.ledgerAt(0).world.settings.algorithm);
  let [causedAt, sent, lost] = [0, [], 0];
  for (const event of history.events(0, count)) {
    const { type, t, step, as, newcomers } = event;
    const isCause = FAULT.test(step?.name) || as === 'starting' || newcomers?.length > 0;
    if (step?.name === 'settings' || (isCause && t > causedAt)) [causedAt, sent, lost] = [t, [], 0];
    if (step?.value?.algorithm) routine = routineUnder(step.value.algorithm);
    for (const flight of event.sent ?? []) {
      if (routine.test(flight.kind) || flight.isCopy) continue;
      sent.push(...flight.to.map(() => flight.n));
      if (flight.lost) lost += flight.to.length;
    }
    if (type === 'lost' && sent.includes(event.n)) lost += event.to.length;
  }
  return { messages: sent.length, lost };
}

function shownAt(history, { time, count }, replay = new Replay(history)) {
  const { ledger } = replay.at(time, count);
  const lost = [...ledger.since(ledger.period.start).lost].filter(
    ([kind]) => !routineUnder(ledger.world.settings.algorithm).test(kind),
  );
  const { heading, messages, outcome, notes } = accountOf(ledger, time);
  return {
    ledger,
    counts: { messages, lost: lost.reduce((sum, [, n]) => sum + n, 0) },
    words: [`${heading.en}: ${messages}.`, ...[outcome, ...notes].map(({ en }) => en)].join(' '),
  };
}

function lesson(name) {
  const { history, results } = simulate(LESSONS.get(name));
  return { history, stops: stopsOf({ time: 0, count: 0 }, results) };
}

test.each([...LESSONS.keys()])('at each stop of %s, the count is that of the sends', (name) => {
  const { history, stops } = lesson(name);
  expect(stops.map((stop) => shownAt(history, stop).counts)).toEqual(
    stops.map(({ count }) => plainCount(history, count)),
  );
});

test.each([
  ['coordinator-crashes', 6, 'Crash of P5 (0:01): 12. No agreement yet.'],
  ['what-it-costs', 2, 'Crash of P10 (0:01): 72. No agreement yet.'],
  ['bully-cases', 5, 'Crash of P6; election started by P5 (0:33): 1. No agreement yet.'],
  ['split-and-heal', 8, /^Network healed \(.*\): 2\. No agreement yet\.$/],
  [
    'one-way-link',
    4,
    /^Link cut from P1 to P4 \(0:01\): \d+\. They do not agree, and nothing is changing\. P/,
  ],
])('%s says the right thing at stop %i', (name, stop, words) => {
  const { history, stops } = lesson(name);
  expect(shownAt(history, stops[stop - 1]).words).toMatch(words);
});

test('at random moments of random runs, in any order, the count is that of the sends', () => {
  const id = fc.integer({ min: 1, max: 5 });
  const step = fc.oneof(
    ...['crash', 'freeze', 'thaw'].map((name) => id.map((each) => [{ [name]: each }])),
    fc.integer({ min: 1, max: 7 }).map((start) => [{ start }]),
    id.map((each) => [{ start: each }, { initiate: each }]),
    fc.constantFrom(...ALGORITHM_NAMES).map((algorithm) => [{ settings: { algorithm } }]),
    fc.constantFrom(
      ['heal'],
      [{ partition: [[1, 2, 3], [4]] }],
      [{ cut: { from: 5, to: 2 } }],
      [{ network: { loss: 0.2, duplicate: 0.2, jitter: 200 } }],
    ),
    { weight: 6, arbitrary: fc.nat(9000).map((wait) => [{ wait }]) },
  );
  const property = fc.property(
    fc.constantFrom(...ALGORITHM_NAMES),
    fc.constantFrom('automatic', 'manual'),
    fc.array(step, { maxLength: 20, size: 'max' }),
    fc.array(fc.nat(1000), { minLength: 5, maxLength: 5 }),
    (algorithm, elections, steps, shares) => {
      const { history } = simulate({ algorithm, elections, processes: 5, steps: steps.flat() });
      const replay = new Replay(history);
      for (const share of shares) {
        const { counts, ledger } = shownAt(history, { time: (history.end * share) / 1000 }, replay);
        expect(counts).toEqual(plainCount(history, ledger.count));
      }
    },
  );
  fc.assert(property, { numRuns: samples(150), seed: 1 });
});

test('a long run reads the same from its checkpoints as from its beginning', () => {
  const steps = [{ wait: 1000 }, { task: { name: 'b', processes: [1, 2] } }, { wait: 300_000 }];
  const { history } = simulate({ algorithm: 'invitation', processes: 30, steps });
  const [whole, last] = [history.ledger, history.ledgerAt(history.count)];
  expect(history.segments.length).toBeGreaterThan(2);
  expect(accountOf(last, history.end)).toEqual(accountOf(whole, history.end));
  expect(last.status(history.end).since).toBeGreaterThan(1000);
});

test('a minority under Raft is counted for as long as it stands', () => {
  const { history } = simulate({
    algorithm: 'raft',
    groups: [[5, 1, 2, 3, 4]],
    steps: [{ wait: 1000 }, { partition: [[3, 4, 5], [1], [2]] }, { wait: 60_000 }],
  });
  const terms = [1, 2].map((id) => history.world.seats.get(id).state.term - 1);
  const { counts, words } = shownAt(history, { time: history.end });
  // In each new term, each of the two asks the four others in vain.
  expect(counts.messages).toBe(4 * (terms[0] + terms[1]));
  expect(Math.min(...terms)).toBeGreaterThanOrEqual(7);
  expect(words).toContain('too few to elect a leader. Electing a leader takes 3 votes of 5.');
});

test('an election is the periods from one agreed state to the next', () => {
  const { history } = simulate({
    algorithm: 'bully',
    elections: 'manual',
    groups: [[4, 1, 2, 3]],
    steps: [
      ...[{ wait: 1000 }, { crash: 4 }, { initiate: 1 }, { wait: 100 }, { crash: 3 }, 'settle'],
      ...[{ crash: 2 }, { wait: 1000 }, { initiate: 1 }, 'settle'],
    ],
  });
  // P1 asks three. Then P2 answers it, asks two, and tells it that it has won.
  expect(shownAt(history, { time: 10_000 }).words).toBe(
    'Crash of P3 (0:01): 4. They agreed after 2.8 s. Time taken: 1 message delay and 1 timeout. The whole election, since 0:01: 7 messages.'.replace(
      '8 s',
      '8\u00a0s',
    ),
  );
  expect(electionsOf(history).map(({ from }) => from)).toEqual([1000, 17_875]);
});

test('the story does not say "settled" over a wrong state', () => {
  const { history, results } = simulate(readFileSync('test/faults/two-accounts.yaml', 'utf8'));
  const told = story(history, results, 'en').join('').split('are now lost')[1];
  expect(told).toMatch(/They do not agree, and nothing is changing\. P3 should name P5/);
  expect(told).toMatch(
    /last change came after 8\.4.s and 3 messages.*After that, 4 messages changed nothing/s,
  );
  expect(told).not.toContain('Settled');
});
