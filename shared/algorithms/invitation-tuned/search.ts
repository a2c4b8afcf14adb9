// R3 and R8: coordinators keep looking for each other. A search is also their sign of life.
import { canInvite, invite } from './merge.ts';
import type { MessageOf } from './messages.ts';
import { ignore, type Outcome, reply } from './outcome.ts';
import { type Coordinator, type Id, membersOf, outranks, type State } from './state.ts';
import * as waits from './waits.ts';

export function search(state: Coordinator): Outcome {
  const message = { kind: 'are-you-coordinator', group: state.group, task: state.task } as const;
  const timers = [waits.nextSearch(state.config)];
  // It could invite nobody just now, so only its members need to hear from it.
  if (state.merge || state.higher?.awaited) {
    return { state, reason: 'holds-search', send: [{ to: membersOf(state), message }], timers };
  }
  return { state, reason: 'searches', send: [{ to: 'everyone', message }], timers };
}

export function onSearch(state: State, from: Id, probe: MessageOf<'are-you-coordinator'>): Outcome {
  if (state.role === 'member') return ignore(state, 'not-a-coordinator');
  if (probe.task !== state.task) return ignore(state, 'other-task');
  if (!outranks(state.config, from, state.id)) return ignore(state, 'outranks-searcher');

  // While it awaits an invitation from the best that it has heard, it answers no lesser searcher.
  const { higher, config } = state;
  if (higher?.awaited && outranks(config, higher.id, from)) return ignore(state, 'awaits-higher');
  // Only a better coordinator restarts the wait, so one that cannot hear us does not stall us.
  if (higher && !outranks(config, from, higher.id)) return answerSearch(state, from);
  const waiting = { ...state, higher: { id: from, awaited: true } };
  return { ...answerSearch(waiting, from), timers: [waits.awaitHigher(config)] };
}

function answerSearch(state: Coordinator, searcher: Id): Outcome {
  if (state.merge) return ignore(state, 'busy');
  const { group, task } = state;
  return reply(state, 'answers-higher', searcher, { kind: 'i-am-coordinator', group, task });
}

export function stopAwaitingHigher(state: Coordinator): Outcome {
  const higher = state.higher && { id: state.higher.id, awaited: false };
  return { state: { ...state, higher }, reason: 'stops-awaiting' };
}

/** Only a coordinator that has answered is invited, which proves the link works both ways. */
export function onFound(state: State, from: Id, answer: MessageOf<'i-am-coordinator'>): Outcome {
  if (state.role === 'member') return ignore(state, 'not-a-coordinator');
  if (answer.task !== state.task) return ignore(state, 'other-task');
  if (state.higher?.awaited && !state.merge) return ignore(state, 'awaits-higher');
  if (!canInvite(state, from)) return ignore(state, 'busy');
  return invite(state, [from], answer.group);
}
