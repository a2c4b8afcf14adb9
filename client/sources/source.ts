import type { History } from '../../shared/history/history.ts';
import type { Step } from '../../shared/room/steps.ts';

/** All that the projector knows of where its pictures come from. */
export interface Source {
  readonly history: History;
  /** The room's time now, if it is still running. A finished run has none. */
  readonly present: number | null;
  /** Whether the present is moving on. */
  readonly isTicking: boolean;
  /** Null where this browser may only watch. */
  readonly take: ((step: Step) => Promise<void> | void) | null;
  onChange: () => void;
}

export function finishedRun(history: History, take: Source['take'] = null): Source {
  return { history, present: null, isTicking: false, take, onChange: () => {} };
}
