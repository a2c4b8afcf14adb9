// Everything that happens in a room is one of these events, live, simulated or recorded.

import * as v from 'valibot';
import type { Body } from '../../algorithms/contract.ts';
import { decimal, type Reader } from '../../common/schema.ts';
import { Count, WireId, WireIds, Word } from '../../common/wire.ts';
import type { Cause, Prompt } from './link.ts';
import { Place } from './place.ts';
import { ClassMarks, Totals } from './poll.ts';
import { isBody, isCause, isPrompt, isSentence } from './report-checks.ts';
import { BeliefSchema, SnapshotSchema, TimersSchema, VariablesSchema } from './snapshot.ts';
import { roomSteps, type Step } from './steps.ts';

const Loss = v.picklist(['chance', 'wall', 'cut', 'dead', 'overflow']);
export type Loss = v.InferOutput<typeof Loss>;

/** One message on its way to all the receivers that share its fate. */
const Flight = v.object({
  n: Count,
  kind: Word,
  to: WireIds,
  /** The network made it, by duplicating another. Nobody sent it, so no count includes it. */
  isCopy: v.optional(v.literal(true)),
  due: Count,
  lost: v.optional(Loss),
  /** Only the first flight of a message has it, and only if the message is not routine. */
  message: v.optional(v.custom<Body>(isBody)),
});
export type Flight = v.InferOutput<typeof Flight>;

const TakenStep = v.variant(
  'name',
  Object.entries(roomSteps(WireId)).map(([name, value]) =>
    v.object({ name: v.literal(name), value }),
  ),
) as Reader<Step>;

export const StoredText = v.object({ en: v.string(), es: v.string() });

const [t, id] = [Count, WireId];

export const RoomEvent = v.variant('type', [
  // One decision of one process. The optional fields are those of a `Disclosure`.
  v.object({
    type: v.literal('acted'),
    t,
    id,
    /** The last flight that the process had handled, or 0. It makes causality exact despite lag. */
    after: Count,
    input: v.optional(v.custom<Prompt>(isPrompt)),
    held: v.optional(VariablesSchema),
    reason: Word,
    about: v.optional(WireIds),
    say: v.optional(v.custom<string>(isSentence)),
    state: v.optional(BeliefSchema),
    variables: v.optional(VariablesSchema),
    timers: v.optional(TimersSchema),
    life: v.optional(Count),
    cause: v.optional(v.custom<Cause>(isCause)),
    sent: v.array(Flight),
  }),
  v.object({
    type: v.literal('lost'),
    t,
    ...v.pick(Flight, ['n', 'kind', 'to', 'isCopy']).entries,
    cause: Loss,
  }),
  v.object({ type: v.literal('step'), t, step: TakenStep }),
  v.object({
    type: v.literal('joined'),
    t,
    id,
    as: v.picklist(['starting', 'running', 'frozen', 'crashed', 'waiting']),
    isCounted: v.optional(v.literal(true)),
    isProgram: v.optional(v.literal(true)),
  }),
  v.object({
    type: v.literal('left'),
    t,
    id,
    cause: v.picklist(['closed', 'silent']),
    /** The seat does not keep what its process last reported. */
    dropsReports: v.optional(v.literal(true)),
  }),
  v.object({ type: v.literal('failed'), t, id }),
  v.object({ type: v.literal('restarted'), t, enrolled: WireIds, newcomers: WireIds }),
  v.object({ type: v.literal('forgot'), t, id }),
  v.object({ type: v.literal('held'), t }),
  v.object({ type: v.literal('lag'), t, topSpeed: decimal(0.1, 10) }),
  v.object({ type: v.literal('snapshot'), t, room: SnapshotSchema }),
  v.object({
    type: v.literal('voted'),
    t,
    votes: Count,
    totals: Totals,
    firstVote: v.optional(Totals),
    marks: v.optional(ClassMarks),
  }),
  v.object({ type: v.literal('cued'), t, place: Place }),
  // A lesson's own words.
  v.object({ type: v.literal('said'), t, text: StoredText }),
]);
export type RoomEvent = v.InferOutput<typeof RoomEvent>;
export type VoteCount = Omit<Extract<RoomEvent, { type: 'voted' }>, 'type' | 't'>;
export type Act = Extract<RoomEvent, { type: 'acted' }>;
