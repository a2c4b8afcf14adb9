import type { Id } from '../common/ids.ts';
import type { Envelope, Outcome, TimerRequest } from './contract.ts';

/**
 * Lets a rule be written as a book writes it, with assignments and sends, while the step stays
 * pure: `me` is a copy of the state, and the effects are only written down.
 * Turns use `private`, since the build for iOS 15 makes a slow WeakMap entry of each #name.
 */
export class Turn<State, Message, Reason> {
  readonly me: { -readonly [Name in keyof State]: State[Name] };
  private readonly envelopes: Envelope<Message>[] = [];
  private readonly timers: TimerRequest[] = [];
  private cancelsTimers = false;
  private stored: unknown;

  constructor(state: State, copy = (original: State): State => ({ ...original })) {
    this.me = copy(state);
  }

  send(to: readonly Id[] | 'everyone', message: Message): void {
    if (to.length > 0) this.envelopes.push({ to, message });
  }

  setTimer(name: string, afterMs: number, peer?: Id): void {
    this.timers.push({ name, afterMs, peer });
  }

  cancelTimer(name: string): void {
    this.timers.push({ name, afterMs: null, peer: undefined });
  }

  cancelAllTimers(): void {
    this.cancelsTimers = true;
    this.timers.length = 0;
  }

  store(value: unknown): void {
    this.stored = value;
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
