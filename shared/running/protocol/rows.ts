// Nearly all traffic is reports, deliveries and acts. On the wire they are rows without field
// names, which halves their bytes and the hub's time in JSON. Everything else travels as it is.

import type { Body, Envelope } from '../../algorithms/contract.ts';
import { type Id, packInOrder, unpackIds } from '../../common/ids.ts';
import type { Act, Flight, RoomEvent } from '../room/events.ts';
import type { Delivery, Disclosure, Order, Report } from '../room/link.ts';
import type { Chunk } from './socket-events.ts';

/** What only a few reports carry. */
type Rare = Disclosure & Pick<Report, 'stored' | 'failed'>;

type EnvelopeRow = [to: Envelope['to'] | Id, message: Envelope['message']];
export type ReportRow = [
  id: number,
  at: number,
  after: number,
  reason: string,
  send: EnvelopeRow[],
  rare?: Rare,
];
export type OrderRow =
  Order | [n: number, from: number, to: Delivery['to'] | Id, message: Delivery['message']];
type FlightRow = [
  n: number,
  kind: string,
  to: IdsRow,
  due: number,
  lost?: Flight['lost'] | null,
  message?: Body | null,
  isCopy?: true,
];
type DisclosureRow = Omit<Disclosure, 'about'> & { readonly about?: IdsRow | undefined };
type ActRow = [
  t: number,
  id: Id,
  after: number,
  reason: string,
  sent: FlightRow[],
  rare: DisclosureRow,
];
/** The commonest act sends one routine message, which gets through, and discloses nothing. */
type PlainActRow = [
  t: number,
  id: Id,
  after: number,
  reason: string,
  n: number,
  kind: string,
  to: IdsRow,
  delay: number,
];
export type EventRow = RoomEvent | ActRow | PlainActRow;

// Most messages have one receiver, and JSON spends more time on a list than on the id in it.
const bare = <Ids extends readonly Id[] | string>(ids: Ids): Ids | Id =>
  ids.length === 1 && typeof ids[0] === 'number' ? ids[0] : ids;
const listed = <Ids>(row: Ids | Id): Ids | Id[] => (typeof row === 'number' ? [row] : row);

function disclosesNothing(decision: Disclosure): boolean {
  const { input, held, about, say, state, variables, timers, life, cause } = decision;
  return !(input || held || about || say || state || variables || timers || life || cause);
}

export function reportRow(report: Report): ReportRow {
  const { id, at, after, reason, send } = report;
  const rows = send.map(({ to, message }): EnvelopeRow => [bare(to), message]);
  if (disclosesNothing(report) && !report.stored && !report.failed)
    return [id, at, after, reason, rows];
  const { input, held, about, say, state, variables, timers, life, cause, stored, failed } = report;
  const rare = { input, held, about, say, state, variables, timers, life, cause, stored, failed };
  return [id, at, after, reason, rows, rare];
}

export function reportFrom([id, at, after, reason, rows, rare = {}]: ReportRow): Report {
  const send = rows.map(([to, message]) => ({ to: listed(to), message }));
  const { input, held, about, say, state, variables, timers, life, cause, stored, failed } = rare;
  return {
    id,
    at,
    after,
    reason,
    send,
    input,
    held,
    about,
    say,
    state,
    variables,
    timers,
    life,
    cause,
    stored,
    failed,
  };
}

export function orderRow(order: Order): OrderRow {
  return order.type === 'deliver' ? [order.n, order.from, bare(order.to), order.message] : order;
}

export function orderFrom(row: OrderRow): Order {
  if (!Array.isArray(row)) return row;
  const [n, from, to, message] = row;
  return { type: 'deliver', n, from, to: listed(to), message };
}

/** Long lists go as ranges, since a round of calls in a room of 1,000 names a million receivers. */
type IdsRow = readonly Id[] | string | Id;
const idsRow = (ids: readonly Id[]): IdsRow => (ids.length > 8 ? packInOrder(ids) : bare(ids));
const idsFrom = (row: IdsRow): readonly Id[] =>
  typeof row === 'string' ? unpackIds(row) : listed(row);

function flightRow({ n, kind, to: ids, due, lost, message, isCopy }: Flight): FlightRow {
  const to = idsRow(ids);
  if (isCopy) return [n, kind, to, due, lost ?? null, null, isCopy];
  if (message) return [n, kind, to, due, lost ?? null, message];
  return lost ? [n, kind, to, due, lost] : [n, kind, to, due];
}

export function eventRow(event: RoomEvent): EventRow {
  if (event.type !== 'acted') return event;
  const { t, id, after, reason, sent } = event;
  const only = sent.length === 1 ? sent[0] : undefined;
  if (only && !only.lost && !only.message && !only.isCopy && disclosesNothing(event))
    return [t, id, after, reason, only.n, only.kind, idsRow(only.to), only.due - t];
  const { input, held, say, state, variables, timers, life, cause } = event;
  const about = event.about && idsRow(event.about);
  const rare = { input, held, about, say, state, variables, timers, life, cause };
  return [t, id, after, reason, sent.map(flightRow), rare];
}

function eventFrom(row: EventRow): RoomEvent {
  if (!Array.isArray(row)) return row;
  if (row.length === 8) {
    const [t, id, after, reason, n, kind, to, delay] = row;
    return eventFrom([t, id, after, reason, [[n, kind, to, t + delay]], {}]);
  }
  const [t, id, after, reason, flights, rare] = row;
  const sent: Act['sent'] = flights.map(([n, kind, to, due, lost, message, isCopy]) => ({
    n,
    kind,
    to: idsFrom(to),
    due,
    lost: lost ?? undefined,
    isCopy,
    message: message ?? undefined,
  }));
  const about = rare.about === undefined ? undefined : idsFrom(rare.about);
  return { type: 'acted', t, id, after, reason, sent, ...rare, about };
}

export function eventsIn(chunk: Uint8Array): RoomEvent[] {
  return (JSON.parse(new TextDecoder().decode(chunk)) as EventRow[]).map(eventFrom);
}

const NEWLINE = 10;

/** Puts together the lines that a feed's chunks cut at any byte. `eventsIn` reads each line. */
export class FeedReader {
  readonly #unfinished = { present: new Uint8Array(), past: new Uint8Array() };

  linesIn({ part, isFirst, bytes }: Chunk): Uint8Array[] {
    const before = isFirst ? new Uint8Array() : this.#unfinished[part];
    let rest = new Uint8Array(before.length + bytes.byteLength);
    rest.set(before);
    // A browser is handed an ArrayBuffer.
    rest.set(new Uint8Array(bytes), before.length);
    const lines: Uint8Array[] = [];
    for (let end = rest.indexOf(NEWLINE, before.length); end >= 0; end = rest.indexOf(NEWLINE)) {
      lines.push(rest.subarray(0, end));
      rest = rest.subarray(end + 1);
    }
    this.#unfinished[part] = rest;
    return lines;
  }
}
