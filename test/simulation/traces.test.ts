import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { drawTrace } from '../../client/practice/draw-trace.ts';
import { GUIDES } from '../../shared/algorithms/guides.ts';
import { headingOf } from '../../shared/algorithms/pseudocode.ts';
import { pseudocodeOf, timeoutsOf } from '../../shared/algorithms/pseudocodes.ts';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { packIds } from '../../shared/common/ids.ts';
import { Trial } from '../../shared/course/lab/trial.ts';
import { pastElections, retrace } from '../../shared/course/questions/past-elections.ts';
import { nameMisaddressing } from '../../shared/course/questions/wording.ts';
import { packBelief, packVariables } from '../../shared/running/host/disclosures.ts';
import { marksOf, rightLine, rightPicks, tidyPicks } from '../../shared/running/room/picks.ts';
import { Trace } from '../../shared/running/room/trace.ts';
import { harshPlan } from '../evidence/harsh-plans.ts';
import { range, simulate } from '../support/simulate.ts';
import { studentsLine } from './student.ts';

const RUNS = Number(process.env.TRACE_RUNS ?? 25);
const plain = (value) => JSON.stringify(value ?? null);

/** A run under random faults, and each turn as the rules themselves took it. */
function watchedRun(algorithm, run) {
  const { view } = rulesOf(algorithm);
  const [turns, views] = [new Map(), new Map()];
  const decided = ({ id }, input, { state, reason, send = [] }) => {
    turns.set(id, turns.get(id) ?? []);
    turns.get(id).push({ input, before: input && views.get(id), reason, send });
    views.set(id, view(state));
  };
  const plan = harshPlan(algorithm, 22, run);
  const options = { decided, isNarrated: false };
  return { history: new Trial(plan, options).run().simulation.history, turns, plan };
}

function isTurnOf(move, { input, before, reason, send }, guide) {
  const prompt = move.prompt.en;
  const isPrompted = {
    message: () =>
      prompt.startsWith(`“${guide.kinds[input.message.kind].name.en}`) &&
      prompt.includes(` from P${input.from}.`),
    timer: () =>
      input.name === 'ack'
        ? prompt.includes('has not acknowledged')
        : prompt.startsWith(timeoutsOf(guide)[input.name]?.en.replace('{whom}', `P${input.peer}`)),
    initiate: () => prompt.startsWith('You are told to'),
    task: () => prompt.includes(input.task),
    start: () => prompt.includes('just started'),
  }[input?.type ?? 'start'];
  if (guide.reasons[reason].line !== rightLine(move) || !isPrompted()) return false;
  const known = before && [packBelief(before.belief), packVariables(before.variables)];
  const main = send.filter(({ message }) => guide.kinds[message.kind].role !== 'routine');
  const isAsked = ({ to, message }) =>
    move.message.en === guide.kinds[message.kind].name.en &&
    packIds(to) === move.receivers[move.right[1] - 1];
  return (
    plain(known ?? [null, null]) === plain([move.state, move.variables]) &&
    (!move.message || main.some(isAsked)) &&
    // A broadcast may have found nobody running.
    (move.reason.en.includes('sends nothing')
      ? send.every(({ to }) => to === 'everyone')
      : send.length > 0)
  );
}

describe.each(Object.entries(GUIDES))('%s', (algorithm, guide) => {
  const pseudocode = pseudocodeOf(guide);
  const headingOver = (line) => headingOf(pseudocode, pseudocode[line]);

  test('each move is a turn of the rules, and what it shows decides its line', () => {
    const asked = new Set();
    for (const run of range(1, RUNS)) {
      const { history, turns, plan } = watchedRun(algorithm, run);
      for (const { traces } of pastElections(history, plan.processes, history.end)) {
        for (const trace of v.parse(v.array(Trace), JSON.parse(plain(traces)))) {
          let last = -1;
          for (const move of trace.moves) {
            const [line, where] = [rightLine(move), `run ${run}, P${trace.id}: ${plain(move)}`];
            asked.add(line);
            last = turns
              .get(trace.id)
              .findIndex((turn, at) => at > last && isTurnOf(move, turn, guide));
            expect(last, where).not.toBe(-1);
            const rivals = move.lines.filter((each) => headingOver(each) === headingOver(line));
            if (rivals.length > 1) expect(studentsLine(trace, move, rivals), where).toBe(line);
            // The rest are under the headings of messages that have not come.
            const kind = turns.get(trace.id)[last].input?.message?.kind;
            for (const other of move.lines.filter((each) => !rivals.includes(each)))
              expect(headingOver(other).handles ?? [kind], where).not.toContain(kind);
            expect(move.lines.length, where).toBeGreaterThan(1);
            expect(plain([move.prompt, move.reason])).not.toMatch(/undefined|\{\w+\}|[<|>]/);
          }
        }
      }
    }
    expect(asked.size).toBeGreaterThanOrEqual(6);
  });

  test('Practice draws a process with three moves or more, the same for the same seed', () => {
    for (const seed of range(1, 5)) {
      const { trace } = drawTrace(algorithm, seed);
      expect(trace.moves.length).toBeGreaterThanOrEqual(3);
      expect(drawTrace(algorithm, seed).trace).toEqual(trace);
    }
  });
});

