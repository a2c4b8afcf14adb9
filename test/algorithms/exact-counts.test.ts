// Under exam conditions the counts are the books', for any size, order and initiator.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byPriority } from '../../shared/algorithms/contract.ts';
import { range, samples, simulate } from '../support/simulate.ts';

const ROUTINE = ['heartbeat', 'ack', 'i-am-coordinator', 'i-am-here'];
const headline = (counts) =>
  Object.fromEntries(
    Object.entries(counts).filter(([kind, count]) => count > 0 && !ROUTINE.includes(kind)),
  );
const settles = ({ results }) => results.filter(({ step }) => step.name === 'settle');
const file = (name, seed = 1) =>
  simulate(`seed: ${seed}\n${readFileSync(`test/scenarios/${name}.yaml`, 'utf8')}`);
const sum = (values) => values.reduce((total, value) => total + value, 0);

const exam = fc.record({
  processes: fc.uniqueArray(fc.nat(99), { minLength: 2, maxLength: 24 }),
  priority: fc.constantFrom('highest-id', 'lowest-id'),
  network: fc.record({ delay: fc.constantFrom(500, 0, 750, 40) }),
  elections: fc.constant('manual'),
});
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: samples(300) });

test.each([
  [
    'bully-four-notices',
    [{ election: 6, answer: 3, coordinator: 6 }, { coordinator: 7 }],
    { election: 3 },
  ],
  ['ring-all-start', [{ election: 15, elected: 5 }], {}],
  ['ring-worst-case', [{ election: 15, elected: 8 }], {}],
  ['invitation-failover', [{ invite: 12, accept: 3, ready: 3 }], {}],
  ['invitation-figure', [{ invite: 2, accept: 2, notify: 2, confirm: 1, ready: 3 }], { notify: 1 }],
])('%s.yaml gives the counts in its comment', (name, counts, lost) => {
  const run = file(name);
  expect(settles(run).map(({ messages }) => headline(messages))).toEqual(counts);
  expect(headline(settles(run)[0].lost)).toEqual(lost);
  expect([run.ok, run.broken]).toEqual([true, []]);
});

test('bully-split.yaml breaks "one coordinator" and passes, and under invitation heals into one group', () => {
  const { ok, broken } = file('bully-split');
  expect([ok, broken]).toEqual([true, ['one coordinator']]);
  const source = readFileSync('test/scenarios/bully-split.yaml', 'utf8');
  expect(simulate(source.replace(': bully', ': invitation')).grouping).toEqual([
    [6, 1, 2, 3, 4, 5],
  ]);
});

test('raft-split.yaml gives the majority one leader and the minority no new term, on any seed', () => {
  for (const seed of range(1, samples(200))) {
    const run = file('raft-split', seed);
    const [, split, healed] = settles(run);
    const wins = [...run.history.events(settles(run)[0].end.count, split.end.count)];
    expect(wins.filter(({ reason, id }) => reason === 'wins' && id < 3)).toEqual([]);
    expect(split.groups.filter(({ coordinator }) => coordinator >= 3)).toMatchObject([
      { members: [3, 4, 5] },
    ]);
    expect(healed.groups).toMatchObject([{ members: [1, 2, 3, 4, 5] }]);
    expect(run.ok).toBe(true);
  }
});

test('bully: each survivor from the initiator up asks all above it, and each live one answers', () => {
  holds(exam, fc.nat(), fc.array(fc.nat()), fc.nat(250), (rules, pick, crashes, jitter) => {
    const ranked = byPriority(rules, rules.processes);
    const initiator = ranked[pick % ranked.length];
    const dead = crashes.map((n) => ranked[n % ranked.length]).filter((id) => id !== initiator);
    const electing = ranked
      .slice(0, ranked.indexOf(initiator) + 1)
      .filter((id) => !dead.includes(id));
    const network = { ...rules.network, jitter: Math.min(jitter, 750 - rules.network.delay) };
    const steps = [...dead.map((crash) => ({ crash })), { initiate: initiator }, 'settle'];
    const run = simulate({ ...rules, network, algorithm: 'bully', steps });

    const election = sum(electing.map((id) => ranked.indexOf(id)));
    const answer = (electing.length * (electing.length - 1)) / 2;
    const coordinator = ranked.length - 1 - ranked.indexOf(electing[0]);
    expect(headline(run.last.messages)).toEqual(headline({ election, answer, coordinator }));
    expect(run.last.lost.election ?? 0).toBe(election - answer);
    expect([run.ok, run.grouping.map(([leader]) => leader)]).toEqual([true, [electing[0]]]);
  });
});

test('ring: one initiator costs its distance to the winner and 2n', () => {
  holds(exam, fc.nat(), (rules, pick) => {
    const { processes: ring } = rules;
    const [n, winner, at] = [ring.length, byPriority(rules, ring)[0], pick % ring.length];
    const run = simulate({
      ...rules,
      algorithm: 'ring',
      steps: [{ initiate: ring[at] }, 'settle'],
    });
    const distance = (ring.indexOf(winner) - at + n) % n;
    expect(headline(run.last.messages)).toEqual({ election: distance + n, elected: n });
    expect([run.ok, run.grouping.map(([leader]) => leader)]).toEqual([true, [winner]]);
  });
});

