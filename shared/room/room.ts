import type { Id } from '../common/ids.ts';
import { MAX_SEATS } from '../common/limits.ts';
import type { Claim } from '../protocol/socket-events.ts';
import type { Agenda } from './agenda.ts';
import type { RoomEvent, Snapshot } from './events.ts';
import type { Port, Report } from './link.ts';
import { type Line, Network } from './network.ts';
import { effectOf } from './step-effect.ts';
import { idsIn, type Step } from './steps.ts';
import { applyEvent, type World, worldFrom } from './world.ts';

/**
 * The world between processes. It seats them, carries their messages and takes steps, in whatever
 * time its agenda is run. It knows nothing of elections.
 */
export class Room {
  readonly world: World;
  readonly #lines = new Map<Id, Line>();
  readonly #network: Network;
  #stepsTaken = 0;

  constructor(
    private readonly agenda: Agenda,
    snapshot: Snapshot,
    seed: number,
    private readonly onEvent: (event: RoomEvent) => void,
  ) {
    this.world = worldFrom(snapshot);
    this.#network = new Network(
      this.world,
      agenda,
      this.#lines,
      (event) => this.#emit(event),
      seed,
    );
  }

  get population(): number {
    return this.#lines.size;
  }

  seat(id: Id, port: Port, counter = 0, as: Claim['as'] = 'reload'): void {
    if (!this.world.seats.has(id)) this.#makeSpace();
    this.#lines.set(id, { port, backlog: [] });
    // If the seat has issued later numbers in another tab meanwhile, this state is out of date.
    const resumed = as === 'running' && counter >= (this.world.seats.get(id)?.counter ?? 0);
    this.#emit({ type: 'joined', t: this.agenda.now, id, alive: as !== 'crashed', resumed });
    if (as !== 'crashed') this.#start(id, counter, resumed ? 'resume' : 'start');
  }

  /** Onlookers are told. The other processes are not. */
  unseat(id: Id, cause: 'closed' | 'silent'): void {
    const line = this.#lines.get(id);
    if (!line) return;
    this.#lines.delete(id);
    this.#emit({ type: 'left', t: this.agenda.now, id, cause });
    this.#network.discardBacklog(line);
  }

  report(report: Report): void {
    const { id, after, reason, about, counter, state, timers } = report;
    const seat = this.world.seats.get(id);
    if (!seat?.alive) return;
    const sent = this.#network.send(seat, report);
    const t = this.agenda.now;
    this.#emit({ type: 'acted', t, id, after, reason, about, counter, state, timers, sent });

    const { until } = this.world;
    if (until === null) return;
    if (until === 'notable' ? report.notable : sent.some(({ kind }) => kind === until)) {
      this.#hold();
    }
  }

  /** The one path of every step, from a button, from HTTP or from a scenario. */
  take(requested: Step): void {
    const step = effectOf(requested, this.world);
    if (!step) return;
    this.#emit({ type: 'step', t: this.agenda.now, step });
    if (step.name === 'step') this.#endStepIfNothingHappens();
    // Processes under different rules could not agree, so all of them start again.
    if (step.name === 'settings') {
      const running = [...this.world.seats.values()].filter(({ alive }) => alive);
      const value = running.map(({ id }) => id);
      this.take({ name: 'crash', value });
      this.take({ name: 'start', value });
    }
    for (const id of idsIn(step)) this.#order(id, step);
  }

  limitSpeed(topSpeed: number): void {
    if (topSpeed !== this.world.topSpeed) this.#emit({ type: 'lag', t: this.agenda.now, topSpeed });
  }

  #order(id: Id, step: Step): void {
    const line = this.#lines.get(id);
    if (!line) return;
    switch (step.name) {
      case 'start':
        this.#start(id);
        break;
      case 'task':
        line.port({ type: 'task', id, task: step.value.name });
        break;
      case 'freeze':
        line.port({ type: 'freeze', id });
        break;
      case 'thaw':
        line.port({ type: 'thaw', id });
        for (const delivery of line.backlog.splice(0)) line.port(delivery);
        break;
      case 'crash':
      case 'remove':
        if (step.name === 'remove') this.#lines.delete(id);
        line.port({ type: step.name, id });
        this.#network.discardBacklog(line);
        break;
    }
  }

  #start(id: Id, claimedCounter = 0, type: 'start' | 'resume' = 'start'): void {
    const { priority, timing } = this.world.settings;
    const counter = Math.max(claimedCounter, this.world.seats.get(id)?.counter ?? 0);
    this.#lines.get(id)?.port({ type, id, counter, config: { priority, timing } });
  }

  /** Any fault shows within `suspectAfter`, so a step in a calm room need not run for longer. */
  #endStepIfNothingHappens(): void {
    const thisStep = ++this.#stepsTaken;
    this.agenda.at(this.agenda.now + this.world.settings.timing.suspectAfter, () => {
      if (thisStep === this.#stepsTaken && this.world.until === 'notable') this.#hold();
    });
  }

  #hold(): void {
    this.#emit({ type: 'held', t: this.agenda.now });
  }

  #makeSpace(): void {
    if (this.world.seats.size < MAX_SEATS) return;
    const closed = [...this.world.seats.values()].find(({ connected }) => !connected);
    if (closed) this.#emit({ type: 'forgot', t: this.agenda.now, id: closed.id });
  }

  #emit(event: RoomEvent): void {
    applyEvent(this.world, event);
    this.onEvent(event);
  }
}
