// A few groups of one all write to each other. On a circle, no message passes through a third.
import type { Cell } from './cells.ts';
import { alongEllipse, type Box, overlap, type Point } from './geometry.ts';
import type { Island } from './island.ts';

const MOST_ON_CIRCLE = 12;
const MOST_STRETCH = 2.2;

export function suitsCircle(islands: readonly Island[]): boolean {
  const areAlone = islands.every(({ members }) => members.length === 0);
  return areAlone && islands.length > 2 && islands.length <= MOST_ON_CIRCLE;
}

/** The centre of each island, clockwise from the upper left, or null if they do not fit. */
export function onCircle(cells: readonly Cell[], region: Box): [Cell, Point][] | null {
  if (!suitsCircle(cells.map(({ island }) => island))) return null;
  const size = (side: 'width' | 'height'): number => Math.max(...cells.map((cell) => cell[side]));
  const [freeWidth, freeHeight] = [region.width - size('width'), region.height - size('height')];
  if (freeWidth <= 0 || freeHeight <= 0) return null;
  const shares = cells.map((_, index) => (index - 0.5) / cells.length);
  const points = alongEllipse(shares, Math.min(MOST_STRETCH, freeWidth / freeHeight));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const radius = Math.min(freeHeight / (bottom - top), freeWidth / 2 / Math.max(...xs));
  const boxes = cells.map(({ width, height }, index) => ({
    x: region.x + radius * (xs[index] ?? 0),
    y: region.y + radius * ((ys[index] ?? 0) - (top + bottom) / 2),
    // Round islands may stand closer than their boxes.
    width: width * 0.9,
    height: height * 0.9,
  }));
  const collides = boxes.some((box, index) =>
    boxes.slice(index + 1).some((other) => overlap(box, other) > 0),
  );
  if (collides) return null;
  return cells.map((cell, index) => {
    const { x, y } = boxes[index] as Box;
    return [cell, { x, y: y + cell.labelHeight / 2 }];
  });
}
