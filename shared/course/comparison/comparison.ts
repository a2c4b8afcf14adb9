// Several algorithms take one scenario. Each step begins when all have finished the one before.

import type { Id } from '../../common/ids.ts';
import { nameSeconds } from '../../common/names.ts';
import { joinTexts, Problem, type Text, text } from '../../common/text.ts';
import type { History } from '../../reading/history/history.ts';
import { Replay } from '../../reading/history/replay.ts';
import type { Ledger } from '../../reading/ledger/ledger.ts';
import { mapIds } from '../../running/room/step-ids.ts';
import type { Fault } from '../../running/room/steps.ts';
import { isFault, type Who } from '../../running/room/steps.ts';
import { RunReport } from '../simulation/report.ts';
import type { StepResult } from '../simulation/runner.ts';
import { Runner } from '../simulation/runner.ts';
import type { Scenario, ScenarioStep } from '../simulation/scenario.ts';
import { BY_HAND } from '../simulation/scenario.ts';
import { Simulation } from '../simulation/simulation.ts';
import type { Contender } from './contenders.ts';
import { type PlannedStep, planOf, scenarioFor } from './plan.ts';
import type { Seen } from './reenactment.ts';
import { impactOf, remarksOn } from './remarks.ts';
import { everyoneIn } from './resize.ts';
import type { Lane, Standing } from './standing.ts';
import { standingOf } from './standing.ts';

/** One contender's simulation. */
interface Run {
  readonly contender: Contender;
  readonly history: History;
  readonly runner: Runner;
  readonly report: RunReport;
}

/** From the run's beginning, or from faults that are made together, until the next fault. */
export interface Period {
  readonly time: number;
  readonly faults: Fault[];
  /** One for each run. */
  readonly lanes: readonly Lane[];
  /** One for each run, as the period ends. */
  readonly standings: Standing[];
}

interface ComparisonOptions {
  /** Keeps what is needed to show any moment. */
  readonly keepsPast?: boolean;
  /** Puts every step in each run's report, and not only those that fail. */
  readonly reportsSteps?: boolean;
  /** For a re-enactment: what the class saw in each period. It stands in for its algorithm's run. */
  readonly seen?: readonly Seen[] | undefined;
}

const AS_SEEN = text(
  'This is the class’s own run. The others are simulated.',
  'Esta es la ejecución real de la clase. Las demás son simuladas.',
);

const HAD_NOT_RECOVERED = text(
  'It had not recovered from an earlier fault.',
  'No se había recuperado de un fallo anterior.',
);

const NOTICEABLY_MS = 1000;

/** The others go on until all have finished, and the class did not. */
function endedAfter(ms: number): Text {
  const { en, es } = nameSeconds(ms);
  return text(
    `The class moved on after ${en}, so its counts cover less time than the others’.`,
    `La clase pasó a otra cosa a los ${es}, así que sus cuentas abarcan menos tiempo que las demás.`,
  );
}

function wait(value: number, line: number): ScenarioStep {
  return { name: 'wait', value, line };
}

function refusalBy({ title }: Contender, line: number, why: Text): Problem {
  const named = joinTexts([title, why], ': ');
  return line === BY_HAND ? new Problem(named) : Problem.atLine(line, named);
}

export class Comparison {
  readonly runs: readonly Run[];
  readonly notes: readonly Text[];
  readonly periods: Period[] = [];
  readonly steps: readonly PlannedStep[];
  /** How many processes take part, sooner or later. */
  readonly size: number;
  /** When each step ended. */
  readonly #ends: number[] = [];
  readonly #replays = new Map<History, Replay>();

  constructor(
    readonly scenario: Scenario,
    contenders: readonly Contender[],
    readonly options: ComparisonOptions = {},
  ) {
    const { steps, notes } = planOf(scenario, contenders);
    this.steps = steps;
    this.notes = notes;
    this.size = everyoneIn(scenario).length;
    this.runs = contenders.map((contender) => {
      const kept = { ...contender.options?.(), ...(!options.keepsPast && { historyBytes: 0 }) };
      const simulation = new Simulation(scenarioFor(contender, scenario), kept);
      const { history } = simulation;
      return { contender, history, runner: new Runner(simulation), report: new RunReport(history) };
    });
  }

