import type { Id } from '../../common/ids.ts';
import type * as contract from '../contract.ts';
import type { Reason } from './guide.ts';
import type { Message } from './messages.ts';
import type { State } from './state.ts';

export type Outcome = contract.Outcome<State, Message, Reason>;

export function ignore(state: State, reason: Reason): Outcome {
  return { state, reason };
}

export function reply(state: State, reason: Reason, to: Id, message: Message): Outcome {
  const peer = [to];
  return { state, reason, about: peer, send: [{ to: peer, message }] };
}
