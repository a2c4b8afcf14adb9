// How much room an island needs.
import type { Island } from './island.ts';

const MAX_ON_ONE_RING = 32;
/** In a fuller room a circle stands closer, to keep its ids readable from the back row. */
const MAX_ON_WIDE_RING = 22;
const CROWD = 100;
// These six are in units of `zoom`. That equals a member's radius, but goes on growing once the radius is at its largest.
const INNER_RING = 4;
const SMALLEST_CIRCLE = 2.8;
const SEAT_PITCH = 2.5;
const RING_PITCH = 3.6;
const TIGHT_RING_PITCH = 2.8;
const LONE_ISLAND = 2.15;

export interface Scale {
  readonly zoom: number;
  readonly radius: number;
  readonly font: number;
  readonly population: number;
  /** Only an island with at least this many members has a label. */
  readonly labelledFrom: number;
}

export interface IslandCell {
  readonly island: Island;
  readonly reach: number;
  readonly labelHeight: number;
  readonly width: number;
  readonly height: number;
}

/** The radius of each ring, and how many members sit on it. */
export function ringsFor(
  { kind, members: { length: members } }: Island,
  population: number,
): [radius: number, places: number][] {
  if (members === 0 || (members === 1 && kind !== 'group')) return members ? [[0, 1]] : [];
  // On a circle, neighbours need room between them for their messages.
  if (kind === 'circle') {
    const pitch = population > MAX_ON_WIDE_RING ? TIGHT_RING_PITCH : RING_PITCH;
    return [
      [Math.max(Math.min(members, SMALLEST_CIRCLE), (members * pitch) / (2 * Math.PI)), members],
    ];
  }
  if (members <= MAX_ON_ONE_RING) {
    const inner = population > 12 ? INNER_RING - 0.4 : INNER_RING;
    return [[Math.max(inner, (members * SEAT_PITCH) / (2 * Math.PI)), members]];
  }
  const rings: [number, number][] = [];
  let capacity = 0;
  for (let radius = INNER_RING + 2; capacity < members; radius += SEAT_PITCH) {
    rings.push([radius, Math.floor((2 * Math.PI * radius) / SEAT_PITCH)]);
    capacity += rings.at(-1)?.[1] ?? 0;
  }
  return rings.map(([radius, places]) => [radius, Math.ceil((places * members) / capacity)]);
}

export function cellFor(island: Island, scale: Scale): IslandCell {
  const { zoom, radius, font, population, labelledFrom } = scale;
  const { kind, members } = island;
  const outerRing = ringsFor(island, population).at(-1)?.[0];
  // A term must have room, and so must a crown among dots. Other words can go inside.
  const hasTerms = members.some(({ state }) => state?.term !== undefined);
  const needsRoom = members.length > CROWD || (hasTerms && population <= MAX_ON_WIDE_RING);
  const forWords = kind !== 'circle' ? 0 : needsRoom ? font : Math.min(font, radius / 2);
  const reach = (outerRing ? outerRing * zoom + 1.5 * radius : LONE_ISLAND * radius) + forWords;
  const isLabelled = members.length >= labelledFrom;
  const hasTwoLines = Boolean(outerRing || island.note || kind !== 'group');
  const labelHeight = isLabelled ? font * (hasTwoLines ? 2.5 : 1.35) : 0;
  // One line has room for the ten signs of "Group 23.9", and widens for any more.
  const signs = Math.max(island.name.en.length, island.name.es.length);
  const labelWidth = isLabelled
    ? font * (hasTwoLines ? 11.5 : 6.4 + 0.8 * Math.max(0, signs - 10))
    : 0;
  const gap = isLabelled ? font * 0.7 : radius * 0.3;
  const margin = outerRing && kind !== 'circle' ? radius : 0;
  return {
    island,
    reach,
    labelHeight,
    width: Math.max(2 * reach + gap + margin, labelWidth),
    height: 2 * reach + labelHeight + gap,
  };
}
