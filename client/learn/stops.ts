import { type Grouping, groupingOf } from '../../shared/history/groups.ts';
import type { Moment } from '../../shared/history/moment.ts';
import type { StepResult } from '../../shared/simulation/runner.ts';

/** A place where a lesson stops and waits for its presenter. */
export interface Stop extends Moment {
  /** Set where the lesson asks: the right answer, and the count of events by which it is known. */
  readonly question?: { readonly answer: Grouping; readonly knownAt: number };
}

const speaks = (result: StepResult | undefined): boolean =>
  result?.step.name === 'say' || result?.step.name === 'ask';

/** A lesson stops wherever it speaks, and also at each outcome that it says nothing about. */
export function stopsOf(start: Moment, all: readonly StepResult[]): Stop[] {
  const results = all.filter(({ step }) => step.name !== 'expect');
  const stops: Stop[] = speaks(results.find(({ step }) => step.name !== 'wait')) ? [] : [start];
  for (const [index, result] of results.entries()) {
    const { step, end } = result;
    const isOutcome =
      step.name === 'settle' || step.name === 'until' || index === results.length - 1;
    const settled =
      step.name === 'ask' &&
      results.find((later, at) => at > index && later.step.name === 'settle');
    if (settled) {
      stops.push({
        ...end,
        question: { answer: groupingOf(settled.groups), knownAt: settled.end.count },
      });
    } else if (speaks(result) || (isOutcome && !speaks(results[index + 1]))) stops.push(end);
  }
  return stops;
}
