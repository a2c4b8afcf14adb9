// The invitation algorithm with our shortcuts: linear failover, and steady under loss. Start here.
import type { Id } from '../../common/ids.ts';
import type { Algorithm, Input } from '../contract.ts';
import { acceptBestInvitation, onInvite, onNotify, onReady } from './joining.ts';
import {
  doubtCoordinator,
  onAreYouThere,
  onCoordinatorCall,
  onHere,
  onMemberQuiet,
  onNotInGroup,
} from './membership.ts';
import { onAnswer, onMergeTimeout } from './merge.ts';
import { isWellFormed, type Message } from './messages.ts';
import { ignore, type Outcome } from './outcome.ts';
import { changeTask, loseCoordinator, start, suspectCoordinator } from './recovery.ts';
import {
  forgetFound,
  inviteFound,
  onFound,
  onSearch,
  search,
  stopAwaitingHigher,
} from './search.ts';
import { type State, view } from './state.ts';
import { MEMBER_TIMERS } from './waits.ts';

function step(state: State, input: Input<Message>): Outcome {
  switch (input.type) {
    case 'message':
      return onMessage(state, input.from, input.message);
    case 'timer':
      return onTimer(state, input.name, input.peer ?? state.id);
    case 'task':
      return changeTask(state, input.task);
    case 'initiate':
      return state.role === 'member' ? loseCoordinator(state, 'gives-up') : inviteFound(state);
  }
}

function onMessage(state: State, from: Id, message: Message): Outcome {
  const isFromOwnCoordinator = state.role === 'member' && from === state.coordinator;
  switch (message.kind) {
    case 'are-you-coordinator':
      if (isFromOwnCoordinator) return onCoordinatorCall(state, message.group);
      return onSearch(state, from, message);
    case 'i-am-coordinator':
      return onFound(state, from, message);
    case 'invite':
      return onInvite(state, from, message);
    case 'notify':
      return onNotify(state, message);
    case 'accept':
    case 'confirm':
    case 'decline':
      return onAnswer(state, from, message);
    case 'ready':
      return onReady(state, from, message);
    case 'are-you-there':
      if (isFromOwnCoordinator) return onCoordinatorCall(state, message.group);
      return onAreYouThere(state, from, message);
    case 'i-am-here':
      return onHere(state, from, message.group);
    case 'not-in-group':
      return onNotInGroup(state, from, message.group);
  }
}

function onTimer(state: State, name: string, peer: Id): Outcome {
  if (state.role === 'coordinator') {
    if (name === 'search') return search(state);
    if (name === 'higher') return stopAwaitingHigher(state);
    if (name === 'choose') return acceptBestInvitation(state);
    if (name === 'merge') return onMergeTimeout(state);
    if (name === 'found') return ignore(forgetFound(state, peer), 'forgets-coordinator');
    const asked = (MEMBER_TIMERS as readonly string[]).indexOf(name);
    if (asked >= 0) return onMemberQuiet(state, peer, asked);
  } else {
    if (name === 'doubt') return doubtCoordinator(state);
    if (name === 'suspect') return suspectCoordinator(state);
  }
  return ignore(state, 'outdated-timer');
}

/** Whichever rule took a new number, the counter is stored before any message leaves. */
function storing(outcome: Outcome, before?: number): Outcome {
  const { counter } = outcome.state;
  return counter === before ? outcome : { ...outcome, store: counter };
}

export default {
  start: (boot) => storing(start(boot)),
  step: (state, input) => storing(step(state, input), state.counter),
  view,
  isWellFormed,
} satisfies Algorithm<State, Message>;
