import { type Algorithm, type Boot, groupNumber } from '../../algorithms/contract.ts';
import { rulesOf } from '../../algorithms/rules.ts';
import type { Id } from '../../common/ids.ts';
import { History, type HistoryOptions } from '../../reading/history/history.ts';
import { Host } from '../../running/host/host.ts';
import type { ProcessListener } from '../../running/host/process.ts';
import { Agenda } from '../../running/room/agenda.ts';
import type { Port } from '../../running/room/link.ts';
import { Room } from '../../running/room/room.ts';
import { idsIn } from '../../running/room/step-ids.ts';
import type { RequestedStep } from '../../running/room/steps.ts';
import { emptyRoom } from '../../running/room/world.ts';
import { Tracer } from '../questions/tracer.ts';
import type { Scenario } from './scenario.ts';

export interface SimulationOptions
  extends HistoryOptions,
    Partial<Omit<ProcessListener, 'report'>> {
  /** What the processes run, if not our own algorithms. */
  readonly rulesOf?: (algorithm: string) => Algorithm;
}

/** An error in one of our own algorithms is a bug, and must not pass for a crash. */
function rethrow(_id: Id, error: unknown): never {
  throw error;
}

/** The same room and host as in a live class, joined directly and sharing one agenda. */
export class Simulation {
  readonly agenda = new Agenda();
  readonly history: History;
  readonly room: Room;
  readonly host: Host;
  /** It follows the processes that the scenario's questions ask about, from their first start. */
  readonly tracer: Tracer;
  readonly #port: Port;

  constructor(
    readonly scenario: Scenario,
    options: SimulationOptions = {},
  ) {
    const { settings, title, seed, groups, processes } = scenario;
    const { decided, isUnwatched, failed = rethrow } = options;
    const empty = emptyRoom('simulation', settings);
    this.history = new History(0, empty, title, options);
    const traced = scenario.steps.flatMap(({ name, value }) =>
      name === 'ask' ? (value.process ?? []) : [],
    );
    this.tracer = new Tracer(new Set(traced));
    if (traced.length > 0) this.history.observers.add(this.tracer.observe);
    this.room = new Room(this.agenda, empty, seed, (event) => this.history.append(event));
    const listener = { decided, isUnwatched, failed, report: this.room.report.bind(this.room) };
    this.host = new Host(this.agenda, listener, options.rulesOf ?? rulesOf);

    const settledOf = new Map<Id, Boot['settled']>();
    for (const roster of groups) {
      const [coordinator = 0] = roster;
      for (const id of roster)
        settledOf.set(id, { coordinator, group: groupNumber(coordinator, 1), roster });
    }
    this.#port = (order) => {
      const settled = order.type === 'start' && order.life === 1 && settledOf.get(order.id);
      this.host.obey(settled ? { ...order, settled } : order);
    };
    this.#seat(processes);
  }

  /** As in a live room, except that `start` also adds processes. */
  take(step: RequestedStep): void {
    if (step.name === 'start')
      this.#seat(idsIn(step).filter((id) => !this.room.world.seats.has(id)));
    this.room.take(step);
  }

  #seat(ids: readonly Id[]): void {
    if (ids.length > 0)
      this.room.seat(
        Array.from(new Set(ids), (id) => ({ id })),
        this.#port,
      );
  }
}
