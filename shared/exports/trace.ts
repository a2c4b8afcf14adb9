// A run as arrows and marks on the processes' lifelines, for every kind of sequence diagram.
import type { Body } from '../algorithms/contract.ts';
import { type Guide, kindOf, labelOf } from '../algorithms/guide.ts';
import type { Id } from '../common/ids.ts';
import { inEachLanguage, type Text, text } from '../common/text.ts';
import { flightsOf, type RoomEvent } from '../room/events.ts';

export interface Arrow {
  readonly type: 'arrow';
  readonly t: number;
  readonly due: number;
  readonly from: Id;
  readonly to: Id;
  /** The number of its flight. */
  readonly n: number;
  readonly kind: string;
  readonly label: Text;
  readonly isRoutine: boolean;
  readonly message: Body | undefined;
  lost: 'on-the-way' | 'on-arrival' | null;
}

export interface Mark {
  readonly type: 'crash' | 'group' | 'freeze' | 'thaw';
  readonly t: number;
  readonly id: Id;
  readonly label: Text;
}

/** Something that concerns the whole room. */
export interface Banner {
  readonly type: 'banner';
  readonly t: number;
  readonly label: Text;
}

export type TraceItem = Arrow | Mark | Banner;

const MARK_LABELS = {
  crash: text('crashes', 'cae'),
  freeze: text('freezes', 'se congela'),
  thaw: text('thaws', 'se descongela'),
};

const BANNERS = {
  partition: text('network splits', 'la red se parte'),
  heal: text('network heals', 'la red se repara'),
};

export function marksIn(event: RoomEvent): (Mark | Banner)[] {
  const { t } = event;
  if (event.type === 'left' || event.type === 'failed')
    return [{ type: 'crash', t, id: event.id, label: MARK_LABELS.crash }];
  if (event.type !== 'step') return [];
  const { name, value } = event.step;
  if (name === 'partition' || name === 'heal') return [{ type: 'banner', t, label: BANNERS[name] }];
  if (name !== 'crash' && name !== 'freeze' && name !== 'thaw' && name !== 'remove') return [];
  const type = name === 'remove' ? 'crash' : name;
  return value.map((id) => ({ type, t, id, label: MARK_LABELS[type] }));
}

export function traceOf(
  events: Iterable<readonly [RoomEvent, Guide, number]>,
  withRoutine: boolean,
): TraceItem[] {
  const items: TraceItem[] = [];
  const arrowsOf = new Map<number, Arrow[]>();
  const groups = new Map<Id, string | null>();
  for (const [event, guide] of events) {
    if (event.type === 'lost') {
      const missed = new Set(event.to);
      for (const arrow of arrowsOf.get(event.n) ?? []) {
        if (missed.has(arrow.to)) arrow.lost = 'on-arrival';
      }
    } else if (event.type === 'acted') {
      const { t, id, state } = event;
      const leads = state?.coordinator === id ? (state.group ?? '♛') : null;
      if (leads && groups.get(id) !== leads)
        items.push({ type: 'group', t, id, label: inEachLanguage(() => leads) });
      if (state) groups.set(id, leads);
      for (const [{ n, kind, to: receivers, due, lost }, message] of flightsOf(event)) {
        const isRoutine = kindOf(guide, kind).role === 'routine';
        if (isRoutine && !withRoutine) continue;
        const label = labelOf(guide, kind, message);
        const arrows = receivers.map(
          (to): Arrow => ({
            type: 'arrow',
            t,
            due,
            from: id,
            to,
            n,
            kind,
            label,
            isRoutine,
            message,
            lost: lost ? 'on-the-way' : null,
          }),
        );
        arrowsOf.set(n, arrows);
        items.push(...arrows);
      }
    } else {
      items.push(...marksIn(event));
    }
  }
  return items;
}

export function idsOf(item: TraceItem): Id[] {
  if (item.type === 'banner') return [];
  return item.type === 'arrow' ? [item.from, item.to] : [item.id];
}
