import * as v from 'valibot';
import { FIRST_ALGORITHM } from '../../shared/algorithms/defaults.ts';
import { guideOf } from '../../shared/algorithms/guides.ts';
import { MAX_PASSWORD_LENGTH } from '../../shared/common/limits.ts';
import { mapping } from '../../shared/common/schema.ts';
import { newCode, readCode } from '../../shared/running/protocol/codes.ts';
import { Key } from '../../shared/running/protocol/socket-events.ts';
import {
  changeSettings,
  checkSettings,
  defaultSettings,
  settingsEntries,
} from '../../shared/running/room/settings.ts';
import { SeatLimit } from '../../shared/running/room/steps.ts';
import { emptyRoom } from '../../shared/running/room/world.ts';
import { LiveRoom } from './live-room.ts';
import { Guesses } from './rates.ts';
import { type Records, type RoomRecord, resumed } from './records.ts';
import { refuse } from './refusals.ts';
import { isSameSecret, newSecret } from './secrets.ts';

const MAX_ROOMS = 200;
const ABANDONED_MINUTES = 30;

export const NewRoom = mapping({
  code: v.optional(v.unknown()),
  key: v.optional(Key),
  ...settingsEntries,
  seats: v.optional(SeatLimit),
  password: v.optional(v.pipe(v.string(), v.maxLength(MAX_PASSWORD_LENGTH))),
  /** Replaces the room that has this code and key. */
  afresh: v.optional(v.boolean()),
});

/** The hub's rooms, and who may get at them. `address` is always the asker's network address. */
export class Rooms {
  readonly #rooms = new Map<string, { room: LiveRoom; idleMinutes: number }>();
  /** The rooms that have been told of the address that --share has given this hub. */
  readonly #shared = new Set<string>();
  readonly #guesses = new Guesses();
  readonly #sweeper = setInterval(() => this.#sweep(), 60_000);

  /** Without records, a room ends with the hub or when it is abandoned. */
  constructor(
    private readonly records?: Records,
    private readonly password?: string,
    private readonly beganWithTunnel = false,
  ) {
    records?.prune();
  }

  /** Starts a room. The same code and key again give the room as it is, unless `afresh` is set. */
  open(request: v.InferOutput<typeof NewRoom>, address: string): LiveRoom {
    this.#checkPassword(request.password, address);
    const { key = newSecret(), afresh } = request;
    const settings = checkSettings(changeSettings(defaultSettings(FIRST_ALGORITHM), request));
    // An unknown algorithm must be refused before the room that it would replace is stopped.
    guideOf(settings.algorithm);
    const code = request.code === undefined ? this.#freeCode() : readCode(request.code);
    const existing = this.#roomWith(code);
    if (existing) {
      if (!this.isKeyOf(existing, key, address)) throw refuse('codeTaken');
      if (!afresh) return existing;
      this.#stop(existing);
    }
    const room = this.#run(code, {
      key,
      time: 0,
      stopped: [],
      storage: [],
      wayIn: null,
      results: [],
      ballotBox: { votes: [], right: null },
      room: { ...emptyRoom(newSecret(), settings), seatLimit: request.seats ?? null },
    });
    this.#guesses.grant(address, code);
    this.#guesses.grant(address, `${code} ${key}`);
    return room;
  }

  find(input: unknown, address: string): LiveRoom {
    const code = readCode(input);
    const room = this.#roomWith(code);
    this.#guesses.judge(address, code, room !== undefined);
    if (!room) throw refuse('noRoom');
    return room;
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

  #checkPassword(given: string | undefined, address: string): void {
    if (this.password === undefined) return;
    if (!given) throw refuse('noPassword');
    if (!this.#guesses.judge(address, `password ${given}`, isSameSecret(given, this.password)))
      throw refuse('wrongPassword');
  }

  /** A room that is not running carries on from its record as soon as anyone asks for it. */
  #roomWith(code: string): LiveRoom | undefined {
    const entry = this.#rooms.get(code);
    if (entry) {
      entry.idleMinutes = 0;
      return entry.room;
    }
    const record = this.records?.read(code);
    return record && this.#run(code, resumed(record));
  }

  #run(code: string, record: RoomRecord): LiveRoom {
    if (this.#rooms.size >= MAX_ROOMS) throw refuse('hubFull');
    const room = new LiveRoom(code, record, (latest) => this.records?.write(code, latest));
    this.#rooms.set(code, { room, idleMinutes: 0 });
    if (this.beganWithTunnel && !this.#shared.has(code)) {
      this.#shared.add(code);
      room.noteNewAddress();
    }
    return room;
  }

  #stop(room: LiveRoom): void {
    room.close();
    this.#rooms.delete(room.code);
  }

  #freeCode(): string {
    const code = newCode();
    return this.#roomWith(code) ? this.#freeCode() : code;
  }

  #sweep(): void {
    for (const entry of this.#rooms.values()) {
      entry.idleMinutes = entry.room.isEmpty ? entry.idleMinutes + 1 : 0;
      if (entry.idleMinutes > ABANDONED_MINUTES) this.#stop(entry.room);
    }
    this.records?.prune();
  }
}
