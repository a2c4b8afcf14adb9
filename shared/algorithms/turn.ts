import type { Id } from '../common/ids.ts';
import type { Envelope, Outcome, Rules, TimerRequest } from './contract.ts';

export const NOBODY: readonly Id[] = [];

function withOneMore<Item>(list: Item[] | undefined, item: Item): Item[] {
  list?.push(item);
  return list ?? [item];
}

/**
 * Lets a rule be written as a book writes it, with assignments and sends, while the step stays
 * pure: `me` is a copy of the state, and the effects are only written down.
 * Turns use `private`, since the build for iOS 15 makes a slow WeakMap entry of each #name.
 */
export class Turn<State extends Pick<Rules, 'timing'>, Message, Reason, Timer extends string> {
  // Most turns send nothing and set no timer, so these lists are made on demand.
  private envelopes: Envelope<Message>[] | undefined = undefined;
  private timers: TimerRequest[] | undefined = undefined;
  private cancelsTimers = false;
  private stored: unknown = undefined;

  constructor(readonly me: { -readonly [Name in keyof State]: State[Name] }) {}

  send(to: readonly Id[] | 'everyone', message: Message): void {
    if (to.length > 0) this.envelopes = withOneMore(this.envelopes, { to, message });
  }

  setTimer(name: Timer, afterMs: number, peer?: Id): void {
    this.timers = withOneMore(this.timers, { name, afterMs, peer });
  }

  /** A trip is `maxDelay`, the longest that a message is expected to take. */
  setTimerInTrips(name: Timer, trips: number, peer?: Id): void {
    this.setTimer(name, trips * this.me.timing.maxDelay, peer);
  }

  cancelTimer(name: Timer): void {
    this.timers = withOneMore(this.timers, { name, afterMs: null, peer: undefined });
  }

  cancelAllTimers(): void {
    this.cancelsTimers = true;
    this.timers = undefined;
  }

  store(value: unknown): void {
    this.stored = value;
  }

  /** Ends the turn with one message to the process that the reason speaks of. */
  reply(reason: Reason, to: Id, message: Message): Outcome<State, Message, Reason> {
    this.send([to], message);
    return this.because(reason, [to]);
  }

  /** Ends the turn. `about` are the other processes that the reason speaks of. */
  because(reason: Reason, about?: readonly Id[]): Outcome<State, Message, Reason> {
    return {
      state: this.me,
      reason,
      about,
      send: this.envelopes,
      cancelTimers: this.cancelsTimers,
      timers: this.timers,
      store: this.stored,
    };
  }
}