test('ring: if all start, each id travels until it meets a better one', () => {
  holds(exam, (rules) => {
    const { processes: ring } = rules;
    const rank = (at) => byPriority(rules, ring).indexOf(ring[at % ring.length]);
    const hops = ring.map((_, at) =>
      range(1, ring.length).find((hop) => rank(at + hop) <= rank(at)),
    );
    const run = simulate({ ...rules, algorithm: 'ring', steps: [{ initiate: ring }, 'settle'] });
    expect(headline(run.last.messages)).toEqual({ election: sum(hops), elected: ring.length });
  });
});

test('a ring of 200 is not taken for calm while the best id is on its lap', () => {
  const run = simulate({
    algorithm: 'ring',
    elections: 'manual',
    processes: 200,
    steps: [{ initiate: 1 }, 'settle'],
  });
  expect(headline(run.last.messages)).toEqual({ election: 399, elected: 200 });
});

test('raft: one candidate asks n−1, and with no crashes gets n−1 votes', () => {
  holds(exam, fc.nat(), (rules, pick) => {
    const { length: n } = rules.processes;
    const candidate = rules.processes[pick % n];
    const run = simulate({
      ...rules,
      algorithm: 'raft',
      steps: [{ initiate: candidate }, 'settle'],
    });
    expect(headline(run.last.messages)).toEqual({ 'request-vote': n - 1, vote: n - 1 });
    expect(run.grouping.map((ids) => [ids[0], ids.length])).toEqual([[candidate, n]]);
  });
});

test('invitation: an initiator invites every coordinator, and only those below it come, with their members', () => {
  holds(exam, fc.array(fc.nat(4), { minLength: 24 }), fc.nat(), (rules, labels, pick) => {
    const groups = range(0, 4)
      .map((label) =>
        byPriority(
          rules,
          rules.processes.filter((_, at) => labels[at] === label),
        ),
      )
      .filter(({ length }) => length > 0);
    const own = groups[pick % groups.length];
    const steps = [{ wait: 2000 }, { initiate: own[0] }, 'settle'];
    const run = simulate({ ...rules, algorithm: 'invitation', groups, steps });

    const guests = groups.filter(
      ([id]) => id !== own[0] && byPriority(rules, [id, own[0]])[0] === own[0],
    );
    const members = guests.flat().length - guests.length;
    const ready = guests.length > 0 ? own.length - 1 + guests.flat().length : 0;
    expect(headline(run.last.messages)).toEqual(
      headline({
        invite: groups.length - 1,
        accept: guests.length,
        notify: members,
        confirm: members,
        ready,
      }),
    );
  });
});

test.each(['invitation', 'invitation-tuned'])(
  '%s: initiate invites only those heard within suspectAfter',
  (algorithm) => {
    const invitesAfter = (wait) => {
      const steps = [{ wait: 3100 }, { crash: 1 }, { wait }, { initiate: 3 }, 'settle'];
      const { history } = simulate({
        algorithm,
        elections: 'manual',
        groups: [[1], [2], [3]],
        steps,
      });
      return [...history.events()].find(({ reason }) => reason === 'invites').about.toSorted();
    };
    expect([invitesAfter(2000), invitesAfter(5000)]).toEqual([[1, 2], [2]]);
  },
);

test.each(['invitation', 'invitation-tuned', 'bully', 'ring', 'raft'])(
  '%s starts no election by itself under exam conditions',
  (algorithm) => {
    const steps = [
      { wait: 2000 },
      { crash: 'coordinator' },
      { wait: 30_000 },
      { start: 4 },
      { wait: 30_000 },
    ];
    const run = simulate({ algorithm, elections: 'manual', groups: [[4, 0, 1, 2]], steps });
    const kinds = run.results.flatMap(({ messages }) => Object.keys(headline(messages)));
    expect(kinds.filter((kind) => !kind.startsWith('are-you'))).toEqual([]);
    expect(run.ok).toBe(true);
  },
);

test('what is sent at the start, or by a step that takes no time, counts with the next settle', () => {
  const run = simulate({
    algorithm: 'bully',
    processes: 4,
    steps: [
      { say: 'Go' },
      'settle',
      { crash: 2 },
      { wait: 1000 },
      { start: 2 },
      { say: 'Back' },
      'settle',
    ],
  });
  expect(settles(run).map(({ messages }) => headline(messages))).toEqual([
    { election: 3 + 2 + 1, answer: 6, coordinator: 3 },
    { election: 2 + 1, answer: 3, coordinator: 3 },
  ]);
  const sent = [...run.history.events()].flatMap((event) => event.sent ?? []);
  expect(sum(run.results.map(({ messages }) => messages.election ?? 0))).toBe(
    sum(sent.filter(({ kind }) => kind === 'election').map(({ to }) => to.length)),
  );
});
