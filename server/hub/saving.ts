// When a live room's record is written, and how a room carries on from one.

import type { RoomEvent } from '../../shared/running/room/events.ts';
import { paceOf } from '../../shared/running/room/world.ts';
import type { RoomRecord } from './records.ts';
import { WAITS } from './waits.ts';

/** More than a hub can relay between two saves. */
const UNSAVED_FLIGHTS = 10_000_000;

export function mustBeSaved({ type }: RoomEvent): boolean {
  return type !== 'acted' && type !== 'lost';
}

/** Nobody is connected, and time and flight numbers skip whatever was used after the last save. */
export function resumed(record: RoomRecord): RoomRecord {
  const { room } = record;
  const time = record.time + Math.ceil(paceOf(room) * WAITS.betweenSaves);
  const seats = room.seats.map((seat) => ({
    ...seat,
    connected: false,
    alive: false,
    frozen: false,
    waiting: false,
    isExpected: seat.alive || seat.isExpected,
    changedAt: seat.alive ? time : seat.changedAt,
  }));
  return {
    ...record,
    time,
    room: { ...room, seats, isStepping: false, nextFlight: room.nextFlight + UNSAVED_FLIGHTS },
  };
}

/** Makes one write of all the changes in a tick, such as a hall of phones arriving together. */
export class Saver {
  #due: NodeJS.Immediate | undefined;
  #isClosed = false;

  constructor(private readonly write: () => void) {}

  saveSoon(): void {
    if (!this.#isClosed) this.#due ??= setImmediate(() => this.flush());
  }

  flush(): void {
    if (!this.#due) return;
    clearImmediate(this.#due);
    this.#due = undefined;
    this.write();
  }

  /** A room that has been started afresh must not be overwritten by the last of the old one. */
  close(): void {
    this.flush();
    this.#isClosed = true;
  }
}
