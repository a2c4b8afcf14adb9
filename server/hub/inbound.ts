// Schemas for everything that reaches the hub.
import * as v from 'valibot';
import { MAX_PROCESSES, MAX_REPORTS_PER_FRAME, MAX_SEATS } from '../../shared/room/limits.ts';
import type { Body, HostHello, Report, WatcherHello } from '../../shared/room/link.ts';
import { isMapping, list, mapping, type Reader, whole } from '../../shared/room/schema.ts';
import { settingsEntries } from '../../shared/room/settings.ts';
import { snapshotSchema } from '../../shared/room/snapshot-schema.ts';
import { Count, isIdList, WireId, WireIds } from '../../shared/room/wire.ts';

const MAX_FIELDS = 12;
const MAX_WORD = 64;
/** Room for a roster with no two ids in a row. */
const MAX_STATE_TEXT = 8000;

/** The hub does not read what processes say, but makes sure that it is flat and small. */
function isFlat(input: unknown, maxText: number): boolean {
  if (!isMapping(input)) return false;
  let [fields, text, ids] = [0, 0, 0];
  for (const key in input) {
    const value = input[key];
    if (++fields > MAX_FIELDS || key.length > MAX_WORD) return false;
    if (typeof value === 'string') text += value.length;
    else if (isIdList(value)) ids += value.length;
    else if (typeof value !== 'number' && typeof value !== 'boolean') return false;
  }
  return text <= maxText && ids <= MAX_SEATS;
}

function isWord(input: unknown): boolean {
  return typeof input === 'string' && input.length <= MAX_WORD;
}

const Word = v.custom<string>(isWord);
const Fields = v.custom<object>((input) => isFlat(input, MAX_STATE_TEXT));
const Message = v.custom<Body>(
  (input) => isFlat(input, 4 * MAX_WORD) && isWord((input as Body).kind),
);
const Addressees = v.custom<Report['send'][number]['to']>(
  (to) => to === 'everyone' || isIdList(to),
);

export const Reports: Reader<Report[]> = list(
  v.object({
    id: WireId,
    at: Count,
    after: Count,
    reason: Word,
    notable: v.boolean(),
    about: v.optional(WireIds),
    counter: v.optional(Count),
    state: v.optional(Fields),
    timers: v.optional(Fields),
    send: v.array(v.object({ to: Addressees, message: Message })),
  }),
  1,
  MAX_REPORTS_PER_FRAME,
);

export const Key = v.pipe(v.string(), v.maxLength(200), v.regex(/^[!-~]+$/));

const Claim = v.object({
  id: WireId,
  token: v.pipe(v.string(), v.maxLength(200)),
  counter: Count,
  as: v.picklist(['copy', 'reload', 'running', 'crashed']),
});

export const Hello: Reader<HostHello | WatcherHello> = v.variant('role', [
  v.object({ role: v.literal('watcher'), after: v.optional(Word) }),
  v.object({
    role: v.literal('host'),
    processes: whole(1, MAX_PROCESSES),
    key: v.optional(Key),
    claims: list(Claim, 0, MAX_PROCESSES),
  }),
]);

export const NewRoom = mapping({
  code: v.optional(v.unknown()),
  key: v.optional(Key),
  ...settingsEntries,
  /** What a projector remembers of a room that a restarted hub has lost. */
  restore: v.optional(v.object({ time: Count, room: snapshotSchema(v.null(), v.null()) })),
});
export type NewRoom = v.InferOutput<typeof NewRoom>;
