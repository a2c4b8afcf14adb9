// Follows processes through a run, and notes each decision that a student could make in their place.

import { lookUp } from '../../algorithms/guide.ts';
import type { MoveCue } from '../../algorithms/move.ts';
import { movesOf } from '../../algorithms/moves.ts';
import type { Id } from '../../common/ids.ts';
import { type Decision, decisionIn, type Observation } from '../../reading/moment.ts';
import { flightsOf } from '../../running/room/acts.ts';
import type { Act } from '../../running/room/events.ts';
import { RESUMES } from '../../running/room/link.ts';
import { idsWhere } from '../../running/room/world.ts';

/** One decision, with what set it off. */
export interface Noted extends Pick<Decision, 'before' | 'after'> {
  /** The number of its event. */
  readonly index: number;
  readonly act: Act;
  readonly cue: MoveCue;
  readonly down: readonly Id[];
  /** What the process decided within the last message delay without sending anything, such as to keep an invitation. */
  readonly lately: readonly Act[];
}

export class Tracer {
  /** Those that a student's program runs, whose reasons no guide knows. */
  readonly programs = new Set<Id>();
  readonly #noted = new Map<Id, Noted[]>();
  readonly #flights = new Map<number, MoveCue>();
  readonly #quiet = new Map<Id, Act[]>();
  /** The crashed processes. A large election has thousands of decisions, so they share this list. */
  #down: Id[] | undefined;

  constructor(private readonly followed: ReadonlySet<Id>) {}

  /** Its decisions from the event numbered `first` on. */
  since(id: Id, first: number): Noted[] {
    return this.#noted.get(id)?.filter(({ index }) => index >= first) ?? [];
  }

  readonly observe = (observation: Observation): void => {
    const { event } = observation;
    // Every process starts again, perhaps under another algorithm.
    if (event.type === 'restarted') this.#noted.clear();
    if (event.type !== 'acted' && event.type !== 'lost') this.#down = undefined;
    if (event.type !== 'acted') return;
    if (this.followed.has(event.id)) this.#note(event, observation);
    for (const [{ n, kind, to }, message] of flightsOf(event)) {
      if (to.some((id) => this.followed.has(id)))
        this.#flights.set(n, { type: 'message', from: event.id, message: message ?? { kind } });
    }
  };

  #note(act: Act, { index, world, guide }: Observation): void {
    const { id, t, reason, life, input = act.after } = act;
    const { algorithm, timing } = world.settings;
    if (reason === RESUMES) return;
    if (!lookUp(guide.reasons, reason) || world.seats.get(id)?.isProgram) {
      this.programs.add(id);
      return;
    }
    const lately = this.#quiet.get(id)?.filter((each) => t - each.t <= timing.maxDelay) ?? [];
    this.#quiet.set(id, act.about && act.sent.length === 0 ? [...lately, act] : lately);
    const handled = typeof input === 'number' ? this.#flights.get(input) : input;
    const cue = life === undefined ? handled : { type: 'start' as const };
    if (!cue || !lookUp(movesOf(algorithm).choices, reason)) return;
    const { before, after } = decisionIn(act, world);
    this.#down ??= idsWhere(world, ({ alive }) => !alive);
    const noted = this.#noted.get(id) ?? [];
    this.#noted.set(id, noted);
    noted.push({
      index,
      act,
      cue,
      before:
        cue.type === 'start'
          ? { state: null, variables: null }
          : { ...before, variables: act.held ?? before.variables },
      after,
      down: this.#down,
      lately,
    });
  }
}
