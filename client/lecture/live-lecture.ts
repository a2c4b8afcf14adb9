// One window's part in a lecture: it makes the conductor's moves, and takes the lecturer's presses.

import { Conductor, HURRIED } from '../../shared/course/lecture/conductor.ts';
import { isStop, type Script } from '../../shared/course/lecture/script.ts';
import { writeStep } from '../../shared/running/room/step-ids.ts';
import type { LectureMove } from '../../shared/running/room/steps.ts';
import { keyOf, linkTo } from '../common/hub-api.ts';
import { Changing } from '../common/listener.ts';
import { FORWARD_KEYS } from '../projector/commands.ts';
import type { LiveSource } from '../sources/live.ts';

/** A quiet room sends no event, so its time is looked at as well. */
const CHECK_MS = 100;
/** A move that has had no effect after this long is made again. */
const RETRY_MS = 1000;
/**
 * A double press must not skip a vote, its answer, the QR code, the real crash, or the stop at the end
 * of a hurried election. So these ignore presses for this long, and until a run of presses has ended.
 */
const GUARD_MS = 800;

export const NEXT_KEYS = [...FORWARD_KEYS, ' '];
/** Whether this window shows the speaker's notes. */
export const IS_NOTES = new URLSearchParams(location.search).has('notes');
const SMALL_WINDOW = 'popup,noopener,width=380,height=420,left=40,top=120';

/** Each window has a tab's own storage, so none is given another's tickets. */
function openSmallWindow(code: string, query: string): void {
  open(linkTo(`../lecture/${code}${query}`, keyOf(code)), '_blank', SMALL_WINDOW);
}

export class LiveLecture extends Changing {
  #loaded: { readonly room: string; readonly conductor: Conductor } | undefined;
  #sent = { turn: -1, at: -Infinity, hurries: false };
  #occasion = '';
  #guardedUntil = 0;
  #loadedAt = -Infinity;

  constructor(readonly source: LiveSource) {
    super();
    source.addEventListener('change', () => this.#check());
    setInterval(() => this.#check(), CHECK_MS);
    this.#check();
  }

  /** Unset until the room's script has arrived. */
  get conductor(): Conductor | undefined {
    const { identity, place } = this.source.history.world;
    return place && this.#loaded?.room === identity ? this.#loaded.conductor : undefined;
  }

  next(): void {
    const { conductor, source } = this;
    const isTooSoon = performance.now() < this.#guardedUntil;
    if (isTooSoon) this.#guard();
    if (!conductor || !this.#isFree) return;
    // What is due anyway comes first, or a press that hurries could run past it.
    if (conductor.due) return;
    const { does, move } = conductor.press;
    if (does === 'supply') openSmallWindow(source.code, '');
    const isSafe = does === 'hurry' || does === 'stop-waiting' || does === 'look-on';
    if (!move || (isTooSoon && !isSafe)) return;
    const opensWindow = does === 'go-on' && conductor.needsWindow;
    if (opensWindow) openSmallWindow(source.code, '?one');
    const windowId = opensWindow ? source.history.world.nextId : move.to.windowId;
    this.make({ ...move, to: { ...move.to, windowId } });
  }

  back(): void {
    this.make(this.conductor?.back);
  }

  /** A move of the lecturer's own. The first one starts the clock. */
  make(move: LectureMove | null | undefined): void {
    if (!move) return;
    this.#send({ ...move, to: { ...move.to, beganAt: move.to.beganAt ?? Date.now() } });
    this.changed();
  }

  /** Only the first of several windows is obeyed, and a lost link is reported by the source. */
  #send(move: LectureMove | null): void {
    if (!move || !this.#isFree) return;
    const hurries = move.steps.some(({ name, value }) => name === 'speed' && value === HURRIED);
    this.#sent = { turn: move.to.turn, at: performance.now(), hurries };
    this.source.call('moves', { to: move.to, steps: move.steps.map(writeStep) }).catch(() => {});
  }

  /** Whether a move of its own has yet to show in the room. */
  get isMoving(): boolean {
    const { turn = -1 } = this.source.history.world.place ?? {};
    return this.#sent.turn > turn && performance.now() - this.#sent.at < RETRY_MS;
  }

  /** True from the press on, though the hub has yet to answer. */
  get isHurried(): boolean {
    return this.source.history.world.speed === HURRIED || (this.isMoving && this.#sent.hurries);
  }

  get #isFree(): boolean {
    return !this.source.isStale && this.source.hasPast && !this.isMoving;
  }

  #check(): void {
    const { poll, place } = this.source.history.world;
    const { conductor } = this;
    const cue = conductor?.cue;
    const occasion = JSON.stringify([
      cue?.is,
      place?.closing,
      poll?.number,
      poll?.isOpen,
      poll?.answer,
    ]);
    const isPlain = !poll && cue?.is === 'say';
    if ((!isPlain && occasion !== this.#occasion) || (cue && !isStop(cue))) this.#guard();
    this.#occasion = occasion;
    if (conductor) this.#send(conductor.due);
    else if (place) this.#load();
  }

  #guard(): void {
    this.#guardedUntil = performance.now() + GUARD_MS;
  }

  async #load(): Promise<void> {
    if (this.source.isStale || performance.now() - this.#loadedAt < RETRY_MS) return;
    this.#loadedAt = performance.now();
    const room = this.source.history.world.identity;
    const script = await this.source
      .call<Script>(IS_NOTES ? 'lecture?notes' : 'lecture')
      .catch(() => null);
    if (!script) return;
    this.#loaded = { room, conductor: new Conductor(script, this.source) };
    this.changed();
  }
}
