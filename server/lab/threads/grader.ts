// Runs trials of a student's program. `check` and `grade` have one of these threads for each core.

import { parentPort } from 'node:worker_threads';
import type { Language } from '../../../shared/common/text.ts';
import type { LabPlan } from '../../../shared/course/lab/lab-trial.ts';
import { type Explanation, explain } from '../../../shared/course/lab/remark.ts';
import { GradingLane, type LaneSetup } from '../lane.ts';
import { Programs } from '../running/programs.ts';

export interface GraderSetup extends LaneSetup {
  readonly language: Language;
}

/** Null ends the lane, and all of its programs. */
export type GraderOrder = { readonly setup: GraderSetup; readonly plan: LabPlan } | null;

export interface TrialResult {
  readonly roomMs: number;
  readonly failed?: Explanation;
}

const programs = new Programs();
let lane: GradingLane | null = null;

function obey(order: GraderOrder): TrialResult {
  if (!order) {
    programs.killAll();
    lane = null;
    return { roomMs: 0 };
  }
  lane ??= new GradingLane(programs, order.setup);
  const tried = lane.try(order.plan);
  const roomMs = tried.trial.simulation.agenda.now;
  if (!tried.failure) return { roomMs };
  const smallest = lane.shrink(tried);
  return { roomMs, failed: explain(smallest, smallest !== tried, order.setup.language) };
}

parentPort?.on('message', (order: GraderOrder) => parentPort?.postMessage(obey(order)));
