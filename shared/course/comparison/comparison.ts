// Several algorithms take one scenario. Each runs by its own clock, so none changes another's figures.

import type { Id } from '../../common/ids.ts';
import { joinTexts, Problem, type Text, text } from '../../common/text.ts';
import type { History } from '../../reading/history/history.ts';
import type { Finding } from '../../reading/ledger/properties.ts';
import { type Fault, isFault, mapIds } from '../../running/room/step-ids.ts';
import type { Who } from '../../running/room/steps.ts';
import { RunReport, type RunVerdict, type StepReport, verdictOn } from '../simulation/report.ts';
import { Runner, type StepResult } from '../simulation/runner.ts';
import { BY_HAND, type Scenario, type ScenarioStep } from '../simulation/scenario.ts';
import { Simulation } from '../simulation/simulation.ts';
import type { Contender } from './contenders.ts';
import { type PlannedRound, type PlannedStep, planOf, scenarioFor, takes } from './plan.ts';
import type { Seen } from './reenactment.ts';
import { type Impact, impactOf, remarksOn, standInsFor } from './remarks.ts';
import { everyoneIn } from './resize.ts';
import { type Lane, type Standing, standingOf } from './standing.ts';

/** One contender's simulation. */
interface Run {
  readonly contender: Contender;
  readonly history: History;
  readonly runner: Runner;
  readonly report: RunReport;
  /** The last round in which it is needed. From then on the class's own run is shown. */
  readonly lastRound: number;
}

/** The run's beginning, or faults that are made together, and what each contender makes of it. */
export interface Round {
  readonly faults: readonly Fault[];
  /** In the replay of a class, when the class met them. */
  readonly classTime: number | undefined;
  /** One for each contender, as the round ends. */
  readonly standings: readonly Standing[];
}

interface ComparisonOptions {
  /** Keeps what is needed to show any moment. */
  readonly keepsPast?: boolean;
  /** Reports every step, and not only those that fail. */
  readonly reportsSteps?: boolean;
  /** What a class saw in each round. It takes the place of its algorithm's simulation. */
  readonly seen?: readonly Seen[] | undefined;
}

const NEVER_AGREED = text(
  'It had not recovered from an earlier fault.',
  'No se había recuperado de un fallo anterior.',
);

function wait(value: number, line: number): ScenarioStep {
  return { name: 'wait', value, line };
}

function refusalBy({ title }: Contender, line: number, why: Text): Problem {
  const named = joinTexts([title, why], ': ');
  return line === BY_HAND ? new Problem(named) : Problem.atLine(line, named);
}

export class Comparison {
  readonly notes: readonly Text[];
  readonly rounds: Round[] = [];
  /** How many processes take part, sooner or later. */
  readonly size: number;
  readonly #plan: readonly PlannedRound[];
  /** Those of the contenders, and then any that is run only to time an `until`. */
  readonly #runs: readonly Run[];

