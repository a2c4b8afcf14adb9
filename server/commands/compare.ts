import { type Language, text } from '../../shared/common/text.ts';
import { Comparison } from '../../shared/course/comparison/comparison.ts';
import { algorithmsFor, contenderOf } from '../../shared/course/comparison/contenders.ts';
import { toCompare } from '../../shared/course/comparison/reenactment.ts';
import { HOW_IT_IS_RESIZED, resized } from '../../shared/course/comparison/resize.ts';
import { readForComparison } from '../../shared/course/simulation/scenario-text.ts';
import { UsageError } from '../usage-error.ts';
import { asCsv, asJson, asTable, troublesIn } from './compare-output.ts';
import { openFileOrLesson, simulatedProgram } from './inputs.ts';
import { print, withProgress } from './terminal.ts';

export interface CompareOptions {
  readonly algorithms?: readonly string[];
  readonly sizes?: readonly number[];
  readonly run?: string;
  readonly algorithm?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly lang: Language;
}

function* runAll(comparisons: readonly Comparison[]): Generator<number, void> {
  for (const [index, comparison] of comparisons.entries()) {
    for (const progress of comparison.run()) yield (index + progress) / comparisons.length;
  }
}

export async function compare(name: string, options: CompareOptions): Promise<void> {
  const { algorithms, sizes, run, lang: language } = options;
  if (options.algorithm && !run)
    throw new UsageError('--algorithm goes with --run. To choose among ours, use --algorithms.');
  const { source, seen } = withProgress(toCompare(await openFileOrLesson(name)));
  const scenario = readForComparison(source);
  const contenders = (algorithms ?? algorithmsFor(scenario)).map(contenderOf);
  const program = await simulatedProgram(run, language);
  if (run) {
    contenders.push({
      ...contenderOf(options.algorithm ?? scenario.settings.algorithm),
      name: 'program',
      title: text('Your program', 'Tu programa'),
      options: () => program.options,
    });
  }
  const scenarios = sizes?.map((size) => resized(scenario, size)) ?? [scenario];
  const comparisons = scenarios.map(
    (each) =>
      new Comparison(each, contenders, {
        reportsSteps: Boolean(options.json),
        seen: each === scenario ? seen : undefined,
      }),
  );
  withProgress(runAll(comparisons));
  program.close();

  const notes = [
    ...(comparisons[0]?.notes ?? []),
    ...(scenarios.some((each) => each !== scenario) ? [HOW_IT_IS_RESIZED] : []),
  ].map((note) => note[language]);
  const hasPassed = comparisons.every((each) =>
    contenders.every((_, index) => each.reportOn(index).ok),
  );
  process.exitCode = hasPassed && !program.hasFailed ? 0 : 1;
  if (options.json) return print(asJson(comparisons, notes, language));
  if (!options.csv) return print(asTable(comparisons, notes, language));
  for (const line of [...notes, ...troublesIn(comparisons, language)]) console.error(line);
  return print(asCsv(comparisons, language));
}
