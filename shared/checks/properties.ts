import { counterOf, type GroupNumber } from '../algorithms/invitation-tuned/state.ts';
import type { Id } from '../common/ids.ts';
import { MAX_SEATS } from '../common/limits.ts';
import { type Text, text } from '../common/text.ts';
import type { Act, Event, Reported, World } from '../history/events.ts';

export interface Violation {
  readonly invariant: 'agreement' | 'fresh-numbers';
  readonly time: number;
  readonly text: Text;
}

/** The first few are enough to find the fault. They are counted for each invariant. */
const MAX_VIOLATIONS = 20;

/** Checks the two properties that must hold after every event, from reports alone. */
export class Invariants {
  readonly violations: Violation[] = [];
  /** The fullest account so far of each recent group number. */
  readonly #accounts = new Map<GroupNumber, Reported['state']>();
  readonly #highestOwn = new Map<Id, number>();

  observe(event: Event, world: World): void {
    if (event.type === 'forgot') this.#highestOwn.delete(event.id);
    if (event.type !== 'acted' || !event.state) return;
    this.#checkAgreement(event, event.state);
    if (event.state.coordinator === event.id) this.#checkFresh(event, event.state.group, world);
    if (this.#accounts.size > 2 * MAX_SEATS) this.#forgetUnheld(world, event.state.group);
  }

  #checkAgreement({ id, t }: Act, state: Reported['state']): void {
    const known = this.#accounts.get(state.group);
    if (known?.status !== 'normal') this.#accounts.set(state.group, state);
    if (!known) return;
    const differs =
      known.status === 'normal' &&
      state.status === 'normal' &&
      (known.task !== state.task || known.roster !== state.roster);
    if (known.coordinator === state.coordinator && !differs) return;
    const what = text(
      `Process ${id} disagrees with others about group ${state.group}.`,
      `El proceso ${id} discrepa de otros sobre el grupo ${state.group}.`,
    );
    this.#record({ invariant: 'agreement', time: t, text: what });
  }

  #checkFresh({ id, t, reason }: Act, group: GroupNumber, world: World): void {
    const seat = world.seats.get(id);
    const isStart = reason === 'starts' || reason === 'recovers';
    const isNew = isStart || (seat?.state && seat.state.group !== group);
    // Numbers taken for merges that came to nothing count as used too.
    const used = Math.max(this.#highestOwn.get(id) ?? 0, isStart ? (seat?.counter ?? 0) : 0);
    this.#highestOwn.set(id, Math.max(used, counterOf(group)));
    if (!isNew || counterOf(group) > used) return;
    const what = text(
      `Process ${id} issued group number ${group}, which is not fresh.`,
      `El proceso ${id} emitió el número de grupo ${group}, que no es nuevo.`,
    );
    this.#record({ invariant: 'fresh-numbers', time: t, text: what });
  }

  #forgetUnheld(world: World, arriving: GroupNumber): void {
    const held = new Set(Array.from(world.seats.values(), ({ state }) => state?.group));
    for (const group of this.#accounts.keys()) {
      if (!held.has(group) && group !== arriving) this.#accounts.delete(group);
    }
  }

  #record(violation: Violation): void {
    const alike = this.violations.filter(({ invariant }) => invariant === violation.invariant);
    if (alike.length < MAX_VIOLATIONS) this.violations.push(violation);
  }
}
