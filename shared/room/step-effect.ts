// Whether a step can be taken in the room as it stands, and how much of it is left to do.

import type { Id } from '../common/ids.ts';
import { Problem, text } from '../common/text.ts';
import type { Seat } from './events.ts';
import { changeSettings, checkSettings } from './settings.ts';
import { checkIds, type Step } from './steps.ts';
import type { World } from './world.ts';

export const APPLIES_TO = {
  crash: (seat: Seat): boolean => seat.alive,
  start: (seat: Seat): boolean => !seat.alive,
  freeze: (seat: Seat): boolean => seat.alive && !seat.frozen,
  thaw: (seat: Seat): boolean => seat.frozen,
  remove: (): boolean => true,
};

/** The step without the processes that are already as it wants them, or null if none is left. */
export function effectOf(step: Step, world: World): Step | null {
  checkIds(step, world.seats);
  const those = (ids: readonly Id[], test: (seat: Seat) => boolean): Id[] =>
    [...new Set(ids)].filter((id) => {
      const seat = world.seats.get(id);
      return seat && test(seat);
    });

  if (step.name === 'settings') {
    // A network that has been made too slow on purpose is a fault, and no bar to changing the rules.
    const { network, timing } = world.settings;
    const healthy = changeSettings(world.settings, {
      network: { delay: Math.min(network.delay, timing.maxDelay) },
    });
    checkSettings(changeSettings(healthy, step.value));
  }
  if (step.name === 'start') {
    const [id] = those(step.value, (seat) => !seat.connected);
    if (id) {
      const why = text(
        `Process ${id} has no open tab. Reopen its tab to start it.`,
        `El proceso ${id} no tiene pestaña abierta. Reabre su pestaña para iniciarlo.`,
      );
      throw new Problem(why, [], 409);
    }
  }
  if (step.name === 'task') {
    const [id] = those(step.value.processes, (seat) => !seat.alive);
    if (id) {
      const why = text(
        `Process ${id} is not running, so it cannot take a task.`,
        `El proceso ${id} no está en marcha, así que no puede recibir una tarea.`,
      );
      throw new Problem(why, [], 409);
    }
  }
  switch (step.name) {
    case 'crash':
    case 'start':
    case 'freeze':
    case 'thaw':
    case 'remove': {
      const value = those(step.value, APPLIES_TO[step.name]);
      return value.length > 0 ? { name: step.name, value } : null;
    }
    default:
      return step;
  }
}
