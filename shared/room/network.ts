import type { Body } from '../algorithms/contract.ts';
import { type Guide, isRoutine } from '../algorithms/guide.ts';
import type { Id } from '../common/ids.ts';
import { MAX_FROZEN_BACKLOG } from '../common/limits.ts';
import type { Agenda } from './agenda.ts';
import type { Flight, Loss, RoomEvent, Seat } from './events.ts';
import { InFlight, idsInside, weightOf } from './in-flight.ts';
import type { Delivery, Port, Report } from './link.ts';
import { LinkChances } from './link-chances.ts';
import type { World } from './world.ts';

/** The room's end of a connected seat. */
export interface Line {
  readonly port: Port;
  /** What has piled up while the process is frozen. */
  backlog: Delivery[];
  /** The start that it has been ordered, and has not answered yet. */
  awaitedLife: number | null;
}

const MAX_KINDS = 100;

interface Fate {
  readonly to: readonly Id[];
  readonly lost: Loss | undefined;
  readonly delay: number;
}

/** `keyOf` is asked once for each id, in order, since it may draw a random number. */
function groupBy<Key>(ids: readonly Id[], keyOf: (id: Id) => Key): [Key, readonly Id[]][] {
  if (ids.length === 0) return [];
  // Nearly always all share one fate, and a map for each message would be most of its cost.
  const first = keyOf(ids[0] as Id);
  let [index, key] = [0, first];
  while (key === first && ++index < ids.length) key = keyOf(ids[index] as Id);
  if (key === first) return [[first, ids]];

  const groups = new Map<Key, Id[]>([
    [first, ids.slice(0, index)],
    [key, [ids[index] as Id]],
  ]);
  for (const id of ids.slice(index + 1)) {
    const own = keyOf(id);
    const group = groups.get(own);
    if (group) group.push(id);
    else groups.set(own, [id]);
  }
  return [...groups];
}

/** Carries messages between seats, with the room's delay, loss, walls and cuts. */
export class Network {
  /** The first kinds that were sent, which may be a student's own. */
  readonly kindsSeen = new Set<string>();
  readonly #chances: LinkChances;
  readonly #inFlight = new InFlight();
  /** Earlier flights were sent before the last restart, and reach nobody. */
  #firstLiveFlight = 0;

  constructor(
    private readonly world: World,
    private readonly agenda: Agenda,
    private readonly lines: ReadonlyMap<Id, Line>,
    private readonly emit: (event: RoomEvent) => void,
    seed: number,
  ) {
    this.#chances = new LinkChances(seed);
  }

  send(sender: Seat, report: Report, guide: Guide): readonly Flight[] {
    // Counting from the sender's own time hides the real lag of its connection inside the delay.
    const sentAt = Math.min(report.at, this.agenda.now);
    let n = this.world.nextFlight;
    let flights: Flight[] = [];
    for (const { to: addressees, message } of report.send) {
      const { kind } = message;
      const body = isRoutine(guide, kind) ? undefined : message;
      if (body && this.kindsSeen.size < MAX_KINDS) this.kindsSeen.add(kind);
      const launched = this.#fates(sender, this.#receivers(sender, addressees)).map(
        (fate, index) => {
          const due = Math.max(this.agenda.now, sentAt + fate.delay);
          // The flights of one message share its body.
          const weight = weightOf(fate.to.length + (index === 0 ? idsInside(message) : 0));
          const lost =
            fate.lost ?? (this.#inFlight.tryEnter(sender.id, weight) ? undefined : 'overflow');
          const flight = {
            n: n++,
            kind,
            to: fate.to,
            due,
            lost,
            message: index === 0 ? body : undefined,
          };
          if (lost) return flight;
          this.agenda.at(due, () => {
            this.#inFlight.leave(sender.id, weight);
            this.#land(sender, flight, message);
          });
          return flight;
        },
      );
      flights = flights.length === 0 ? launched : flights.concat(launched);
    }
    return flights;
  }

  /** A broadcast reaches whoever is running. A message with an address is sent even to the dead. */
  #receivers(sender: Seat, to: readonly Id[] | 'everyone'): readonly Id[] {
    const { seats } = this.world;
    if (to !== 'everyone') {
      const exists = (id: Id): boolean => id !== sender.id && seats.has(id);
      return to.every(exists) ? to : to.filter(exists);
    }
    const running: Id[] = [];
    for (const seat of seats.values()) if (seat.alive && seat !== sender) running.push(seat.id);
    return running;
  }

  #fates(sender: Seat, receivers: readonly Id[]): Fate[] {
    const { delay, jitter, loss, duplicate } = this.world.settings.network;
    const happens = (chance: number, id: Id): boolean =>
      chance > 0 && this.#chances.next(sender.id, id) < chance;
    const lossOf = (id: Id): Loss | undefined =>
      this.#barrier(sender, id) ?? (happens(loss, id) ? 'chance' : undefined);
    const copies = duplicate > 0 ? receivers.filter((id) => happens(duplicate, id)) : null;
    if (jitter > 0) {
      return receivers.concat(copies ?? []).map((id) => ({
        to: [id],
        lost: lossOf(id),
        delay: delay + Math.round(this.#chances.next(sender.id, id) * jitter),
      }));
    }
    const together = (ids: readonly Id[]): Fate[] =>
      groupBy(ids, lossOf).map(([lost, to]) => ({ to, lost, delay }));
    return copies ? together(receivers).concat(together(copies)) : together(receivers);
  }

  #barrier(sender: Seat, id: Id): Loss | undefined {
    const receiver = this.world.seats.get(id);
    if (!receiver) return 'dead';
    if (sender.side !== receiver.side) return 'wall';
    return receiver.deafTo.length > 0 && receiver.deafTo.includes(sender.id) ? 'cut' : undefined;
  }

  /** Where a message ends up: with a host, in a frozen process's backlog, or lost. */
  #destination(sender: Seat, id: Id): Port | Line | Loss {
    const receiver = this.world.seats.get(id);
    const line = this.lines.get(id);
    const lost = this.#barrier(sender, id);
    if (lost || !line || !receiver?.alive) return lost ?? 'dead';
    if (!receiver.frozen) return line.port;
    return line.backlog.length < MAX_FROZEN_BACKLOG ? line : 'overflow';
  }

  #land(sender: Seat, { n, kind, to: receivers }: Flight, message: Body): void {
    const destinationOf = (id: Id): Port | Line | Loss =>
      n < this.#firstLiveFlight ? 'dead' : this.#destination(sender, id);
    for (const [where, to] of groupBy(receivers, destinationOf)) {
      if (typeof where === 'string') {
        this.emit({ type: 'lost', t: this.agenda.now, n, kind, to, cause: where });
        continue;
      }
      const delivery: Delivery = { type: 'deliver', n, from: sender.id, to, message };
      if (typeof where === 'function') where(delivery);
      else where.backlog.push(delivery);
    }
  }

  /** What had piled up for a process dies with it. */
  discardBacklog(line: Line): void {
    for (const { n, to, message } of line.backlog.splice(0)) {
      this.emit({ type: 'lost', t: this.agenda.now, n, kind: message.kind, to, cause: 'dead' });
    }
  }

  discardEverything(): void {
    this.#firstLiveFlight = this.world.nextFlight;
    for (const line of this.lines.values()) this.discardBacklog(line);
  }
}
