// When a live room's record is written, and how a room carries on from one.

import type { RoomEvent } from '../../shared/running/room/events.ts';

export function mustBeSaved({ type }: RoomEvent): boolean {
  return type !== 'acted' && type !== 'lost';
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
