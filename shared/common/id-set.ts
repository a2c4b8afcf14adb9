import { type Id, without } from './ids.ts';

/**
 * A set of ids that never changes, in the order in which they were added. A set and those that grew
 * from it share one list, so adding an id does not copy the others. With plain lists, an election
 * among 300 processes takes twice as long.
 */
export class IdSet {
  constructor(
    /** The shared list. The ids from position `size` on belong to sets that grew from this one. */
    private readonly ids: Id[],
    /** Where each id is in that list. */
    private readonly positions: number[],
    readonly size: number,
  ) {}

  with(id: Id): IdSet {
    const { ids, positions, size } = this;
    if ((positions[id] ?? size) < size) return this;
    if (size === 0 || size < ids.length) return IdSet.of([...this.toArray(), id]);
    positions[id] = size;
    ids.push(id);
    return new IdSet(ids, positions, size + 1);
  }

  without(unwanted: readonly Id[]): IdSet {
    return IdSet.of(without(this.toArray(), unwanted));
  }

  toArray(): Id[] {
    return this.ids.slice(0, this.size);
  }

  toJSON(): Id[] {
    return this.toArray();
  }

  private static of(ids: Id[]): IdSet {
    if (ids.length === 0) return NO_IDS;
    const positions: number[] = [];
    for (const [position, id] of ids.entries()) positions[id] = position;
    return new IdSet(ids, positions, ids.length);
  }
}

export const NO_IDS = new IdSet([], [], 0);
