import * as v from 'valibot';
import { MAX_ID, MAX_SEATS } from '../common/limits.ts';
import { decimal, list, type Reader, whole } from '../common/schema.ts';
import { Count, WireId, WireIds } from '../common/wire.ts';
import type { Opaque, Snapshot } from './events.ts';
import { changeSettings, DEFAULT_SETTINGS, SettingsChange } from './settings.ts';
import { AWAITABLE_KINDS } from './steps.ts';

/** The caller says how to read the parts that are opaque to a room. */
export function snapshotSchema<P extends Opaque>(
  state: Reader<P['state'] | null>,
  timers: Reader<P['timers'] | null>,
): Reader<Snapshot<P>> {
  const seat = v.object({
    id: WireId,
    connected: v.boolean(),
    alive: v.boolean(),
    frozen: v.boolean(),
    changedAt: Count,
    side: whole(0, MAX_SEATS),
    deafTo: WireIds,
    counter: Count,
    state,
    timers,
    timersAt: Count,
  });
  return v.object({
    identity: v.pipe(v.string(), v.maxLength(64)),
    settings: v.pipe(
      SettingsChange,
      v.transform((change) => changeSettings(DEFAULT_SETTINGS, change)),
    ),
    paused: v.boolean(),
    speed: decimal(0.1, 10),
    topSpeed: decimal(1, 10),
    until: v.nullable(v.picklist([...AWAITABLE_KINDS, 'notable'])),
    locked: v.boolean(),
    removed: list(WireId, 0, MAX_ID),
    nextId: whole(1, MAX_ID + 1),
    nextFlight: Count,
    seats: list(seat, 0, MAX_SEATS),
  });
}
