// Runs one plan and judges it, for students' programs and our own algorithms alike.
import { byPriority, DEFAULT_TASK } from '../algorithms/contract.ts';
import type { Id } from '../common/ids.ts';
import { Problem, type Text, text } from '../common/text.ts';
import type { Settings } from '../room/settings.ts';
import { effectOf } from '../room/step-effect.ts';
import type { RequestedStep, Step, Who } from '../room/steps.ts';
import { idsWhere } from '../room/world.ts';
import { calmMs } from '../simulation/runner.ts';
import { Simulation, type SimulationOptions } from '../simulation/simulation.ts';
import { type Circle, goalOf } from './goals.ts';
import { AGREE, type Plan } from './plan.ts';
import { ProgramFault } from './program-fault.ts';

export interface Failure {
  /** A property's name, a program's fault, or `convergence`. */
  readonly kind: string;
  readonly text: Text;
  /** It broke the protocol, so what the processes believed does not matter. */
  readonly isOfProgram?: true;
}

const KEEPS_CHANGING = text(
  'With no fault left, coordinators, groups and terms should stop changing.',
  'Sin más fallos, los coordinadores, grupos y mandatos deberían dejar de cambiar.',
);

/** How long the processes have to agree, and how long they must then stay as they are. */
export function deadlinesOf(settings: Settings): { agreeMs: number; stayMs: number } {
  return { agreeMs: 10 * calmMs(settings), stayMs: calmMs(settings) };
}

export class Trial {
  readonly simulation: Simulation;
  /** The steps that had an effect, with `coordinator` resolved. */
  readonly taken: { readonly time: number; readonly step: Step }[] = [];
  failure: Failure | null = null;
  readonly #tasks = new Map<Id, string>();
  /** Those that have had a message in their present life, or began in a group. */
  readonly #informed: Set<Id>;
  #agreedAt = -1;
  #hasNews = true;
  #movesUnderCuts = 0;

  constructor(
    readonly plan: Plan,
    options: SimulationOptions = {},
  ) {
    const { settings, processes, seed, isSettled } = plan;
    const groups = isSettled ? [byPriority(settings, processes)] : [];
    this.#informed = new Set(groups.flat());
    this.simulation = new Simulation(
      {
        title: text('A failed test', 'Prueba fallida'),
        settings,
        processes,
        seed,
        groups,
        steps: [],
      },
      {
        ...options,
        decided: (process, input, outcome) => {
          if (input?.type === 'message') this.#informed.add(process.id);
          options.decided?.(process, input, outcome);
        },
        failed: (_id, error) => {
          if (!(error instanceof ProgramFault)) throw error;
          this.failure ??= { kind: error.kind, text: error.text, isOfProgram: true };
        },
      },
    );
    this.simulation.history.observers.add(({ event, isProgress }) => {
      if (isProgress && plan.keepsCuts && this.#hasCuts) this.#movesUnderCuts++;
      this.#hasNews ||= event.type === 'acted' && event.state !== undefined;
    });
  }

  /** It stops at the first failure, and leaves the room as it stood then. */
  run(): this {
    const { agenda, history, host } = this.simulation;
    this.#advance(0);
    for (const step of [...this.plan.steps, AGREE]) {
      if (this.failure) break;
      if (step.name === 'agree') this.#agree();
      else if (step.name !== 'wait') this.#take(step);
      else
        for (const end = agenda.now + step.value; agenda.now < end && !this.failure; )
          this.#advance(end);
    }
    history.advanceTo(agenda.now);
    host.crashAll();
    return this;
  }

  /** The groups that should have formed, or null if some process is free to believe anything. */
  get expected(): Who[][] | null {
    const groups = this.#circles().map((circle) => this.#expectedOf(circle));
    return !this.#hasCuts && groups.every((group) => group !== null) ? groups : null;
  }

  #take(requested: RequestedStep): void {
    const step = this.#effectOf(requested);
    if (step?.name === 'start' && this.plan.restartsWhenCalm) this.#agree();
    if (!step || this.failure) return;
    for (const id of step.name === 'crash' ? step.value : []) {
      this.#tasks.delete(id);
      this.#informed.delete(id);
    }
    if (step.name === 'task')
      for (const id of step.value.processes) this.#tasks.set(id, step.value.name);
    this.taken.push({ time: this.simulation.agenda.now, step });
    this.simulation.take(step);
    this.#agreedAt = -1;
    this.#noteViolation();
  }

