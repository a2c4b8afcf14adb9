// Processes, groups and links as SVG shapes, for an exam question's figure and a move's picture.
import {
  arrowHead,
  type Colours,
  cross,
  crown,
  element,
  type Point,
  stroke,
  textWidth,
  write,
  xy,
} from './svg.ts';

export const RADIUS = 21;
const NAME_FONT = 17;

interface ProcessLook {
  readonly name: string;
  readonly leads?: boolean | undefined;
  readonly isDown?: boolean | undefined;
  /** It is the one that the question is about. */
  readonly standsOut?: boolean | undefined;
}

/** Half the width of its shape, which is a circle unless its name is long. */
export function reachOf(name: string): number {
  return Math.max(RADIUS, textWidth(name, NAME_FONT) / 2 + 4);
}

export function processShape(look: ProcessLook, [x, y]: Point, colours: Colours): string {
  const { name, leads, isDown, standsOut } = look;
  const reach = reachOf(name);
  const outline = isDown
    ? { stroke: colours.faint, 'stroke-dasharray': '4 3' }
    : { stroke: colours.ink, 'stroke-width': standsOut ? 4 : 1.5 };
  const body = { x: x - reach, y: y - RADIUS, width: 2 * reach, height: 2 * RADIUS, rx: RADIUS };
  return [
    element('rect', { ...body, fill: colours.paper, ...outline }),
    write([name], [x, y - 10], NAME_FONT, {
      fill: isDown ? colours.faint : colours.ink,
      'font-weight': 'bold',
    }),
    leads ? crown([x, y - RADIUS - 9], colours) : '',
    isDown ? cross([x + reach - 3, y - 18], 6, colours.danger) : '',
  ].join('');
}

export function groupShape(
  [x, y]: Point,
  width: number,
  height: number,
  { faint }: Colours,
): string {
  return element('rect', { x, y, width, height, rx: 14, fill: 'none', stroke: faint });
}

export function linkShape(from: Point, to: Point, colour: string): string {
  const head = element('path', { d: arrowHead(from, to), fill: colour });
  return stroke(`M${xy(from)}L${xy(to)}`, colour, 1.5) + head;
}
