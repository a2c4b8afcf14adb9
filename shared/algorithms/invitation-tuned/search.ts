// R3 and R8: coordinators keep looking for each other. A search is also their sign of life.
import type { Id } from '../../common/ids.ts';
import { outranks } from '../contract.ts';
import { canInvite, invite } from './merge.ts';
import type { MessageOf } from './messages.ts';
import { ignore, type Outcome, reply } from './outcome.ts';
import { type Coordinator, membersOf, type State } from './state.ts';
import * as waits from './waits.ts';

export function search(state: Coordinator): Outcome {
  const message = { kind: 'are-you-coordinator', group: state.group, task: state.task } as const;
  const timers = [waits.nextSearch(state.config)];
  // It could invite nobody just now, so only its members need to hear from it.
  if (state.merge || state.awaited !== null) {
    return { state, reason: 'holds-search', send: [{ to: membersOf(state), message }], timers };
  }
  return { state, reason: 'searches', send: [{ to: 'everyone', message }], timers };
}

export function onSearch(state: State, from: Id, probe: MessageOf<'are-you-coordinator'>): Outcome {
  if (state.role === 'member') return ignore(state, 'not-a-coordinator');
  if (probe.task !== state.task) return ignore(state, 'other-task');
  if (!outranks(state.config, from, state.id)) return ignore(state, 'outranks-searcher');

  // While it awaits an invitation from the best that it has heard, it answers no lesser searcher.
  const { awaited, config } = state;
  if (awaited !== null && outranks(config, awaited, from)) return ignore(state, 'awaits-higher');
  const isWorthWaiting = from !== awaited && !state.inVain.includes(from);
  if (!isWorthWaiting || config.elections === 'manual') return answerSearch(state, from);
  const waiting = { ...state, awaited: from };
  return { ...answerSearch(waiting, from), timers: [waits.awaitHigher(config)] };
}

function answerSearch(state: Coordinator, searcher: Id): Outcome {
  if (state.merge) return ignore(state, 'busy');
  const { group, task } = state;
  return reply(state, 'answers-higher', searcher, { kind: 'i-am-coordinator', group, task });
}

export function stopAwaitingHigher(state: Coordinator): Outcome {
  const inVain = state.inVain.concat(state.awaited ?? []);
  return { state: { ...state, awaited: null, inVain }, reason: 'stops-awaiting' };
}

/** Only a coordinator that has answered is invited, which proves the link works both ways. */
export function onFound(state: State, from: Id, answer: MessageOf<'i-am-coordinator'>): Outcome {
  if (state.role === 'member') return ignore(state, 'not-a-coordinator');
  if (answer.task !== state.task) return ignore(state, 'other-task');
  if (state.config.elections === 'manual') {
    const found = [...forgetFound(state, from).found, { id: from, group: answer.group }];
    const timers = [waits.rememberFound(state.config, from)];
    return { state: { ...state, found }, reason: 'notes-coordinator', timers };
  }
  if (state.awaited !== null && !state.merge) return ignore(state, 'awaits-higher');
  if (!canInvite(state, from)) return ignore(state, 'busy');
  return invite(state, [from], answer.group);
}

export function forgetFound(state: Coordinator, peer: Id): Coordinator {
  return { ...state, found: state.found.filter(({ id }) => id !== peer) };
}

/** Each invitation names the group that its guest leaves, so they are written one by one. */
export function inviteFound(state: Coordinator): Outcome {
  const guests = state.found.filter(({ id }) => canInvite(state, id));
  return guests.reduce(
    (earlier, { id, group }) => {
      const next = invite(earlier.state as Coordinator, [id], group);
      return {
        ...next,
        about: [...(earlier.about ?? []), id],
        send: [...(earlier.send ?? []), ...(next.send ?? [])],
        timers: [...(earlier.timers ?? []), ...(next.timers ?? [])],
      };
    },
    ignore({ ...state, found: [] }, 'busy'),
  );
}
