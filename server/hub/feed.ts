import { type EventRow, eventRow } from '../../shared/protocol/rows.ts';
import type { Chunk } from '../../shared/protocol/socket-events.ts';
import type { RoomEvent } from '../../shared/room/events.ts';
import { newSecret } from './secrets.ts';

const BATCH_MS = 50;
/** Under load a batch goes early, so that its events die young and cost the collector nothing. */
const BATCH_EVENTS = 1000;
const PAGE_BYTES = 1_000_000;
const MAX_PAGES = 4;

interface Page {
  /** A snapshot event, from which a watcher can start. */
  readonly opening: string;
  readonly firstSerial: number;
  readonly batches: Buffer[];
  bytes: number;
}

export interface FeedSource {
  now(): number;
  snapshot(): RoomEvent;
  broadcast(chunk: Chunk): void;
}

/** A room's events for its watchers: sent in batches, with the recent past kept for latecomers. */
export class Feed {
  readonly #name = newSecret();
  readonly #pages: Page[] = [];
  #page: Page;
  #serial = 0;
  #pending: EventRow[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly source: FeedSource) {
    this.#page = this.#turnPage();
  }

  add(event: RoomEvent): void {
    if (this.#pending.push(eventRow(event)) >= BATCH_EVENTS) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#pending.length === 0) return;
    const events = Buffer.from(JSON.stringify(this.#pending));
    this.#pending = [];
    this.#page.batches.push(events.subarray(1, -1));
    this.#page.bytes += events.length;
    this.source.broadcast(this.#chunk(++this.#serial, events));
    if (this.#page.bytes >= PAGE_BYTES) this.#page = this.#turnPage();
  }

  /** What a watcher lacks that has the chunk `after`: everything kept, if that one is unknown. */
  *since(after = ''): Generator<Chunk> {
    this.flush();
    const [name, serial] = after.split(' ');
    const oldest = this.#pages[0]?.firstSerial ?? 0;
    const has = name === this.#name && Number(serial) >= oldest ? Number(serial) : -1;
    for (const { opening, firstSerial, batches } of this.#pages) {
      const parts = batches.slice(Math.max(0, has - firstSerial)).map(String);
      if (has < 0 && firstSerial === oldest) parts.unshift(opening);
      const last = Math.max(Math.min(has, this.#serial), firstSerial + batches.length);
      yield this.#chunk(last, Buffer.from(`[${parts.join(',')}]`));
    }
  }

  #chunk(serial: number, events: Buffer): Chunk {
    return { id: `${this.#name} ${serial}`, now: this.source.now(), events };
  }

  #turnPage(): Page {
    const opening = JSON.stringify(this.source.snapshot());
    const page = { opening, firstSerial: this.#serial, batches: [], bytes: 0 };
    if (this.#pages.push(page) > MAX_PAGES) this.#pages.shift();
    return page;
  }
}
