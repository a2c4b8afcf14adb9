// Takes a scenario's steps in virtual time.
import { type MessageCounts, Tally } from '../checks/costs.ts';
import { Problem, type Text, text } from '../common/text.ts';
import { formatGrouping, type Group, groupingOf, groupsOf } from '../history/groups.ts';
import type { History } from '../history/history.ts';
import type { Settings } from '../room/settings.ts';
import { MAX_ROOM_TIME_MS, type ScenarioStep, TOO_LONG } from './scenario.ts';
import type { Simulation } from './simulation.ts';

/** A point in a run. Many events can share a time, so it has their count as well. */
export interface Moment {
  readonly time: number;
  readonly count: number;
}

export interface StepResult {
  readonly step: ScenarioStep;
  readonly end: Moment;
  readonly ms: number;
  readonly messages: MessageCounts;
  /** What a `settle` came to. Empty for other steps, of which there may be very many. */
  readonly groups: readonly Group[];
  readonly failure: Text | null;
}

/** `settle` and `until` give up after this many times the calm that `settle` asks for. */
const PATIENCE = 40;
const INSTANTS_PER_SLICE = 8;

/** Longer than the slowest chain of causes that shows no change: a suspicion, then a search. */
function calmMs({ timing, network }: Settings): number {
  const trip = Math.max(timing.maxDelay, network.delay + network.jitter);
  return 2 * timing.suspectAfter + 2 * timing.probeEvery + 4 * trip;
}

class Runner {
  #tally = new Tally(0);

  constructor(
    private readonly simulation: Simulation,
    private readonly stop: Moment | undefined,
  ) {
    simulation.onEvent = (event) => this.#tally.observe(event, simulation.history.world);
  }

  get hasStopped(): boolean {
    const { agenda, history } = this.simulation;
    return !!this.stop && agenda.now >= this.stop.time && history.count >= this.stop.count;
  }

  *take(step: ScenarioStep): Generator<void, StepResult> {
    const { agenda, history } = this.simulation;
    const tally = new Tally(agenda.now);
    this.#tally = tally;
    const failure = yield* this.#perform(step);
    history.end = agenda.now;
    const isSettle = step.name === 'settle';
    return {
      step,
      end: { time: agenda.now, count: history.count },
      ms: (isSettle ? tally.lastChange : agenda.now) - tally.start,
      messages: isSettle ? tally.untilLastChange : tally.all,
      groups: isSettle ? groupsOf(history.world) : [],
      failure,
    };
  }

  *#perform(step: ScenarioStep): Generator<void, Text | null> {
    const { simulation } = this;
    const { agenda, history, room } = simulation;
    const calm = calmMs(room.world.settings);
    const began = agenda.now;
    const deadline = began + PATIENCE * calm;
    switch (step.name) {
      case 'wait':
        yield* this.#runUntil(() => began + step.value);
        return null;
      case 'settle':
        yield* this.#runUntil(() => Math.min(deadline, this.#tally.lastChange + calm));
        if (agenda.now >= this.#tally.lastChange + calm) return null;
        return text('The groups never stopped changing.', 'Los grupos nunca dejaron de cambiar.');
      case 'until': {
        simulation.take({ name: 'until', value: step.value });
        yield* this.#runUntil(() => (room.world.paused ? null : deadline));
        const wasSent = room.world.paused;
        simulation.take({ name: wasSent ? 'resume' : 'cancel-until', value: true });
        if (wasSent) return null;
        return text(`No "${step.value}" was ever sent.`, `Nunca se envió ningún "${step.value}".`);
      }
      case 'expect': {
        const expected = formatGrouping(step.value);
        const found = formatGrouping(groupingOf(groupsOf(history.world)));
        if (found === expected) return null;
        return text(
          `Expected ${expected}, but found ${found}.`,
          `Se esperaba ${expected}, pero hay ${found}.`,
        );
      }
      case 'say':
      case 'ask':
        history.append({ type: 'said', t: agenda.now, text: step.value });
        return null;
      default: {
        const { line: _, ...roomStep } = step;
        simulation.take(roomStep);
        return null;
      }
    }
  }

  /** `limit` is asked again after each instant. It gives null to stop at once. */
  *#runUntil(limit: () => number | null): Generator<void> {
    const { agenda } = this.simulation;
    const stopTime = this.stop?.time ?? Number.POSITIVE_INFINITY;
    for (let instants = 1; !this.hasStopped; instants++) {
      const time = limit();
      const hasMore = time !== null && agenda.runNext(Math.min(time, stopTime));
      if (agenda.now > MAX_ROOM_TIME_MS) throw new Problem(TOO_LONG);
      if (!hasMore) return;
      if (instants % INSTANTS_PER_SLICE === 0) yield;
    }
  }
}

export interface RunOptions {
  /** Ends the run early, so that it can be continued differently. */
  readonly stop?: Moment;
  readonly onStep?: (result: StepResult) => void;
}

/** Yields its progress from 0 to 1, so that a page or a terminal can show it. */
export function* runScenario(
  simulation: Simulation,
  { stop, onStep }: RunOptions = {},
): Generator<number, StepResult[]> {
  const runner = new Runner(simulation, stop);
  const { steps, settings } = simulation.scenario;
  const lengthOf = (step: ScenarioStep): number =>
    step.name === 'wait' ? step.value : step.name === 'settle' ? 2 * calmMs(settings) : 1;
  const total = steps.reduce((sum, step) => sum + lengthOf(step), 1);

  const results: StepResult[] = [];
  let done = 0;
  for (const step of steps) {
    if (runner.hasStopped) break;
    const began = simulation.agenda.now;
    const taking = runner.take(step);
    try {
      let next = taking.next();
      for (; !next.done; next = taking.next()) {
        yield (done + Math.min(lengthOf(step), simulation.agenda.now - began)) / total;
      }
      results.push(next.value);
      onStep?.(next.value);
    } catch (error) {
      throw error instanceof Problem ? Problem.atLine(step.line, error.text) : error;
    }
    done += lengthOf(step);
    yield done / total;
  }
  return results;
}

export function hasPassed(history: History, results: readonly StepResult[]): boolean {
  const { violations } = history.invariants;
  return violations.length === 0 && results.every(({ failure }) => !failure);
}
