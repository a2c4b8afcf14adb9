import type { Kind } from '../algorithms/invitation-tuned/messages.ts';
import { isNotable } from '../algorithms/invitation-tuned/reasons.ts';
import { type Event, regroups, type World } from '../history/events.ts';

export type MessageCounts = Partial<Record<Kind, number>>;

/** Counts messages from some moment on: once for each receiver, lost ones too. */
export class Tally {
  readonly all: MessageCounts = {};
  /** The counts at the last change of any group or status. */
  untilLastChange: MessageCounts = {};
  lastChange: number;

  constructor(readonly start: number) {
    this.lastChange = start;
  }

  observe(event: Event, world: World): void {
    if (event.type !== 'acted') return;
    for (const { kind, to } of event.sent) this.all[kind] = (this.all[kind] ?? 0) + to.length;
    if (!regroups(event, world)) return;
    this.lastChange = event.t;
    this.untilLastChange = { ...this.all };
  }
}

export function totalOf(counts: MessageCounts): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

const DISTURBING_STEPS = new Set([
  'crash',
  'start',
  'freeze',
  'thaw',
  'partition',
  'cut',
  'heal',
  'task',
]);

function isDisturbance(event: Event): boolean {
  if (event.type === 'step') return DISTURBING_STEPS.has(event.step.name);
  return event.type === 'joined' || event.type === 'left';
}

export function isMerging({ seats }: World): boolean {
  for (const { alive, state } of seats.values()) {
    if (alive && state && state.status !== 'normal') return true;
  }
  return false;
}

/** What each election cost, from the fault or arrival that caused it to its last change. A fault in mid-merge prolongs it. */
export class Costs {
  #elections: Tally[] = [];

  observe(event: Event, world: World): void {
    const isFreshTrouble = isDisturbance(event) && !isMerging(world);
    if (isFreshTrouble || this.#beginsUnprompted(event, world)) {
      const last = this.#elections.at(-1);
      if (last && last.lastChange === last.start) this.#elections.pop();
      this.#elections.push(new Tally(event.t));
    }
    this.#elections.at(-1)?.observe(event, world);
  }

  /** The last election that had begun by this time. It may not have ended. */
  latestAt(time: number): Tally | undefined {
    return this.#elections.findLast(({ start, lastChange }) => lastChange > start && start <= time);
  }

  forgetBefore(time: number): void {
    this.#elections = this.#elections.filter(({ lastChange }) => lastChange >= time);
  }

  /** Lost messages can set off an election long after the last disturbance. */
  #beginsUnprompted(event: Event, world: World): boolean {
    if (event.type !== 'acted' || !event.state || !isNotable(event.reason)) return false;
    const lastChange = this.#elections.at(-1)?.lastChange ?? Number.NEGATIVE_INFINITY;
    return event.t - lastChange > 2 * world.settings.timing.suspectAfter;
  }
}
