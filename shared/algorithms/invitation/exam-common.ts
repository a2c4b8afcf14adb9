// What the exams of the invitation algorithm's forms have in common.

import { ascending, type Id, without } from '../../common/ids.ts';
import type { Dice } from '../../common/random.ts';
import { Problem, type Text, text } from '../../common/text.ts';
import {
  type Beginning,
  CRASH,
  crashing,
  descending,
  fromOneGroup,
  type Given,
  highest,
  initiating,
  type Situation,
  say,
  split,
  type Topic,
  tellGroups,
} from '../exam.ts';

export const INVITES = text(
  'Every coordinator has found the others. Only {who} [begins a merge|begin a merge, at the same instant].',
  'Cada coordinador ha encontrado a los demás. Solo {who} [inicia una fusión|inician una fusión, en el mismo instante].',
);
const UNPROMPTED = text(
  'From now on, every process follows the algorithm by itself.',
  'A partir de ahora, cada proceso sigue el algoritmo por su cuenta.',
);
const NOT_NOTICED = text('Nobody has noticed yet.', 'Nadie lo ha advertido aún.');
const ORPHANED = text(
  'In time everyone notices. {who} [has lost its coordinator, and forms|have lost their coordinator, and each forms] a group of one.',
  'Con el tiempo, todos lo advierten. {who} [ha perdido a su coordinador y|han perdido a su coordinador, y cada uno] forma un grupo de uno.',
);
const IS_MEMBER = text(
  '{who} cannot start, because only a coordinator invites. It is still a member of the group of {whom}.',
  '{who} no puede empezar, porque solo invitan los coordinadores. Sigue siendo miembro del grupo de {whom}.',
);

/** Long enough to give up on a coordinator, and then to hear of the others. */
const UNTIL_NOTICED = { wait: 14_000 };

/** With no starter the processes are left to themselves. `starts` tells what a starter does. */
export function beginMerge({ groups, down, sides, starters }: Given, starts = INVITES): Beginning {
  if (starters.length === 0) return { elections: 'automatic', steps: [], story: [UNPROMPTED] };
  const orphans = groups.flatMap(([coordinator = 0, ...members]) => {
    const side = sides.find((ids) => ids.includes(coordinator)) ?? [];
    const kept = down.includes(coordinator) ? [] : members.filter((id) => side.includes(id));
    const member = kept.find((id) => starters.includes(id));
    if (member !== undefined)
      throw new Problem(say(IS_MEMBER, [member], [coordinator]), ['starts']);
    return without(members, [...kept, ...down]);
  });
  const { elections, steps, story } = initiating(starts, starters);
  if (orphans.length > 0) {
    const told = say(ORPHANED, ascending(orphans));
    return { elections, steps: [UNTIL_NOTICED, ...steps], story: [told, ...story] };
  }
  const hasFault = down.length > 0 || sides.length > 1;
  return { elections, steps, story: hasFault ? [NOT_NOTICED, ...story] : story };
}

/** Three or four groups, by ascending coordinator, and an inviter that outranks at least one other. */
export function drawGroups(
  dice: Dice,
  ids: readonly Id[],
): { groups: Id[][]; inviter: Id; told: Text[] } {
  const shuffled = dice.shuffled(ids);
  const lists = shuffled.splice(0, dice.between(3, Math.min(4, ids.length - 1))).map((id) => [id]);
  for (const id of shuffled) dice.one(lists).push(id);
  const groups = lists.map(descending).sort((one, other) => highest(one) - highest(other));
  return { groups, inviter: highest(dice.one(groups.slice(1))), told: tellGroups(groups) };
}

// Who leads is asked only of processes that are left to themselves. One merge by hand can leave
// several coordinators on one network, which the algorithm never settles for.

export const SPLIT: Topic = {
  title: text('The network splits', 'La red se divide'),
  least: 4,
  asks: ['coordinators'],
  method: text(
    'The members that are cut off from their coordinator start alone, and merge among themselves. The old coordinator keeps the members that still answer. So each side ends as one group, and its highest id leads it.',
    'Los miembros que quedan separados de su coordinador empiezan solos y se fusionan entre ellos. El antiguo coordinador conserva a los miembros que aún responden. Así, cada lado acaba como un solo grupo, y lo coordina su id más alto.',
  ),
  draw(dice, ids): Situation {
    const { step, told } = split(dice, ids, 2);
    return fromOneGroup(ids, 'automatic', [step], [told]);
  },
};

export const REGROUP: Topic = {
  title: text('Groups merge after a crash', 'Los grupos se fusionan tras una caída'),
  least: 4,
  asks: ['coordinators'],
  method: text(
    'A member that loses its coordinator forms a group of one. Coordinators keep finding and inviting each other until there is only one group. The highest running id leads it, even if that process was only a member before.',
    'El miembro que pierde a su coordinador forma un grupo de uno. Los coordinadores siguen buscándose e invitándose hasta que queda un solo grupo. Lo coordina el id más alto en marcha, aunque antes fuera un simple miembro.',
  ),
  draw(dice, ids): Situation {
    const { groups, told } = drawGroups(dice, ids);
    const dead = ascending(dice.some(groups.map(highest), dice.between(1, 2)));
    const story = [...told, say(CRASH, dead), UNPROMPTED];
    return { processes: ids, groups, elections: 'automatic', steps: crashing(dead), story };
  },
};
