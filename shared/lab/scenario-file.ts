import { Document, visit } from 'yaml';
import { type Language, plainLine } from '../common/text.ts';
import { writeStep } from '../room/steps.ts';
import { unmetExpectation } from '../simulation/expectation.ts';
import type { Trial } from './trial.ts';

/** A finished trial as an ordinary scenario, which runs the same way up to the failure. */
export function scenarioFileOf(trial: Trial, language: Language): string {
  const { taken, failure, judge, simulation } = trial;
  const { title, settings, processes, groups, seed } = simulation.scenario;
  const steps: object[] = [];
  let now = 0;
  const waitUntil = (time: number): void => {
    if (time > now) steps.push({ wait: time - now });
    now = time;
  };
  for (const { time, step } of taken) {
    waitUntil(time);
    steps.push(writeStep(step));
  }
  waitUntil(simulation.agenda.now);
  const [headline = ''] = failure?.text[language].split('\n') ?? [];
  if (failure?.kind === 'convergence') {
    // `expect` sees only who is with whom. A wrong roster or status would pass it, and is said instead.
    const expected = judge.expected(simulation.history.world);
    const isSeen = expected && unmetExpectation(expected, simulation.history.world);
    steps.push(isSeen ? { expect: expected } : { say: `check: ${headline}` });
  }

  const file = new Document(
    { title: title[language], ...settings, processes, ...(groups[0] && { groups }), seed, steps },
    { aliasDuplicateObjects: false },
  );
  visit(file, {
    Seq: (_, list) => {
      list.flow = list !== file.get('steps');
    },
  });
  file.commentBefore = ` ${plainLine(headline)}`;
  return file.toString({ flowCollectionPadding: false, lineWidth: 0 });
}
