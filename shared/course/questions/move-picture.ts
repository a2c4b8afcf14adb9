// Chooses the processes that a move's picture shows, in one row that fits a phone.

import { labelOf } from '../../algorithms/guide.ts';
import type { Choice, MoveAction, Standpoint } from '../../algorithms/move.ts';
import { ascending, type Id, packIds, roundFrom } from '../../common/ids.ts';
import type { MovePicture, RowPlace } from '../../running/room/trace.ts';

const MAX_PLACES = 8;
/** The arrows of a ring take room too. */
const MAX_ON_RING = 6;

type Look = Omit<RowPlace, 'ids'>;

/** Joins neighbours with the same key into one place. A null key stands alone. */
function runsOf(row: readonly Id[], keyOf: (id: Id) => string | null): Id[][] {
  const runs: Id[][] = [];
  let last: string | null = null;
  for (const id of row) {
    const key = keyOf(id);
    if (key !== null && key === last) runs.at(-1)?.push(id);
    else runs.push([id]);
    last = key;
  }
  return runs;
}

/** A ring begins with the sender. A group stands together, between the lower and the higher ids. */
function inOrder(turn: Standpoint, shown: readonly Id[], fellows: ReadonlySet<Id>): Id[] {
  const { id, ids, guide } = turn.facts;
  if (guide.layout === 'ring') return roundFrom(ids, turn.from);
  const sideOf = (each: Id): number => (fellows.has(each) ? 0 : Math.sign(each - id));
  return ascending(new Set([...ids, ...shown])).sort((one, other) => sideOf(one) - sideOf(other));
}

export function pictureOf(
  turn: Standpoint,
  { received, coordinators = [] }: Choice,
  options: readonly { readonly deeds: readonly MoveAction[] }[],
): MovePicture {
  const { id, guide, cue, before, about, down } = turn.facts;
  const own = [id, turn.coordinator];
  const hasGroup = guide.layout === 'islands' && cue.type !== 'start';
  const fellows = new Set(hasGroup ? [...own, ...(before.roster ?? [])] : []);
  const senders = received?.from ?? (cue.type === 'message' ? [turn.from] : []);
  const lists = options.flatMap(({ deeds }) =>
    deeds.map(({ sends, becomes }) =>
      Array.isArray(sends?.to) ? sends.to : [becomes?.coordinator ?? id],
    ),
  );
  const row = inOrder(
    turn,
    [...own, ...fellows, ...senders, ...coordinators, ...about, ...lists.flat()],
    fellows,
  );

  const leaders = new Set([before.coordinator, ...coordinators]);
  const [sending, crashed] = [new Set(senders), new Set(down)];
  const lookOf = (ids: readonly Id[]): Look => ({
    leads: ids.every((each) => leaders.has(each)) || undefined,
    isDown: ids.every((each) => crashed.has(each)) || undefined,
    isFellow: ids.every((each) => fellows.has(each)) || undefined,
    sends: ids.some((each) => sending.has(each)) || undefined,
  });
  const named = new Set([
    ...own,
    ...[senders, ...lists].filter(({ length }) => length === 1).flat(),
  ]);
  // Ways to join neighbours, from the most detail to the least. The last leaves at most five places.
  const groupings = [
    (): null => null,
    (each: Id): string | null =>
      named.has(each)
        ? null
        : `${leaders.has(each)} ${sending.has(each)} ${crashed.has(each)} ${fellows.has(each)}`,
    (each: Id): string | null => (named.has(each) ? null : `${fellows.has(each)}`),
    (each: Id): string | null =>
      each === id ? null : `${fellows.has(each)} ${each === turn.from}`,
  ];
  const most = guide.layout === 'ring' ? MAX_ON_RING : MAX_PLACES;
  let runs: Id[][] = [];
  for (const keyOf of groupings) {
    runs = runsOf(row, keyOf);
    if (runs.length <= most) break;
  }

  const kind = received?.kind ?? turn.message.kind;
  return {
    row: runs.map((ids) => ({ ids: packIds(ids), ...lookOf(ids) })),
    isRing: guide.layout === 'ring',
    cue: senders.length > 0 ? 'message' : cue.type === 'timer' ? 'timer' : 'order',
    label:
      senders.length > 0 ? labelOf(guide, kind, received ? undefined : turn.message) : undefined,
  };
}
