import { chance } from './random.ts';

/** Random choices that a seed always repeats. */
export class Dice {
  #draws = 0;

  constructor(private readonly seed: number) {}

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(chance(this.seed, this.#draws++) * limit);
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  one<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** So many of the items, or all if there are fewer, in random order. */
  some<Item>(items: readonly Item[], count: number): Item[] {
    const left = [...items];
    return items.slice(0, count).flatMap(() => left.splice(this.below(left.length), 1));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return this.some(items, items.length);
  }
}
