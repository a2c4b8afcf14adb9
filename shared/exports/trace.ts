// A run as arrows and marks on the processes' lifelines, for every kind of sequence diagram.
import type { Kind } from '../algorithms/invitation-tuned/messages.ts';
import type { Id } from '../common/ids.ts';
import { inEachLanguage, type Text, text } from '../common/text.ts';
import { type Event, isRoutine } from '../history/events.ts';

export interface Arrow {
  readonly type: 'arrow';
  readonly t: number;
  readonly due: number;
  readonly from: Id;
  readonly to: Id;
  readonly kind: Kind;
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

export function marksIn(event: Event): (Mark | Banner)[] {
  const { t } = event;
  if (event.type === 'left') return [{ type: 'crash', t, id: event.id, label: MARK_LABELS.crash }];
  if (event.type !== 'step') return [];
  const { name, value } = event.step;
  if (name === 'partition' || name === 'heal') return [{ type: 'banner', t, label: BANNERS[name] }];
  if (name !== 'crash' && name !== 'freeze' && name !== 'thaw' && name !== 'remove') return [];
  const type = name === 'remove' ? 'crash' : name;
  return value.map((id) => ({ type, t, id, label: MARK_LABELS[type] }));
}

export function traceOf(events: Iterable<Event>, withRoutine: boolean): TraceItem[] {
  const items: TraceItem[] = [];
  const arrowsOf = new Map<number, Arrow[]>();
  const groups = new Map<Id, string>();
  for (const event of events) {
    if (event.type === 'lost') {
      const missed = new Set(event.to);
      for (const arrow of arrowsOf.get(event.n) ?? []) {
        if (missed.has(arrow.to)) arrow.lost = 'on-arrival';
      }
    } else if (event.type === 'acted') {
      const { t, id, state } = event;
      if (state?.coordinator === id && groups.get(id) !== state.group) {
        items.push({ type: 'group', t, id, label: inEachLanguage(() => state.group) });
        groups.set(id, state.group);
      }
      for (const { n, kind, to: receivers, due, lost } of event.sent) {
        if (isRoutine(kind) && !withRoutine) continue;
        const arrows = receivers.map(
          (to): Arrow => ({
            type: 'arrow',
            t,
            due,
            from: id,
            to,
            kind,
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
