// Why an answer is the right one, in the run's own terms.

import { bestOf } from '../../algorithms/goal.ts';
import { type Guide, kindOf } from '../../algorithms/guide.ts';
import { movesOf } from '../../algorithms/moves.ts';
import type { Id } from '../../common/ids.ts';
import { fillIn } from '../../common/names.ts';
import { inEachLanguage, joinTexts, type Text, text } from '../../common/text.ts';
import type { Ledger } from '../../reading/ledger/ledger.ts';
import type { MessageCounts } from '../../reading/ledger/traffic.ts';
import { idsWhere, leadersOf } from '../../running/room/world.ts';
import { currentGrouping } from './answers.ts';

const LEFT_BEHIND = text(
  '{who} still [believes|believe] in a group that no longer exists.',
  '{who} aún [cree|creen] estar en un grupo que ya no existe.',
);
const UNAWARE = text(
  '{who} still [follows|follow] {whom}, which <has|have> crashed.',
  '{who} aún [sigue|siguen] a {whom}, que <ha|han> caído.',
);

/** Why those who lead do: for each side of the walls, and for each task. */
export function whyTheyLead({ world, peerSets }: Ledger): Text {
  const { seats, settings: rules } = world;
  if (peerSets.length === 0)
    return text('No process is running.', 'No hay ningún proceso en marcha.');
  const running = [...seats.values()].filter(({ alive }) => alive);
  const where = joinTexts(
    [
      ...(new Set(running.map(({ side }) => side)).size > 1
        ? [text(' on its side', ' en su lado')]
        : []),
      ...(new Set(running.map(({ state }) => state?.task)).size > 1
        ? [text(' with its task', ' con su tarea')]
        : []),
    ],
    '',
  );
  const variable = (id: Id, name: string): unknown => seats.get(id)?.variables?.[name];
  const { whyLeads } = movesOf(rules.algorithm);
  return joinTexts(
    [...peerSets]
      .sort((one, other) => bestOf(one, rules) - bestOf(other, rules))
      .map((peers) => whyLeads({ peers, rules, size: world.enrolled.length, where, variable })),
  );
}

/** Why the groups are as they are, and who is mistaken about its own. */
export function reasonAtRest(ledger: Ledger): Text {
  const { world } = ledger;
  const [grouped, leaders] = [new Set(currentGrouping(world).flat()), new Set(leadersOf(world))];
  const followed = (id: Id): Id => world.seats.get(id)?.state?.coordinator ?? id;
  const leftBehind = idsWhere(
    world,
    ({ id, alive }) => alive && !grouped.has(id) && leaders.has(followed(id)),
  );
  const unaware = idsWhere(
    world,
    ({ id, alive }) => alive && !world.seats.get(followed(id))?.alive,
  );
  return joinTexts([
    whyTheyLead(ledger),
    ...(unaware.length > 0 ? [fillIn(UNAWARE, unaware, unaware.map(followed))] : []),
    ...(leftBehind.length > 0 ? [fillIn(LEFT_BEHIND, leftBehind)] : []),
  ]);
}

export function countsInWords(counted: MessageCounts, guide: Guide): Text | null {
  if (counted.size === 0) return null;
  return inEachLanguage((language) => {
    const parts = [...counted].map(([kind, n]) => `${kindOf(guide, kind).name[language]} ${n}`);
    const rule = text('Lost messages count too.', 'Los mensajes perdidos también cuentan.');
    return `${parts.join(' · ')}. ${rule[language]}`;
  });
}
