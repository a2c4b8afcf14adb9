// The space-time diagram as SVG markup, for the side panel and for export.
import { escapeUTF8 as escapeXml } from 'entities/escape';
import type { Id } from '../common/ids.ts';
import { clockTime } from '../common/names.ts';
import { type Language, plainLine } from '../common/text.ts';
import { type Arrow, idsOf, type TraceItem } from './trace.ts';

export interface DiagramOptions {
  readonly lanes: readonly Id[];
  readonly language: Language;
  readonly width: number;
  /** If given, the oldest items give way. Otherwise the diagram grows as tall as it needs. */
  readonly height?: number;
  /** Messages still in flight are drawn only this far. */
  readonly now: number;
  readonly title?: string;
}

const FONT = 15;
const LEFT = 62;
const RIGHT = 26;
const ROW = 24;
const PX_PER_MS = 0.1;
const TALLEST_GAP = 50;
// The page's stylesheet gives these variables; an exported file takes the second value.
const INK = 'var(--ink,#14213d)';
const FAINT = 'var(--muted,#566079)';
const PAPER = 'var(--card,#fff)';
const DANGER = 'var(--danger,#b3261e)';

/** Time runs down the page, with long silences cut short. */
function timeScale(items: readonly TraceItem[], top: number, height?: number): Map<number, number> {
  const moments = items.flatMap((item) => (item.type === 'arrow' ? [item.t, item.due] : [item.t]));
  const times = [...new Set(moments)].sort((one, other) => one - other);
  let y = top;
  const ys = times.map((time, index) => {
    y += Math.min(TALLEST_GAP, 2 + (time - (times[index - 1] ?? time)) * PX_PER_MS);
    return y;
  });
  const overflow = Math.max(0, y + ROW - (height ?? Number.POSITIVE_INFINITY));
  const rows = times.map((time, index): [number, number] => [time, (ys[index] ?? 0) - overflow]);
  return new Map(rows.filter(([, rowY]) => rowY >= top));
}

function label(x: number, y: number, words: string, attributes = '', fill = INK): string {
  const style = `fill:${fill};stroke:${PAPER};stroke-width:7px;stroke-linejoin:round;paint-order:stroke`;
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" style="${style}" ${attributes}>${escapeXml(plainLine(words))}</text>`;
}

function stroke(path: string, colour: string, width: number, attributes = ''): string {
  return `<path d="${path}" style="stroke:${colour};fill:none" stroke-width="${width}" stroke-linecap="round" ${attributes}/>`;
}

function cross(x: number, y: number, size: number): string {
  const path = `M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`;
  return stroke(path, DANGER, size / 2);
}

type Point = readonly [x: number, y: number];

function arrowShape(arrow: Arrow, [x1, y1]: Point, [x2, y2]: Point, now: number): string {
  const reach = arrow.lost === 'on-the-way' ? 0.5 : 1;
  const flown = now >= arrow.due ? 1 : (now - arrow.t) / (arrow.due - arrow.t);
  const part = Math.max(0.1, Math.min(reach, flown));
  const [x, y] = [Math.round(x1 + (x2 - x1) * part), Math.round(y1 + (y2 - y1) * part)];
  const [colour, width] = arrow.isRoutine ? [FAINT, 0.6] : [INK, 1.6];
  const line = `M${Math.round(x1)} ${Math.round(y1)}L${x} ${y}`;
  if (arrow.lost && flown >= reach) {
    return stroke(line, colour, width, 'stroke-dasharray="4 4"') + cross(x, y, 4);
  }
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const barb = (turn: number): string =>
    `M${x} ${y}l${(-8 * Math.cos(angle + turn)).toFixed(1)} ${(-8 * Math.sin(angle + turn)).toFixed(1)}`;
  const ahead = part < reach ? stroke(`M${x} ${y}L${x2} ${Math.round(y2)}`, FAINT, 0.4) : '';
  return ahead + stroke(line + barb(0.45) + barb(-0.45), colour, width);
}

