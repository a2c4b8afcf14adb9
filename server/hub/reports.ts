// What a device may report, and what that costs it.

import { MAX_REPORTS_PER_FRAME, MAX_ROSTER_TEXT, MAX_SEATS } from '../../shared/common/limits.ts';
import { isMapping } from '../../shared/common/schema.ts';
import { Problem, text } from '../../shared/common/text.ts';
import { isCount, isId, isIdList } from '../../shared/common/wire.ts';
import { type ReportRow, reportFrom } from '../../shared/protocol/rows.ts';
import type { Seat } from '../../shared/room/events.ts';
import { idsInside } from '../../shared/room/in-flight.ts';
import type { Report } from '../../shared/room/link.ts';

const MAX_FIELDS = 12;
const MAX_WORD = 64;
const MAX_STATE_TEXT = MAX_ROSTER_TEXT + 4 * MAX_WORD;
/** As written in a snapshot, where one character may take six bytes. */
const MAX_KEPT_BYTES = MAX_ROSTER_TEXT + 2500;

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

function isEnvelope(input: unknown): boolean {
  if (!isMapping(input) || !isMapping(input.message)) return false;
  const { to, message } = input;
  return (
    (to === 'everyone' || isIdList(to)) && isWord(message.kind) && isFlat(message, 4 * MAX_WORD)
  );
}

/** Plain tests, because a schema library's copying took a tenth of a saturated hub's time. */
const SCHEMA = Object.entries({
  id: isId,
  at: isCount,
  after: isCount,
  reason: isWord,
  notable: (value) => value === undefined || value === true,
  about: (value) => value === undefined || isIdList(value),
  counter: (value) => value === undefined || isCount(value),
  state: (value) => value === undefined || isFlat(value, MAX_STATE_TEXT),
  timers: (value) => value === undefined || isFlat(value, 0),
  send: (value) => Array.isArray(value) && value.every(isEnvelope),
} satisfies Record<keyof Report, (value: unknown) => boolean>);

function malformed(field: string): Problem {
  return new Problem(
    text(
      `"${field}" is malformed or too large.`,
      `"${field}" está mal formado o es demasiado grande.`,
    ),
  );
}

/** The size of what a seat keeps from a report, and repeats in every snapshot. */
export function keptBytes({ state, timers }: Report | Seat): number {
  return state || timers ? Buffer.byteLength(JSON.stringify([state, timers])) : 0;
}

function readReport(row: unknown): Report {
  const hasShape =
    Array.isArray(row) && Array.isArray(row[4]) && row[4].every(Array.isArray) && isMapping(row[5]);
  if (!hasShape) throw malformed('report');
  const report = reportFrom(row as ReportRow);
  for (const [field, isValid] of SCHEMA) {
    if (!isValid(report[field as keyof Report])) throw malformed(field);
  }
  if (keptBytes(report) > MAX_KEPT_BYTES) throw malformed('state');
  return report;
}

export function readReports(input: unknown): Report[] {
  if (!Array.isArray(input) || input.length > MAX_REPORTS_PER_FRAME) throw malformed('reports');
  return input.map(readReport);
}

/** On top of its bytes, a plain report costs 1. One that makes the hub write more costs more. */
export function costOf({ send, about }: Report, population: number): number {
  let cost = 1 + (about?.length ?? 0) / 100;
  for (const { to, message } of send) {
    const receivers = to === 'everyone' ? population : to.length;
    const ids = idsInside(message);
    cost += 0.1 + ids / 100 + (receivers * (1 + ids / 100)) / 20;
  }
  return cost;
}
