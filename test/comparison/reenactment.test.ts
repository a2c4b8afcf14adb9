import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { resumed } from '../../server/hub/records.ts';
import { text } from '../../shared/common/text.ts';
import { Comparison } from '../../shared/course/comparison/comparison.ts';
import { contenderOf } from '../../shared/course/comparison/contenders.ts';
import { reenact } from '../../shared/course/comparison/reenactment.ts';
import { resized } from '../../shared/course/comparison/resize.ts';
import { headingOf } from '../../shared/course/comparison/table.ts';
import { readForComparison } from '../../shared/course/simulation/scenario-text.ts';
import { History } from '../../shared/reading/history/history.ts';
import { accountOf } from '../../shared/reading/narration/account.ts';
import { nameFaults } from '../../shared/reading/narration/faults.ts';
import { defaultSettings } from '../../shared/running/room/settings.ts';
import { emptyRoom, leadersOf, snapshotOf } from '../../shared/running/room/world.ts';
import { finish, simulate } from '../support/simulate.ts';

const whole = (history) => reenact(history, { time: history.end, count: history.count }).source;
const joined = (t, id, as = 'starting') => ({ type: 'joined', t, id, as });
const left = (t, id, cause = 'closed') => ({ type: 'left', t, id, cause });
const step = (t, name, value = true) => ({ type: 'step', t, step: { name, value } });

function classOf(...events) {
  const history = new History(
    0,
    emptyRoom('', defaultSettings('invitation')),
    text('Room', 'Sala'),
  );
  for (const event of [joined(5000, 1), joined(5000, 2), joined(5000, 3), ...events])
    history.append(event);
  return history;
}

/** Its faults and waits, once it is known to run. */
function stepsOf(history) {
  expect(simulate(whole(history)).ok).toBe(true);
  return parse(whole(history)).steps.filter((each) => each !== 'finish');
}

const second = { wait: 1000 };
test.each([
  ['an arrival', [joined(6000, 4)], [second, { start: [4] }]],
  ['a closed tab', [left(6000, 3)], [second, { crash: [3] }]],
  ['a reload', [left(6000, 3), joined(7000, 3)], [second, { crash: [3] }, second, { start: [3] }]],
  ['a reload over a lingering socket', [joined(6000, 3)], [second, { crash: [3] }, { start: [3] }]],
  ['a removal', [step(6000, 'remove', [2])], [second, { remove: [2] }]],
  ['a link lost for good', [left(6000, 1, 'silent')], [second, { crash: [1] }]],
  [
    'a link that comes back',
    [left(6000, 1, 'silent'), joined(7000, 1, 'running')],
    [second, { partition: [[2, 3], [1]] }, second, 'heal'],
  ],
  [
    'a change of rules',
    [step(6000, 'settings', { algorithm: 'ring' })],
    [second, { settings: { algorithm: 'ring' } }],
  ],
  ['a pause', [step(6000, 'pause'), step(6000, 'resume'), step(7000, 'lock')], [{ wait: 2000 }]],
  [
    'a newcomer who is never admitted',
    [joined(6000, 4, 'waiting'), left(7000, 4)],
    [{ wait: 2000 }],
  ],
])('%s is re-enacted', (_, events, steps) => {
  expect(stepsOf(classOf(...events))).toEqual(steps);
});

test('a link that comes back mends no other fault', () => {
  const cut = { from: 2, to: 3 };
  const history = classOf(
    step(5000, 'cut', cut),
    left(6000, 1, 'silent'),
    joined(7000, 1, 'running'),
  );
  expect(stepsOf(history).slice(-2)).toEqual(['heal', { cut }]);
});

test('a restart of the hub is no fault, and whoever never comes back has crashed', () => {
  const history = classOf();
  const { room } = resumed({ time: 1000, room: snapshotOf(history.world) });
  history.append({ type: 'snapshot', t: 6000, room });
  for (const id of [1, 2]) history.append(joined(7000, id, 'running'));
  history.append(left(8000, 3, 'silent'));
  expect(stepsOf(history)).toEqual([{ wait: 3000 }, { crash: [3] }]);
});

test('it ends at the moment on show, says what it is, and needs somebody', () => {
  const history = classOf(left(6000, 3), left(9000, 2));
  expect(parse(reenact(history, { time: 7000, count: 4 }).source)).toMatchObject({
    title: { en: 'Replay: Room', es: 'Repetición: Sala' },
    processes: [1, 2, 3],
    steps: [second, { crash: [3] }, second, 'finish'],
  });
  expect(() => reenact(history, { time: 100, count: 0 })).toThrow(/nothing to replay/);
});

