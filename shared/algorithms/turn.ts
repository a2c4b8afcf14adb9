import type { Id } from '../common/ids.ts';
import type { Envelope, Outcome, TimerRequest } from './contract.ts';

/**
 * Lets a rule be written as a book writes it, with assignments and sends, while the step stays
 * pure: `me` is a copy of the state, and the effects are only written down.
 */
export class Turn<State, Message, Reason> {
  readonly me: { -readonly [Name in keyof State]: State[Name] };
  readonly #send: Envelope<Message>[] = [];
  readonly #timers: TimerRequest[] = [];
  #cancelTimers = false;
  #store: unknown;

  constructor(state: State) {
    this.me = { ...state };
  }

  send(to: readonly Id[] | 'everyone', message: Message): void {
    if (to.length > 0) this.#send.push({ to, message });
  }

  setTimer(name: string, afterMs: number, peer?: Id): void {
    this.#timers.push({ name, afterMs, peer });
  }

  cancelTimer(name: string): void {
    this.#timers.push({ name, afterMs: null, peer: undefined });
  }

  cancelAllTimers(): void {
    this.#cancelTimers = true;
    this.#timers.length = 0;
  }

  store(value: unknown): void {
    this.#store = value;
  }

  /** Ends the turn. `about` are the other processes that the reason speaks of. */
  because(reason: Reason, about?: readonly Id[]): Outcome<State, Message, Reason> {
    return {
      state: this.me,
      reason,
      about,
      send: this.#send,
      cancelTimers: this.#cancelTimers,
      timers: this.#timers,
      store: this.#store,
    };
  }
}
