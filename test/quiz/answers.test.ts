// The answers, against the books' closed forms. These read only the scenario, and run nothing.
import { expect, test } from 'vitest';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { aboutsOf } from '../../shared/course/quiz/quiz.ts';
import { leadersOf } from '../../shared/running/room/world.ts';
import { samples, simulate } from '../support/simulate.ts';
import { quiz } from './support.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const max = (ids) => Math.max(...ids);

function factsOf({ processes: ids, groups, steps }) {
  const last = (name) => [steps.findLast((step) => step[name] !== undefined)?.[name] ?? []].flat();
  const dead = last('crash').filter((id) => !last('start').includes(id));
  const sides = last('partition').length > 0 ? last('partition') : [ids];
  const initiators = last('initiate');
  const near = sides
    .find((side) => side.includes(initiators[0] ?? ids[0]))
    .filter((id) => !dead.includes(id));
  return { ids, groups, dead, sides, initiators, near, isBack: last('start').length > 0 };
}

function merge({ groups, dead, initiators: [inviter] }, invited) {
  const guests = groups.filter(([id]) => id < inviter);
  const members = guests.flatMap((group) => group.slice(1));
  const alive = members.filter((id) => !dead.includes(id)).length;
  const own = groups.find(([id]) => id === inviter).length - 1;
  return {
    sent: {
      invite: invited(guests),
      accept: guests.length,
      notify: members.length,
      confirm: alive,
      ready: own + guests.length + alive,
    },
    lost: { notify: members.length - alive },
  };
}

const CLOSED_FORMS = {
  bully({ ids, groups, sides, near, initiators }) {
    const electing = near.filter((id) => id >= Math.min(...initiators));
    const election = sum(electing.map((id) => ids.filter((other) => other > id).length));
    const answer = (electing.length * (electing.length - 1)) / 2;
    const coordinator = ids.filter((id) => id < max(near)).length;
    return {
      sent: { election, answer, coordinator },
      lost: { election: election - answer, coordinator: coordinator - (near.length - 1) },
      leaders: sides.length > 1 ? [max(near), groups[0][0]] : [max(near)],
    };
  },
  'bully-coulouris'(facts) {
    const { sent, lost, leaders } = CLOSED_FORMS.bully(facts);
    // Only an initiator's one message to its coordinator is spared. One that is back has none.
    const spared = facts.isBack ? 0 : facts.initiators.length;
    return {
      sent: { ...sent, election: sent.election - spared },
      lost: { ...lost, election: lost.election - spared },
      leaders,
    };
  },
  'ring-tanenbaum'({ ids, dead, initiators }) {
    const [laps, lost] = [ids, dead].map(({ length }) => initiators.length * length);
    return {
      sent: { election: laps, coordinator: laps },
      lost: { election: lost, coordinator: lost },
      delays: 2 * ids.length,
    };
  },
  'invitation-1982'({ near }) {
    const guests = near.length - 1;
    return { sent: { invite: guests, accept: guests, ready: guests }, lost: {} };
  },
  ring({ ids, initiators }) {
    const hops = initiators.map((initiator) => {
      let [carried, isFirstThere] = [initiator, true];
      for (let hop = 1; ; hop++) {
        const id = ids[(ids.indexOf(initiator) + hop) % ids.length];
        isFirstThere &&= !initiators.includes(id);
        if (isFirstThere) carried = Math.max(carried, id);
        else if (id >= carried) return hop;
      }
    });
    // The highest id sets out when the first message reaches it, and then come two laps.
    const top = ids.indexOf(max(ids));
    const waits = initiators.map((id) => (top - ids.indexOf(id) + ids.length) % ids.length);
    return {
      sent: { election: sum(hops), elected: ids.length },
      lost: {},
      delays: Math.min(...waits) + 2 * ids.length,
    };
  },
  raft({ ids, groups, sides, near, initiators }) {
    // The first candidate gets every vote but those of its rivals.
    const { length: candidates } = initiators;
    const votes = near.length - (candidates - 1);
    return {
      sent: { 'request-vote': candidates * (ids.length - 1), vote: candidates * (near.length - 1) },
      lost: { 'request-vote': candidates * (ids.length - near.length) },
      leaders: [
        ...(2 * votes > ids.length ? initiators.slice(0, 1) : []),
        ...(sides.length > 1 ? [groups[0][0]] : []),
      ],
    };
  },
  invitation(facts) {
    const { groups, near, initiators } = facts;
    if (groups.length > 1) return merge(facts, () => groups.length - 1);
    const below = near.filter((id) => id < max(initiators)).length;
    return {
      sent: { invite: initiators.length * (near.length - 1), accept: below, ready: below },
      lost: {},
    };
  },
  'invitation-tuned'(facts) {
    const { ids, groups } = facts;
    if (groups.length > 1) return merge(facts, ({ length }) => length);
    return {
      sent: { invite: ids.length - 2, accept: ids.length - 2, ready: ids.length - 2 },
      lost: {},
    };
  },
};

