// R1, R2 and R9: every way of becoming the coordinator of a group of one.
import { follow } from './joining.ts';
import { invite } from './merge.ts';
import { ignore, type Outcome } from './outcome.ts';
import type { Reason } from './reasons.ts';
import {
  type Config,
  type Coordinator,
  DEFAULT_TASK,
  groupNumber,
  type Id,
  type Identity,
  identityOf,
  type Member,
  membersOf,
  type State,
} from './state.ts';
import * as waits from './waits.ts';

function groupOfOne(process: Identity): Coordinator {
  const counter = process.counter + 1;
  return {
    id: process.id,
    config: process.config,
    task: process.task,
    counter,
    group: groupNumber(process.id, counter),
    coordinator: process.id,
    roster: [process.id],
    invitation: null,
    role: 'coordinator',
    since: counter,
    orphanOf: null,
    higher: null,
    merge: null,
  };
}

function beginAlone(process: Identity, reason: Reason, about: readonly Id[] = []): Outcome {
  const timers = [waits.firstSearch(process.config, process.id)];
  return { state: groupOfOne(process), reason, about, cancelTimers: true, timers };
}

/** `counter` is what stable storage holds: 0 for a process that has never run. */
export function start(id: Id, config: Config, counter: number): Outcome {
  const reason = counter === 0 ? 'starts' : 'recovers';
  return beginAlone({ id, config, counter, task: DEFAULT_TASK }, reason);
}

/** Starts as if the first election were over, so that a scenario can begin later. */
export function startSettled(id: Id, config: Config, roster: readonly Id[]): Outcome {
  const [coordinator = id] = roster;
  const leader = { ...groupOfOne({ id, config, counter: 0, task: DEFAULT_TASK }), roster };
  if (id === coordinator) {
    const watches = membersOf(leader).map((member) => waits.watchMember(config, member));
    const timers = [{ name: 'search', afterMs: 0 } as const, ...watches];
    return { state: leader, reason: 'starts-settled', timers };
  }
  const state = follow(leader, groupNumber(coordinator, 1), roster, 'normal');
  return { state, reason: 'starts-settled', timers: waits.watchCoordinator(config) };
}

export function changeTask(state: State, task: string): Outcome {
  if (task === state.task) return ignore(state, 'same-task');
  return beginAlone({ ...identityOf(state), task }, 'changes-task');
}

export function suspectCoordinator(state: Member): Outcome {
  if (state.behind) return loseCoordinator(state, 'left-behind');
  const isJoining = state.status === 'reorganization';
  return loseCoordinator(state, isJoining ? 'inviter-silent' : 'coordinator-silent');
}

/**
 * R2. Every member that loses its coordinator forms a group of one. To spare them all searching at
 * once, the old roster says who goes first: the successor invites the rest, who hold their search.
 */
export function loseCoordinator(state: Member, cause: Reason): Outcome {
  const about = [state.coordinator];
  // One that was only joining never had the roster.
  if (state.status === 'reorganization') return beginAlone(state, cause, about);

  // The coordinator is first on the roster, and its successor second.
  const othersAhead = state.roster.indexOf(state.id) - 1;
  const orphan = { ...groupOfOne(state), orphanOf: state.group, invitation: state.invitation };
  const timers = [waits.orphanSearch(state.config, othersAhead)];
  if (orphan.invitation) timers.push(waits.chooseInvitation(state.config));

  const isSuccessor = cause === 'coordinator-silent' && othersAhead === 0;
  const guests = isSuccessor ? membersOf(state).filter((id) => id !== state.id) : [];
  if (guests.length > 0 && !orphan.invitation) {
    const invited = invite(orphan, guests, state.group);
    timers.push(...(invited.timers ?? []));
    return { ...invited, reason: 'takes-over', about, cancelTimers: true, timers };
  }
  return { state: orphan, reason: cause, about, cancelTimers: true, timers };
}
