// Each side of a split network gets a part of the stage, with walls between.
import type { Box, Canvas, Point } from './geometry.ts';
import { sum } from './rows.ts';
import type { Scene } from './scene.ts';

const MAX_COLUMNS = 5;
/** In sizes of the page's text. Any narrower, and a column has no room for a label. */
const NARROWEST = 8;

/** The middle and the length of one of the parts of a length. */
function shareOf(length: number, weights: number[], index: number): [number, number] {
  const [unit, own] = [length / sum(weights), weights[index] ?? 0];
  return [unit * (sum(weights.slice(0, index)) + own / 2), unit * own];
}

export function regionsFor(sides: Scene['sides'], { width, height, font }: Canvas): Box[] {
  const weights = sides.map(({ islands }) =>
    Math.sqrt(2 + sum(islands.map(({ members }) => 1 + members.length))),
  );
  const narrowest = (width * Math.min(...weights)) / sum(weights);
  const isStacked = width < height || (sides.length <= MAX_COLUMNS && narrowest < NARROWEST * font);
  const lines = isStacked
    ? Math.min(sides.length, MAX_COLUMNS)
    : Math.ceil(sides.length / MAX_COLUMNS);
  const perLine = Math.ceil(sides.length / lines);
  const rows = Array.from({ length: Math.ceil(sides.length / perLine) }, (_, line) =>
    weights.slice(line * perLine, (line + 1) * perLine),
  );
  const lineWeights = rows.map((row) => Math.max(...row));
  return rows.flatMap((row, line) => {
    const [y, lineHeight] = shareOf(height, lineWeights, line);
    return row.map((_, column) => {
      const [x, columnWidth] = shareOf(width, row, column);
      return { x, y, width: columnWidth, height: lineHeight };
    });
  });
}

export function wallsAround({ x, y, width, height }: Box): [Point, Point][] {
  const corner = { x: x - width / 2, y: y - height / 2 };
  const walls: [Point, Point][] = [];
  if (corner.x > 1) walls.push([corner, { x: corner.x, y: corner.y + height }]);
  if (corner.y > 1) walls.push([corner, { x: corner.x + width, y: corner.y }]);
  return walls;
}
