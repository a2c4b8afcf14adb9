// What the processes must come to believe once faults stop. No goal looks at a message.
import { type Belief, byPriority, type Rules } from '../algorithms/contract.ts';
import { issuerOf } from '../algorithms/group-numbers.ts';
import type { Guide } from '../algorithms/guide.ts';
import { type Id, packIds, unpackIds } from '../common/ids.ts';
import { nameIds, nameRoster } from '../common/names.ts';
import { type Text, text } from '../common/text.ts';
import type { Who } from '../room/steps.ts';

/** Running processes of one task that all reach each other, and nobody else. */
export type Circle = ReadonlyMap<Id, Belief<string>>;

export interface Goal {
  /** The circle's group as an `expect` step writes it, or null if it owes no result. */
  expected(circle: Circle, size: number, rules: Rules): Who[] | null;
  /** What should hold and does not, or null. */
  unmet(circle: Circle, rules: Rules): Text | null;
}

function idsWhose(circle: Circle, test: (belief: Belief<string>, id: Id) => boolean): Id[] {
  return [...circle].flatMap(([id, belief]) => (test(belief, id) ? id : []));
}

const followTheBest: Goal = {
  expected: (circle, _size, rules) => byPriority(rules, circle.keys()),
  unmet(circle, rules): Text | null {
    const [best] = byPriority(rules, circle.keys());
    const astray = idsWhose(circle, ({ coordinator }) => coordinator !== best);
    if (astray.length === 0) return null;
    const [who, all] = [nameIds(astray), nameRoster([...circle.keys()])];
    return text(
      `${who.en} should name P${best} as coordinator: it has the highest priority of {${all}}.`,
      `El coordinador de ${who.es} debería ser P${best}, el de mayor prioridad de {${all}}.`,
    );
  },
};

function unformedGroup(circle: Circle, rules: Rules): Text | null {
  const [best = 0] = byPriority(rules, circle.keys());
  const { group } = circle.get(best) ?? {};
  if (!group || issuerOf(group) !== best) {
    return text(
      `P${best} should hold a group number of its own, such as "${best}.1".`,
      `P${best} debería tener un número de grupo propio, como "${best}.1".`,
    );
  }
  const outside = idsWhose(circle, (each) => each.group !== group || each.status !== 'normal');
  if (outside.length > 0) {
    return text(
      `${nameIds(outside).en} should be in group ${group}, with the status "normal".`,
      `El grupo de ${nameIds(outside).es} debería ser el ${group}, con el estado "normal".`,
    );
  }
  const roster = packIds([...circle.keys()]);
  const mistaken = idsWhose(circle, (each) => each.roster !== roster);
  if (mistaken.length === 0) return null;
  const [who, members] = [nameIds(mistaken), nameRoster(unpackIds(roster))];
  return text(
    `The roster of ${who.en} should be exactly the group's running processes: ${members}.`,
    `La lista de ${who.es} debería tener justo los procesos vivos del grupo: ${members}.`,
  );
}

const formOneGroup: Goal = {
  ...followTheBest,
  unmet: (circle, rules) => followTheBest.unmet(circle, rules) ?? unformedGroup(circle, rules),
};

const electByMajority: Goal = {
  expected: (circle, size) => (2 * circle.size > size ? ['coordinator', ...circle.keys()] : null),
  unmet(circle): Text | null {
    const [leader] = idsWhose(circle, ({ coordinator }, id) => coordinator === id);
    const { term } = circle.get(leader ?? -1) ?? {};
    const agreeing = idsWhose(circle, (each) => each.coordinator === leader && each.term === term);
    if (term !== undefined && agreeing.length === circle.size) return null;
    const all = nameRoster([...circle.keys()]);
    return text(
      `{${all}} is a majority, so all in it should name the same one of them as leader, in the same term.`,
      `{${all}} es una mayoría, así que todos deberían reconocer a uno de ellos como líder, en el mismo mandato.`,
    );
  },
};

export function goalOf({ hasPriority, needsIds }: Guide): Goal {
  if (!hasPriority) return electByMajority;
  return needsIds ? followTheBest : formOneGroup;
}
