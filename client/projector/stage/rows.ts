// Rows keep islands in a stable order, leave room for labels, and suit a wide screen.
// Circle packing does none of the three.
import type { Cell } from './cells.ts';
import type { Box } from './geometry.ts';

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const heightOf = (row: Cell[]): number => Math.max(...row.map(({ height }) => height));
export const widthOf = (row: Cell[]): number => sum(row.map(({ width }) => width));

export function wrap(cells: readonly Cell[], width: number): Cell[][] {
  const rows: Cell[][] = [];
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

export function fits(rows: Cell[][], { width, height }: Box): boolean {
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
export function balancedRows(cells: readonly Cell[], region: Box): Cell[][] {
  const count = wrap(cells, region.width).length;
  const spare = largest(0, region.width, (cut) => {
    const rows = wrap(cells, region.width - cut);
    return rows.length === count && fits(rows, region);
  });
  return wrap(cells, region.width - spare);
}
