// Why a process leads once all is calm, under an algorithm with priorities.

import { ascending, type Id, without } from '../common/ids.ts';
import { fillIn } from '../common/names.ts';
import { joinTexts, type Text, text } from '../common/text.ts';
import type { Rules } from './contract.ts';
import { type Beliefs, bestOf, leadersAmong } from './goal.ts';

/** The running processes of one task, on one side of any walls. */
export interface RunningSide {
  readonly peers: Beliefs;
  readonly rules: Rules;
  /** How many processes there are on all sides, running or not. */
  readonly size: number;
  /** Where they are, such as " on its side". It is empty if they are all that run. */
  readonly where: Text;
  variable(id: Id, name: string): unknown;
}

export const NOBODY_STARTS = text(
  'No election has reached {who}, so [it does not lead|none of them leads].',
  'A {who} no [le|les] ha llegado ninguna elección, así que [no es el líder|ninguno es el líder].',
);
const BEST = text(
  '{who} has the {highest} id of the running processes{where}.',
  '{who} tiene el id {highest} de los procesos en marcha{where}.',
);
const UNCHALLENGED = text(
  '{whom} has priority over {who}, but no election has made {who} give way.',
  '{whom} tiene más prioridad que {who}, pero ninguna elección [le|les] ha hecho ceder.',
);

/** `outranked` tells why {who} leads although {whom} has priority. */
export function whyByPriority(
  { peers, rules, where }: RunningSide,
  outranked = UNCHALLENGED,
): Text {
  const leaders = ascending(leadersAmong(peers));
  if (leaders.length === 0) return fillIn(NOBODY_STARTS, [...peers.keys()]);
  const best = [bestOf(peers, rules)];
  const lesser = without(leaders, best);
  const highest =
    rules.priority === 'highest-id' ? text('highest', 'más alto') : text('lowest', 'más bajo');
  return joinTexts([
    ...(lesser.length < leaders.length ? [fillIn(BEST, best, [], { where, highest })] : []),
    ...(lesser.length > 0 ? [fillIn(outranked, lesser, best)] : []),
  ]);
}
