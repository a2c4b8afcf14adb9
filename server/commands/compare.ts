// The `compare` command: one scenario's comparisons, one for each size, as a table, CSV or JSON.

import { stringify } from 'csv-stringify/sync';
import { type Language, plainLine, text } from '../../shared/common/text.ts';
import { Comparison, type Round } from '../../shared/course/comparison/comparison.ts';
import {
  algorithmsFor,
  contenderOf,
  promiseOf,
} from '../../shared/course/comparison/contenders.ts';
import { toCompare } from '../../shared/course/comparison/reenactment.ts';
import { HOW_IT_IS_RESIZED, resized } from '../../shared/course/comparison/resize.ts';
import type { Standing } from '../../shared/course/comparison/standing.ts';
import {
  cellsOf,
  DEFINITIONS,
  HEADINGS,
  headingOf,
  roundsWorthShowing,
  titleOf,
} from '../../shared/course/comparison/table.ts';
import { readForComparison } from '../../shared/course/simulation/scenario-text.ts';
import { nameFaults } from '../../shared/reading/narration/faults.ts';
import { UsageError } from '../usage-error.ts';
import { openFileOrLesson, simulatedProgram } from './inputs.ts';
import { prepareForManyProcesses } from './many-processes.ts';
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

const FIGURES = ['recovery', 'messages', 'routine'] as const;
const PROCESSES = text('Processes', 'Procesos');
const PROMISES = text('What each algorithm promises', 'Qué promete cada algoritmo');

/** The figures of one algorithm in one round, for JSON and CSV. The docs call a round a period. */
function figuresOf(
  { faults, classTime }: Round,
  standing: Standing,
  language: Language,
): Record<string, string | number | boolean | null | readonly (string | number)[]> {
  const { lane, outcome, recoveryMs, messages, routine, coordinators, unled, broken } = standing;
  return {
    fault: nameFaults(faults)[language],
    startMs: classTime ?? lane.from.time,
    lengthMs: standing.elapsedMs,
    recoveryMs,
    messages,
    routine,
    coordinators,
    unled,
    broken,
    remarks: standing.remarks.map((remark) => remark[language]),
    calm: standing.status.calm === 1,
    promise: outcome.promise,
    outcome: outcome.words[language],
    simulated: lane.isSimulated,
  };
}

function* asJson(
  comparisons: readonly Comparison[],
  notes: readonly string[],
  language: Language,
): Generator<string> {
  let separator = '';
  yield `{"notes":${JSON.stringify(notes)},"runs":[`;
  for (const comparison of comparisons) {
    for (const [index, { name }] of comparison.contenders.entries()) {
      const { steps, ...verdict } = comparison.reportOn(index);
      const periods = roundsWorthShowing(comparison).map((round) =>
        figuresOf(round, round.standings[index] as Standing, language),
      );
      const run = { algorithm: name, processes: comparison.size, ...verdict, periods, steps };
      yield `${separator}\n${JSON.stringify(run)}`;
      separator = ',';
    }
  }
  yield ']}\n';
}

function asCsv(comparisons: readonly Comparison[], language: Language): string[] {
  const rows = comparisons.flatMap((comparison) =>
    roundsWorthShowing(comparison).flatMap((round) =>
      round.standings.map((standing) => ({
        algorithm: standing.lane.contender.name,
        processes: comparison.size,
        ...figuresOf(round, standing, language),
      })),
    ),
  );
  const cast = { boolean: String, object: (list: object) => Object.values(list).join(' ') };
  // Some spreadsheets split at semicolons.
  return [stringify(rows, { header: true, cast, quoted_match: ';' })];
}

/** Properties that failed within their algorithm's assumptions, whenever that was. */
function troublesIn(comparisons: readonly Comparison[], language: Language): string[] {
  const lines = comparisons.flatMap((comparison) =>
    comparison.contenders.flatMap(({ title }, index) =>
      comparison
        .findingsOn(index)
        .filter(({ isExcused }) => !isExcused)
        .map(({ text }) => `✗ ${title[language]} (${comparison.size}): ${text[language]}`),
    ),
  );
  return [...new Set(lines)].map(plainLine);
}

/** The first two columns are words, and the rest are figures. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const pad = (cell: string, column: number): string =>
    cell[column < 2 ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return rows.map((row) => `  ${row.map(pad).join('  ').trimEnd()}`);
}

/** The table for one round, with rows for each number of processes. Each remark is a numbered footnote. */
function roundLines(
  bySize: readonly (readonly [Comparison, Round])[],
  language: Language,
): string[] {
  const footnotes: string[] = [];
  const markOf = (remark: string): string => {
    if (!footnotes.includes(remark)) footnotes.push(remark);
    return ` [${footnotes.indexOf(remark) + 1}]`;
  };
  const ifSizes = (cell: string): string[] => (bySize.length > 1 ? [cell] : []);
  const rows = bySize.flatMap(([comparison, { standings }]) =>
    standings.map((standing) => {
      const cells = cellsOf(standing);
      const marks = standing.remarks.map((remark) => markOf(remark[language])).join('');
      return [
        plainLine(titleOf(standing, comparison)[language]) + marks,
        plainLine(cells.outcome[language]),
        ...ifSizes(String(comparison.size)),
        ...FIGURES.map((figure) => cells[figure][language]),
      ];
    }),
  );
  const columns = [
    HEADINGS.algorithm[language],
    HEADINGS.outcome[language],
    ...ifSizes(PROCESSES[language]),
    ...FIGURES.map((figure) => HEADINGS[figure][language]),
  ];
  const headings = bySize.map(([, round]) => plainLine(headingOf(round)[language]));
  return [
    '',
    ...(new Set(headings).size === 1
      ? headings.slice(0, 1)
      : headings.map((heading, index) => `n = ${bySize[index]?.[0].size}: ${heading}`)),
    ...aligned([columns, ...rows]),
    ...footnotes.map((remark, index) => `  [${index + 1}] ${remark}`),
  ];
}

function asTable(
  comparisons: readonly Comparison[],
  notes: readonly string[],
  language: Language,
): string[] {
  const bySize = comparisons.map((each) =>
    roundsWorthShowing(each).map((round) => [each, round] as const),
  );
  const tables = (bySize[0] ?? []).flatMap((_, index) =>
    roundLines(
      bySize.flatMap((rounds) => rounds.slice(index, index + 1)),
      language,
    ),
  );
  const promises = (comparisons[0]?.contenders ?? []).map((each) => [
    each.title[language],
    `${promiseOf(each)[language]}.`,
  ]);
  return [
    plainLine(comparisons[0]?.scenario.title[language] ?? ''),
    ...tables,
    '',
    ...troublesIn(comparisons, language),
    PROMISES[language],
    ...aligned(promises),
    '',
    ...[...notes, ...DEFINITIONS.map((each) => each[language])].map((line) => `· ${line}`),
  ].map((line) => `${line}\n`);
}

export async function compare(name: string, options: CompareOptions): Promise<void> {
  prepareForManyProcesses();
  const { algorithms, sizes, run, lang: language } = options;
  if (options.algorithm && !run)
    throw new UsageError('--algorithm goes with --run. To choose among ours, use --algorithms.');
  const { source, seen } = withProgress(toCompare(await openFileOrLesson(name), false));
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
