// Arranges the islands of one side: in rows, or on a circle.
// Rows keep islands in a stable order, leave room for labels, and suit a wide screen.
// Circle packing does none of the three.

import type { IslandCell } from './cells.ts';
import { alongEllipse, type Box, overlap, type Point } from './geometry.ts';
import type { Island } from './island.ts';

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const heightOf = (row: IslandCell[]): number => Math.max(...row.map(({ height }) => height));
export const widthOf = (row: IslandCell[]): number => sum(row.map(({ width }) => width));

export function wrap(cells: readonly IslandCell[], width: number): IslandCell[][] {
  const rows: IslandCell[][] = [];
  let free = 0;
  for (const cell of cells) {
    if (cell.width > free) {
      rows.push([]);
      free = width;
    }
    rows.at(-1)?.push(cell);
    free -= cell.width;
  }
  return rows;
}

export function fits(rows: IslandCell[][], { width, height }: Box): boolean {
  return rows.every((row) => widthOf(row) <= width) && sum(rows.map(heightOf)) <= height;
}

/** The largest value up to `high` for which `isGood` holds. */
export function largest(low: number, high: number, isGood: (value: number) => boolean): number {
  let [good, bad] = [low, high];
  for (let tries = 0; tries < 9; tries++) {
    const middle = (good + bad) / 2;
    if (isGood(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** As few rows as the width allows, but filled evenly. */
export function balancedRows(cells: readonly IslandCell[], region: Box): IslandCell[][] {
  const count = wrap(cells, region.width).length;
  const spare = largest(0, region.width, (cut) => {
    const rows = wrap(cells, region.width - cut);
    return rows.length === count && fits(rows, region);
  });
  return wrap(cells, region.width - spare);
}

const MOST_ON_CIRCLE = 12;
const MOST_STRETCH = 2.2;

/** A few groups of one all write to each other. On a circle, no message passes through a third. */
export function suitsCircle(islands: readonly Island[]): boolean {
  const areAlone = islands.every(({ members }) => members.length === 0);
  return areAlone && islands.length > 2 && islands.length <= MOST_ON_CIRCLE;
}

/** The centre of each island, clockwise from the upper left, or null if they do not fit. */
export function onCircle(cells: readonly IslandCell[], region: Box): [IslandCell, Point][] | null {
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
