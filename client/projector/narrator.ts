import type { Caption, Captions } from '../../shared/narration/captions.ts';

const READING_MS = 2200;
/** A turning point waits less, or the caption would lag behind the picture. */
const GLANCE_MS = 1500;
/** Older than this in room time, a caption would speak of a picture that has gone. */
const STALE_MS = 2500;

const TURNING_POINTS = new Set([
  'invites',
  'invites-again',
  'takes-over',
  'coordinator-silent',
  'inviter-silent',
  'leaves-out',
  'reforms',
  'joins',
]);

function weightOf(caption: Caption): number {
  if (caption.topic !== 'decision') return 4;
  if (caption.reason === 'takes-over') return 3;
  return TURNING_POINTS.has(caption.reason) ? 2 : 1;
}

/** Holds each caption long enough to read. When several come meanwhile, it picks the weightiest. */
export class Narrator {
  caption: Caption | undefined;
  #since = 0;

  /** A still picture always gets its own, latest caption. */
  update(captions: Captions, count: number, time: number, isMoving: boolean): void {
    const end = captions.countAt(count);
    const shown = this.caption ? captions.list.lastIndexOf(this.caption, end - 1) : -1;
    const waiting = captions.list.slice(Math.max(shown + 1, end - 50), end);
    const latest = captions.list[end - 1];
    if (!isMoving || shown < 0 || !latest) {
      this.#show(latest);
      return;
    }
    const recent = waiting.filter(({ t }) => t > time - STALE_MS);
    const next = recent.reduce(
      (best, each) => (weightOf(each) >= weightOf(best) ? each : best),
      recent[0] ?? latest,
    );
    // A fault is the presenter's own doing, and the class should hear of it at once.
    const wait = next.topic !== 'decision' ? 0 : weightOf(next) > 1 ? GLANCE_MS : READING_MS;
    if (performance.now() - this.#since >= wait) this.#show(next);
  }

  #show(caption: Caption | undefined): void {
    if (caption !== this.caption) this.#since = performance.now();
    this.caption = caption;
  }
}
