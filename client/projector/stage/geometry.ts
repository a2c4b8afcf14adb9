export interface Position {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Position {
  readonly width: number;
  readonly height: number;
}

export interface Canvas {
  readonly width: number;
  readonly height: number;
  /** The size of the page's text, in pixels. */
  readonly font: number;
}

/** The area that two boxes share. */
export function overlap(one: Box, other: Box): number {
  const across = (one.width + other.width) / 2 - Math.abs(one.x - other.x);
  const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y);
  if (across <= 0 || down <= 0) return 0;
  return Math.min(across, one.width, other.width) * Math.min(down, one.height, other.height);
}

export function contains(box: Box, { x, y }: Position, margin = 0): boolean {
  return (
    Math.abs(x - box.x) <= box.width / 2 - margin && Math.abs(y - box.y) <= box.height / 2 - margin
  );
}

export function grown(box: Box, margin: number): Box {
  return { ...box, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

export function movedInto(outer: Box, box: Box): Box {
  const within = (value: number, middle: number, slack: number): number =>
    Math.max(middle - slack / 2, Math.min(middle + slack / 2, value));
  return {
    ...box,
    x: within(box.x, outer.x, outer.width - box.width),
    y: within(box.y, outer.y, outer.height - box.height),
  };
}

/** A point as path data. Tenths are smooth enough, and far quicker to write than 17 digits. */
export function xy(x: number, y: number): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

/** Where a parabola's control point is, in shares of the straight way: along it, and to its side. */
export interface Bend {
  readonly along: number;
  readonly aside: number;
}

/** A curve from the rim of one process to the rim of another. */
export class Route {
  readonly #start: Position;
  readonly #control: Position;
  readonly #end: Position;
  readonly length: number;

  /** It is part of a parabola between their centres. */
  constructor(from: Box, to: Box, { along, aside }: Bend) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const control = { x: from.x + dx * along + dy * aside, y: from.y + dy * along - dx * aside };
    const rim = ({ x, y, width }: Box): number =>
      Math.min(0.48, (width * 0.3) / Math.hypot(control.x - x, control.y - y));
    const [first, last] = [rim(from), 1 - rim(to)];
    const blend = (one: number, other: number): Position => {
      const [a, c] = [(1 - one) * (1 - other), one * other];
      const b = 1 - a - c;
      return { x: a * from.x + b * control.x + c * to.x, y: a * from.y + b * control.y + c * to.y };
    };
    this.#start = blend(first, first);
    this.#control = blend(first, last);
    this.#end = blend(last, last);
    this.length = Math.hypot(this.#end.x - this.#start.x, this.#end.y - this.#start.y);
  }

  at(part: number): Position {
    const [a, b, c] = [(1 - part) ** 2, 2 * part * (1 - part), part ** 2];
    return {
      x: a * this.#start.x + b * this.#control.x + c * this.#end.x,
      y: a * this.#start.y + b * this.#control.y + c * this.#end.y,
    };
  }

  /** The unit vector of travel. */
  heading(part: number): Position {
    const [behind, ahead] = [this.at(part - 0.01), this.at(part + 0.01)];
    const length = Math.hypot(ahead.x - behind.x, ahead.y - behind.y) || 1;
    return { x: (ahead.x - behind.x) / length, y: (ahead.y - behind.y) / length };
  }

  /** Points along its first `part`, about `gap` apart. */
  points(part: number, gap: number): Position[] {
    const steps = Math.ceil(this.length / gap) || 1;
    return Array.from({ length: steps + 1 }, (_, step) => this.at((part * step) / steps));
  }

  pathTo(part: number): string {
    const [{ x, y }, end] = [this.#start, this.at(part)];
    const control = xy(x + (this.#control.x - x) * part, y + (this.#control.y - y) * part);
    return `M${xy(x, y)}Q${control} ${xy(end.x, end.y)}`;
  }

  arrowhead(part: number, size: number): string {
    const [{ x, y }, heading] = [this.at(part), this.heading(part)];
    const [dx, dy] = [heading.x * size, heading.y * size];
    return `M${xy(x + dx * 0.3, y + dy * 0.3)}l${xy(-dx - dy / 2, -dy + dx / 2)} ${xy(dy, -dx)}z`;
  }
}

export function crossPath({ x, y }: Position, size: number): string {
  return `M${xy(x - size, y - size)}l${xy(2 * size, 2 * size)}m${xy(0, -2 * size)}l${xy(-2 * size, 2 * size)}`;
}

export function dotPath({ x, y }: Position): string {
  return `M${xy(x, y)}h0`;
}

const ARC_SAMPLES = 180;

/**
 * Points on an ellipse of half-height 1 and half-width `stretch`, at the given shares of its rim,
 * clockwise from the top. Equal angles would crowd them at its narrow ends.
 */
export function alongEllipse(shares: readonly number[], stretch: number): Position[] {
  const at = (sample: number): Position => {
    const angle = (2 * Math.PI * sample) / ARC_SAMPLES;
    return { x: stretch * Math.sin(angle), y: -Math.cos(angle) };
  };
  const lengths = [0];
  for (let sample = 1; sample <= ARC_SAMPLES; sample++) {
    const [from, to] = [at(sample - 1), at(sample)];
    lengths.push((lengths.at(-1) ?? 0) + Math.hypot(to.x - from.x, to.y - from.y));
  }
  return shares.map((share) => {
    const length = (share - Math.floor(share)) * (lengths.at(-1) ?? 0);
    const sample = lengths.findIndex((each, index) => index > 0 && each >= length);
    const [before = 0, after = 1] = lengths.slice(sample - 1, sample + 1);
    return at(sample - 1 + (length - before) / (after - before));
  });
}
