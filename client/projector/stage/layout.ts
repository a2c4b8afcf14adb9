// Islands go in rows by coordinator, which keeps their order stable and suits a wide screen.
import type { Id } from '../../../shared/room/ids.ts';
import type { Box, Point } from './geometry.ts';
import type { Actor, Island, Scene } from './scene.ts';

export interface Canvas {
  readonly width: number;
  readonly height: number;
  /** The size of the page's text, in pixels. */
  readonly font: number;
}

export interface Spot extends Box {
  readonly actor: Actor;
  /** The part of the stage on its side of the walls. */
  readonly region: Box;
  readonly place: 'lone' | 'centre' | 'ring' | 'fallen';
}

export interface Shore extends Box {
  readonly key: string;
  readonly island: Island;
  readonly isLabelled: boolean;
}

export interface Layout {
  readonly spots: Map<Id, Spot>;
  readonly shores: Shore[];
  readonly walls: [Point, Point][];
  readonly fallenLabel: Point | null;
  /** A member's radius. */
  readonly radius: number;
  readonly font: number;
  /** Members are plain dots. */
  readonly isCrowded: boolean;
}

const MAX_WITH_IDS = 120;
const MAX_WITH_LONE_LABELS = 48;
const MAX_ON_ONE_RING = 32;
const MAX_COLUMNS = 5;
// These four are in units of zoom, which is a member's radius until that reaches its cap.
const INNER_RING = 4;
const SEAT_PITCH = 2.5;
const COORDINATOR = 1.25;
const LONE_ISLAND = 2.15;

interface Scale {
  readonly zoom: number;
  readonly radius: number;
  readonly font: number;
  readonly population: number;
}

interface Cell {
  readonly island: Island;
  readonly reach: number;
  readonly labelHeight: number;
  readonly width: number;
  readonly height: number;
}

/** The radius of each ring, and how many members sit on it. */
function ringsFor(members: number, population: number): [radius: number, seats: number][] {
  if (members <= MAX_ON_ONE_RING) {
    const inner = population > 12 ? INNER_RING - 0.7 : INNER_RING;
    return members === 0
      ? []
      : [[Math.max(inner, (members * SEAT_PITCH) / (2 * Math.PI)), members]];
  }
  const rings: [number, number][] = [];
  let capacity = 0;
  for (let radius = INNER_RING + 2; capacity < members; radius += SEAT_PITCH) {
    rings.push([radius, Math.floor((2 * Math.PI * radius) / SEAT_PITCH)]);
    capacity += rings.at(-1)?.[1] ?? 0;
  }
  return rings.map(([radius, seats]) => [radius, Math.ceil((seats * members) / capacity)]);
}

