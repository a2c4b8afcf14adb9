import { newCode, readCode } from '../../shared/protocol/codes.ts';
import type { Chunk } from '../../shared/protocol/socket-events.ts';
import type { Snapshot } from '../../shared/room/events.ts';
import { changeSettings, checkSettings, DEFAULT_SETTINGS } from '../../shared/room/settings.ts';
import { emptyRoom } from '../../shared/room/world.ts';
import type { NewRoom } from './inbound.ts';
import { LiveRoom } from './live-room.ts';
import { Guesses } from './rates.ts';
import { refuse } from './refusals.ts';
import { isSameSecret, newSecret } from './secrets.ts';

const MAX_ROOMS = 200;
const ABANDONED_MINUTES = 30;

function withNobodyConnected(room: Snapshot, time: number): Snapshot {
  const seats = room.seats.map((seat) => ({
    ...seat,
    connected: false,
    alive: false,
    frozen: false,
    changedAt: seat.alive ? time : seat.changedAt,
  }));
  return { ...room, seats, until: room.until === 'notable' ? null : room.until };
}

/** The hub's rooms, and who may get at them. `address` is always the asker's network address. */
export class Rooms {
  readonly #rooms = new Map<string, { room: LiveRoom; idleMinutes: number }>();
  readonly #guesses = new Guesses();
  readonly #sweeper = setInterval(() => this.#sweep(), 60_000);

  constructor(private readonly broadcast: (code: string, chunk: Chunk) => void) {}

  /** Asking again with the same code and key finds the room as it is. */
  open(request: NewRoom, address: string): LiveRoom {
    const { key = newSecret(), restore } = request;
    const settings = checkSettings(changeSettings(DEFAULT_SETTINGS, request));
    const code = request.code === undefined ? this.#freeCode() : readCode(request.code);
    const existing = this.#rooms.get(code)?.room;
    if (existing) {
      if (this.isKeyOf(existing, key, address)) return existing;
      throw refuse('codeTaken');
    }
    if (this.#rooms.size >= MAX_ROOMS) throw refuse('hubFull');

    const snapshot = restore
      ? withNobodyConnected(restore.room, restore.time)
      : emptyRoom(newSecret(), settings);
    const room = new LiveRoom(code, key, restore?.time ?? 0, snapshot, (chunk) =>
      this.broadcast(code, chunk),
    );
    this.#rooms.set(code, { room, idleMinutes: 0 });
    this.#guesses.grant(address, code);
    this.#guesses.grant(address, `${code} ${key}`);
    return room;
  }

  find(input: unknown, address: string): LiveRoom {
    const code = readCode(input);
    const entry = this.#rooms.get(code);
    this.#guesses.judge(address, code, entry !== undefined);
    if (!entry) throw refuse('noRoom');
    entry.idleMinutes = 0;
    return entry.room;
  }

  isKeyOf(room: LiveRoom, key: string, address: string): boolean {
    return this.#guesses.judge(address, `${room.code} ${key}`, isSameSecret(key, room.key));
  }

  requireKey(room: LiveRoom, key: string | undefined, address: string): void {
    if (key === undefined) throw refuse('noKey');
    if (!this.isKeyOf(room, key, address)) throw refuse('wrongKey');
  }

  close(): void {
    clearInterval(this.#sweeper);
    for (const { room } of this.#rooms.values()) room.close();
  }

  #freeCode(): string {
    const code = newCode();
    return this.#rooms.has(code) ? this.#freeCode() : code;
  }

  #sweep(): void {
    for (const [code, entry] of this.#rooms) {
      entry.idleMinutes = entry.room.isEmpty ? entry.idleMinutes + 1 : 0;
      if (entry.idleMinutes <= ABANDONED_MINUTES) continue;
      entry.room.close();
      this.#rooms.delete(code);
    }
  }
}
