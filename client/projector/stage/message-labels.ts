import { svg, type TemplateResult } from 'lit';
import { type Guide, kindOf, labelOf } from '../../../shared/algorithms/guide.ts';
import { t } from '../../common/language.ts';
import type { Arrow } from './arrows.ts';
import type { Drawing } from './drawing.ts';
import { type Box, type Canvas, contains, movedInto, overlap, type Point, xy } from './geometry.ts';
import type { Layout } from './layout.ts';
import { bodyBox, widthOf } from './words.ts';

const MAX_LABELS = 9;
const MAX_ALIKE = 2;
const MAX_BURSTS = 24;
const ARROWS_TRIED = 10;
const LINES_ON_STAGE = 18;
/** Searches are named only while the room is small and still has groups to merge. */
const MAX_WITH_SEARCH_NAMES = 9;

/** How far along the route, and how far to its side. Beside it, a name hides no arrow. */
const PLACES = [1, -1, 0, 2, -2, 3, -3].flatMap((aside) =>
  [0.5, 0.3, 0.7].map((along) => ({ along, aside })),
);

function burstsIn(arrows: readonly Arrow[], { layout }: Drawing): Map<string, Arrow[]> {
  const { guide } = layout.scene;
  const isLooking = layout.islands.length > 1 && arrows.every(({ looks }) => looks === 'routine');
  const namesSearch = isLooking && layout.spots.size <= MAX_WITH_SEARCH_NAMES;
  const bursts = new Map<string, Arrow[]>();
  for (const arrow of arrows) {
    const { kind, from, to, lost, message } = arrow.flight;
    const isBetweenGroups =
      layout.spots.get(arrow.to)?.seat.state?.coordinator !== from &&
      layout.spots.get(from)?.seat.state?.coordinator === from;
    if (arrow.looks === 'aside') continue;
    if (arrow.looks === 'routine' && (!namesSearch || lost || !isBetweenGroups)) continue;
    if (arrow.looks === 'faded' && arrows.some(({ looks }) => looks === 'plain')) continue;
    // A message to many is named once for its sender, and answers once for their receiver.
    const end =
      kindOf(guide, kind).role !== 'main' ? '' : to.length > 1 ? `from ${from}` : `to ${arrow.to}`;
    const key = `${labelOf(guide, kind, message).en} ${end}`;
    const burst = bursts.get(key) ?? [];
    bursts.set(key, burst);
    burst.push(arrow);
  }
  return bursts;
}

function weightOf([arrow]: Arrow[], guide: Guide): number {
  return arrow ? ['routine', 'minor', 'main'].indexOf(kindOf(guide, arrow.flight.kind).role) : 0;
}

/** Names each burst of messages once, in the freest place along it. */
export class MessageLabels {
  /** A name stays where it was put for as long as that place is free. */
  #chosen = new Map<string, number>();

  #shown: [Box, Arrow][] = [];

  arrowAt(point: Point): Arrow | undefined {
    return this.#shown.find(([box]) => contains(box, point))?.[1];
  }

  draw(arrows: readonly Arrow[], drawing: Drawing, canvas: Canvas): TemplateResult[] {
    const { guide } = drawing.layout.scene;
    this.#shown = [];
    const bursts = [...burstsIn(arrows, drawing)].sort(
      ([, one], [, other]) => weightOf(other, guide) - weightOf(one, guide),
    );
    const previous = this.#chosen;
    this.#chosen = new Map();
    if (bursts.length === 0) return [];

    const { layout, words, spots } = drawing;
    const bodies = [...layout.spots.values()]
      .filter(({ place }) => !layout.isCrowded || place === 'centre')
      .map((spot) => bodyBox(spots.at(spot.seat.id) ?? spot, spot));
    // Names shrink with the other words on a stage that is short, but not on one that is only full.
    const font = Math.max(layout.font, Math.min(canvas.font, canvas.height / LINES_ON_STAGE));
    const taken = [...words.taken];
    const named: string[] = [];
    const kinds = new Set<string>();
    // Long names soon make a pile, so there is room for fewer of them.
    let widthLeft = canvas.width;
    return bursts.slice(0, MAX_BURSTS).flatMap(([key, burst]) => {
      const { kind, message } = (burst[0] as Arrow).flight;
      const { role } = kindOf(guide, kind);
      const name = t(labelOf(guide, kind, message));
      const alike = named.filter((each) => each === name).length;
      if (alike >= MAX_ALIKE || named.length >= MAX_LABELS) return [];
      const size = { width: widthOf(name, font) + font, height: font * 1.5 };
      if (kinds.has(kind) && size.width > widthLeft) return [];
      const { box, anchor, arrow, choice, clash } = freestPlace(
        burst,
        size,
        { taken, bodies },
        layout,
        previous.get(key),
      );
      // The first of each kind is shown even in a tight spot, but no name ever covers a process.
      const mustBeFree = kinds.has(kind) || role === 'routine';
      if (clash === Number.POSITIVE_INFINITY || (clash > 0 && mustBeFree)) return [];
      named.push(name);
      kinds.add(kind);
      widthLeft -= size.width;
      taken.push(box);
      this.#chosen.set(key, choice);
      this.#shown.push([box, arrow]);
      return svg`<g class="message-label ${role}" transform="translate(${xy(box.x, box.y)})">
        <path d="M0 0L${xy(anchor.x - box.x, anchor.y - box.y)}" />
        <rect x=${-box.width / 2} y=${-box.height / 2} width=${box.width} height=${box.height} rx=${box.height / 2} />
        <text font-size=${font} y=${font * 0.35}>${name}</text></g>`;
    });
  }
}

interface LabelPlace {
  readonly box: Box;
  /** The point of the route that the name's stem leads to. */
  readonly anchor: Point;
  readonly arrow: Arrow;
  readonly choice: number;
  readonly clash: number;
}

function freestPlace(
  burst: readonly Arrow[],
  { width, height }: Pick<Box, 'width' | 'height'>,
  { taken, bodies }: Record<'taken' | 'bodies', readonly Box[]>,
  { spots, bounds }: Layout,
  previous = 0,
): LabelPlace {
  const tried = Math.min(ARROWS_TRIED, burst.length);
  const consider = (choice: number): LabelPlace => {
    const arrow = burst[Math.floor(((choice % tried) * burst.length) / tried)] as Arrow;
    const { route, reach } = arrow;
    const { along, aside } = PLACES[Math.floor(choice / tried)] ?? { along: 0.5, aside: 1 };
    const [at, heading] = [route.at(along * reach), route.heading(along * reach)];
    const clearance = (Math.abs(heading.y) * (width - height)) / 2 + height * 0.8;
    const offset = Math.sign(aside) * (clearance + (Math.abs(aside) - 1) * height);
    const wanted = { x: at.x + heading.y * offset, y: at.y - heading.x * offset, width, height };
    // A name stays on its sender's side of a wall, too.
    const box = movedInto(
      bounds,
      movedInto(spots.get(arrow.flight.from)?.region ?? bounds, wanted),
    );
    return {
      box,
      anchor: at,
      arrow,
      choice,
      clash: bodies.some((body) => overlap(box, body) > 0)
        ? Number.POSITIVE_INFINITY
        : taken.reduce((total, other) => total + overlap(box, other), 0),
    };
  };
  let best = consider(previous);
  for (let choice = 0; best.clash > 0 && choice < tried * PLACES.length; choice++) {
    const candidate = consider(choice);
    if (candidate.clash < best.clash * 0.8) best = candidate;
  }
  return best;
}
