// The part of a run that a diagram shows.
import { isRoutine } from '../algorithms/guide.ts';
import { ascending, type Id } from '../common/ids.ts';
import { MAX_DELAY_MS } from '../common/limits.ts';
import { clockTime } from '../common/names.ts';
import { quote } from '../common/schema.ts';
import { Problem, text } from '../common/text.ts';
import type { History } from '../history/history.ts';
import { idsWhere, type World } from '../room/world.ts';
import { idsOf, type KindTest, Trace, type TraceItem } from './trace.ts';

/** Room times, both included. A message belongs to the time at which it was sent. */
export interface Period {
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  /** Leaves out the events from this number on, which may share the time `to`. */
  readonly count?: number | undefined;
}

export interface Choice extends Period {
  /** Whether to show each of these kinds. Of the others, all but the routine ones are shown. */
  readonly kinds?: ReadonlyMap<string, boolean> | undefined;
  /** Shows the routine ones too. */
  readonly routine?: boolean | undefined;
}

export interface Excerpt {
  readonly items: readonly TraceItem[];
  /** From left to right. */
  readonly lanes: readonly Id[];
  /** Those that were running at its beginning. */
  readonly running: ReadonlySet<Id>;
}

/** The longest that a question and its answer can take. */
const ROUND_TRIP_MS = 4 * MAX_DELAY_MS;

export function kindTest({ kinds, routine = false }: Choice): KindTest {
  return (kind, guide) => kinds?.get(kind) ?? (routine || !isRoutine(guide, kind));
}

/** A ring's neighbours stand side by side. */
export function inLaneOrder(ids: Iterable<Id>, { enrolled }: World, isRing: boolean): Id[] {
  const places = new Map(isRing ? enrolled.map((id, place) => [id, place]) : []);
  const placeOf = (id: Id): number => places.get(id) ?? places.size;
  return ascending(ids).sort((one, other) => placeOf(one) - placeOf(other));
}

export function excerptOf(history: History, choice: Choice): Excerpt {
  const { from = history.start, to = history.end, count = history.count } = choice;
  let first = history.segmentBefore(from).first;
  for (const { t } of history.events(first)) {
    if (t >= from) break;
    first++;
  }
  const trace = new Trace(history, first, Math.max(from, history.start), kindTest(choice));
  let isRing = history.guideAt(first).layout === 'ring';
  for (const [event, guide, index] of history.guidedEvents(first)) {
    if (event.t > to + ROUND_TRIP_MS) break;
    if (event.t > to || index >= count) trace.close();
    else isRing = guide.layout === 'ring';
    trace.read(event, guide);
  }

  // A tab that was closed long ago needs no lifeline, unless somebody still writes to it.
  const ids = new Set(idsWhere(trace.world, ({ connected, waiting }) => connected && !waiting));
  for (const item of trace.items) {
    if (item.type !== 'fate' || item.fate !== 'down') for (const id of idsOf(item)) ids.add(id);
  }
  const lanes = inLaneOrder(ids, trace.world, isRing);
  const items = within(trace.items, ids);
  // That the processes of a scenario start as it begins goes without saying.
  const [opening] = items;
  if (opening?.type !== 'fate' || opening.fate !== 'start' || opening.t > 0) {
    return { items, lanes, running: trace.running };
  }
  return { items: items.slice(1), lanes, running: new Set(opening.ids) };
}

/** The items as far as they concern these processes. */
export function within(items: readonly TraceItem[], ids: ReadonlySet<Id>): TraceItem[] {
  const isIn = (id: Id): boolean => ids.has(id);
  const kept: TraceItem[] = [];
  for (const item of items) {
    if (item.type === 'message') {
      const to = isIn(item.from) ? item.to.filter(isIn) : [];
      if (to.length > 0) kept.push({ ...item, to });
    } else if (item.type === 'fate') {
      if (item.ids.some(isIn)) kept.push({ ...item, ids: item.ids.filter(isIn) });
    } else if (item.type === 'banner' || isIn(item.id)) {
      kept.push(item);
    }
  }
  return kept;
}

/** Each election, from what caused it to its last change. */
export function electionsOf(history: History): Period[] {
  const ends = new Map<number, Period>();
  for (let count = history.segments[0].first; count <= history.count; count++) {
    const cost = history.costs.at(count);
    if (cost && cost.index === count - 1) {
      ends.set(cost.start, { from: cost.start, to: cost.lastChange, count });
    }
  }
  return [...ends.values()];
}

/** Refuses a period that is back to front, or outside the run. */
export function checkPeriod({ start, end }: History, { from = start, to = end }: Period): void {
  if (from <= to && from <= end && to >= start) return;
  const [asked, whole] = [[from, to].map(clockTime), [start, end].map(clockTime)];
  throw new Problem(
    text(
      `There is nothing from ${asked.join(' to ')}. The run lasts from ${whole.join(' to ')}.`,
      `No hay nada de ${asked.join(' a ')}. La ejecución va de ${whole.join(' a ')}.`,
    ),
  );
}

/**
 * Reads "1:05.3", "12.5s" or "500ms"; a bare number is in `unit`. Clocks show tenths of a second,
 * so an `end` written as a clock takes in the whole of its last tenth.
 */
export function readTime(input: string, edge: 'start' | 'end', unit: 'ms' | 's'): number {
  const parts = /^(?:(\d+):)?(\d+(?:[.,]\d+)?)\s*(ms|s)?$/.exec(input.trim().toLowerCase());
  const [, minutes, amount = '', named = minutes ? 's' : unit] = parts ?? [];
  // "4,000" is four thousand to some, and four to others.
  if (!parts || (named === 'ms' && (minutes || /\D/.test(amount)))) {
    throw new Problem(
      text(
        `${quote(input)} is not a time. Write 1:05.3, 12.5s or 500ms.`,
        `${quote(input)} no es un tiempo. Escribe 1:05.3, 12.5s o 500ms.`,
      ),
    );
  }
  const ms = Math.round(Number(amount.replace(',', '.')) * (named === 's' ? 1000 : 1));
  if (!minutes) return ms;
  return 60_000 * Number(minutes) + ms + (edge === 'end' && ms % 100 === 0 ? 99 : 0);
}
