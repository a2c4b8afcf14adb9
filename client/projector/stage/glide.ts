import type { Box } from './geometry.ts';

const HALF_LIFE_MS = 85;
/** A crowd in motion is slow to paint, and nobody follows one of its figures, so it moves faster. */
const [CROWD, CROWD_HALF_LIFE_MS] = [64, 45];
const FRAME_MS = 16;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Eases boxes towards their targets. A target may change at any time without a jolt. */
export class Glide<Key> {
  #boxes = new Map<Key, Box>();
  #lastMoved = 0;
  isMoving = false;

  at(key: Key): Box | undefined {
    return this.#boxes.get(key);
  }

  /** A box that is new sets out from its `origin`, if it has one. */
  moveTowards(
    targets: Iterable<readonly [key: Key, target: Box, origin?: Box | undefined]>,
    population: number,
  ): void {
    const now = performance.now();
    const elapsed = this.isMoving ? now - this.#lastMoved : FRAME_MS;
    const halfLife = population > CROWD ? CROWD_HALF_LIFE_MS : HALF_LIFE_MS;
    const left = reducedMotion.matches ? 0 : 0.5 ** (elapsed / halfLife);
    const boxes = new Map<Key, Box>();
    this.#lastMoved = now;
    this.isMoving = false;
    for (const [key, target, origin] of targets) {
      const from = this.#boxes.get(key) ?? origin ?? target;
      const [x, y] = [(from.x - target.x) * left, (from.y - target.y) * left];
      const [width, height] = [
        (from.width - target.width) * left,
        (from.height - target.height) * left,
      ];
      const hasArrived = Math.abs(x) + Math.abs(y) + Math.abs(width) + Math.abs(height) < 1;
      this.isMoving ||= !hasArrived;
      boxes.set(
        key,
        hasArrived
          ? target
          : {
              x: target.x + x,
              y: target.y + y,
              width: target.width + width,
              height: target.height + height,
            },
      );
    }
    this.#boxes = boxes;
  }
}