const ask = (process) => ({ ask: { text: 'Your move', about: 'trace', process } });
const BOOK = { algorithm: 'bully', elections: 'manual', groups: [[7, 0, 1, 2, 3, 4, 5, 6]] };
const traceIn = ({ results }) => results.find(({ asked }) => asked).asked.solution.trace;
const outline = ({ moves }) =>
  moves.map((move) => [move.prompt.en, rightLine(move), move.receivers[move.right[1] - 1]]);

test('P5 in Tanenbaum’s figure takes over, stands down and follows', () => {
  const steps = [{ crash: 7 }, { initiate: 4 }, ask(5), 'settle'];
  const trace = traceIn(simulate({ ...BOOK, steps }));
  expect(outline(trace)).toEqual([
    ['“election” arrives from P4.', 'takeOver', '6-7'],
    ['“OK” arrives from P6.', 'standDown', undefined],
    ['“coordinator” arrives from P6.', 'follow', undefined],
  ]);
  // To leave out the dead is the usual mistake.
  expect(trace.moves[0].receivers).toContain('6');
});

test('a trace begins with what the steps just before it set off, and not with earlier elections', () => {
  const steps = [{ initiate: 6 }, 'settle', { crash: 7 }, { initiate: 6 }, ask(6), 'settle'];
  expect(outline(traceIn(simulate({ ...BOOK, steps })))).toEqual([
    ['You are told to initiate an election.', 'hold', '7'],
    ['Your wait for an answer runs out.', 'win', '0-5'],
  ]);
  const fromStart = simulate({ algorithm: 'bully', processes: 2, steps: [ask(1), 'settle'] });
  expect(outline(traceIn(fromStart))[0]).toEqual(['You have just started.', 'hold', undefined]);
});

test('a trace that cannot be made is refused, or fails its run, with the cause', () => {
  const run = (...steps) => simulate({ ...BOOK, steps });
  expect(() => run(ask(), 'settle')).toThrow('"process" is missing');
  expect(() => run(ask(9), 'settle')).toThrow(/9/);
  expect(() => run(ask(1))).toThrow('needs a later "settle"');
  expect(run({ crash: 1 }, ask(2), 'settle').failures).toEqual([
    expect.stringContaining('P2, but it makes no move'),
  ]);
});

test('a class of 30 gets at most eight moves each, the last of them the outcome', () => {
  const { history } = simulate({
    algorithm: 'invitation',
    groups: [range(1, 30).reverse()],
    steps: [{ wait: 2000 }, { crash: 30 }, 'settle'],
  });
  const [{ name, traces }] = pastElections(history, range(1, 30), history.end);
  expect([name.en, traces.map(({ id }) => id)]).toEqual(['Crash of P30 (0:02)', range(1, 29)]);
  expect(traces.map(({ moves }) => rightLine(moves.at(-1)))).toEqual([
    ...Array(28).fill('adopt'),
    'announce',
  ]);
  expect(Math.max(...traces.map(({ moves }) => moves.length))).toBeLessThanOrEqual(8);
});

test('an election that is under way is not offered, nor one in which nobody moved', () => {
  const steps = [
    { wait: 1000 },
    { crash: 7 },
    'settle',
    { crash: 1 },
    'settle',
    { crash: 6 },
    { wait: 4100 },
  ];
  const { history } = simulate({ ...BOOK, elections: 'automatic', steps });
  const [latest] = pastElections(history, range(0, 7), history.end);
  expect(latest.name.en).toBe('Crash of P7 (0:01)');
});

test('picks are marked move by move, and what does not fit the trace is cut off', () => {
  const { history } = simulate({ ...BOOK, steps: [{ crash: 7 }, { initiate: 4 }, 'settle'] });
  const [trace] = retrace(history, [5], history.ledger.election.count, history.count).traces;
  const [[line, whom], second, third] = rightPicks(trace);
  expect(marksOf(trace, [[line]])).toEqual([]);
  expect(marksOf(trace, [[line, (whom % 4) + 1], second])).toEqual([false, true]);
  expect(tidyPicks(trace, [[line, whom], second, third, [1]])).toEqual(rightPicks(trace));
  for (const bad of [0, 9, 1.5, '1', null, [1]])
    expect(tidyPicks(trace, [[line, whom], [bad], third])).toEqual([[line, whom]]);
});

test.each([
  [[8], [1, 2, 8], 'Not only to P8.'],
  [[1, 2, 10], [1, 2], 'Not to P10.'],
  [[3], [1, 2], 'Not to P3.'],
])('picking %j in place of %j is told only what is wrong with it', (picked, right, words) => {
  expect(nameMisaddressing(picked, right).en).toBe(words);
});
