import type { Id } from '../common/ids.ts';
import type { Body, Boot, Envelope, Input, Outcome, Rules, TimerRequest } from './contract.ts';

export const NOBODY: readonly Id[] = [];

function withOneMore<Item>(list: Item[] | undefined, item: Item): Item[] {
  list?.push(item);
  return list ?? [item];
}

/**
 * Lets a rule be written as a book writes it, with assignments and sends, while the step stays
 * pure: `me` is a copy of the state, and the effects are only written down.
 */
export abstract class Turn<
  State extends Pick<Rules, 'timing'>,
  Message extends Body,
  Reason extends string,
  Timer extends string,
> {
  // Most turns send nothing and set no timer, so these lists are made on demand.
  private envelopes: Envelope<Message>[] | undefined = undefined;
  private timers: TimerRequest[] | undefined = undefined;
  private cancelsTimers = false;
  private stored: unknown = undefined;

  constructor(readonly me: { -readonly [Name in keyof State]: State[Name] }) {}

  abstract start(boot: Boot): Outcome;
  protected abstract onMessage(from: Id, message: Message): Outcome;
  protected abstract onTimer(name: Timer, peer: Id): Outcome;
  protected abstract onInitiate(): Outcome;

  protected onTask(_task: string): Outcome {
    return { state: this.me, reason: 'ignores' };
  }

  /** A host delivers only well-formed messages, and only the timers that the rules have set. */
  on(input: Input): Outcome {
    if (input.type === 'message') return this.onMessage(input.from, input.message as Message);
    if (input.type === 'timer') return this.onTimer(input.name as Timer, input.peer as Id);
    return input.type === 'task' ? this.onTask(input.task) : this.onInitiate();
  }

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
  reply(reason: Reason, to: Id, message: Message): Outcome {
    this.send([to], message);
    return this.because(reason, [to]);
  }

  /** Ends the turn. `about` are the other processes that the reason speaks of. */
  because(reason: Reason, about?: readonly Id[]): Outcome {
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
