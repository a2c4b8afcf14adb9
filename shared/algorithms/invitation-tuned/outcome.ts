import type { Envelope, Message } from './messages.ts';
import type { Reason } from './reasons.ts';
import type { Id, State } from './state.ts';

export const TIMER_NAMES = ['search', 'higher', 'choose', 'merge', 'doubt', 'suspect'] as const;
export type TimerName = (typeof TIMER_NAMES)[number];

/** A process has one timer of each name, and a coordinator one more for each member. */
export type Timer =
  | { readonly name: TimerName }
  | { readonly name: 'member'; readonly member: Id; readonly asked: number };

/** Setting a timer replaces the one of the same name, or for the same member. */
export type TimerRequest = Timer & { readonly afterMs: number };

export type Input =
  | { readonly type: 'message'; readonly from: Id; readonly message: Message }
  | { readonly type: 'timer'; readonly timer: Timer }
  | { readonly type: 'task'; readonly task: string };

export interface Outcome {
  readonly state: State;
  readonly reason: Reason;
  /** The other processes that the reason speaks of. */
  readonly about?: readonly Id[];
  readonly send?: readonly Envelope[];
  /** Every earlier timer is cancelled, so that none from the old group acts on the new one. */
  readonly cancelTimers?: true;
  readonly timers?: readonly TimerRequest[];
}

export function timerKey(timer: Timer): TimerName | Id {
  return timer.name === 'member' ? timer.member : timer.name;
}

export function ignore(state: State, reason: Reason): Outcome {
  return { state, reason };
}

export function reply(state: State, reason: Reason, to: Id, message: Message): Outcome {
  return { state, reason, about: [to], send: [{ to: [to], message }] };
}
