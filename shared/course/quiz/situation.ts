// Runs a situation in the simulator, which gives every answer about it.

import type { Exam, Situation } from '../../algorithms/exam.ts';
import { EXAMS } from '../../algorithms/exams.ts';
import type { Guide } from '../../algorithms/guide.ts';
import { type AlgorithmName, guideOf } from '../../algorithms/guides.ts';
import { Problem, type Text } from '../../common/text.ts';
import type { History } from '../../reading/history/history.ts';
import type { Moment } from '../../reading/moment.ts';
import { runScenario, type StepResult } from '../simulation/runner.ts';
import { scenarioFrom } from '../simulation/scenario.ts';
import { Simulation } from '../simulation/simulation.ts';

export interface SituationRun {
  readonly guide: Guide;
  readonly exam: Exam;
  readonly situation: Situation;
  /** A scenario file's contents. The answer is that of its last step. */
  readonly scenario: Readonly<Record<string, unknown>>;
  readonly history: History;
  /** The moment at which the story ends, and the last step, which runs from there. */
  readonly asked: Moment;
  readonly outcome: StepResult;
}

export function examOf(algorithm: string): Exam {
  // It refuses a name that is no algorithm's.
  guideOf(algorithm);
  return EXAMS[algorithm as AlgorithmName];
}

export function runSituation(algorithm: string, title: Text, situation: Situation): SituationRun {
  const { story: _, steps, ...keys } = situation;
  const scenario = { title, algorithm, ...keys, steps: [...steps, 'settle'] };
  const simulation = new Simulation(scenarioFrom(scenario));
  const results: StepResult[] = [];
  Array.from(runScenario(simulation, { onStep: (result) => results.push(result) }));
  const [before, outcome] = results.slice(-2) as [StepResult, StepResult];
  if (outcome.failure) throw new Problem(outcome.failure);
  const [guide, exam, { history }] = [guideOf(algorithm), examOf(algorithm), simulation];
  return { guide, exam, situation, scenario, history, asked: before.end, outcome };
}
