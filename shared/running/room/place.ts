// Where a scripted lecture has got to. The presenter's pages move it, and the hub only remembers it.

import * as v from 'valibot';
import { Count, WireId } from '../../common/wire.ts';
import { AnyText } from './question.ts';

export const Place = v.object({
  /** It counts the moves. Of two windows that make the same one, only the first is obeyed. */
  turn: Count,
  /** It counts the script's cues from 0. */
  cue: Count,
  /** The room's time when the lecture reached that cue. */
  since: Count,
  /** Whether something that is not in the script has happened: a fault, or time that should have stood still. */
  isAstray: v.boolean(),
  /** Whether the room runs during this stop. Then pausing and resuming it changes nothing. */
  runsOn: v.optional(v.boolean()),
  /** The date of the lecturer's first press, in ms. */
  beganAt: v.optional(Count),
  /** Set while the lecturer looks back: the turn in which the lecture reached the stop on show. */
  lookingAt: v.optional(Count),
  /** The process whose owner is being asked to close its tab. */
  closing: v.optional(WireId),
  /** A process was opened in a small window for that, and has this id or a later one. */
  windowId: v.optional(WireId),
  /** Why the room could not take one of the last move's steps. */
  refusal: v.optional(AnyText),
  /** Tells the lecturer why stops were left out on the way here. */
  notice: v.optional(AnyText),
});
export type Place = v.InferOutput<typeof Place>;

export const FIRST_PLACE: Place = { turn: 0, cue: 0, since: 0, isAstray: false };