  /** Runs it to its end, once. Yields its progress from 0 to 1. */
  *run(): Generator<number, this> {
    let period = this.#beginPeriod(({ segments }) => segments[0].ledger);
    let hasWaited = false;
    let leaders: Who[] = [];
    for (const [index, step] of this.steps.entries()) {
      const { taken } = step;
      if (taken?.name === 'swap-leader') leaders.push(taken.value);
      else if (taken && isFault(taken)) {
        if (hasWaited) period = this.#beginPeriod(({ ledger }) => ledger);
        this.#addFault(period, taken, leaders, this.steps[index + 1]?.taken);
        hasWaited = false;
      } else if (taken) [hasWaited, leaders] = [true, []];
      for (const _ of this.#takeTogether(step, period)) yield index / this.steps.length;
      this.#ends.push(this.#latest);
    }
    this.#endPeriod();
    return this;
  }

  /** The scenario as far as `time`, followed by this fault in place of the rest. */
  whatIf(time: number, fault: Fault): Scenario {
    const unfinished = this.#ends.findIndex((end) => end > time);
    const done = unfinished < 0 ? this.steps : this.steps.slice(0, unfinished);
    // An `until` that was left out would now seem to time this fault.
    const kept = done.filter(({ written, taken }) => taken || written.name !== 'until');
    const rest = time - (this.#ends[done.length - 1] ?? 0);
    const steps: ScenarioStep[] = [
      ...kept.map(({ written }) => written),
      ...(rest > 0 ? [wait(rest, BY_HAND)] : []),
      { ...fault, line: BY_HAND },
      { name: 'settle', value: true, line: BY_HAND },
    ];
    return { ...this.scenario, steps };
  }

  /** One replay for each history, so that moving forward costs only the events in between. */
  replayOf(history: History): Replay {
    if (!this.#replays.has(history)) this.#replays.set(history, new Replay(history));
    return this.#replays.get(history) as Replay;
  }

  get #latest(): number {
    return Math.max(...this.runs.map(({ history }) => history.end));
  }

  #endPeriod(): void {
    const period = this.periods.at(-1);
    if (!period) return;
    for (const lane of period.lanes) {
      const { history, from, until } = lane;
      const lengthMs = (until?.time ?? Infinity) - from.time;
      if (lengthMs < this.#latest - period.time - NOTICEABLY_MS)
        lane.remarks.push(endedAfter(lengthMs));
      const { ledger, time } = until
        ? this.replayOf(history).at(until.time, until.count)
        : { ledger: history.ledger, time: history.end };
      period.standings.push(standingOf(lane, ledger, time));
    }
  }

  #beginPeriod(ledgerOf: (history: History) => Ledger): Period {
    this.#endPeriod();
    const [time, seen] = [this.#latest, this.options.seen?.[this.periods.length]];
    const lanes = this.runs.map(({ contender, history }): Lane => {
      if (seen?.algorithm === contender.name) return { contender, ...seen, remarks: [AS_SEEN] };
      const ledger = ledgerOf(history);
      // In the middle of an election, or at the start, disagreement is no news.
      const { is, isOver } = ledger.status(time);
      const remarks = isOver && (is === 'stuck' || is === 'unable') ? [HAD_NOT_RECOVERED] : [];
      return { contender, history, from: ledger.mark(time), remarks };
    });
    const period = { time, faults: [], lanes, standings: [] };
    this.periods.push(period);
    return period;
  }

  /** A fault that one contender cannot take is refused, since they would no longer meet the same. */
  #addFault(
    { faults, lanes }: Period,
    fault: Fault & ScenarioStep,
    leaders: readonly Who[],
    next: ScenarioStep | null | undefined,
  ): void {
    const impacts = this.runs.map(({ contender, history, runner }) => {
      try {
        return impactOf(runner.recast(fault), history.ledger);
      } catch (error) {
        throw error instanceof Problem ? refusalBy(contender, fault.line, error.text) : error;
      }
    });
    // A restart leaves out the closed tabs, which is no fault of its own.
    const isRestartNext = next?.name === 'start' || next?.name === 'settings';
    if (isRestartNext && impacts.every(({ removesOnlyDead }) => removesOnlyDead)) return;
    const asNamed = (who: Who): Id => (leaders.includes(who) ? 'coordinator' : who) as Id;
    faults.push(mapIds(fault, (ids) => ids.map(asNamed)) as Fault);
    for (const [index, impact] of impacts.entries())
      if (!lanes[index]?.until) lanes[index]?.remarks.push(...remarksOn(impact, impacts));
  }

  *#takeTogether({ written, taken, timedBy }: PlannedStep, period: Period): Generator<void> {
    const { line } = written;
    const finish = (run: Run, result: StepResult): void => {
      if (this.options.reportsSteps || result.failure) run.report.add({ ...result, step: written });
      if (!result.failure) return;
      if (timedBy) throw refusalBy(run.contender, line, result.failure);
      period.lanes[this.runs.indexOf(run)]?.remarks.push(result.failure);
    };
    const takers = this.runs.filter(({ contender }) => !timedBy || contender === timedBy);
    for (const run of takers) finish(run, yield* run.runner.take(taken ?? wait(0, line)));

    const end = this.#latest;
    for (const run of this.runs) {
      const catchingUp = run.runner.take(wait(end - run.history.end, line));
      if (!takers.includes(run)) finish(run, yield* catchingUp);
      else if (run.history.end < end) yield* catchingUp;
    }
    yield;
  }
}
