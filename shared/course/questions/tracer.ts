// Follows processes through a run, and notes each decision that a student could make in their place.

import type { Body, Input } from '../../algorithms/contract.ts';
import { type Guide, lookUp } from '../../algorithms/guide.ts';
import { headingOf, lineOf } from '../../algorithms/pseudocode.ts';
import { pseudocodeOf } from '../../algorithms/pseudocodes.ts';
import type { Id } from '../../common/ids.ts';
import type { Decision, Observation } from '../../reading/moment.ts';
import { type Subject, subjectOf } from '../../reading/narration/subjects.ts';
import { type Act, flightsOf } from '../../running/room/events.ts';
import { RESUMES } from '../../running/room/link.ts';

/** A routine message is not recorded, so only its kind is known. */
export type Cue = Input | { readonly type: 'start' };

/** One decision, with what set it off. */
export interface Noted {
  /** The number of its event. */
  readonly index: number;
  readonly act: Act;
  readonly cue: Cue;
  readonly line: string;
  readonly before: Decision['before'];
  /** Null if it has no caption. */
  readonly subject: Subject | null;
  /** For a timer about a peer: what it has sent there that was lost, or else the last thing. */
  readonly inVain: readonly { to: Id; message: Body }[];
}

/** Routine traffic is left out, unless a class would be told of what it led to. */
function isMove({ reason }: Act, cue: Cue, guide: Guide): boolean {
  const pseudocode = pseudocodeOf(guide);
  const [line, known] = [lineOf(pseudocode, guide, reason), lookUp(guide.reasons, reason)];
  if (!(known?.says ?? known?.explains) || known.weight === 'aside') return false;
  if (!line?.depth || line.isUnasked) return false;
  const kind = cue.type === 'message' ? cue.message.kind : '';
  // A rule may borrow a line from under the heading of another message, where nobody would look.
  const { handles } = headingOf(pseudocode, line);
  return !handles || line.isSequel === true || handles.includes(kind);
}

export class Tracer {
  /** Those that a student's program runs, whose reasons no guide knows. */
  readonly programs = new Set<Id>();
  readonly #noted = new Map<Id, Noted[]>();
  readonly #flights = new Map<number, Cue>();
  /** The messages with one receiver that each has sent, since it last gave up waiting for that one. */
  readonly #sent = new Map<Id, { to: Id; n: number; message: Body }[]>();
  readonly #lost = new Set<number>();

  constructor(private readonly followed: ReadonlySet<Id>) {}

  /** Its decisions from the event numbered `first` on. */
  since(id: Id, first: number): Noted[] {
    return this.#noted.get(id)?.filter(({ index }) => index >= first) ?? [];
  }

  readonly observe = (observation: Observation): void => {
    const { event } = observation;
    // Every process starts again, perhaps under another algorithm.
    if (event.type === 'restarted') this.#noted.clear();
    if (event.type === 'lost') this.#lost.add(event.n);
    if (event.type !== 'acted') return;
    const isFollowed = this.followed.has(event.id);
    if (isFollowed) this.#note(event, observation);
    for (const [{ n, kind, to, lost, isCopy }, message] of flightsOf(event)) {
      if (to.some((id) => this.followed.has(id)))
        this.#flights.set(n, { type: 'message', from: event.id, message: message ?? { kind } });
      if (!isFollowed || !message || isCopy || to.length > 1) continue;
      this.#sent.get(event.id)?.push({ to: to[0] as Id, n, message });
      if (lost) this.#lost.add(n);
    }
  };

  #takeSentInVain(id: Id, peer: Id): Noted['inVain'] {
    const all = this.#sent.get(id) ?? [];
    const there = all.filter(({ message }) => 'id' in message && message.id === peer);
    const lost = there.filter(({ n }) => this.#lost.has(n));
    this.#sent.set(
      id,
      all.filter((each) => !there.includes(each)),
    );
    return lost.length > 0 ? lost : there.slice(-1);
  }

  #note(act: Act, observation: Observation): void {
    const { index, world, guide } = observation;
    const { id, reason, life, input = act.after } = act;
    const line = lookUp(guide.reasons, reason)?.line;
    if (reason === RESUMES) return;
    if (line === undefined || world.seats.get(id)?.isProgram) {
      this.programs.add(id);
      return;
    }
    const handled = typeof input === 'number' ? this.#flights.get(input) : input;
    const cue = life === undefined ? handled : { type: 'start' as const };
    if (life !== undefined || !this.#sent.has(id)) this.#sent.set(id, []);
    const peer = cue?.type === 'timer' ? cue.peer : undefined;
    const inVain = peer === undefined ? [] : this.#takeSentInVain(id, peer);
    if (!cue || !isMove(act, cue, guide)) return;
    const { state = null, variables = null } = (life === undefined && world.seats.get(id)) || {};
    const noted = this.#noted.get(id) ?? [];
    this.#noted.set(id, noted);
    noted.push({
      index,
      act,
      cue,
      line,
      before: { state, variables: act.held ?? variables },
      subject: subjectOf(observation),
      inVain,
    });
  }
}
