// What is worth telling, gathered from events. sentences.ts puts it into words.
import { isNotable, type NotableReason } from '../algorithms/invitation-tuned/reasons.ts';
import type { Id } from '../common/ids.ts';
import type { Text } from '../common/text.ts';
import type { Act, Event, World } from '../history/events.ts';
import type { Step } from '../room/steps.ts';

export interface Decision {
  readonly topic: 'decision';
  readonly reason: NotableReason;
  /** The processes that decided alike at about the same time. */
  readonly ids: Id[];
  readonly about: Id[];
  readonly group: string;
  readonly task: string;
  readonly suspectAfter: number;
}

export type Subject =
  | Decision
  | { readonly topic: 'closed' | 'silent' | 'back'; readonly ids: Id[] }
  | { readonly topic: 'step'; readonly step: Step }
  | { readonly topic: 'said'; readonly text: Text }
  | { readonly topic: 'hub-back' };

export type Caption = Subject & {
  readonly t: number;
  /** When the last of its burst happened. Only from then on does the picture show all that it says. */
  completeAt: number;
  /** The number of the first event behind it. */
  readonly index: number;
};

const UNTOLD_STEPS = new Set([
  'pause',
  'resume',
  'step',
  'speed',
  'until',
  'cancel-until',
  'start',
  'task',
]);

/** In these bursts one process acts on many. In the rest, many act on one. */
const ONE_ON_MANY = new Set<NotableReason>([
  'invites',
  'invites-again',
  'asks-again',
  'announces',
  'leaves-out',
  'reforms',
  'resends-ready',
  'doubts-member',
  'member-silent',
  'member-left',
  'nobody-joined',
  'takes-over',
]);

/** How far back a decision looks for a burst to join. */
const LOOK_BACK = 12;

export class Captions {
  list: Caption[] = [];

  observe(event: Event, index: number, world: World): void {
    const subject = this.#subjectOf(event, world);
    if (!subject) return;
    const burst = this.#burstFor(subject, event.t - world.settings.timing.maxDelay / 2);
    if (!burst) {
      this.list.push({ ...subject, t: event.t, completeAt: event.t, index });
      return;
    }
    burst.completeAt = event.t;
    if ('about' in burst && 'about' in subject && ONE_ON_MANY.has(burst.reason)) {
      burst.about.push(...subject.about);
    } else if ('ids' in burst && 'ids' in subject) {
      burst.ids.push(...subject.ids);
    }
  }

  /** How many captions had appeared after `count` events. */
  countAt(count: number): number {
    return this.list.findLastIndex(({ index }) => index < count) + 1;
  }

  forgetBefore(first: number): void {
    this.list.splice(0, this.countAt(first));
  }

  #subjectOf(event: Event, world: World): Subject | null {
    switch (event.type) {
      case 'acted':
        return decisionIn(event, world);
      case 'left':
        return world.seats.get(event.id)?.alive ? { topic: event.cause, ids: [event.id] } : null;
      case 'joined':
        return event.resumed ? { topic: 'back', ids: [event.id] } : null;
      case 'step':
        return UNTOLD_STEPS.has(event.step.name) ? null : { topic: 'step', step: event.step };
      case 'said':
        return { topic: 'said', text: event.text };
      case 'snapshot': {
        const hadDevices = [...world.seats.values()].some(({ connected }) => connected);
        const hasDevices = event.room.seats.some(({ connected }) => connected);
        return hadDevices && !hasDevices ? { topic: 'hub-back' } : null;
      }
      default:
        return null;
    }
  }

  /** A burst never reaches back past a fault, which would tell the story out of order. */
  #burstFor(subject: Subject, since: number): Caption | undefined {
    for (let back = 1; back <= LOOK_BACK; back++) {
      const caption = this.list.at(-back);
      if (!caption || caption.t < since) break;
      if (isAlike(caption, subject)) return caption;
      if (caption.topic !== 'decision' || subject.topic !== 'decision') break;
    }
    return undefined;
  }
}

function decisionIn({ id, reason, about = [], state }: Act, world: World): Decision | null {
  const belief = state ?? world.seats.get(id)?.state;
  if (!isNotable(reason) || !belief) return null;
  const { group, task } = belief;
  const { suspectAfter } = world.settings.timing;
  return { topic: 'decision', reason, ids: [id], about: [...about], group, task, suspectAfter };
}

function isAlike(one: Subject, other: Subject): boolean {
  if (one.topic !== 'decision' || other.topic !== 'decision') {
    return one.topic === other.topic && 'ids' in one;
  }
  if (one.reason !== other.reason || one.task !== other.task) return false;
  if (ONE_ON_MANY.has(one.reason)) return one.ids[0] === other.ids[0];
  return one.about[0] === other.about[0] && (one.reason !== 'joins' || one.group === other.group);
}
