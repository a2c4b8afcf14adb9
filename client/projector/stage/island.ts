// An island or a circle, and what is written above it.
import { DEFAULT_TASK } from '../../../shared/algorithms/contract.ts';
import { type Guide, statusOf } from '../../../shared/algorithms/guide.ts';
import type { Id } from '../../../shared/common/ids.ts';
import { nameIds } from '../../../shared/common/names.ts';
import { type Text, text } from '../../../shared/common/text.ts';
import { isMinority, obstacleOn, splitVoteOn } from '../../../shared/reading/narration/summary.ts';
import type { Seat } from '../../../shared/running/room/snapshot.ts';
import type { World } from '../../../shared/running/room/world.ts';

export interface Island {
  /**
   * A group follows one coordinator, and on a circle all of a side keep their seats, whomever they
   * follow. The rest hold those who follow nobody, and those not let in.
   */
  readonly kind: 'group' | 'circle' | 'unled' | 'waiting';
  /** A circle has one only while it has just one. */
  coordinator: Id | null;
  readonly side: number;
  name: Text;
  note: Text | null;
  /** The coordinator, if it is on this island. */
  centre: Seat | null;
  readonly members: Seat[];
}

const LONGEST_TASK_SHOWN = 12;

export const WAITING = text('Waiting to join', 'Esperan para entrar');

export function ledBy(ids: readonly Id[], { roles: { leader } }: Guide): Text {
  if (ids.length === 0) return text(`No ${leader.en}`, `Sin ${leader.es}`);
  const { en, es } = nameIds(ids, 2);
  return text(`Led by ${en}`, `Siguen a ${es}`);
}

export function groupNameOf({ state }: Seat, guide: Guide): Text {
  const { coordinator = null, group } = state ?? {};
  if (coordinator === null) return ledBy([], guide);
  return group ? text(`Group ${group}`, `Grupo ${group}`) : ledBy([coordinator], guide);
}

function progressOf({ members }: Island, { state }: Seat, guide: Guide): Text | null {
  const next = members.find(
    (each) => each.state && statusOf(guide, each.state.status).isProvisional,
  )?.state?.group;
  if (next && next !== state?.group) return text(`forming ${next}`, `formando el ${next}`);
  if (next) return text('forming', 'en formación');
  const { task = DEFAULT_TASK } = state ?? {};
  if (task === DEFAULT_TASK) return null;
  const name =
    task.length > LONGEST_TASK_SHOWN ? `${task.slice(0, LONGEST_TASK_SHOWN - 1)}…` : task;
  return text(`task: ${name}`, `tarea: ${name}`);
}

/** The truth, where it differs from what the island believes, or else what it is about. */
export function noteFor(island: Island, world: World, guide: Guide): Text | null {
  const { kind, centre, coordinator, side } = island;
  if (kind === 'waiting') return null;
  if (splitVoteOn(side, world, guide)) return text('split vote', 'voto dividido');
  if (coordinator === null) return obstacleOn(side, world, guide)?.label ?? null;
  const { en, es } = guide.roles.leader;
  const leader = world.seats.get(coordinator);
  if (!leader?.alive) return text(`${en} crashed`, `${es} caído`);
  if (leader.side !== side) return text(`${en} cut off`, 'sin contacto');
  const leads = kind === 'circle' ? leader.state?.coordinator === coordinator : centre !== null;
  if (!leads) return text('out of date', 'desactualizado');
  if (isMinority(side, world, guide)) return text('from before the split', 'previo a la partición');
  return progressOf(island, leader, guide);
}
