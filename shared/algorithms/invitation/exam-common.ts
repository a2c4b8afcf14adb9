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
  'Every coordinator knows of the others, and only {who} [opens a merge|open a merge, at the same instant].',
  'Cada coordinador conoce a los demás, y solo {who} [abre una fusión|abren una fusión, en el mismo instante].',
);
const UNPROMPTED = text(
  'From here on, every process acts by itself.',
  'Desde aquí, cada proceso actúa por su cuenta.',
);
const NOT_NOTICED = text('Nobody has noticed yet.', 'Nadie lo ha advertido aún.');
const ORPHANED = text(
  'In time everyone notices. {who} [has lost its coordinator, and forms|have lost their coordinator, and each forms] a group of one.',
  'Con el tiempo, todos lo advierten. {who} [ha perdido a su coordinador y|han perdido a su coordinador, y cada uno] forma un grupo de uno.',
);
const IS_MEMBER = text(
  '{who} cannot start: only a coordinator invites, and {who} can still reach its own, {whom}.',
  '{who} no puede empezar: solo invitan los coordinadores, y {who} aún alcanza al suyo, {whom}.',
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
    'Those that are cut off from their coordinator give up on it, and merge again among themselves. The old coordinator keeps those that it still hears. So each side ends as one group, under its highest id.',
    'Quienes quedan separados de su coordinador lo dan por caído y vuelven a fusionarse entre ellos. El antiguo coordinador conserva a los que aún oye. Así, cada lado acaba como un solo grupo, bajo su id más alto.',
  ),
  draw(dice, ids): Situation {
    const { step, told } = split(dice, ids, 2);
    return fromOneGroup(ids, 'automatic', [step], [told]);
  },
};

export const REGROUP: Topic = {
  title: text('Groups are left to themselves', 'Grupos que actúan por su cuenta'),
  least: 4,
  asks: ['coordinators'],
  method: text(
    'A member that loses its coordinator forms a group of one. Coordinators go on finding and inviting each other until no merge is left to make. So all end in one group, under the highest running id, even if that was only a member.',
    'El miembro que pierde a su coordinador forma un grupo de uno. Los coordinadores siguen buscándose e invitándose hasta que no queda fusión posible. Así, todos acaban en un solo grupo, bajo el id más alto en marcha, aunque antes fuera un simple miembro.',
  ),
  draw(dice, ids): Situation {
    const { groups, told } = drawGroups(dice, ids);
    const dead = ascending(dice.some(groups.map(highest), dice.between(1, 2)));
    const story = [...told, say(CRASH, dead), UNPROMPTED];
    return { processes: ids, groups, elections: 'automatic', steps: crashing(dead), story };
  },
};
