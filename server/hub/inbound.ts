// Schemas for greetings and requests. reports.ts has the rest of what reaches the hub.
import * as v from 'valibot';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { MAX_PASSWORD_LENGTH, MAX_PROCESSES } from '../../shared/common/limits.ts';
import { list, mapping, type Reader, whole } from '../../shared/common/schema.ts';
import { Count, WireId } from '../../shared/common/wire.ts';
import {
  CLAIMS,
  type HostHello,
  WAYS,
  type WatcherHello,
} from '../../shared/running/protocol/socket-events.ts';
import type { Storage, Stored } from '../../shared/running/room/link.ts';
import { Place } from '../../shared/running/room/place.ts';
import { AnyText } from '../../shared/running/room/question.ts';
import { isStored } from '../../shared/running/room/report-checks.ts';
import { settingsEntries } from '../../shared/running/room/settings.ts';
import { SeatLimit } from '../../shared/running/room/steps.ts';
import { Traces } from '../../shared/running/room/trace.ts';

export const Key = v.pipe(v.string(), v.maxLength(200), v.regex(/^[!-~]+$/));

export const Voter = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const SeatStorage: Reader<Storage> = v.record(
  v.picklist(ALGORITHM_NAMES),
  v.custom<Stored>(isStored),
);

const Claim = v.object({
  id: WireId,
  token: v.pipe(v.string(), v.maxLength(200)),
  storage: SeatStorage,
  as: v.picklist(CLAIMS),
  generation: v.optional(Count),
  heardUntil: v.optional(Count),
});

export const Hello: Reader<HostHello | WatcherHello> = v.variant('role', [
  v.object({
    role: v.literal('watcher'),
    key: v.optional(Key),
    after: v.optional(v.string()),
    voter: v.optional(Voter),
  }),
  v.object({
    role: v.literal('host'),
    processes: whole(1, MAX_PROCESSES),
    key: v.optional(Key),
    voter: v.optional(Voter),
    isProgram: v.optional(v.boolean()),
    wantsAnother: v.optional(v.boolean()),
    claims: list(Claim, 0, MAX_PROCESSES),
  }),
]);

export const NewRoom = mapping({
  code: v.optional(v.unknown()),
  key: v.optional(Key),
  ...settingsEntries,
  seats: v.optional(SeatLimit),
  password: v.optional(v.pipe(v.string(), v.maxLength(MAX_PASSWORD_LENGTH))),
  /** With its key, replaces the room that has this code. */
  afresh: v.optional(v.boolean()),
});
export type NewRoom = v.InferOutput<typeof NewRoom>;

export const Way = v.nullable(v.picklist(WAYS));
export const WayIn = mapping({ way: Way });

export const Newcomer = mapping({ voter: Voter });

/** "Your move", as the presenter's page has made it. */
export const TraceQuestion = mapping({ text: AnyText, traces: Traces });

export const NewLecture = mapping({ script: v.unknown() });

export const MoveRequest = mapping({ to: Place, steps: list(v.unknown(), 0, 100) });