/** Places each name in the first free spot among those offered, or leaves it out. */
class Labels {
  readonly markup: string[] = [];
  readonly #rows = new Map<number, [left: number, right: number, y: number][]>();

  constructor(private readonly width: number) {}

  place(words: string, spots: readonly Point[], fill = INK): boolean {
    const half = words.length * FONT * 0.27 + 3;
    for (const [wanted, y] of spots) {
      const x = Math.max(LEFT - 10 + half, Math.min(this.width - half, wanted));
      const row = Math.round(y / FONT);
      const near = [row - 1, row, row + 1].flatMap((each) => this.#rows.get(each) ?? []);
      if (
        near.some(
          ([left, right, top]) => x + half > left && x - half < right && Math.abs(top - y) < FONT,
        )
      )
        continue;
      this.#rows.set(row, [...(this.#rows.get(row) ?? []), [x - half, x + half, y]]);
      this.markup.push(label(x, y + 5, words, '', fill));
      return true;
    }
    return false;
  }
}

export function* drawDiagram(
  all: readonly TraceItem[],
  options: DiagramOptions,
): Generator<string> {
  const { lanes, language, width, now, title } = options;
  const pitch = (width - LEFT - RIGHT) / Math.max(1, lanes.length);
  const laneX = new Map(lanes.map((id, index) => [id, Math.round(LEFT + pitch * (index + 0.5))]));
  const items = all.filter((item) => idsOf(item).every((id) => laneX.has(id)));
  const head = title ? 62 : 20;
  const timeY = timeScale(items, head + ROW, options.height);
  const height = options.height ?? ([...timeY.values()].at(-1) ?? head) + 2 * ROW;

  yield `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${Math.ceil(height)}" font-family="system-ui,sans-serif" font-size="${FONT}" text-anchor="middle">\n`;
  yield `<rect width="100%" height="100%" style="fill:${PAPER}"/>\n`;
  if (title) {
    yield `${label(12, 28, title, 'font-size="20" font-weight="700" text-anchor="start"')}\n`;
  }
  for (const [id, x] of laneX) {
    yield stroke(`M${x} ${head + 8}V${height}`, FAINT, 2, 'opacity=".35"');
    yield `${label(x, head, String(id), 'font-size="18" font-weight="700"')}\n`;
  }

  const labels = new Labels(width);
  const lastNamedAt = new Map<string, number>();
  let lastStamp = 0;
  for (const item of items) {
    const y = timeY.get(item.t);
    if (y === undefined) continue;
    if (y - lastStamp > ROW) {
      lastStamp = y;
      yield label(2, y + 4, clockTime(item.t), 'font-size="12" text-anchor="start"', FAINT);
    }
    if (item.type === 'arrow') {
      const [x1, x2, y2] = [
        laneX.get(item.from) ?? 0,
        laneX.get(item.to) ?? 0,
        timeY.get(item.due) ?? y,
      ];
      yield `${arrowShape(item, [x1, y], [x2, y2], now)}\n`;
      const isNewBurst = y - (lastNamedAt.get(item.kind) ?? -ROW) > ROW;
      const spots = [0.5, 0.75, 0.3].map(
        (part): Point => [x1 + (x2 - x1) * part, y + (y2 - y) * part],
      );
      const name = item.label[language];
      if (isNewBurst && labels.place(name, spots, item.isRoutine ? FAINT : INK)) {
        lastNamedAt.set(item.kind, y);
      }
    } else if (item.type === 'banner') {
      yield stroke(`M${LEFT} ${y}H${width}`, DANGER, 1.5, 'stroke-dasharray="8 6"');
      labels.place(item.label[language], [[(width + LEFT) / 2, y]], DANGER);
    } else {
      const x = laneX.get(item.id) ?? 0;
      yield item.type === 'crash' ? cross(x, y, 8) : stroke(`M${x} ${y}h0`, FAINT, 9);
      const isGroup = item.type === 'group';
      labels.place(item.label[language], [[x, y - (isGroup ? 13 : 18)]], isGroup ? FAINT : DANGER);
    }
  }
  yield* labels.markup;
  yield '\n</svg>\n';
}
