// What a diagram shows besides messages: faults, and orders from outside.

import { DEFAULT_TASK } from '../../algorithms/contract.ts';
import { groupBy } from '../../common/group-by.ts';
import type { Id } from '../../common/ids.ts';
import { fillIn, nameIds, nameRuns } from '../../common/names.ts';
import { joinTexts, type Text, text } from '../../common/text.ts';
import { applyEvent } from '../../running/room/apply-event.ts';
import type { RoomEvent } from '../../running/room/events.ts';
import type { Seat } from '../../running/room/snapshot.ts';
import { isOnProcesses } from '../../running/room/step-ids.ts';
import type { Step } from '../../running/room/steps.ts';
import { guideIn, idsWhere, type World } from '../../running/room/world.ts';
import { nameNetwork, nameNetworkFaults } from '../narration/network-names.ts';

/** What befalls some processes. The words follow their names, and [one|many] agrees with them. */
const FATES = {
  crash: text('[crashes|crash]', '[cae|caen]'),
  down: text('[is|are] down', '[está caído|están caídos]'),
  disconnect: text('[drops|drop] off the network', '[pierde|pierden] la conexión'),
  remove: text('[is|are] removed from the room', '[queda|quedan] fuera de la sala'),
  start: text('[starts|start]', '[arranca|arrancan]'),
  reconnect: text('[is|are] connected again', '[recupera|recuperan] la conexión'),
  freeze: text('[freezes|freeze]', 'se [congela|congelan]'),
  frozen: text('[is|are] frozen', '[está congelado|están congelados]'),
  thaw: text('[thaws|thaw]', 'se [descongela|descongelan]'),
  initiate: text('[initiates|initiate]', '[inicia|inician]'),
  task: text('[gets|get] the task “{task}”', '[recibe|reciben] la tarea «{task}»'),
  'has-task': text('[has|have] the task “{task}”', '[tiene|tienen] la tarea «{task}»'),
};

export interface ProcessNote {
  readonly type: 'fate';
  readonly t: number;
  readonly fate: keyof typeof FATES;
  readonly ids: Id[];
  readonly task: string;
}

/** Something that concerns the network or the whole room. */
interface Banner {
  readonly type: 'banner';
  readonly t: number;
  readonly label: Text;
  /** The sides of the network from now on. A whole network has none. */
  readonly sides?: readonly (readonly Id[])[];
  readonly cut?: { readonly from: Id; readonly to: Id };
}

export type Note = ProcessNote | Banner;

export function nameSides({ sides = [] }: Banner): string {
  const inOrder = [...sides].sort((one, other) => Math.min(...one) - Math.min(...other));
  return inOrder.map(nameRuns).join(' | ');
}

/** Gives the side that a process is on. One that came later is on the first. */
export function sideFinder(sides: readonly (readonly Id[])[]): (id: Id) => number {
  const sideOf = new Map(sides.flatMap((ids, side) => ids.map((id) => [id, side])));
  return (id) => sideOf.get(id) ?? 0;
}

/** The words without their subject, as in "crashes". */
export function verbOf({ fate, ids, task }: ProcessNote): Text {
  return fillIn(FATES[fate], ids, [], { task });
}

export function sentenceOf(note: Note): Text {
  if (note.type === 'banner') return note.label;
  return joinTexts([nameIds(note.ids), verbOf(note)]);
}

/** Whether its processes run after it, or undefined if that has not changed. */
export function runsAfter({ fate }: ProcessNote): boolean | undefined {
  if (fate === 'start' || fate === 'reconnect') return true;
  return ['crash', 'down', 'disconnect', 'remove'].includes(fate) ? false : undefined;
}

function fate(t: number, name: ProcessNote['fate'], ids: readonly Id[], task = ''): ProcessNote[] {
  return ids.length > 0 ? [{ type: 'fate', t, fate: name, ids: [...ids], task }] : [];
}

