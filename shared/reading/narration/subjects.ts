// Which events are worth telling, and what is needed to tell them.

import type { Guide } from '../../algorithms/guide.ts';
import type { Id } from '../../common/ids.ts';
import type { Text } from '../../common/text.ts';
import { hasCaption } from '../../running/room/events.ts';
import { changeSettings, type Settings } from '../../running/room/settings.ts';
import { isFault, type Step } from '../../running/room/steps.ts';
import { fateIn } from '../ledger/events.ts';
import type { Observation } from '../moment.ts';
import { FATES, type Fate, isOnRoom } from './faults.ts';

export interface DecisionSubject {
  readonly topic: 'decision';
  readonly guide: Guide;
  readonly reason: string;
  /** The process's own sentence. */
  readonly say: string | undefined;
  readonly peer: Id | undefined;
  readonly group: string;
  readonly term: number;
  readonly task: string;
  readonly suspectAfter: number;
}

export type Subject =
  | DecisionSubject
  /** What befalls a device, as against what a process decides. */
  | { readonly topic: Fate | 'waiting' }
  /** `settings` are those that the step leaves in force. */
  | { readonly topic: 'step'; readonly step: Step; readonly settings: Settings }
  | { readonly topic: 'admitted'; readonly newcomers: readonly Id[] }
  | { readonly topic: 'said'; readonly text: Text }
  | { readonly topic: 'hub-back' };

/** The rest move only the clock, or are told by the decisions that they cause. */
function isTold(step: Step): boolean {
  if (!isFault(step)) return step.name === 'lock' || step.name === 'unlock';
  return isOnRoom(step) || FATES[step.name].means !== undefined;
}

export function subjectOf({ event, world, guide }: Observation): Subject | null {
  switch (event.type) {
    case 'acted': {
      if (!hasCaption(event, guide)) return null;
      const { reason, say, about, state } = event;
      const { group = '', term = 0, task = '' } = state ?? world.seats.get(event.id)?.state ?? {};
      const { suspectAfter } = world.settings.timing;
      return {
        topic: 'decision',
        guide,
        reason,
        say,
        peer: about?.[0],
        group,
        term,
        task,
        suspectAfter,
      };
    }
    case 'left':
    case 'failed':
    case 'joined': {
      if (event.type === 'joined' && event.as === 'waiting')
        return world.enrolled.length > 0 ? { topic: 'waiting' } : null;
      const fate = fateIn(event, world);
      return fate && FATES[fate].means ? { topic: fate } : null;
    }
    case 'restarted': {
      const { newcomers, enrolled } = event;
      const isNews = newcomers.length > 0 && newcomers.length < enrolled.length;
      return isNews ? { topic: 'admitted', newcomers } : null;
    }
    case 'step': {
      const { step } = event;
      if (step.name === 'ask') return { topic: 'said', text: step.value.text };
      if (!isTold(step)) return null;
      const settings = changeSettings(world.settings, step.name === 'settings' ? step.value : {});
      return { topic: 'step', step, settings };
    }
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
