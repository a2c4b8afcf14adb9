// Faults as a heading names them.
import { nameIds, nameList, roughClockTime } from '../../common/names.ts';
import { inEachLanguage, joinTexts, type Text, text } from '../../common/text.ts';
import type { Role } from '../../running/room/roles.ts';
import { namedIn } from '../../running/room/step-ids.ts';
import type { Fault, Who } from '../../running/room/steps.ts';
import { nameNetwork } from './network-names.ts';

const NAMES: Record<Fault['name'], Text> = {
  crash: text('crash of', 'caída de'),
  start: text('start of', 'arranque de'),
  freeze: text('freezing of', 'congelación de'),
  thaw: text('thawing of', 'descongelación de'),
  remove: text('removal of', 'salida de'),
  initiate: text('election started by', 'elección iniciada por'),
  task: text('new task for', 'nueva tarea para'),
  cut: text('cut', 'corte'),
  partition: text('split', 'partición'),
  heal: text('network healed', 'red reparada'),
  network: text('network', 'red'),
  settings: text('restart of every process', 'reinicio de todos los procesos'),
};

const MOST_NAMED = 3;

export const ROLE_WORDS: Record<Role, Text> = {
  coordinator: text('whoever leads', 'quien coordina'),
  inviter: text('the inviter', 'quien invita'),
  half: text('half of the processes', 'la mitad de los procesos'),
  minority: text('a minority', 'una minoría'),
  crashed: text('the crashed processes', 'los procesos caídos'),
};

function nameAll(processes: readonly Who[]): Text {
  const ids = processes.filter((who) => typeof who === 'number');
  const roles = new Set(processes.filter((who) => typeof who === 'string'));
  return nameList([
    ...Array.from(roles, (role) => ROLE_WORDS[role]),
    ...(ids.length > 0 ? [nameIds(ids)] : []),
  ]);
}

function nameFault(fault: Fault): Text {
  const name = NAMES[fault.name];
  switch (fault.name) {
    case 'heal':
    case 'settings':
      return name;
    case 'network':
      return joinTexts([name, nameNetwork(fault.value)], ': ');
    case 'partition':
      return joinTexts([name, joinTexts(fault.value.map(nameAll), ' | ')], ': ');
    case 'task':
      return joinTexts([
        name,
        nameAll(fault.value.processes),
        inEachLanguage(() => `(${fault.value.name})`),
      ]);
    case 'cut':
      return joinTexts([
        name,
        joinTexts([nameAll([fault.value.from]), nameAll([fault.value.to])], ' → '),
      ]);
    default:
      return joinTexts([name, nameAll(namedIn(fault))]);
  }
}

/** With their time, which tells one heal from another. */
export function nameFaultsAt(faults: readonly Fault[], time: number): Text {
  const names = nameFaults(faults);
  return inEachLanguage((language) => `${names[language]} (${roughClockTime(time)})`);
}

/** A heading for faults that are made together. With none, it is that of the run's beginning. */
export function nameFaults(faults: readonly Fault[]): Text {
  if (faults.length === 0) return text('The beginning', 'El comienzo');
  const more = faults.length - MOST_NAMED;
  const names = faults.slice(0, MOST_NAMED).map(nameFault);
  const all = joinTexts(more > 0 ? [...names, text(`${more} more`, `${more} más`)] : names, '; ');
  return inEachLanguage((language) => all[language].replace(/^./, (first) => first.toUpperCase()));
}
