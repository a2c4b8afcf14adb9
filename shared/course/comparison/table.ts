// A comparison in words, the same in a terminal and in a page.

import { nameIds, nameNumber, nameSeconds } from '../../common/names.ts';
import { inEachLanguage, type Text, text } from '../../common/text.ts';
import type { Comparison, Period } from './comparison.ts';
import type { Standing } from './standing.ts';

export const HEADINGS = {
  algorithm: text('Algorithm', 'Algoritmo'),
  processes: text('Processes', 'Procesos'),
  recovery: text('Time to recover', 'Recuperación'),
  messages: text('Messages', 'Mensajes'),
  routine: text('Routine', 'De rutina'),
  coordinators: text('Coordinators', 'Coordinadores'),
  broken: text('Properties broken', 'Propiedades rotas'),
};

export const DEFINITIONS = [
  text(
    'Time to recover runs from the fault until all the running processes on each side of any wall follow one of themselves (one for each task) and, under invitation, its roster is exact.',
    'El tiempo de recuperación va desde el fallo hasta que todos los procesos en marcha de cada lado siguen a uno de ellos (uno por tarea) y, con invitación, su lista es exacta.',
  ),
  text(
    'Messages are counted from the fault until the next, once for each receiver, lost ones included. Heartbeats and other routine traffic are counted apart.',
    'Los mensajes se cuentan desde el fallo hasta el siguiente, uno por destinatario, incluidos los perdidos. Los latidos y demás tráfico de rutina van aparte.',
  ),
];

type Cells = Record<Exclude<keyof typeof HEADINGS, 'processes'>, Text>;

/** All but a beginning in which everyone is already in one group, and nothing is done. */
export function periodsWorthShowing({ periods, scenario }: Comparison): Period[] {
  const beginsSettled = scenario.groups[0]?.length === scenario.processes.length;
  const isIdle =
    (beginsSettled || scenario.processes.length === 0) && periods[0]?.faults.length === 0;
  return periods.slice(isIdle && periods.length > 1 ? 1 : 0);
}

export function brokenIn({ verdicts }: Standing): { name: string; promise: Text }[] {
  return verdicts.flatMap(({ is, property }) => (is === 'broken' ? property : []));
}

function nameRecovery({ recoveryMs, elapsedMs, status }: Standing, isOver: boolean): Text {
  if (recoveryMs === 0) return text('no need', 'no hizo falta');
  if (recoveryMs !== null) return nameSeconds(recoveryMs);
  if (status.is === 'nobody-running') return text('nobody is running', 'nadie está en marcha');
  if (status.is === 'unable') return text('too few to elect', 'son pocos para elegir');
  if (status.is === 'stuck') return text('no agreement', 'sin acuerdo');
  const { en, es } = nameSeconds(elapsedMs);
  return isOver ? text(`not in ${en}`, `no, tras ${es}`) : text('not yet', 'aún no');
}

function nameCoordinators({ coordinators, unled }: Standing): Text {
  if (coordinators.length === 0) return text('none', 'ninguno');
  const names = nameIds(coordinators, 3);
  const { length } = unled;
  return length === 0
    ? names
    : text(`${names.en}; ${length} with none`, `${names.es}; ${length} sin líder`);
}

function nameBroken(standing: Standing): Text {
  const broken = brokenIn(standing);
  if (broken.length > 0)
    return inEachLanguage(
      (language) => `✕ ${broken.map(({ promise }) => promise[language]).join('; ')}`,
    );
  const isOpen = standing.verdicts.some(({ is }) => is === 'not-yet-judged');
  return isOpen ? text('too soon to say', 'es pronto para saberlo') : text('none', 'ninguna');
}

/** `isOver` says whether the period has ended. */
export function cellsOf(standing: Standing, isOver: boolean): Cells {
  return {
    algorithm: standing.contender.title,
    recovery: nameRecovery(standing, isOver),
    messages: nameNumber(standing.messages),
    routine: nameNumber(standing.routine),
    coordinators: nameCoordinators(standing),
    broken: nameBroken(standing),
  };
}
