import * as v from 'valibot';
import { type Text, text } from '../../shared/common/text.ts';
import { EventSchema } from '../../shared/history/event-schema.ts';
import type { Event } from '../../shared/history/events.ts';
import { History } from '../../shared/history/history.ts';
import { dial } from '../../shared/protocol/dial.ts';
import { eventsIn } from '../../shared/protocol/rows.ts';
import type { Chunk, Refusal } from '../../shared/protocol/socket-events.ts';
import { Stopwatch } from '../../shared/room/live-clock.ts';
import { DEFAULT_SETTINGS } from '../../shared/room/settings.ts';
import { type Step, writeStep } from '../../shared/room/steps.ts';
import { emptyRoom, paceOf } from '../../shared/room/world.ts';
import { callHub, HUB_AWAY, keyOf } from '../common/hub-api.ts';
import type { Source } from './source.ts';

/** A snapshot from further back than this cannot be the continuation of what we have. */
const OVERLAP_MS = 5000;

export interface LiveListener {
  /** `trouble` has changed. */
  linkChanged(): void;
  refused(refusal: Refusal): void;
}

/** A room on a hub, seen through its feed. */
export class LiveSource implements Source {
  history: History;
  /** Why the picture is not live, if it is not. */
  trouble: Text | null = null;
  hasLoaded = false;
  onChange = (): void => {};
  readonly #clock = new Stopwatch();
  #lastChunk: string | undefined;
  #shown = 0;
  #lastRequest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly hub: string,
    private readonly code: string,
    private readonly listener: LiveListener,
  ) {
    const title = text(`Room ${code}`, `Sala ${code}`);
    this.history = new History(0, emptyRoom('', DEFAULT_SETTINGS), title);
    let refusal: Refusal | null = null;
    const lose = (): void => {
      this.#clock.set(this.present, 0);
      this.#setTrouble(refusal?.why ?? HUB_AWAY);
      refusal = null;
    };
    dial(hub, code, () => ({ role: 'watcher', key: keyOf(code), after: this.#lastChunk }))
      .on('chunk', (chunk) => this.#receive(chunk))
      .on('refused', (received) => {
        refusal = received;
        listener.refused(received);
      })
      .on('connect_error', lose)
      .on('disconnect', lose);
  }

  /** Lag makes the estimate wobble, but a running picture must never go backwards. */
  get present(): number {
    this.#shown = Math.max(
      this.history.end,
      this.isTicking ? Math.max(this.#shown, this.#clock.now) : 0,
    );
    return this.#shown;
  }

  get isTicking(): boolean {
    return this.#clock.pace > 0;
  }

  get take(): Source['take'] {
    const key = keyOf(this.code);
    return key ? (step) => this.#post(step, key) : null;
  }

  /** One at a time, so that steps arrive in the order in which they were asked for. */
  async #post(step: Step, key: string): Promise<void> {
    const url = `${this.hub}api/rooms/${this.code}/steps`;
    const request = this.#lastRequest.then(() => callHub(url, writeStep(step), key));
    this.#lastRequest = request.catch(() => {});
    await request;
  }

  #receive({ id, now, events }: Chunk): void {
    for (const input of eventsIn(events)) {
      // What fails here is the report of a process that talks nonsense, and only that is lost.
      const event = v.safeParse(EventSchema, input, { abortEarly: true });
      if (event.success) this.#append(event.output);
    }
    this.#lastChunk = id;
    this.#clock.set(now, paceOf(this.history.world));
    this.#setTrouble(null);
    this.onChange();
  }

  #append(event: Event): void {
    const { world, end, title } = this.history;
    if (
      event.type === 'snapshot' &&
      (event.room.identity !== world.identity || event.t < end - OVERLAP_MS)
    ) {
      this.history = new History(event.t, event.room, title);
      this.#shown = 0;
    } else {
      this.history.append(event);
    }
  }

  #setTrouble(trouble: Text | null): void {
    if (this.hasLoaded && trouble?.en === this.trouble?.en) return;
    this.hasLoaded ||= !trouble;
    this.trouble = trouble;
    this.listener.linkChanged();
    this.onChange();
  }
}
