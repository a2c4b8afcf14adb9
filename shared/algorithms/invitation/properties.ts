// The two properties that both forms of the invitation algorithm keep, whatever the faults.
import { type Id, unpackIds } from '../../common/ids.ts';
import { nameIds, nameRoster } from '../../common/names.ts';
import { inEachLanguage, plainLine, type Text, text } from '../../common/text.ts';
import type { Belief } from '../contract.ts';
import { counterOf } from '../group-numbers.ts';
import type { Judge, Property } from '../guide.ts';

/** A long roster is written with ranges, since two of one size may differ. */
function nameMembers(roster: string): Text {
  const ids = unpackIds(roster);
  return ids.length > 0 && ids.length <= 5 ? nameIds(ids) : inEachLanguage(() => nameRoster(ids));
}

/** Completes "The group had…". Task and roster count only if both accounts have a roster. */
function difference(known: Belief<string>, now: Belief<string>): Text | null {
  if (known.coordinator !== now.coordinator) {
    return text(
      `the coordinator P${known.coordinator}, and now P${now.coordinator}`,
      `por coordinador a P${known.coordinator}, y ahora a P${now.coordinator}`,
    );
  }
  if (known.roster === undefined || now.roster === undefined) return null;
  if (known.roster !== now.roster) {
    const [was, is] = [nameMembers(known.roster), nameMembers(now.roster)];
    return text(
      `the roster ${was.en}, and now ${is.en}`,
      `en su lista a ${was.es}, y ahora a ${is.es}`,
    );
  }
  if (known.task === now.task) return null;
  const [was, is] = [known, now].map(({ task = '' }) => plainLine(task));
  return text(`the task "${was}", and now "${is}"`, `la tarea "${was}", y ahora "${is}"`);
}

const agreement: Property = {
  name: 'agreement',
  promise: text('Each group agrees on its coordinator', 'Un mismo coordinador en cada grupo'),
  holds: 'always',
  newJudge(): Judge {
    // The fullest account so far of each group. It is kept for as long as anyone holds the number.
    const accounts = new Map<string, { belief: Belief<string>; holders: Set<Id> }>();
    return ({ id, belief, before }) => {
      const { group } = belief;
      if (before?.group && before.group !== group) {
        const left = accounts.get(before.group);
        if (left?.holders.delete(id) && left.holders.size === 0) accounts.delete(before.group);
      }
      if (!group) return null;
      const account = accounts.get(group) ?? { belief, holders: new Set() };
      const known = account.belief;
      accounts.set(group, account);
      account.holders.add(id);
      if (known.roster === undefined) account.belief = belief;
      const differs = difference(known, belief);
      if (!differs) return null;
      return text(
        `P${id} contradicts what was known: group ${group} had ${differs.en}.`,
        `P${id} contradice lo que se sabía: el grupo ${group} tenía ${differs.es}.`,
      );
    };
  },
};

const freshNumbers: Property = {
  name: 'fresh-numbers',
  promise: text('No group number is used twice', 'Ningún número de grupo se repite'),
  holds: 'always',
  newJudge(): Judge {
    const highest = new Map<Id, number>();
    return ({ id, belief: { coordinator, group }, before, variablesBefore, isStart }) => {
      if (coordinator !== id || !group) return null;
      // Numbers that its last life took for merges that came to nothing count as used too.
      const used = Math.max(
        highest.get(id) ?? -1,
        isStart ? Number(variablesBefore?.counter ?? -1) : -1,
      );
      highest.set(id, Math.max(used, counterOf(group)));
      const isNew = isStart || (before && before.group !== group);
      if (!isNew || counterOf(group) > used) return null;
      return text(
        `P${id} issued group number ${group}, which is not fresh.`,
        `P${id} emitió el número de grupo ${group}, que no es nuevo.`,
      );
    };
  },
};

export const PROPERTIES = [agreement, freshNumbers];
