// What a room keeps of a question for the day after: counts, and no names.
import * as v from 'valibot';
import { Word } from '../../common/wire.ts';
import { Poll } from './poll.ts';
import { LASTING_FAULTS } from './step-ids.ts';

/** When a question was asked, and in what kind of room. It tells which lesson teaches the answer. */
export const Occasion = v.object({
  /** As an ISO date and time. */
  askedAt: Word,
  algorithm: Word,
  fault: v.nullable(v.picklist(LASTING_FAULTS)),
});
export type Occasion = v.InferOutput<typeof Occasion>;

export const Result = v.object({ ...Poll.entries, ...Occasion.entries });
export type Result = v.InferOutput<typeof Result>;
