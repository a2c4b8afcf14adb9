import type { Guide } from '../../algorithms/guide.ts';
import { ALGORITHM_NAMES, guideOf } from '../../algorithms/guides.ts';
import { joinTexts, type Text } from '../../common/text.ts';
import type { Scenario } from '../simulation/scenario.ts';
import type { SimulationOptions } from '../simulation/simulation.ts';

/** One of those compared. Two may share an algorithm, as a student's program does with ours. */
export interface Contender {
  /** What reports for programs call it. */
  readonly name: string;
  readonly title: Text;
  /** The algorithm whose guide judges it. */
  readonly algorithm: string;
  /** Asked once for each run. */
  readonly options?: () => SimulationOptions;
}

export function contenderOf(algorithm: string): Contender {
  return { name: algorithm, title: guideOf(algorithm).title, algorithm };
}

export function guideFor({ algorithm }: Contender): Guide {
  return guideOf(algorithm);
}

/** What its outcome is judged against. */
export function promiseOf(contender: Contender): Text {
  return joinTexts(
    guideFor(contender).properties.map(({ promise }) => promise),
    '. ',
  );
}

/** The algorithms that a scenario names, in the order in which it runs them. */
export function algorithmsIn({ settings, steps }: Scenario): string[] {
  const later = steps.flatMap((step) => (step.name === 'settings' && step.value.algorithm) || []);
  return [...new Set([settings.algorithm, ...later])];
}

/** The algorithms that can take every fault of a scenario. */
export function algorithmsFor({ steps }: Scenario): string[] {
  const needsTasks = steps.some(({ name }) => name === 'task');
  return ALGORITHM_NAMES.filter((name) => !needsTasks || guideOf(name).hasTasks);
}