const condition = ({ world }) => [
  world.settings,
  [...world.seats.values()].map(({ id, alive, frozen, side, deafTo }) => [
    id,
    alive,
    frozen,
    side === world.seats.get(1).side,
    deafTo.toSorted(),
  ]),
];

test('a history whose beginning has gone begins as the room then stood', () => {
  const steps = [
    { crash: 6 },
    {
      partition: [
        [1, 2],
        [3, 4, 5, 6],
      ],
    },
    { network: { delay: 800 } },
    { wait: 1_500_000 },
  ];
  const { history } = simulate(
    { algorithm: 'bully', processes: 6, steps },
    { historyBytes: 500_000 },
  );
  const again = simulate(whole(history));
  expect(again.history.title.en).toMatch(/, from \d+:\d\d$/);
  expect(condition(again.history)).toEqual(condition(history));
  expect(again.grouping).toEqual([
    [2, 1],
    [5, 3, 4],
  ]);
});

test('any run of faults is re-enacted to the same condition, at the same time but for finishing', () => {
  const id = fc.integer({ min: 1, max: 4 });
  const fault = fc.oneof(
    ...['crash', 'start', 'freeze', 'thaw'].map((name) => id.map((each) => ({ [name]: each }))),
    fc.constantFrom(
      'heal',
      { start: 5 },
      { partition: [[1], [2, 3, 4]] },
      { cut: { from: 1, to: 2 } },
      { network: { loss: 0.1 } },
      { settings: { algorithm: 'ring' } },
    ),
    fc.nat(3000).map((wait) => ({ wait })),
  );
  fc.assert(
    fc.property(
      fc.constantFrom('invitation', 'bully'),
      fc.array(fault, { maxLength: 15, size: 'max' }),
      (algorithm, steps) => {
        const { history } = simulate({ algorithm, processes: 4, steps });
        const again = simulate(whole(history).replace(/.*(finish|swap-leader).*/g, '')).history;
        expect([again.end, condition(again)]).toEqual([history.end, condition(history)]);
      },
    ),
    { numRuns: 80, seed: 1 },
  );
});

/** The last round of a class's replay. Without `isSeen`, it has only the scenario, as a link does. */
function replayed({ history }, names, { isSeen = false, size = 0 } = {}) {
  const { source, seen } = reenact(history, { time: history.end, count: history.count });
  const scenario = readForComparison(source);
  const comparison = new Comparison(
    size ? resized(scenario, size) : scenario,
    names.map(contenderOf),
    {
      seen: isSeen ? seen : undefined,
    },
  );
  return finish(comparison.run()).rounds.at(-1);
}

const SIX = { algorithm: 'invitation', processes: 6, seed: 7 };

test.each(['removed', 'closed'])('the %s do not count towards a majority', (fate) => {
  const run = simulate({ ...SIX, steps: ['settle'] });
  const { room, agenda } = run.simulation;
  if (fate === 'removed') room.take({ name: 'remove', value: [4, 5, 6] });
  else for (const id of [4, 5, 6]) room.unseat(id, 'closed');
  agenda.runUntil(agenda.now + 20_000);
  room.take({ name: 'settings', value: { algorithm: 'raft' } });
  agenda.runUntil(agenda.now + 20_000);
  const { faults, standings } = replayed(run, ['raft']);
  expect(nameFaults(faults).en).toMatch(/restart of every process$/i);
  expect(standings).toMatchObject([{ coordinators: [expect.any(Number)], unled: [] }]);
});

test.each([1, 2, 3, 4])('the row of the class’s algorithm is what it saw, with seed %i', (seed) => {
  const network = { jitter: 200, loss: 0.05 };
  const steps = ['settle', { settings: { algorithm: 'raft', network } }, { wait: 20_000 }];
  const run = simulate({ ...SIX, seed, steps: [...steps, { crash: 'coordinator' }, 'settle'] });
  const crashedAt = run.results.at(-2).end;
  const sent = [...run.history.events(crashedAt.count)].flatMap((event) => event.sent ?? []);
  const [raft] = replayed(run, ['raft', 'bully'], { isSeen: true }).standings;
  expect(raft).toMatchObject({
    messages: sent.filter(({ kind }) => kind.includes('vote')).flatMap(({ to }) => to).length,
    coordinators: leadersOf(run.history.world),
    recoveryMs: run.last.ms,
  });
});