  /** A random or shrunk plan may ask what cannot be done, such as a task for a dead process. */
  #effectOf(requested: RequestedStep): Step | null {
    try {
      return effectOf(requested, this.simulation.room.world);
    } catch (error) {
      if (error instanceof Problem) return null;
      throw error;
    }
  }

  /** Runs the next instant, or up to `limit` if that comes first. */
  #advance(limit: number): void {
    const { agenda } = this.simulation;
    agenda.runUntil(Math.min(agenda.nextTime, limit));
    this.#noteViolation();
  }

  /** The goal judges what holds once calm, with a deadline that suits any right solution. */
  #noteViolation(): void {
    const { history } = this.simulation;
    for (const { property, text } of history.properties.findings) {
      const { holds } = history.guideAt().properties.find(({ name }) => name === property) ?? {};
      if (holds === 'always') this.failure ??= { kind: property, text };
    }
  }

  #endPassingFaults(): void {
    const { world } = this.simulation.room;
    const { network } = this.plan.settings;
    if (this.#hasCuts && !this.plan.keepsCuts) this.#take({ name: 'heal', value: true });
    this.#take({ name: 'thaw', value: idsWhere(world, ({ frozen }) => frozen) });
    if (JSON.stringify(world.settings.network) !== JSON.stringify(network)) {
      this.#take({ name: 'network', value: network });
    }
  }

  #agree(): void {
    const { agenda } = this.simulation;
    if (this.#agreedAt === agenda.now) return;
    this.#endPassingFaults();
    const { agreeMs, stayMs } = deadlinesOf(this.plan.settings);
    const deadline = agenda.now + agreeMs;
    let [since, beliefs, unmet] = [agenda.now, '', null as Text | null];
    for (this.#hasNews = true; !this.failure; this.#advance(unmet ? deadline : since + stayMs)) {
      if (this.#hasNews || unmet) {
        const owing = this.#circles().filter((circle) => this.#expectedOf(circle));
        const latest = `${summaryOf(owing)} ${this.#movesUnderCuts}`;
        if (unmet || latest !== beliefs) since = agenda.now;
        [beliefs, unmet, this.#hasNews] = [latest, this.#unmetIn(owing), false];
      }
      if (!unmet && agenda.now >= since + stayMs) break;
      if (unmet ? agenda.now >= deadline : since > deadline) {
        this.failure = { kind: 'convergence', text: unmet ?? KEEPS_CHANGING };
        break;
      }
    }
    this.#agreedAt = agenda.now;
  }

  get #hasCuts(): boolean {
    return idsWhere(this.simulation.room.world, ({ deafTo }) => deafTo.length > 0).length > 0;
  }

  #circles(): Circle[] {
    const circles = new Map<string, Circle>();
    for (const { id, alive, side, state } of this.simulation.room.world.seats.values()) {
      const key = `${side} ${this.#tasks.get(id) ?? DEFAULT_TASK}`;
      if (alive && state) circles.set(key, new Map(circles.get(key)).set(id, state));
    }
    return [...circles.values()];
  }

  #expectedOf(circle: Circle): Who[] | null {
    const { settings, processes } = this.plan;
    // Under exam conditions nobody owes an election, so only safety is judged.
    if (settings.elections === 'manual') return null;
    return goalOf(this.simulation.history.guideAt()).expected(circle, processes.length, settings);
  }

  #unmetIn(circles: readonly Circle[]): Text | null {
    if (this.#hasCuts) return null;
    const goal = goalOf(this.simulation.history.guideAt());
    for (const circle of circles) {
      const unmet = goal.unmet(circle, this.plan.settings) ?? guessIn(circle, this.#informed);
      if (unmet) return unmet;
    }
    return null;
  }
}

function summaryOf(circles: readonly Circle[]): string {
  const beliefs = circles.flatMap((circle) => [...circle.values()]);
  return beliefs.map(({ coordinator, group, term }) => `${coordinator} ${group} ${term}`).join();
}

/** Naming the highest id is often right by luck, but it is no election. */
function guessIn(circle: Circle, informed: ReadonlySet<Id>): Text | null {
  const [id] = [...circle].find(([id, each]) => each.coordinator !== id && !informed.has(id)) ?? [];
  if (id === undefined) return null;
  return text(
    `P${id} has had no message, so it cannot know that its coordinator is running.`,
    `P${id} no ha recibido ningún mensaje, así que no puede saber si su coordinador está vivo.`,
  );
}
