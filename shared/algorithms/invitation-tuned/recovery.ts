// R1, R2 and R9: every way of becoming the coordinator of a group of one.
import type { Id } from '../../common/ids.ts';
import { type Boot, DEFAULT_TASK } from '../contract.ts';
import { groupNumber } from '../group-numbers.ts';
import type { Reason } from './guide.ts';
import { follow } from './joining.ts';
import { invite } from './merge.ts';
import { ignore, type Outcome } from './outcome.ts';
import {
  type Coordinator,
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
    awaited: null,
    inVain: [],
    found: [],
    doubted: [],
    merge: null,
  };
}

function beginAlone(process: Identity, reason: Reason, about: readonly Id[] = []): Outcome {
  const timers = [waits.firstSearch(process.config, process.id)];
  return { state: groupOfOne(process), reason, about, cancelTimers: true, timers };
}

export function start({ id, priority, timing, elections, stored, settled }: Boot): Outcome {
  const config = { priority, timing, elections };
  const process = { id, config, counter: Number(stored ?? 0), task: DEFAULT_TASK };
  if (!settled) return beginAlone(process, stored === null ? 'starts' : 'recovers');

  const leader = { ...groupOfOne(process), roster: settled.roster };
  if (id === settled.coordinator) {
    const watches = membersOf(leader).map((member) => waits.watchMember(config, member));
    const timers = [{ name: 'search', afterMs: 0 }, ...watches];
    return { state: leader, reason: 'starts-settled', timers };
  }
  const state = follow(leader, settled.group, settled.roster, 'normal');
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
  // A coordinator that is heard but never answers is not worth waiting for.
  const inVain = cause === 'left-behind' ? about : [];
  const { group: orphanOf, invitation } = state;
  const orphan = { ...groupOfOne(state), orphanOf, invitation, inVain };
  const timers = [waits.orphanSearch(state.config, othersAhead)];
  if (orphan.invitation) timers.push(waits.chooseInvitation(state.config));

  const isAutomatic = state.config.elections === 'automatic';
  const isSuccessor = isAutomatic && cause === 'coordinator-silent' && othersAhead === 0;
  const guests = isSuccessor ? membersOf(state).filter((id) => id !== state.id) : [];
  if (guests.length > 0 && !orphan.invitation) {
    const invited = invite(orphan, guests, state.group);
    timers.push(...(invited.timers ?? []));
    return { ...invited, reason: 'takes-over', about, cancelTimers: true, timers };
  }
  return { state: orphan, reason: cause, about, cancelTimers: true, timers };
}
