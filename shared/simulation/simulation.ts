import { start, startSettled } from '../algorithms/invitation-tuned/recovery.ts';
import type { Event } from '../history/events.ts';
import { History } from '../history/history.ts';
import { Host } from '../host/host.ts';
import type { ProcessListener } from '../host/process.ts';
import { Agenda } from '../room/agenda.ts';
import type { Port } from '../room/link.ts';
import { Room } from '../room/room.ts';
import type { Step } from '../room/steps.ts';
import { emptyRoom } from '../room/world.ts';
import type { Scenario } from './scenario.ts';

export interface SimulationOptions extends Pick<ProcessListener, 'decided'> {
  readonly historyBytes?: number;
}

/** The same room and host as in a live class, joined directly and sharing one agenda. */
export class Simulation {
  readonly agenda = new Agenda();
  readonly history: History;
  readonly room: Room;
  /** Sees each event before the history does. */
  onEvent: (event: Event) => void = () => {};
  readonly #port: Port;

  constructor(
    readonly scenario: Scenario,
    { historyBytes, ...listener }: SimulationOptions = {},
  ) {
    const { settings, title, seed, groups, processes } = scenario;
    this.history = new History(0, emptyRoom('simulation', settings), title, historyBytes);
    this.room = new Room(this.agenda, emptyRoom('simulation', settings), seed, (event) => {
      // Every report here comes from our own host, so it needs no checking.
      this.onEvent(event as Event);
      this.history.append(event as Event);
    });

    const rosters = new Map(groups.flatMap((roster) => roster.map((id) => [id, roster])));
    const boot: typeof start = (id, config, counter) => {
      const roster = counter === 0 && rosters.get(id);
      return roster ? startSettled(id, config, roster) : start(id, config, counter);
    };
    const host = new Host(
      this.agenda,
      { ...listener, report: (report) => this.room.report(report) },
      boot,
    );
    this.#port = (order) => host.obey(order);
    for (const id of processes) this.room.seat(id, this.#port);
  }

  /** As in a live room, except that `start` also adds processes. */
  take(step: Step): void {
    for (const id of step.name === 'start' ? step.value : []) {
      if (!this.room.world.seats.has(id)) this.room.seat(id, this.#port);
    }
    this.room.take(step);
  }
}
