import { type Id, unpackIds } from '../../shared/common/ids.ts';

/** A digit this soon after another belongs to the same id, and a dash this soon makes a range. */
const DIGIT_MS = 700;
const DASH_MS = 1500;
/** After a comma or a dash, more is clearly to come. */
const SEPARATOR_MS = 5000;

/** Reads "12", "6, 7" or "6-8" as they are typed, before the space and the dash can act as commands. */
export class TypedIds {
  #typed = '';
  #typedAt = 0;

  /** The new selection, or null if the key is no part of a list of ids. */
  type(key: string, time: number, selection: readonly Id[]): Id[] | null {
    const waited = time - this.#typedAt;
    const isUnfinished = /[, -]$/.test(this.#typed) && waited < SEPARATOR_MS;
    const followsDigit = (within: number): boolean => /\d$/.test(this.#typed) && waited < within;
    if (/^\d$/.test(key))
      this.#typed = isUnfinished || followsDigit(DIGIT_MS) ? this.#typed + key : key;
    else if (key === ',') this.#typed = `${selection.join()},`;
    else if (key === '-' && followsDigit(DASH_MS)) this.#typed += key;
    else if (key !== ' ' || !isUnfinished) {
      if (key !== 'Shift') this.#typed = '';
      return null;
    }
    this.#typedAt = time;
    return unpackIds(this.#typed);
  }
}
