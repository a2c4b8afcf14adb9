// Compares what a process holds with what onlookers were last told, and packs the difference.
import type { Belief, Variables } from '../algorithms/contract.ts';
import { type Id, packIds } from '../common/ids.ts';
import { MAX_ROSTER_TEXT } from '../common/limits.ts';

/** A variable is only there to be read, so a long list in one is cut short. */
const MAX_LIST_TEXT = 120;

// The members of a group share one roster, which is packed once for all of them.
const packedLists = new WeakMap<readonly Id[], { length: number; packed: string }>();

function pack(ids: readonly Id[]): string {
  const known = packedLists.get(ids);
  if (known?.length === ids.length) return known.packed;
  // It is clipped, so that what another process said can never make this one's report illegal.
  const packed = packIds(ids).slice(0, MAX_ROSTER_TEXT);
  packedLists.set(ids, { length: ids.length, packed });
  return packed;
}

/** The belief as it is reported, unless that is just what was `shown` before. */
export function newBelief(
  belief: Belief,
  shown: Belief<string> | null,
): Belief<string> | undefined {
  const roster = belief.roster && pack(belief.roster);
  const isSame =
    shown?.coordinator === belief.coordinator &&
    shown.status === belief.status &&
    shown.group === belief.group &&
    shown.term === belief.term &&
    shown.task === belief.task &&
    shown.doubting === belief.doubting &&
    shown.roster === roster;
  return isSame ? undefined : { ...belief, roster };
}

/** Lists are compared by identity, since a step never edits one. */
export function areSame(one: Variables, other: Variables): boolean {
  for (const name in one) if (one[name] !== other[name]) return false;
  return true;
}

export function packVariables(variables: Variables): Variables<string> {
  const packed: Record<string, Variables<string>[string]> = {};
  for (const name in variables) {
    const value = variables[name] ?? null;
    packed[name] = typeof value === 'object' && value !== null ? clip(packIds(value)) : value;
  }
  return packed;
}

function clip(list: string): string {
  return list.length > MAX_LIST_TEXT
    ? `${list.slice(0, list.lastIndexOf(',', MAX_LIST_TEXT))},…`
    : list;
}