test('a crash of the coordinator hits whoever leads, and the same process comes back', () => {
  const steps = ['settle', { crash: 6 }, { wait: 12_000 }];
  const { faults, standings } = replayed(simulate({ ...SIX, steps }), ['raft']);
  expect(nameFaults(faults).en).toBe('Crash of whoever leads');
  const [{ lane, remarks }] = replayed(simulate({ ...SIX, steps }), ['raft'], {
    isSeen: true,
  }).standings;
  const [down] = [...lane.history.world.seats.values()].filter(({ alive }) => !alive);
  expect(remarks.map(({ en }) => en).join()).toContain(`here P${down.id} takes the place of P6`);
  // At least one candidate asks the five others, and four answer it.
  expect(standings[0].messages).toBeGreaterThanOrEqual(9);
  const [{ lane: back }] = replayed(simulate({ ...SIX, steps: [...steps, { start: 6 }] }), [
    'raft',
  ]).standings;
  expect([...back.history.world.seats.values()].map(({ alive }) => alive)).not.toContain(false);
});

test('each algorithm finishes, however soon the lecturer went on', () => {
  const run = simulate({ ...SIX, steps: ['settle', { crash: 6 }, { wait: 10_000 }] });
  const rings = [5, 20, 50].map((size) => replayed(run, ['ring'], { size }).standings[0]);
  expect(rings.map(({ coordinators, unled }) => [coordinators, unled])).toEqual([
    [[4], []],
    [[19], []],
    [[49], []],
  ]);
  // The winner's id and its news each go all the way round.
  expect(rings[2].messages).toBeGreaterThan(2 * 49);
});

test('a class that is in mid-election still has its own row, which says that it is unfinished', () => {
  const run = simulate({ ...SIX, steps: ['settle', { crash: 6 }, { until: 'invite' }] });
  const [own, bully] = replayed(run, ['invitation', 'bully'], { isSeen: true }).standings;
  expect([own.lane.history === run.history, own.lane.isSimulated, own.outcome.promise]).toEqual([
    true,
    false,
    'open',
  ]);
  expect(own.remarks.map(({ en }) => en)).toEqual([expect.stringMatching(/had not finished/)]);
  expect([bully.lane.isSimulated, bully.coordinators]).toEqual([true, [5]]);
});

test('each fault has the name and the time that the projector gave it', () => {
  const steps = [
    { wait: 20_000 },
    { crash: 6 },
    { wait: 10_000 },
    { remove: 6 },
    { wait: 45_000 },
    { settings: { algorithm: 'ring' } },
    { wait: 9000 },
  ];
  const { history, results } = simulate({ ...SIX, steps });
  const { source, seen } = reenact(history, { time: history.end, count: history.count });
  const { rounds } = finish(
    new Comparison(readForComparison(source), [contenderOf('raft')], { seen }).run(),
  );
  const headings = rounds.map((round) => headingOf(round).en);
  expect(headings).toEqual([
    'The beginning (0:00)',
    'Crash of P6 (0:20)',
    'Removal of P6 (0:30)',
    'Restart of every process (1:15)',
  ]);
  const waits = results.filter(({ step }) => step.name === 'wait');
  expect(headings).toEqual(
    waits.map(({ end }) => accountOf(history.ledgerAt(end.count), end.time).heading.en),
  );
});

test('the algorithm that a class ran throughout is not simulated, and is judged by the class’s run', () => {
  const steps = [
    'settle',
    {
      partition: [
        [1, 2],
        [3, 4, 5, 6],
      ],
    },
    'settle',
  ];
  const { history } = simulate({ ...SIX, algorithm: 'bully', steps });
  const { source, seen } = reenact(history, { time: history.end, count: history.count });
  const reasons = [];
  const bully = {
    ...contenderOf('bully'),
    options: () => ({ decided: (_, __, { reason }) => reasons.push(reason) }),
  };
  const comparison = new Comparison(readForComparison(source), [bully], {
    seen,
    reportsSteps: true,
  });
  const atStart = reasons.length;
  const report = finish(comparison.run()).reportOn(0);
  expect([reasons.length, report.broken]).toEqual([atStart, ['one coordinator']]);
  expect(new Set(report.steps.map(({ leftOut }) => leftOut))).toEqual(new Set([true]));
});
