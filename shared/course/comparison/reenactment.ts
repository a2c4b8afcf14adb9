// Turns a room's past into a scenario of its arrivals and faults.

import { byPriority } from '../../algorithms/contract.ts';
import { ascending, type Id } from '../../common/ids.ts';
import { roughClockTime } from '../../common/names.ts';
import { Problem, text } from '../../common/text.ts';
import type { History } from '../../reading/history/history.ts';
import { readRecording } from '../../reading/history/recording.ts';
import { causeIn } from '../../reading/ledger/events.ts';
import type { Ledger, Mark } from '../../reading/ledger/ledger.ts';
import type { Moment } from '../../reading/moment.ts';
import { namedCauses } from '../../reading/narration/account.ts';
import type { RoomEvent } from '../../running/room/events.ts';
import { groupsOf } from '../../running/room/groups.ts';
import { type Settings, withTimelyNetwork } from '../../running/room/settings.ts';
import { type Fault, namedIn } from '../../running/room/step-ids.ts';
import type { Who } from '../../running/room/steps.ts';
import { idsWhere, type World } from '../../running/room/world.ts';
import type { OpenedFile } from '../simulation/file.ts';
import { type TimedStep, writeScenario } from '../simulation/scenario-writer.ts';
import { Mimic } from './mimic.ts';

const NOBODY = text(
  'No process had run by this moment, so there is nothing to replay.',
  'Hasta este momento no se ha ejecutado ningún proceso, así que no hay nada que repetir.',
);

const COMMENT =
  'A replay of a class: the same arrivals and faults. A closed tab is a crash, and a device that lost its link and came back is walled off meanwhile.';

/** One round of a class, as its own history has it. */
export interface Seen {
  readonly algorithm: string;
  readonly history: History;
  /** As the projector named them. */
  readonly faults: readonly Fault[];
  readonly from: Mark;
  readonly until: Moment;
  /** As it stood when the round ended. */
  readonly ledger: Ledger;
}

export interface Reenactment {
  /** Of a scenario. */
  readonly source: string;
  /** One for each of its rounds. */
  readonly seen?: readonly Seen[];
}

const FINISH = { name: 'finish', value: true };

/** For each id, whether each of its arrivals in turn finds its process still running. */
function returnsIn(events: Iterable<RoomEvent>): Map<Id, boolean[]> {
  const returns = new Map<Id, boolean[]>();
  for (const event of events) {
    if (event.type !== 'joined') continue;
    const own = returns.get(event.id) ?? [];
    own.push(event.as === 'running' || event.as === 'frozen');
    returns.set(event.id, own);
  }
  return returns;
}

/** The keys of a scenario that begins with the room as it stands. */
function beginningOf(world: World): Settings & { processes: Id[]; groups: Id[][] } {
  const { seats, enrolled, settings } = world;
  const running = ascending(idsWhere(world, ({ alive }) => alive));
  // Some algorithms can begin only with groups whose coordinator has the highest priority.
  const groups = groupsOf(world).flatMap(({ coordinator, members }) => {
    const roster = byPriority(settings, members);
    return roster.length > 1 && roster[0] === coordinator ? [roster] : [];
  });
  return {
    // A scenario cannot begin with a network that is too slow, so that is its first fault.
    ...withTimelyNetwork(settings),
    processes: [...new Set([...enrolled.filter((id) => seats.has(id)), ...running])],
    groups,
  };
}

/** The processes that others follow. A fault that hits one is meant for whoever leads. */
function followedIn({ seats }: World): Set<Who> {
  const followed = new Set<Who>();
  for (const { id, alive, state } of seats.values()) {
    const leader = seats.get(state?.coordinator ?? id);
    if (alive && leader?.alive && leader.id !== id) followed.add(leader.id);
  }
  return followed;
}

function swapsFor(faults: readonly Fault[], followed: ReadonlySet<Who>): TimedStep['step'][] {
  const hit = faults.filter(({ name }) => ['crash', 'remove', 'freeze'].includes(name));
  const leaders = new Set(hit.flatMap(namedIn).filter((who) => followed.has(who)));
  return Array.from(leaders, (value) => ({ name: 'swap-leader', value }));
}

