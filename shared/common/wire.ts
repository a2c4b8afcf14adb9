// Checks for what programs send: exact, bounded, and with none of the leniency that people get.
import * as v from 'valibot';
import { MAX_FIELDS, MAX_ID, MAX_SEATS, MAX_TASK_LENGTH, MAX_WORD } from './limits.ts';

function isWhole(input: unknown, min: number, max: number): input is number {
  return Number.isInteger(input) && (input as number) >= min && (input as number) <= max;
}

/** A time, a counter or a serial number. */
export function isCount(input: unknown): input is number {
  return isWhole(input, 0, 2 ** 48);
}

export function isId(input: unknown): input is number {
  return isWhole(input, 0, MAX_ID);
}

export function isIdList(input: unknown): input is readonly number[] {
  return Array.isArray(input) && input.length <= MAX_SEATS && input.every(isId);
}

export function isText(input: unknown, maxLength = MAX_WORD): input is string {
  return typeof input === 'string' && input.length <= maxLength;
}

export function isTask(input: unknown): input is string {
  return isText(input, MAX_TASK_LENGTH);
}

export function isMapping(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

/** A few fields, each a number, a truth value, null, a text or a list of ids. */
export function isFlat(input: unknown, maxText: number): input is Record<string, unknown> {
  if (!isMapping(input)) return false;
  let [fields, text, ids] = [0, 0, 0];
  for (const key in input) {
    const value = input[key];
    if (++fields > MAX_FIELDS || key.length > MAX_WORD) return false;
    if (typeof value === 'string') text += value.length;
    else if (isIdList(value)) ids += value.length;
    else if (typeof value === 'object' && value !== null) return false;
  }
  return text <= maxText && ids <= MAX_SEATS;
}

export const WireId = v.custom<number>(isId);
export const WireIds = v.custom<readonly number[]>(isIdList);
export const Count = v.custom<number>(isCount);
export const Word = v.custom<string>((input) => isText(input));
