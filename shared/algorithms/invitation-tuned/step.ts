// The invitation algorithm as one pure function. Start reading here.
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
import type { Message } from './messages.ts';
import { type Input, ignore, type Outcome, type Timer } from './outcome.ts';
import { changeTask, suspectCoordinator } from './recovery.ts';
import { onFound, onSearch, search, stopAwaitingHigher } from './search.ts';
import type { Id, State } from './state.ts';

export function step(state: State, input: Input): Outcome {
  switch (input.type) {
    case 'message':
      return onMessage(state, input.from, input.message);
    case 'timer':
      return onTimer(state, input.timer);
    case 'task':
      return changeTask(state, input.task);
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

function onTimer(state: State, timer: Timer): Outcome {
  if (state.role === 'coordinator') {
    if (timer.name === 'search') return search(state);
    if (timer.name === 'higher') return stopAwaitingHigher(state);
    if (timer.name === 'choose') return acceptBestInvitation(state);
    if (timer.name === 'merge') return onMergeTimeout(state);
    if (timer.name === 'member') return onMemberQuiet(state, timer.member, timer.asked);
  } else {
    if (timer.name === 'doubt') return doubtCoordinator(state);
    if (timer.name === 'suspect') return suspectCoordinator(state);
  }
  return ignore(state, 'outdated-timer');
}