function banner(t: number, label: Text, more?: Pick<Banner, 'sides' | 'cut'>): Banner[] {
  return [{ type: 'banner', t, label, ...more }];
}

function sidesOf({ seats }: World): Id[][] {
  const sides = groupBy(seats.keys(), (id) => seats.get(id)?.side);
  return sides.size > 1
    ? [...sides].sort(([one = 0], [other = 0]) => one - other).map(([, ids]) => ids)
    : [];
}

function cutNote(t: number, from: Id, to: Id): Banner[] {
  const label = text(`link cut from P${from} to P${to}`, `enlace cortado de P${from} a P${to}`);
  return banner(t, label, { cut: { from, to } });
}

function networkNote(t: number, { en, es }: Text): Banner[] {
  return banner(t, text(`network: ${en}`, `red: ${es}`));
}

function notesOfStep(t: number, step: Step, after: World): Note[] {
  if (isOnProcesses(step)) return fate(t, step.name, step.value);
  switch (step.name) {
    case 'task':
      return fate(t, 'task', step.value.processes, step.value.name);
    case 'partition': {
      const sides = sidesOf(after);
      const label =
        sides.length > 0
          ? text('network splits', 'la red se divide')
          : text('the split ends', 'termina la partición');
      return banner(t, label, { sides });
    }
    case 'heal':
      return banner(t, text('network heals', 'la red se repara'), { sides: [] });
    case 'cut':
      return cutNote(t, step.value.from, step.value.to);
    case 'network':
      return networkNote(t, nameNetwork(step.value));
    case 'settings': {
      const { en, es } = guideIn(after).title;
      return banner(t, text(`new rules: ${en}`, `reglas nuevas: ${es}`));
    }
    default:
      return [];
  }
}

/** Applies the event to the world, and gives what a diagram says of it. */
export function applyAndNote(world: World, event: RoomEvent): Note[] {
  const { t } = event;
  const wasRunning = event.type === 'left' && world.seats.get(event.id)?.alive;
  applyEvent(world, event);
  switch (event.type) {
    case 'step':
      return notesOfStep(t, event.step, world);
    case 'failed':
      return fate(t, 'crash', [event.id]);
    case 'left':
      return wasRunning
        ? fate(t, event.cause === 'closed' ? 'crash' : 'disconnect', [event.id])
        : [];
    case 'joined':
      if (event.as === 'crashed' || event.as === 'waiting') return [];
      return fate(t, event.as === 'starting' ? 'start' : 'reconnect', [event.id]);
    case 'restarted':
      return fate(
        t,
        'start',
        idsWhere(world, ({ alive }) => alive),
      );
    default:
      return [];
  }
}

/** The faults already in force, for a diagram that begins in the middle of a run. */
export function standingNotes(t: number, world: World): Note[] {
  const seats = [...world.seats.values()];
  const [sides, faults] = [sidesOf(world), nameNetworkFaults(world.settings)];
  const taskOf = ({ alive, state }: Seat): string => (alive && state?.task) || DEFAULT_TASK;
  const tasks = [...new Set(seats.map(taskOf))].filter((task) => task !== DEFAULT_TASK);
  return [
    ...fate(
      t,
      'down',
      idsWhere(world, ({ alive, waiting }) => !alive && !waiting),
    ),
    ...fate(
      t,
      'frozen',
      idsWhere(world, ({ frozen }) => frozen),
    ),
    ...tasks.flatMap((task) =>
      fate(
        t,
        'has-task',
        idsWhere(world, (seat) => taskOf(seat) === task),
        task,
      ),
    ),
    ...(sides.length > 0
      ? banner(t, text('network is split', 'la red está dividida'), { sides })
      : []),
    ...seats.flatMap(({ id, deafTo }) => deafTo.flatMap((from) => cutNote(t, from, id))),
    ...(faults ? networkNote(t, faults) : []),
  ];
}
