import { MAX_SEATS } from './limits.ts';

export type Id = number;

export function ascending(ids: Iterable<Id>): Id[] {
  return [...ids].sort((one, other) => one - other);
}

/** "1-4,7". Every member reports its roster, so plain lists would grow with the square of a room. */
export function packIds(ids: Iterable<Id>): string {
  const runs: [Id, Id][] = [];
  for (const id of ascending(ids)) {
    const run = runs.at(-1);
    if (run && run[1] === id - 1) run[1] = id;
    else runs.push([id, id]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(',');
}

export function unpackIds(packed: string): Id[] {
  const ids: Id[] = [];
  for (const [, first, last = first] of packed.matchAll(/(\d{1,5})(?:-(\d{1,5}))?/g)) {
    for (let id = Number(first); id <= Number(last) && ids.length < MAX_SEATS; id++) ids.push(id);
  }
  return ids;
}
