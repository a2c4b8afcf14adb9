import { MAX_SEATS } from './limits.ts';

export type Id = number;

export function ascending(ids: Iterable<Id>): Id[] {
  return [...ids].sort((one, other) => one - other);
}

export function without(ids: readonly Id[], unwanted: readonly Id[]): Id[] {
  if (unwanted.length === 1) return ids.filter((id) => id !== unwanted[0]);
  const out = new Set(unwanted);
  return ids.filter((id) => !out.has(id));
}

/** "5-8,2", keeping the order. */
export function packInOrder(ids: readonly Id[]): string {
  const runs: [Id, Id][] = [];
  for (const id of ids) {
    const run = runs.at(-1);
    if (run && run[1] === id - 1) run[1] = id;
    else runs.push([id, id]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(',');
}

/** "1-4,7". Every member reports its roster, so plain lists would grow with the square of a room. */
export function packIds(ids: Iterable<Id>): string {
  return packInOrder(ascending(ids));
}

export function unpackIds(packed: string): Id[] {
  const ids: Id[] = [];
  for (const [, first, last = first] of packed.matchAll(/(\d{1,5})(?:-(\d{1,5}))?/g)) {
    for (let id = Number(first); id <= Number(last) && ids.length < MAX_SEATS; id++) ids.push(id);
  }
  return ids;
}
