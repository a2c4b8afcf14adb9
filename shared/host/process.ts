import { type Belief, beliefOf, isSameBelief } from '../algorithms/invitation-tuned/belief.ts';
import type { Input, Outcome, TimerName } from '../algorithms/invitation-tuned/outcome.ts';
import { isNotable } from '../algorithms/invitation-tuned/reasons.ts';
import type { State } from '../algorithms/invitation-tuned/state.ts';
import { step } from '../algorithms/invitation-tuned/step.ts';
import { type Id, packIds } from '../common/ids.ts';
import { MAX_ROSTER_TEXT, MAX_SEATS } from '../common/limits.ts';
import type { Agenda } from '../room/agenda.ts';
import type { Report } from '../room/link.ts';
import { Timers } from './timers.ts';

export interface ProcessListener {
  report(report: Report): void;
  /** Every decision, also those too dull to report. */
  decided?(process: Process, input: Input | null, outcome: Outcome): void;
}

// The members of a group share one roster, which is packed once for all of them.
const packedRosters = new WeakMap<readonly Id[], string>();

function packed(belief: Belief): Belief<string> {
  const roster =
    packedRosters.get(belief.roster) ?? packIds(belief.roster).slice(0, MAX_ROSTER_TEXT);
  packedRosters.set(belief.roster, roster);
  return { ...belief, roster };
}

/** One life of a process, from start to crash: the pure algorithm, given timers and a voice. */
export class Process {
  state: State;
  #shown: Belief | null = null;
  #lastFlight = 0;
  #frozen = false;
  /** A task given while frozen. Messages pile up in the room instead. */
  #heldInput: Input | null = null;
  readonly #timers: Timers;

  constructor(
    private readonly agenda: Agenda,
    private readonly listener: ProcessListener,
    started: Outcome,
  ) {
    this.state = started.state;
    this.#timers = new Timers(agenda, (timer) => this.handle({ type: 'timer', timer }));
  }

  get frozen(): boolean {
    return this.#frozen;
  }

  get timersLeft(): Partial<Record<TimerName, number>> {
    return this.#timers.left();
  }

  handle(input: Input, flight = this.#lastFlight): void {
    this.#lastFlight = flight;
    if (this.#frozen) this.#heldInput = input;
    else this.carryOut(step(this.state, input), input);
  }

  freeze(): void {
    this.#frozen = true;
    this.#timers.suspend();
  }

  thaw(): void {
    const held = this.#heldInput;
    this.#frozen = false;
    this.#heldInput = null;
    this.#timers.resume();
    if (held) this.handle(held);
  }

  crash(): void {
    this.#timers.cancelAll();
  }

  /** Tells a room that has been out of touch where this process stands. */
  reintroduce(): void {
    this.#shown = null;
    const { id, counter } = this.state;
    this.listener.report({
      id,
      at: this.agenda.now,
      after: this.#lastFlight,
      reason: 'resumes',
      counter,
      state: this.#newBelief(),
      timers: this.timersLeft,
      send: [],
    });
  }

  carryOut(outcome: Outcome, input: Input | null): void {
    const { state, reason, send = [] } = outcome;
    const hasChanged = state !== this.state || !this.#shown;
    this.state = state;
    if (outcome.cancelTimers) this.#timers.cancelAll();
    for (const timer of outcome.timers ?? []) this.#timers.set(timer);
    this.listener.decided?.(this, input, outcome);

    const belief = hasChanged ? this.#newBelief() : undefined;
    const notable = isNotable(reason);
    const setNamedTimer = outcome.timers?.some(({ name }) => name !== 'member');
    if (!belief && !notable && !setNamedTimer && send.length === 0) return;
    // Lists are clipped, so that what another process said can never make this report illegal.
    this.listener.report({
      id: state.id,
      at: this.agenda.now,
      after: this.#lastFlight,
      reason,
      notable: notable || undefined,
      about: notable ? outcome.about?.slice(0, MAX_SEATS) : undefined,
      counter: belief && state.counter,
      state: belief,
      timers: belief || setNamedTimer ? this.timersLeft : undefined,
      send,
    });
  }

  #newBelief(): Belief<string> | undefined {
    const belief = beliefOf(this.state);
    if (this.#shown && isSameBelief(this.#shown, belief)) return undefined;
    this.#shown = belief;
    return packed(belief);
  }
}