  constructor(
    readonly scenario: Scenario,
    readonly contenders: readonly Contender[],
    readonly options: ComparisonOptions = {},
  ) {
    const { rounds, timers, notes } = planOf(scenario, contenders);
    this.#plan = rounds;
    this.notes = notes;
    this.size = everyoneIn(scenario).length;
    this.#runs = [...new Set([...contenders, ...timers])].map((contender) => {
      const kept = { ...contender.options?.(), ...(!options.keepsPast && { historyBytes: 0 }) };
      const simulation = new Simulation(scenarioFor(contender, scenario), kept);
      const { history } = simulation;
      const lastRound = rounds.findLastIndex((_, round) => !this.#seenBy(contender, round));
      const [runner, report] = [new Runner(simulation), new RunReport(history)];
      return { contender, history, runner, report, lastRound };
    });
  }

  /** Runs it to its end, once. Yields its progress from 0 to 1. */
  *run(): Generator<number, this> {
    for (const [round, steps] of this.#plan.entries()) {
      for (const _ of this.#runRound(round, steps)) yield round / this.#plan.length;
    }
    return this;
  }

  /** The scenario until `ms` into a round, followed by this fault in place of the rest. */
  whatIf(round: number, ms: number, fault: Fault): Scenario {
    const own = this.#plan[round] ?? [];
    const faults = own.slice(0, own.findLastIndex(({ written }) => isFault(written)) + 1);
    const steps: ScenarioStep[] = [
      // An `until` that was left out stays out, or it would now delay the new fault.
      ...[...this.#plan.slice(0, round).flat(), ...faults]
        .filter(({ written, taken }) => taken || written.name !== 'until')
        .map(({ written }) => written),
      ...(ms > 0 ? [wait(ms, BY_HAND)] : []),
      { ...fault, line: BY_HAND },
      { name: 'settle', value: true, line: BY_HAND },
    ];
    return { ...this.scenario, steps };
  }

  /** What was found wrong with a contender, in the very runs that its rows show. */
  findingsOn(index: number): Finding[] {
    return this.rounds.flatMap(({ standings }) => {
      const { history, from, until } = (standings[index] as Standing).lane;
      return history.properties.findings.filter(
        (each) => each.index >= from.count && each.index < until.count,
      );
    });
  }

  reportOn(index: number): RunVerdict & { readonly steps: readonly StepReport[] } {
    const { steps } = (this.#runs[index] as Run).report;
    return { ...verdictOn(this.findingsOn(index), steps), steps };
  }

  #seenBy({ name }: Contender, round: number): Seen | undefined {
    const seen = this.options.seen?.[round];
    return seen?.algorithm === name ? seen : undefined;
  }

  *#runRound(round: number, steps: PlannedRound): Generator<void> {
    const runs = this.#runs.filter(({ lastRound }) => round <= lastRound);
    const starts = new Map(
      runs.map((run) => {
        const { ledger, segments, end } = run.history;
        const isStuck = ledger.status(end).is === 'stuck';
        const from = (round === 0 ? segments[0].ledger : ledger).mark(end);
        return [run, { from, remarks: isStuck ? [NEVER_AGREED] : [] }];
      }),
    );
    const simulated = runs.filter(
      ({ contender }) => this.contenders.includes(contender) && !this.#seenBy(contender, round),
    );
    const remark = (run: Run, ...words: Text[]): unknown => starts.get(run)?.remarks.push(...words);

    const faults: Fault[] = [];
    const leaders = this.#leadersNamedIn(round);
    for (const step of steps) {
      const { written, taken } = step;
      if (taken && isFault(taken)) {
        const asNamed = (who: Who): Id => (leaders.includes(who) ? 'coordinator' : who) as Id;
        faults.push(mapIds(taken, (ids) => ids.map(asNamed)) as Fault);
        const impacts = simulated.map((run) => impactOn(run, taken));
        for (const [index, impact] of impacts.entries())
          remark(simulated[index] as Run, ...remarksOn(impact, impacts));
        // A class's heading names ids, and under another algorithm others may stand for them.
        for (const run of this.options.seen ? simulated : [])
          remark(run, ...standInsFor(taken, run.runner.recast(taken)));
      }
      const results = yield* takeStep(runs, step);
      for (const run of this.#runs) {
        const result = simulated.includes(run) ? results.get(run) : undefined;
        if (result?.failure) remark(run, result.failure);
        if (!this.options.reportsSteps && !result?.failure) continue;
        const isLeftOut = !result || !takes(run.contender, taken);
        run.report.add({ ...(result ?? NOT_TAKEN), step: written }, isLeftOut);
      }
    }

    const standings = this.#runs.slice(0, this.contenders.length).map((run) => {
      const { contender, history } = run;
      const seen = this.#seenBy(contender, round);
      if (seen) {
        const { from, until, ledger } = seen;
        const lane = {
          contender,
          history: seen.history,
          from,
          until,
          isSimulated: false,
          remarks: [],
        };
        return standingOf(lane, ledger, until.time);
      }
      const until = { time: history.end, count: history.count };
      const lane = { contender, history, ...starts.get(run), until, isSimulated: true } as Lane;
      return standingOf(lane, history.ledger, until.time);
    });
    const seen = this.options.seen?.[round];
    this.rounds.push({ faults: seen?.faults ?? faults, classTime: seen?.from.time, standings });
  }

  /** The ids that stand for whoever leads, in the faults of a round. */
  #leadersNamedIn(round: number): Who[] {
    return (this.#plan[round] ?? []).flatMap(({ taken }) =>
      taken?.name === 'swap-leader' ? taken.value : [],
    );
  }
}

const NOT_TAKEN = {
  end: { time: 0, count: 0 },
  ms: 0,
  sent: new Map(),
  lost: new Map(),
  calm: null,
  failure: null,
};

/** A fault that one contender cannot take is refused, since they would no longer meet the same. */
function impactOn({ contender, history, runner }: Run, fault: Fault & ScenarioStep): Impact {
  try {
    return impactOf(runner.recast(fault), history.ledger);
  } catch (error) {
    throw error instanceof Problem ? refusalBy(contender, fault.line, error.text) : error;
  }
}

/** Under an `until`, the run that times it goes first, and the others wait just as long. */
function* takeStep(
  runs: readonly Run[],
  { written: { line }, taken, timedBy }: PlannedStep,
): Generator<void, Map<Run, StepResult>> {
  const results = new Map<Run, StepResult>();
  const timer = runs.find(({ contender }) => contender === timedBy);
  const timed = timer && taken && (yield* timer.runner.take(taken));
  if (timer && timed?.failure) throw refusalBy(timer.contender, line, timed.failure);
  for (const run of runs) {
    const step = !timed && takes(run.contender, taken) ? taken : wait(timed?.ms ?? 0, line);
    results.set(run, timed && run === timer ? timed : yield* run.runner.take(step));
  }
  yield;
  return results;
}
