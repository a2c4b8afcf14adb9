// Room events as onlookers read them, with the opaque parts given their meaning.
import type { Belief } from '../algorithms/invitation-tuned/belief.ts';
import { type Kind, ROUTINE_KINDS } from '../algorithms/invitation-tuned/messages.ts';
import type { TimerName } from '../algorithms/invitation-tuned/outcome.ts';
import type { Reason } from '../algorithms/invitation-tuned/reasons.ts';
import type { Text } from '../common/text.ts';
import type * as room from '../room/events.ts';
import type * as world from '../room/world.ts';

export interface Reported {
  /** A host says `resumes` when it repeats a process's state after a lost connection. */
  readonly reason: Reason | 'resumes';
  readonly kind: Kind;
  readonly state: Belief<string>;
  readonly timers: Partial<Record<TimerName, number>>;
}

export type Act = room.Act<Reported>;
export type Seat = room.Seat<Reported>;
export type Snapshot = room.Snapshot<Reported>;
export type World = world.World<Reported>;

/** A lesson's own words. */
export interface Said {
  readonly type: 'said';
  readonly t: number;
  readonly text: Text;
}

export type Event = room.RoomEvent<Reported> | Said;

const ROUTINE: ReadonlySet<string> = new Set(ROUTINE_KINDS);

export function isRoutine(kind: Kind): boolean {
  return ROUTINE.has(kind);
}

/** Whether the act changes its process's group or status. `world` is as it was before the act. */
export function regroups({ id, state }: Act, world: World): boolean {
  if (!state) return false;
  const before = world.seats.get(id)?.state;
  return state.group !== before?.group || state.status !== before.status;
}
