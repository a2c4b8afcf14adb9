import { svg, type TemplateResult } from 'lit';
import { type Kind, MERGE_KINDS } from '../../../shared/algorithms/invitation-tuned/messages.ts';
import { KIND_NAMES } from '../../../shared/common/names.ts';
import { isRoutine } from '../../../shared/history/events.ts';
import { t } from '../../common/language.ts';
import type { Drawing } from './drawing.ts';
import { type Box, overlap, type Point, xy } from './geometry.ts';
import type { Canvas } from './layout.ts';
import type { Leg } from './traffic.ts';
import { bodyBox, widthOf } from './words.ts';

const MAX_LABELS = 5;
const LEGS_TRIED = 10;
/** Searches are named only while the room is small and still has groups to merge. */
const MAX_WITH_SEARCH_NAMES = 9;
const FANNING_OUT = new Set<Kind>(['invite', 'notify', 'ready']);
const MAIN = new Set<Kind>(MERGE_KINDS);

/** How far along the route, and how far to its side. Beside it, a name hides no arrow. */
const PLACES = [1, -1, 0, 2, -2].flatMap((aside) =>
  [0.5, 0.3, 0.7].map((along) => ({ along, aside })),
);

function burstsIn(legs: readonly Leg[], { layout }: Drawing): Map<string, Leg[]> {
  const isLooking = layout.islands.length > 1 && legs.every(({ trip }) => isRoutine(trip.kind));
  const namesSearch = isLooking && layout.spots.size <= MAX_WITH_SEARCH_NAMES;
  const bursts = new Map<string, Leg[]>();
  for (const leg of legs) {
    const { kind, from, lost } = leg.trip;
    if (isRoutine(kind) && (!namesSearch || lost || kind === 'i-am-here')) continue;
    const key = MAIN.has(kind) ? `${kind} ${FANNING_OUT.has(kind) ? from : leg.to}` : kind;
    const burst = bursts.get(key) ?? [];
    bursts.set(key, burst);
    burst.push(leg);
  }
  return bursts;
}

function weightOf([leg]: Leg[]): number {
  return leg && MAIN.has(leg.trip.kind) ? 2 : Number(leg && !isRoutine(leg.trip.kind));
}

/** Names each burst of messages once, in the freest place along it. */
export class MessageLabels {
  /** A name stays where it was put for as long as that place is free. */
  #chosen = new Map<string, number>();

  draw(legs: readonly Leg[], drawing: Drawing, canvas: Canvas): TemplateResult[] {
    const bursts = [...burstsIn(legs, drawing)].sort(
      ([, one], [, other]) => weightOf(other) - weightOf(one),
    );
    const previous = this.#chosen;
    this.#chosen = new Map();
    if (bursts.length === 0) return [];

    const { layout, words, spots } = drawing;
    const bodies = [...layout.spots.values()]
      .filter(({ place }) => !layout.isCrowded || place === 'centre')
      .map((spot) => bodyBox(spots.at(spot.actor.id) ?? spot, spot));
    const taken = [...words.taken, ...bodies];
    const named = new Set<Kind>();
    return bursts.slice(0, MAX_LABELS).flatMap(([key, burst]) => {
      const { kind } = (burst[0] as Leg).trip;
      const name = t(KIND_NAMES[kind]);
      const size = { width: widthOf(name, canvas.font) + canvas.font, height: canvas.font * 1.5 };
      const { box, anchor, choice, clash } = freestPlace(
        burst,
        size,
        taken,
        canvas,
        previous.get(key),
      );
      // The first of each kind is shown even in a tight spot. The rest only where there is room.
      if (clash > 0 && (named.has(kind) || isRoutine(kind))) return [];
      named.add(kind);
      // Thrice, because covering another name is worse than covering a rim.
      taken.push(box, box, box);
      this.#chosen.set(key, choice);
      const looks = MAIN.has(kind) ? 'main' : isRoutine(kind) ? 'routine' : '';
      return svg`<g class="message-label ${looks}" transform="translate(${xy(box.x, box.y)})">
        <path d="M0 0L${xy(anchor.x - box.x, anchor.y - box.y)}" />
        <rect x=${-box.width / 2} y=${-box.height / 2} width=${box.width} height=${box.height} rx=${box.height / 2} />
        <text dy=".35em">${name}</text></g>`;
    });
  }
}

interface Place {
  readonly box: Box;
  /** The point of the route that the name's stem leads to. */
  readonly anchor: Point;
  readonly choice: number;
  readonly clash: number;
}

function freestPlace(
  burst: readonly Leg[],
  { width, height }: Pick<Box, 'width' | 'height'>,
  taken: readonly Box[],
  canvas: Canvas,
  previous = 0,
): Place {
  const tried = Math.min(LEGS_TRIED, burst.length);
  const consider = (choice: number): Place => {
    const { route, reach } = burst[Math.floor(((choice % tried) * burst.length) / tried)] as Leg;
    const { along, aside } = PLACES[Math.floor(choice / tried)] ?? { along: 0.5, aside: 1 };
    const [at, heading] = [route.at(along * reach), route.heading(along * reach)];
    const clearance = (Math.abs(heading.y) * (width - height)) / 2 + height * 0.8;
    const offset = Math.sign(aside) * (clearance + (Math.abs(aside) - 1) * height);
    const x = Math.max(width / 2, Math.min(canvas.width - width / 2, at.x + heading.y * offset));
    const y = Math.max(height / 2, Math.min(canvas.height - height / 2, at.y - heading.x * offset));
    const box = { x, y, width, height };
    return {
      box,
      anchor: at,
      choice,
      clash: taken.reduce((total, other) => total + overlap(box, other), 0),
    };
  };
  let best = consider(previous);
  for (let choice = 0; best.clash > 0 && choice < tried * PLACES.length; choice++) {
    const candidate = consider(choice);
    if (candidate.clash < best.clash * 0.8) best = candidate;
  }
  return best;
}
