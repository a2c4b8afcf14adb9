import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import { read } from '../../shared/common/schema.ts';
import type { Chunk, HostHello } from '../../shared/protocol/socket-events.ts';
import { Agenda } from '../../shared/room/agenda.ts';
import type { RoomEvent, Snapshot } from '../../shared/room/events.ts';
import { LiveClock } from '../../shared/room/live-clock.ts';
import { Room } from '../../shared/room/room.ts';
import type { Step } from '../../shared/room/steps.ts';
import { paceOf, snapshotOf, type World } from '../../shared/room/world.ts';
import { type Connection, guarded, turnAway } from './connection.ts';
import { Device } from './device.ts';
import { Devices } from './devices.ts';
import { Feed } from './feed.ts';
import { refuse } from './refusals.ts';
import { Seating } from './seating.ts';

const MAX_WATCHERS = 500;
const LAG_CHECK_MS = 1000;
const POWER_COST = 500;

/** A room in real time, with devices on its seats and watchers on its feed. */
export class LiveRoom {
  readonly #room: Room;
  readonly #clock: LiveClock;
  readonly #feed: Feed;
  readonly #seating: Seating;
  readonly #devices = new Devices(() => ({ now: this.now, pace: this.#pace }));
  readonly #lagCheck = setInterval(() => this.#checkLag(), LAG_CHECK_MS);
  #watchers = 0;
  #pace: number;

  constructor(
    readonly code: string,
    readonly key: string,
    time: number,
    snapshot: Snapshot,
    broadcast: (chunk: Chunk) => void,
  ) {
    const agenda = new Agenda(time);
    this.#room = new Room(agenda, snapshot, randomInt(2 ** 31), (event) => this.#onEvent(event));
    this.#seating = new Seating(code, key, this.world);
    this.#pace = paceOf(this.world);
    this.#clock = new LiveClock(agenda);
    this.#clock.set(time, this.#pace);
    this.#feed = new Feed({
      now: () => agenda.now,
      snapshot: () => ({ type: 'snapshot', t: agenda.now, room: snapshotOf(this.world) }),
      broadcast,
    });
  }

  get world(): World {
    return this.#room.world;
  }

  get now(): number {
    return this.#clock.run(() => this.#clock.agenda.now);
  }

  get isEmpty(): boolean {
    return this.#devices.all.size === 0 && this.#watchers === 0;
  }

  take(step: Step): void {
    this.#clock.run(() => this.#room.take(step));
    this.#feed.flush();
    if (step.name === 'remove') this.#dismiss(step.value);
  }

  watch(connection: Connection, after: string | undefined, hasKey: boolean): void {
    if (this.#watchers >= MAX_WATCHERS && !hasKey) throw refuse('tooManyWatchers');
    this.#clock.run(() => {
      for (const chunk of this.#feed.since(after)) connection.emit('chunk', chunk);
      connection.join(this.code);
    });
    this.#watchers++;
    connection.on('disconnect', () => this.#watchers--);
    connection.onAny(() => turnAway(connection, refuse('unexpected')));
  }

  host(connection: Connection, hello: HostHello, hasKey: boolean): void {
    const seats = this.#seating.seatsFor(hello, hasKey);
    const device = new Device(connection, seats.length, (due) => this.#devices.flushSoon(due));
    connection.on('disconnect', (why) =>
      this.#unplug(device, why === 'ping timeout' ? 'silent' : 'closed'),
    );
    connection.onAny((name, input) => guarded(connection, () => this.#hear(device, name, input)));
    this.#devices.all.add(device);

    const tickets = seats.map(({ id, token, counter }) => ({ id, token, counter }));
    connection.emit('welcome', tickets, this.now);
    this.#devices.flushSoon(device);
    this.#clock.run(() => {
      for (const seat of seats) {
        const previous = this.#seating.holders.get(seat.id);
        if (previous) {
          this.#unplug(previous, 'closed');
          turnAway(previous.connection, refuse('replaced'));
        }
        this.#seating.give(seat, device);
        this.#room.seat(seat.id, device.port, seat.counter, seat.as);
      }
    });
    // The projector must know of every id given out, in case it has to restore the room.
    this.#feed.flush();
    device.measureLag();
  }

  close(): void {
    clearInterval(this.#lagCheck);
    this.#clock.setPace(0);
  }

  #hear(device: Device, name: unknown, input: unknown): void {
    if (name === 'reports') {
      const reports = device.admit(input, this.#room.population);
      this.#clock.run(() => {
        for (const report of reports) this.#room.report(report);
      });
      this.#devices.countReports(reports.length);
    } else if (name === 'power') {
      device.spend(POWER_COST * Math.sqrt(device.ids.size));
      const value = [...device.ids].filter((id) => this.#seating.holders.get(id) === device);
      this.take({ name: read(v.boolean(), input, 'power') ? 'start' : 'crash', value });
    } else {
      throw refuse('unexpected');
    }
  }

  #unplug(device: Device, cause: 'closed' | 'silent'): void {
    if (!this.#devices.all.delete(device)) return;
    this.#clock.run(() => {
      for (const id of device.ids) {
        this.#seating.holders.delete(id);
        this.#room.unseat(id, cause);
      }
    });
  }

  #dismiss(ids: readonly number[]): void {
    const devices = new Set(ids.map((id) => this.#seating.holders.get(id)));
    for (const id of ids) this.#seating.forget(id);
    for (const device of devices) {
      if (device && ![...device.ids].some((id) => this.#seating.holders.has(id))) {
        turnAway(device.connection, refuse('removed'));
      }
    }
  }

  #onEvent(event: RoomEvent): void {
    this.#feed.add(event);
    if (event.type === 'forgot') this.#seating.forget(event.id);
    if (paceOf(this.world) === this.#pace) return;
    this.#pace = paceOf(this.world);
    this.#clock.setPace(this.#pace);
    for (const device of this.#devices.all) this.#devices.flushSoon(device);
  }

  #checkLag(): void {
    const topSpeed = this.#devices.measureTopSpeed(this.world.settings.timing.maxDelay);
    this.#clock.run(() => this.#room.limitSpeed(topSpeed));
  }
}
