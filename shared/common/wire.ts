// Schemas for what programs send: exact, bounded, and with none of the leniency that people get.
import * as v from 'valibot';
import { MAX_ID, MAX_SEATS } from './limits.ts';

function isWhole(input: unknown, min: number, max: number): input is number {
  return Number.isInteger(input) && (input as number) >= min && (input as number) <= max;
}

/** A time, a counter or a serial number. */
export function isCount(input: unknown): input is number {
  return isWhole(input, 0, 2 ** 48);
}

export function isId(input: unknown): input is number {
  return isWhole(input, 1, MAX_ID);
}

export function isIdList(input: unknown): input is readonly number[] {
  return Array.isArray(input) && input.length <= MAX_SEATS && input.every(isId);
}

export const WireId = v.custom<number>(isId);
export const WireIds = v.custom<readonly number[]>(isIdList);
export const Count = v.custom<number>(isCount);