/** Re-enacts a history up to a moment. */
export function reenact(history: History, until: Moment): Reenactment {
  const ledger = history.ledgerAt(0);
  const { world } = ledger;
  const returns = returnsIn(history.events());
  const isOutOfTouch = (id: Id): boolean =>
    !world.seats.get(id)?.connected && returns.get(id)?.[0] === true;
  const isBeginningGone = idsWhere(world, ({ alive }) => alive).length > 0;
  const steps: TimedStep[] = [];
  const rounds: (Pick<Seen, 'algorithm' | 'faults' | 'from'> & { before: Ledger })[] = [];
  let begun: { readonly keys: object; readonly mimic: Mimic } | undefined;
  /** The room as it stood before the first event of this instant that could be a fault. */
  let before: { readonly time: number; readonly ledger: Ledger } | null = null;

  const catchUp = (): void => {
    if (!begun && idsWhere(world, ({ alive }) => alive).length > 0) {
      const keys = beginningOf(world);
      begun = { keys, mimic: new Mimic(keys.processes, keys.network) };
    }
    begun?.mimic.follow(world, isOutOfTouch);
  };
  const endInstant = (): void => {
    if (!before) return;
    catchUp();
    const { time, ledger: earlier } = before;
    const faults = begun?.mimic.faults.splice(0) ?? [];
    before = null;
    if (!begun || (faults.length === 0 && rounds.length > 0)) return;
    // A fault that the class made in mid-election comes just as soon. Otherwise each may finish first.
    const finish = rounds.length > 0 && earlier.status(time).isOver ? [FINISH] : [];
    for (const step of [...finish, ...swapsFor(faults, followedIn(earlier.world)), ...faults])
      steps.push({ time, step });
    const { period } = ledger;
    rounds.push({
      algorithm: world.settings.algorithm,
      faults: period.start.time === time ? namedCauses(period) : faults,
      from: earlier.mark(time),
      before: earlier,
    });
  };

  if (isBeginningGone) {
    before = { time: history.start, ledger: ledger.copy() };
    endInstant();
    // The elections that had been held by then are not in the history, and must be held again.
    steps.push({ time: history.start, step: { name: 'settle', value: true } });
  }
  for (const event of history.events(0, until.count)) {
    if (event.t > ledger.time) endInstant();
    if (event.type !== 'acted' && event.type !== 'lost')
      before ??= { time: event.t, ledger: ledger.copy() };
    if (event.type === 'step') catchUp();
    if (event.type === 'joined') returns.get(event.id)?.shift();
    if (event.type === 'joined' && event.as === 'starting') begun?.mimic.loseState(event.id);
    const cause = causeIn(event, world);
    if (cause?.name === 'settings') begun?.mimic.removeClosed(world);
    // These leave no mark on a seat, so they are copied.
    if (cause && ['settings', 'task', 'initiate'].includes(cause.name))
      begun?.mimic.faults.push(cause);
    ledger.add(event);
  }
  endInstant();
  if (!begun) throw new Problem(NOBODY);

  const end = Math.floor(until.time);
  const seen = rounds.map(({ before: _, ...round }, index) => {
    const next = rounds[index + 1];
    const last = { until: next?.from ?? { ...until, time: end }, ledger: next?.before ?? ledger };
    return { ...round, ...last, history };
  });
  const from = roughClockTime(history.start);
  const title = text(
    `Replay: ${history.title.en}${isBeginningGone ? `, from ${from}` : ''}`,
    `Repetición: ${history.title.es}${isBeginningGone ? `, desde ${from}` : ''}`,
  );
  steps.push({ time: end, step: FINISH });
  return {
    source: writeScenario(COMMENT, { title, ...begun.keys }, steps, rounds[0]?.from.time ?? end),
    seen,
  };
}

/** A scenario as it is, or a whole recording re-enacted. Yields its progress from 0 to 1. */
export function* toCompare({ kind, source }: OpenedFile): Generator<number, Reenactment> {
  if (kind === 'scenario') return { source };
  const history = yield* readRecording(source);
  return reenact(history, { time: history.end, count: history.count });
}
