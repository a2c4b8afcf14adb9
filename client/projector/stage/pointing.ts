import type { Id } from '../../../shared/common/ids.ts';
import { type Point, xy } from './geometry.ts';
import type { Layout } from './layout.ts';

const DRAG_PX = 12;
const FINGER_PX = 14;

export function toggled(selection: ReadonlySet<Id>, id: Id): Id[] {
  return selection.has(id) ? [...selection].filter((each) => each !== id) : [...selection, id];
}

/** A press on the stage: a click on one process, or a loop drawn around several. */
export class Gesture {
  path: string;
  isLoop = false;

  constructor(readonly start: Point) {
    this.path = `M${xy(start.x, start.y)}`;
  }

  extend({ x, y }: Point): void {
    this.isLoop ||= Math.hypot(x - this.start.x, y - this.start.y) > DRAG_PX;
    this.path += `L${xy(x, y)}`;
  }

  /** The new selection. `loop` is the element that shows `path`. */
  finish(
    { spots }: Layout,
    loop: SVGGeometryElement,
    selection: ReadonlySet<Id>,
    adds: boolean,
  ): Id[] {
    const all = [...spots.values()];
    if (this.isLoop) {
      const inside = all.filter(({ x, y }) => loop.isPointInFill(new DOMPoint(x, y)));
      return [...(adds ? selection : []), ...inside.map(({ seat }) => seat.id)];
    }
    const gap = ({ x, y, width }: (typeof all)[number]): number =>
      Math.hypot(x - this.start.x, y - this.start.y) - width / 2;
    const [nearest] = all
      .filter((spot) => gap(spot) < FINGER_PX)
      .sort((one, other) => gap(one) - gap(other));
    if (!nearest) return [];
    return adds ? toggled(selection, nearest.seat.id) : [nearest.seat.id];
  }
}
