import * as v from 'valibot';
import { STATUSES } from '../algorithms/invitation-tuned/belief.ts';
import { KINDS } from '../algorithms/invitation-tuned/messages.ts';
import { TIMER_NAMES } from '../algorithms/invitation-tuned/outcome.ts';
import { REASONS } from '../algorithms/invitation-tuned/reasons.ts';
import { type GroupNumber, isGroupNumber } from '../algorithms/invitation-tuned/state.ts';
import { decimal, type Reader } from '../common/schema.ts';
import { Count, WireId, WireIds } from '../common/wire.ts';
import { LOSSES } from '../room/events.ts';
import { snapshotSchema } from '../room/snapshot-schema.ts';
import { MAX_TASK_LENGTH, ROOM_STEPS, type Step } from '../room/steps.ts';
import type { Event, Reported } from './events.ts';

const Belief = v.object({
  status: v.picklist(STATUSES),
  coordinator: WireId,
  group: v.custom<GroupNumber>(isGroupNumber),
  task: v.pipe(v.string(), v.maxLength(MAX_TASK_LENGTH)),
  roster: v.pipe(v.string(), v.regex(/^[\d,-]*$/)),
  doubting: v.boolean(),
  since: Count,
});

const Timers = v.record(v.picklist(TIMER_NAMES), Count);
const Loss = v.picklist(LOSSES);

const TakenStep = v.variant(
  'name',
  Object.entries(ROOM_STEPS).map(([name, value]) => v.object({ name: v.literal(name), value })),
) as Reader<Step>;

export const StoredText = v.object({ en: v.string(), es: v.string() });

/** One process that reports nonsense must not cost an onlooker the whole snapshot. */
const Snapshot = snapshotSchema<Reported>(
  v.fallback(v.nullable(Belief), null),
  v.fallback(v.nullable(Timers), null),
);

const t = Count;
const id = WireId;

export const EventSchema: Reader<Event> = v.variant('type', [
  v.object({
    type: v.literal('acted'),
    t,
    id,
    after: Count,
    reason: v.picklist([...REASONS, 'resumes']),
    about: v.optional(WireIds),
    counter: v.optional(Count),
    state: v.optional(Belief),
    timers: v.optional(Timers),
    sent: v.array(
      v.object({
        n: Count,
        kind: v.picklist(KINDS),
        to: WireIds,
        due: Count,
        lost: v.optional(Loss),
      }),
    ),
  }),
  v.object({ type: v.literal('lost'), t, n: Count, to: WireIds, cause: Loss }),
  v.object({ type: v.literal('step'), t, step: TakenStep }),
  v.object({ type: v.literal('joined'), t, id, alive: v.boolean(), resumed: v.boolean() }),
  v.object({ type: v.literal('left'), t, id, cause: v.picklist(['closed', 'silent']) }),
  v.object({ type: v.literal('forgot'), t, id }),
  v.object({ type: v.literal('held'), t }),
  v.object({ type: v.literal('lag'), t, topSpeed: decimal(1, 10) }),
  v.object({ type: v.literal('snapshot'), t, room: Snapshot }),
  v.object({ type: v.literal('said'), t, text: StoredText }),
]);
