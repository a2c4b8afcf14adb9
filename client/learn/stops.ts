import type { Solution } from '../../shared/course/questions/marker.ts';
import type { StepResult } from '../../shared/course/simulation/runner.ts';
import type { Moment } from '../../shared/reading/moment.ts';
import { fingerprint } from './links.ts';

/** A place where a lesson stops and waits for its presenter. */
export interface LessonStop extends Moment {
  readonly asks?: Solution | undefined;
  /** The number of the rule that its words speak of. */
  readonly rule?: number | undefined;
  /** The questions whose marks are shown here. */
  readonly marks: readonly Solution[];
}

const speaks = ({ step }: StepResult): boolean => step.name === 'say' || step.name === 'ask';
const isOutcome = ({ step }: StepResult): boolean =>
  step.name === 'settle' || step.name === 'until';

/**
 * A lesson stops wherever it speaks, wherever it has a mark to show, and at each outcome after its
 * last words. An outcome before those only sets up what comes next.
 */
export function stopsOf(start: Moment, all: readonly StepResult[]): LessonStop[] {
  const results = all.filter(({ step }) => step.name !== 'expect');
  const lastWords = results.findLastIndex(speaks);
  const first = results.find((result) => speaks(result) || isOutcome(result));
  const stops: LessonStop[] = first && speaks(first) ? [] : [{ ...start, marks: [] }];
  const latestFirst = results
    .flatMap(({ asked }) => asked?.solution ?? [])
    .sort(
      ({ knownAt: one }, { knownAt: other }) => one.count - other.count || one.time - other.time,
    )
    .reverse();
  const takeKnownBy = ({ count, time }: Moment): Solution[] => {
    const lastUnknown = latestFirst.findLastIndex(
      ({ knownAt }) => knownAt.count > count || knownAt.time > time,
    );
    return latestFirst.splice(lastUnknown + 1).reverse();
  };

  for (const [index, result] of results.entries()) {
    const { step, end, asked } = result;
    const asks = asked?.solution ?? undefined;
    const isFinal = index > lastWords && (isOutcome(result) || index === results.length - 1);
    if (step.name === 'ask') stops.push({ ...end, rule: step.rule, asks, marks: [] });
    else if (step.name === 'say' || isFinal)
      stops.push({ ...end, rule: step.rule, marks: takeKnownBy(end) });
    // A mark waits for the words that explain it, but not while anything else would happen first.
    const next = results[index + 1]?.step.name;
    if (next === 'say' || next === 'wait') continue;
    const marks = takeKnownBy(end);
    if (marks.length > 0) stops.push({ ...end, marks });
  }
  return stops;
}

/** It changes with a lesson's stops, questions and answers, but not with its wording. */
export function editionOf(stops: readonly LessonStop[]): string {
  return fingerprint(JSON.stringify(stops.map(({ asks }) => [asks?.question.about, asks?.answer])));
}