function cellFor(island: Island, { zoom, radius, font, population }: Scale): Cell {
  const outerRing = ringsFor(island.members.length, population).at(-1)?.[0];
  const reach = outerRing ? outerRing * zoom + 1.5 * radius : LONE_ISLAND * radius;
  const isLabelled = population <= MAX_WITH_LONE_LABELS || island.members.length > 3;
  const hasTwoLines = Boolean(outerRing || island.note);
  const labelHeight = isLabelled ? font * (hasTwoLines ? 2.5 : 1.35) : 0;
  const labelWidth = isLabelled ? font * (hasTwoLines ? 10 : 6.4) : 0;
  const gap = isLabelled ? font * 0.7 : radius * 0.3;
  const margin = outerRing ? radius : 0;
  return {
    island,
    reach,
    labelHeight,
    width: Math.max(2 * reach + gap + margin, labelWidth),
    height: 2 * reach + labelHeight + gap,
  };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const heightOf = (row: Cell[]): number => Math.max(...row.map(({ height }) => height));
const widthOf = (row: Cell[]): number => sum(row.map(({ width }) => width));

function wrap(cells: readonly Cell[], width: number): Cell[][] {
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

function fits(rows: Cell[][], { width, height }: Box): boolean {
  return rows.every((row) => widthOf(row) <= width) && sum(rows.map(heightOf)) <= height;
}

/** The largest value up to `high` for which `isGood` holds. */
function largest(low: number, high: number, isGood: (value: number) => boolean): number {
  let [good, bad] = [low, high];
  for (let tries = 0; tries < 9; tries++) {
    const middle = (good + bad) / 2;
    if (isGood(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** As few rows as the width allows, but filled evenly. */
function balancedRows(cells: readonly Cell[], region: Box): Cell[][] {
  const count = wrap(cells, region.width).length;
  const spare = largest(0, region.width, (cut) => {
    const rows = wrap(cells, region.width - cut);
    return rows.length === count && fits(rows, region);
  });
  return wrap(cells, region.width - spare);
}

function regionsFor(sides: Scene['sides'], width: number, height: number): Box[] {
  const lines =
    width < height ? Math.min(sides.length, MAX_COLUMNS) : Math.ceil(sides.length / MAX_COLUMNS);
  const perLine = Math.ceil(sides.length / lines);
  const lineHeight = height / Math.ceil(sides.length / perLine);
  const weights = sides.map((islands) =>
    Math.sqrt(2 + sum(islands.map(({ members }) => 1 + members.length))),
  );
  return weights.map((weight, index) => {
    const line = Math.floor(index / perLine);
    const unit = width / sum(weights.slice(line * perLine, (line + 1) * perLine));
    const x = unit * (sum(weights.slice(line * perLine, index)) + weight / 2);
    return { x, y: lineHeight * (line + 0.5), width: unit * weight, height: lineHeight };
  });
}

function wallsAround({ x, y, width, height }: Box): [Point, Point][] {
  const corner = { x: x - width / 2, y: y - height / 2 };
  const walls: [Point, Point][] = [];
  if (corner.x > 1) walls.push([corner, { x: corner.x, y: corner.y + height }]);
  if (corner.y > 1) walls.push([corner, { x: corner.x + width, y: corner.y }]);
  return walls;
}

function settle(
  layout: Layout,
  { island, reach, labelHeight }: Cell,
  { x, y }: Point,
  stretch: number,
  region: Box,
  scale: Scale,
): void {
  const { zoom, radius, population } = scale;
  const { centre, members, coordinator, side } = island;
  const put = (actor: Actor, at: Point, size: number, place: Spot['place']): void => {
    layout.spots.set(actor.id, { ...at, width: 2 * size, height: 2 * size, actor, region, place });
  };
  // An island that loses its coordinator keeps its key, so that it does not blink.
  const isTwin = layout.shores.at(-1)?.island.coordinator === coordinator;
  const key = `${coordinator} ${side} ${isTwin ? island.group : ''}`;
  layout.shores.push({
    key,
    island,
    x,
    y,
    width: 2 * reach * stretch,
    height: 2 * reach,
    isLabelled: labelHeight > 0,
  });

  const rings = ringsFor(members.length, population);
  const centreSize =
    radius * (rings.length > 1 ? Math.min(4.2, 1.8 + rings.length / 4) : COORDINATOR);
  if (centre) {
    put(centre, { x, y: y + radius * 0.25 }, centreSize, members.length > 0 ? 'centre' : 'lone');
  }
  let seated = 0;
  for (const [ring, capacity] of rings) {
    const guests = members.slice(seated, seated + capacity);
    seated += capacity;
    guests.forEach((actor, index) => {
      const turn = guests.length < 3 ? 0.44 + index / 2 : (index + 0.5) / guests.length - 0.25;
      const [across, down] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
      put(
        actor,
        { x: x + across * ring * zoom * stretch, y: y + down * ring * zoom },
        radius,
        'ring',
      );
    });
  }
}

function fill(layout: Layout, region: Box, cells: readonly Cell[], scale: Scale): void {
  const rows = balancedRows(cells, region);
  const gapY = (region.height - sum(rows.map(heightOf))) / (rows.length + 1);
  let top = region.y - region.height / 2 + gapY;
  for (const row of rows) {
    // Spare width stretches islands into ellipses, which gives their messages further to fly.
    const stretchable = sum(
      row.map(({ island, width }) => (island.members.length > 0 ? width : 0)),
    );
    const stretch = Math.max(
      1,
      Math.min(1.7, 1 + (0.8 * (region.width - widthOf(row))) / (stretchable || 1)),
    );
    const gapX = (region.width - widthOf(row) - stretchable * (stretch - 1)) / row.length;
    let left = region.x - region.width / 2 + gapX / 2;
    // A lone row zigzags, so that messages along it do not pass through the islands between.
    let sway = rows.length === 1 && row.length > 2 ? gapY / 2 : 0;
    for (const cell of row) {
      const own = cell.island.members.length > 0 ? stretch : 1;
      const centre = {
        x: left + (cell.width * own) / 2,
        y: top + sway + (heightOf(row) + cell.labelHeight) / 2,
      };
      settle(layout, cell, centre, own, region, scale);
      left += cell.width * own + gapX;
      sway = -sway;
    }
    top += heightOf(row) + gapY;
  }
}

export function layOut({ sides, fallen, population }: Scene, canvas: Canvas): Layout {
  const rowHeight = fallen.length > 0 ? canvas.font * 2.3 : 0;
  const regions = regionsFor(sides, canvas.width, canvas.height - rowHeight);
  const maxRadius = canvas.font * 1.9;
  const scaleAt = (zoom: number): Scale => {
    const radius = Math.min(zoom, maxRadius);
    const font = Math.min(canvas.font, Math.max(canvas.font * 0.66, radius * 1.4));
    return { zoom, radius, font, population };
  };
  const cellsAt = (side: number, scale: Scale): Cell[] =>
    sides[side]?.map((island) => cellFor(island, scale)) ?? [];
  const scale = scaleAt(
    largest(1, maxRadius * 1.4, (zoom) =>
      regions.every((region, side) =>
        fits(wrap(cellsAt(side, scaleAt(zoom)), region.width), region),
      ),
    ),
  );

  const floor = {
    x: canvas.width / 2,
    y: canvas.height - rowHeight / 2,
    width: canvas.width,
    height: rowHeight,
  };
  const layout: Layout = {
    spots: new Map(),
    shores: [],
    walls: regions.flatMap(wallsAround),
    fallenLabel: fallen.length > 0 ? { x: 0, y: floor.y } : null,
    radius: scale.radius,
    font: scale.font,
    isCrowded: population > MAX_WITH_IDS || scale.radius < 6,
  };
  for (const [side, region] of regions.entries()) fill(layout, region, cellsAt(side, scale), scale);

  const [size, indent] = [canvas.font * 1.9, canvas.font * 5.6];
  fallen
    .slice(-Math.max(1, Math.floor((canvas.width - indent) / (size * 1.2))))
    .forEach((actor, index) => {
      const x = indent + size * 1.2 * index;
      layout.spots.set(actor.id, {
        x,
        y: floor.y,
        width: size,
        height: size,
        actor,
        region: floor,
        place: 'fallen',
      });
    });
  return layout;
}
