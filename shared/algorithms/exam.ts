// What an algorithm offers for exams: situations to ask about. The simulator gives their answers.

import { ascending, type Id, without } from '../common/ids.ts';
import { fillIn, nameList } from '../common/names.ts';
import type { Dice } from '../common/random.ts';
import { joinTexts, Problem, type Text, text } from '../common/text.ts';
import type { Rules } from './contract.ts';

export interface Situation {
  /** In ring order. */
  readonly processes: readonly Id[];
  /** Each begins with its coordinator. */
  readonly groups: readonly (readonly Id[])[];
  readonly elections: Rules['elections'];
  readonly priority?: Rules['priority'];
  /** As in a scenario file. What follows the last of them is what the question is about. */
  readonly steps: readonly object[];
  readonly story: readonly Text[];
}

/** How many messages there are, who leads in the end, how long it takes, or to draw it on paper. */
export type About = 'messages' | 'coordinators' | 'time' | 'drawing';

export interface Topic {
  readonly title: Text;
  /** The fewest processes that it needs, if that is more than three. */
  readonly least?: number;
  /** What is worth asking. `only` asks for the messages of one kind. */
  readonly asks: readonly (About | { readonly only: string })[];
  /** How to reason about any situation of this topic. It opens the worked solution. */
  readonly method: Text;
  /** The ids are ascending. */
  draw(dice: Dice, ids: readonly Id[]): Situation;
}

/** A question that somebody has on paper. */
export interface Given extends Pick<Situation, 'processes' | 'groups'>, Pick<Rules, 'priority'> {
  readonly down: readonly Id[];
  /** Every process is on one of them, so a whole network has one. */
  readonly sides: readonly (readonly Id[])[];
  readonly starters: readonly Id[];
}

export type Beginning = Pick<Situation, 'elections' | 'steps' | 'story'>;

export interface Exam {
  /** The choices that books make differently, and that the answers depend on. [high|low] follows the priority. */
  readonly assumptions: Text;
  readonly topics: Readonly<Record<string, Topic>>;
  /** What follows the faults of a given question. It throws a Problem if that cannot happen. */
  begin(given: Given): Beginning;
}

/** Even three of these make more situations than the longest quiz has questions. */
const HIGHEST_ID = 50;

/** Ascending ids. Half the time they are consecutive, as in the books. */
export function drawIds(dice: Dice, count: number): Id[] {
  const first = dice.between(0, 1);
  const all = Array.from({ length: HIGHEST_ID }, (_, index) => first + index);
  return dice.between(0, 1) === 0 ? all.slice(0, count) : ascending(dice.some(all, count));
}

export function descending(ids: Iterable<Id>): Id[] {
  return ascending(ids).reverse();
}

export function highest(ids: readonly Id[]): Id {
  return Math.max(...ids);
}

/** Long enough for every coordinator to have heard the others. */
export const WARM_UP = { wait: 2000 };

export function crashing(ids: readonly Id[]): object[] {
  return ids.length > 0 ? [{ crash: ascending(ids) }] : [];
}

/** Unlike a caption, a question names every process, and in the order given. */
function nameAll(ids: readonly Id[]): Text {
  return nameList(ids.map((id) => text(`P${id}`, `P${id}`)));
}

export function say(phrase: Text, who: readonly Id[], whom: readonly Id[] = []): Text {
  return fillIn(phrase, who, whom, { who: nameAll(who), whom: nameAll(whom) });
}

export const PROCESSES = text('The processes are {who}.', 'Los procesos son {who}.');
export const RING = text(
  '{who} form a ring. Messages go round in that order, and from the last back to the first.',
  '{who} forman un anillo. Los mensajes circulan en ese orden, y del último vuelven al primero.',
);
const ONE_GROUP = text(
  'The processes are {who}, and their coordinator is {whom}.',
  'Los procesos son {who}, y su coordinador es {whom}.',
);
export const CRASH = text('{who} [crashes|crash].', '[Cae|Caen] {who}.');

const GROUP = text('{whom} coordinates {who}.', '{whom} coordina a {who}.');
const ALONE = text(
  '{who} [is alone in its group|are each alone in a group].',
  '{who} [está solo en su grupo|están solos, cada uno en su grupo].',
);

/** Each begins with its coordinator. */
export function tellGroups(groups: readonly (readonly Id[])[]): Text[] {
  const told = groups.flatMap((group) =>
    group.length > 1 ? say(GROUP, ascending(group.slice(1)), group.slice(0, 1)) : [],
  );
  const alone = groups.filter(({ length }) => length === 1).flat();
  return alone.length > 0 ? [...told, say(ALONE, alone)] : told;
}

const TWO_SIDES = text(
  'The network splits, with {who} on one side and {whom} on the other, and no message gets across.',
  'La red se divide: a un lado [queda|quedan] {who} y al otro {whom}, y ningún mensaje pasa de uno a otro.',
);
const MORE_SIDES = text(
  'The network splits, and no message gets across. Its sides are: {sides}.',
  'La red se divide, y ningún mensaje pasa de un lado a otro. Los lados son: {sides}.',
);

export function tellSplit(sides: readonly (readonly Id[])[]): Text {
  const [one = [], other = [], third] = sides;
  if (!third) return say(TWO_SIDES, one, other);
  return fillIn(MORE_SIDES, [], [], { sides: joinTexts(sides.map(nameAll), '; ') });
}

interface Split {
  readonly sides: [Id[], Id[]];
  readonly step: object;
  readonly told: Text;
}

/** Two sides of at least `least` processes. */
export function split(dice: Dice, ids: readonly Id[], least: number): Split {
  const one = ascending(dice.some(ids, dice.between(least, ids.length - least)));
  const other = without(ids, one);
  const sides: [Id[], Id[]] = Math.min(...one) < Math.min(...other) ? [one, other] : [other, one];
  return { sides, step: { partition: sides }, told: tellSplit(sides) };
}

/** Everyone is in one group under the highest id, and then these steps are taken. */
export function fromOneGroup(
  ids: readonly Id[],
  elections: Situation['elections'],
  steps: readonly object[],
  story: readonly Text[],
): Situation {
  return {
    processes: ids,
    groups: [descending(ids)],
    elections,
    steps: [WARM_UP, ...steps],
    story: [say(ONE_GROUP, ids, [highest(ids)]), ...story],
  };
}

/** The starters all start at once, as the phrase tells. */
export function initiating(phrase: Text, starters: readonly Id[]): Beginning {
  if (starters.length === 0)
    throw Problem.of('Say who starts the election.', 'Indica quién inicia la elección.', [
      'starts',
    ]);
  return { elections: 'manual', steps: [{ initiate: starters }], story: [say(phrase, starters)] };
}
