import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Agenda } from './agenda.ts';
import type { Flight, Loss, RoomEvent, Seat } from './events.ts';
import type { Id } from './ids.ts';
import { MAX_FROZEN_BACKLOG, MAX_IN_FLIGHT } from './limits.ts';
import type { Body, Delivery, Port, Report } from './link.ts';
import type { World } from './world.ts';

/** The room's end of a connected seat. */
export interface Line {
  readonly port: Port;
  inFlight: number;
  /** What has piled up while the process is frozen. */
  backlog: Delivery[];
}

interface Fate {
  readonly due: number;
  readonly lost: Loss | undefined;
  readonly to: Id[];
}

function barrier(sender: Seat, receiver: Seat): Loss | undefined {
  if (sender.side !== receiver.side) return 'wall';
  return receiver.deafTo.includes(sender.id) ? 'cut' : undefined;
}

function addTo<Key>(lists: Map<Key, Id[]>, key: Key, id: Id): void {
  const ids = lists.get(key);
  if (ids) ids.push(id);
  else lists.set(key, [id]);
}

/** Carries messages between seats, with the room's delay, loss, walls and cuts. */
export class Network {
  readonly #random: RandomGenerator;

  constructor(
    private readonly world: World,
    private readonly agenda: Agenda,
    private readonly lines: ReadonlyMap<Id, Line>,
    private readonly emit: (event: RoomEvent) => void,
    seed: number,
  ) {
    this.#random = mersenne(seed);
  }

  send(sender: Seat, line: Line, report: Report): Flight[] {
    // Counting from the sender's own time hides the real lag of its connection inside the delay.
    const sentAt = Math.min(report.at, this.agenda.now);
    const flights: Flight[] = [];
    for (const { to: addressees, message } of report.send) {
      for (const { due, lost, to } of this.#fates(sender, addressees, sentAt)) {
        const flight = {
          n: this.world.nextFlight + flights.length,
          kind: message.kind,
          to,
          due,
          lost: line.inFlight < MAX_IN_FLIGHT ? lost : 'overflow',
        };
        flights.push(flight);
        if (flight.lost) continue;
        line.inFlight++;
        this.agenda.at(due, () => {
          line.inFlight--;
          this.#land(sender, flight, message);
        });
      }
    }
    return flights;
  }

  #fates(sender: Seat, to: readonly Id[] | 'everyone', sentAt: number): Fate[] {
    const { seats, settings } = this.world;
    const receivers: Seat[] = [];
    for (const id of to === 'everyone' ? seats.keys() : to) {
      const seat = seats.get(id);
      if (seat && seat !== sender && (seat.alive || to !== 'everyone')) receivers.push(seat);
    }
    const fates = this.#draw(sender, receivers, sentAt);
    const { duplicate } = settings.network;
    if (duplicate === 0) return fates;
    const twice = receivers.filter(() => this.#happens(duplicate));
    return fates.concat(this.#draw(sender, twice, sentAt));
  }

  #draw(sender: Seat, receivers: readonly Seat[], sentAt: number): Fate[] {
    const { delay, jitter, loss } = this.world.settings.network;
    const fates: Fate[] = [];
    for (const receiver of receivers) {
      const lost = barrier(sender, receiver) ?? (this.#happens(loss) ? 'chance' : undefined);
      const extra = jitter > 0 ? Math.round(uniformFloat64(this.#random) * jitter) : 0;
      const due = Math.max(this.agenda.now, sentAt + delay + extra);
      // Without jitter there are at most four fates. With it, few receivers would share one.
      const shared = jitter === 0 && fates.find((fate) => fate.lost === lost);
      if (shared) shared.to.push(receiver.id);
      else fates.push({ due, lost, to: [receiver.id] });
    }
    return fates;
  }

  #happens(chance: number): boolean {
    return chance > 0 && uniformFloat64(this.#random) < chance;
  }

  #land(sender: Seat, { n, to: receivers }: Flight, message: Body): void {
    const deliver = (to: Id[]): Delivery => ({ type: 'deliver', n, from: sender.id, to, message });
    const outcomes = new Map<Port | Loss, Id[]>();
    for (const id of receivers) {
      const receiver = this.world.seats.get(id);
      const line = this.lines.get(id);
      const lost = receiver && barrier(sender, receiver);
      if (lost) addTo(outcomes, lost, id);
      else if (!line || !receiver?.alive) addTo(outcomes, 'dead', id);
      else if (!receiver.frozen) addTo(outcomes, line.port, id);
      else if (line.backlog.length < MAX_FROZEN_BACKLOG) line.backlog.push(deliver([id]));
      else addTo(outcomes, 'overflow', id);
    }
    for (const [outcome, to] of outcomes) {
      if (typeof outcome === 'function') outcome(deliver(to));
      else this.emit({ type: 'lost', t: this.agenda.now, n, to, cause: outcome });
    }
  }

  /** What had piled up for a process dies with it. */
  discardBacklog(line: Line): void {
    for (const { n, to } of line.backlog.splice(0)) {
      this.emit({ type: 'lost', t: this.agenda.now, n, to, cause: 'dead' });
    }
  }
}
