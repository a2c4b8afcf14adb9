// Remarks that warn of an unfair comparison. One step can be a different fault for each
// algorithm, since they do not all elect the same process.

import { without } from '../../common/ids.ts';
import { fillIn } from '../../common/names.ts';
import { type Text, text } from '../../common/text.ts';
import type { Ledger } from '../../reading/ledger/ledger.ts';
import { effectOf } from '../../running/room/step-effect.ts';
import { type Fault, idsIn, namedIn } from '../../running/room/step-ids.ts';
import { leadersOf } from '../../running/room/world.ts';

const SPARED = text(
  'Under other algorithms this fault hit the leader. Here it did not.',
  'Con otros algoritmos este fallo alcanzó al líder. Aquí no.',
);
const IDLE = text('Here that step changed nothing.', 'Aquí ese paso no cambió nada.');
const NO_TASKS = text(
  'This algorithm has no tasks, so that step was left out.',
  'Este algoritmo no tiene tareas, así que ese paso se ha omitido.',
);
const STANDS_IN = text(
  'This algorithm elected another leader, so here {who} [takes|take] the place of {whom}.',
  'Este algoritmo eligió a otro líder, así que aquí {who} [ocupa|ocupan] el lugar de {whom}.',
);
const RESTARTS = text(
  'Every process must know every id, so a newcomer restarts them all.',
  'Cada proceso debe conocer todos los ids, así que una llegada los reinicia a todos.',
);

/** What a fault is about to do in one room. */
export interface Impact {
  readonly lacksTasks: boolean;
  readonly changesNothing: boolean;
  readonly hitsLeader: boolean;
  readonly restartsAll: boolean;
  /** How many processes the word `coordinator` names, if the fault uses it. */
  readonly leadersNamed: number;
}

/** Throws a Problem if the room cannot take the fault. */
export function impactOf(fault: Fault, { world, guide }: Ledger): Impact {
  const isArrival = fault.name === 'start' && idsIn(fault).some((id) => !world.seats.has(id));
  const lacksTasks = fault.name === 'task' && !guide.hasTasks;
  const effect = isArrival || lacksTasks ? fault : effectOf(fault, world);
  const leaders = leadersOf(world);
  const canHit = effect && ['crash', 'remove', 'freeze', 'cut'].includes(effect.name);
  return {
    lacksTasks,
    changesNothing: effect === null,
    hitsLeader: !!canHit && idsIn(effect).some((id) => leaders.includes(id)),
    restartsAll: isArrival && guide.needsIds && world.seats.size > 0,
    leadersNamed: namedIn(fault).includes('coordinator') ? leaders.length : 0,
  };
}

export function remarksOn(own: Impact, all: readonly Impact[]): Text[] {
  const count = own.leadersNamed;
  return [
    own.lacksTasks && NO_TASKS,
    own.changesNothing && all.some((each) => !each.changesNothing) && IDLE,
    !own.changesNothing && !own.hitsLeader && all.some((each) => each.hitsLeader) && SPARED,
    own.restartsAll && RESTARTS,
    count > 1 &&
      all.some((each) => each.leadersNamed < count) &&
      text(
        `${count} processes led here, so the fault hit them all.`,
        `Aquí había ${count} líderes, y el fallo los alcanzó a todos.`,
      ),
  ].flatMap((remark) => remark || []);
}

/** Says so if a fault befalls other processes than it names. */
export function standInsFor(named: Fault, recast: Fault): Text[] {
  const [before, after] = [idsIn(named), idsIn(recast)];
  const [who, whom] = [without(after, before), without(before, after)];
  return who.length > 0 ? [fillIn(STANDS_IN, who, whom)] : [];
}
