// R2 and R7: a coordinator and its members watch each other.
import { type Id, without } from '../../common/ids.ts';
import type { Envelope, GroupNumber } from '../contract.ts';
import { counterOf } from '../group-numbers.ts';
import { isNews } from './joining.ts';
import { drop, ready } from './merge.ts';
import type { Message, MessageOf } from './messages.ts';
import { ignore, type Outcome, reply } from './outcome.ts';
import { loseCoordinator } from './recovery.ts';
import type { Coordinator, Member, State } from './state.ts';
import * as waits from './waits.ts';

function areYouThere(state: State): Message {
  const needsReady = state.role === 'member' && state.status === 'reorganization';
  return { kind: 'are-you-there', group: state.group, needsReady };
}

function hearCoordinator(state: Member, send: readonly Envelope<Message>[] = []): Outcome {
  const timers = waits.watchCoordinator(state.config);
  if (!state.doubting) return { state, reason: 'hears-coordinator', send, timers };
  const sure = { ...state, doubting: false, invitation: null };
  return { state: sure, reason: 'stops-doubting', about: [state.coordinator], send, timers };
}

/** The member's own coordinator is searching, or asking after it. */
export function onCoordinatorCall(state: Member, group: GroupNumber): Outcome {
  // A call from a group that it was never told of is no sign of life: it may not be on the roster.
  if (isNews(state, group)) {
    return reply({ ...state, behind: true }, 'missed-ready', state.coordinator, areYouThere(state));
  }
  if (group !== state.group) return ignore(state, 'outdated-message');
  return hearCoordinator(state, [
    { to: [state.coordinator], message: { kind: 'i-am-here', group } },
  ]);
}

export function doubtCoordinator(state: Member): Outcome {
  if (state.behind) return ignore(state, 'missed-ready');
  const doubting = { ...state, doubting: true };
  return reply(doubting, 'doubts-coordinator', state.coordinator, areYouThere(state));
}

export function onAreYouThere(state: State, from: Id, ask: MessageOf<'are-you-there'>): Outcome {
  const { group } = ask;
  const here = { kind: 'i-am-here', group } as const;
  if (state.role === 'coordinator') {
    if (group === state.merge?.group) return reply(state, 'reassures', from, here);
    if (state.roster.includes(from)) {
      const timers = [waits.watchMember(state.config, from)];
      if (group === state.group && !ask.needsReady) {
        return { ...reply(state, 'reassures', from, here), timers };
      }
      return {
        state,
        reason: 'resends-ready',
        about: [from],
        send: [ready(state, [from])],
        timers,
      };
    }
  }
  return reply(state, 'disowns', from, { kind: 'not-in-group', group });
}

export function onHere(state: State, from: Id, group: GroupNumber): Outcome {
  if (state.role === 'member') {
    const isCurrent = from === state.coordinator && group === state.group;
    return isCurrent ? hearCoordinator(state) : ignore(state, 'outdated-message');
  }
  // An answer may cross the `ready` of a group that grew from the one it names, and still counts.
  if (group !== state.group && counterOf(group) < state.since) {
    return ignore(state, 'outdated-message');
  }
  const timers = [waits.watchMember(state.config, from)];
  if (!state.doubted.includes(from)) return { state, reason: 'hears-member', timers };
  const doubted = without(state.doubted, [from]);
  return { state: { ...state, doubted }, reason: 'member-back', about: [from], timers };
}

export function onNotInGroup(state: State, from: Id, group: GroupNumber): Outcome {
  if (group === state.group) {
    if (state.role === 'coordinator' && isWatched(state, from)) {
      return drop(state, from, 'member-left');
    }
    if (state.role === 'member' && from === state.coordinator) {
      return loseCoordinator(state, 'disowned');
    }
  }
  return ignore(state, 'outdated-message');
}

export function onMemberQuiet(state: Coordinator, member: Id, asked: number): Outcome {
  if (!isWatched(state, member)) return ignore(state, 'outdated-timer');
  if (asked === waits.MEMBER_ASKS) return drop(state, member, 'member-silent');
  return {
    ...reply(
      { ...state, doubted: asked === 0 ? state.doubted.concat(member) : state.doubted },
      asked === 0 ? 'doubts-member' : 'asks-member-again',
      member,
      areYouThere(state),
    ),
    timers: [waits.awaitMember(state.config, member, asked + 1)],
  };
}

function isWatched({ roster, merge }: Coordinator, id: Id): boolean {
  return roster.includes(id) && !merge?.dropped.includes(id);
}