/** Under invitation, processes that are left to themselves end with one coordinator on each side. */
function rightFor({ scenario, about }) {
  const facts = factsOf(scenario);
  if (!scenario.algorithm.startsWith('invitation') || about !== 'coordinators')
    return CLOSED_FORMS[scenario.algorithm](facts);
  expect(scenario.elections).toBe('automatic');
  return { leaders: facts.sides.map((side) => max(side.filter((id) => !facts.dead.includes(id)))) };
}

const COUNT = samples(100);

test.each(
  ALGORITHM_NAMES.flatMap((name) => [
    [name, false],
    [name, true],
  ]),
)(
  '%s, delivered only %s: the questions differ, say how to count, and have the books’ answers',
  (algorithm, deliveredOnly) => {
    const [seed, processes] = deliveredOnly ? [2, [5, 7]] : [3, [3, 12]];
    const about = aboutsOf([algorithm]);
    const questions = quiz(algorithm, COUNT, { deliveredOnly, seed, processes, about });
    expect(new Set(questions.map(({ scenario }) => JSON.stringify(scenario))).size).toBe(COUNT);
    for (const question of questions) {
      const { text, scenario, about, answer, kinds, solution } = question;
      const { sent, lost, leaders, delays } = rightFor(question);
      // A drawing shows the lost messages too.
      const omitsLost = deliveredOnly && about === 'messages';
      const right = kinds
        ? sum(kinds.map((kind) => (sent[kind] ?? 0) - ((omitsLost && lost[kind]) || 0)))
        : about === 'time'
          ? delays
          : leaders.toSorted((one, other) => one - other);
      expect([text, answer]).toEqual([text, right]);
      for (const id of scenario.processes) expect(text).toMatch(new RegExp(`P${id}\\b`));
      if (about === 'messages')
        expect(text).toContain(`unreachable processes ${omitsLost ? 'do not count' : 'count'}.`);
      const [, reason] = /^Answer: [^.]+\. (.+)$/.exec(solution.split('\n').at(-1));
      if (about === 'time' || kinds?.length > 1)
        expect([reason, sum(reason.match(/\d+(?= for)/g).map(Number))]).toEqual([reason, answer]);
    }
  },
);

test.each(ALGORITHM_NAMES)(
  '%s: each scenario runs to its answer, and Spanish asks the same in other words',
  (algorithm) => {
    const [english, spanish] = [quiz(algorithm, 12), quiz(algorithm, 12, {}, 'es')];
    for (const [index, { scenario, answer, kinds, text, solution }] of spanish.entries()) {
      expect({ scenario, answer }).toEqual({
        scenario: english[index].scenario,
        answer: english[index].answer,
      });
      expect(text + solution).not.toMatch(/\b(the|and|from|undefined|NaN)\b|[{}[\]|]/);
      const { ok, last, history } = simulate(scenario);
      const simulated = kinds
        ? sum(kinds.map((kind) => last.messages[kind] ?? 0))
        : leadersOf(history.world);
      expect([ok, simulated]).toEqual([true, answer]);
    }
    expect(quiz(algorithm, 12, { seed: 8 }).map(({ text }) => text)).not.toEqual(
      english.map(({ text }) => text),
    );
  },
);
