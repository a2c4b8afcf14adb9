import type { History } from '../../shared/history/history.ts';
import { type Picture, Replay } from '../../shared/history/replay.ts';
import type { Moment } from '../../shared/simulation/run.ts';
import type { Source } from '../sources/source.ts';

const EVERYTHING = Number.POSITIVE_INFINITY;
/** A tab that was hidden gets one long frame, which must not skip what was about to be shown. */
const LONGEST_FRAME_MS = 100;

// A guided stretch slows down for each caption, hurries between them, and skips long silences.
const SLOW = 0.3;
const BRISK = 1.5;
const RUN_UP_MS = 2500;

/** Which moment of a source is on show: the present, or a point of the past that may be playing. */
export class Playhead {
  speed = 1;
  /** Null while it follows the present. */
  #moment: Moment | null;
  #goal: (Moment & { readonly isGuided: boolean }) | null = null;
  #lastFrame = 0;
  #replay: { history: History; replay: Replay } | undefined;

  constructor(readonly source: Source) {
    const { captions, start } = source.history;
    const opening = { time: captions.list[0]?.completeAt ?? start, count: EVERYTHING };
    this.#moment = source.present === null ? opening : null;
  }

  get isLive(): boolean {
    return this.#moment === null;
  }

  get isPlaying(): boolean {
    return this.#goal !== null;
  }

  get isMoving(): boolean {
    return this.isLive ? this.source.isTicking : this.isPlaying;
  }

  get end(): number {
    return this.source.present ?? this.source.history.end;
  }

  get picture(): Picture {
    const { history } = this.source;
    if (this.#replay?.history !== history) this.#replay = { history, replay: new Replay(history) };
    const { time, count } = this.#moment ?? { time: this.end, count: EVERYTHING };
    return this.#replay.replay.at(Math.max(history.start, time), Math.min(count, history.count));
  }

  seek(time: number, count = EVERYTHING): void {
    this.#set({ time: Math.min(time, this.end), count });
  }

  /** Goes to the present, or to the end of a finished run. */
  goToEnd(): void {
    this.#set(this.source.present === null ? { time: this.end, count: EVERYTHING } : null);
  }

  /** Plays to the end at the room's own pace, or is guided to the given moment. */
  play(goal?: Moment): void {
    this.#goal = { ...(goal ?? { time: EVERYTHING, count: EVERYTHING }), isGuided: Boolean(goal) };
    this.#lastFrame = performance.now();
    this.source.onChange();
  }

  stop(): void {
    const { time, count } = this.picture;
    this.seek(time, count);
  }

  /** To the caption before the one on show. */
  stepBack(): void {
    const { time } = this.picture;
    const { captions, start } = this.source.history;
    this.seek(captions.list.findLast(({ completeAt }) => completeAt < time)?.completeAt ?? start);
  }

  stepForward(): void {
    const { time } = this.picture;
    const next = this.source.history.captions.list.find(({ completeAt }) => completeAt > time);
    if (!next) this.goToEnd();
    else if (this.isPlaying) this.seek(next.completeAt);
    else this.play({ time: next.completeAt, count: EVERYTHING });
  }

  /** Called once for each frame. */
  advance(): void {
    if (!this.#goal || !this.#moment) return;
    const elapsed = Math.min(LONGEST_FRAME_MS, performance.now() - this.#lastFrame) * this.speed;
    this.#lastFrame = performance.now();
    const { time: goalTime, count, isGuided } = this.#goal;
    const time = isGuided ? this.#guide(this.#moment.time, elapsed) : this.#moment.time + elapsed;
    if (time >= goalTime) this.seek(goalTime, count);
    else if (time >= this.end) this.goToEnd();
    else this.#moment = { time, count };
  }

  #guide(time: number, elapsed: number): number {
    const { captions, world } = this.source.history;
    const index = captions.list.findLastIndex(({ t }) => t <= time);
    const [last, next] = [captions.list[index], captions.list[index + 1]];
    if (last && time - last.t < world.settings.timing.maxDelay * 0.8) return time + elapsed * SLOW;
    // Only a process's decision has a cause worth watching: a search, or a countdown.
    const runUp = next?.topic === 'decision' ? RUN_UP_MS : RUN_UP_MS / 5;
    return Math.max(time + elapsed * BRISK, (next?.t ?? this.end) - runUp);
  }

  #set(moment: Moment | null): void {
    this.#moment = moment;
    this.#goal = null;
    this.source.onChange();
  }
}
