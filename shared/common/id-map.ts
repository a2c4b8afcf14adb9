import type { Id } from './ids.ts';

/** A map that finds an id by indexing and not by hashing, since each message looks up several. */
export class IdMap<Value> extends Map<Id, Value> {
  private readonly byId: (Value | undefined)[] = [];

  override get(id: Id): Value | undefined {
    return this.byId[id];
  }

  override has(id: Id): boolean {
    return this.byId[id] !== undefined;
  }

  override set(id: Id, value: Value): this {
    this.byId[id] = value;
    return super.set(id, value);
  }

  override delete(id: Id): boolean {
    if (this.has(id)) this.byId[id] = undefined;
    return super.delete(id);
  }

  override clear(): void {
    this.byId.length = 0;
    super.clear();
  }
}
