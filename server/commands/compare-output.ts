// One scenario's comparisons, one for each size, as a table, CSV or JSON.

import { stringify } from 'csv-stringify/sync';
import { type Language, plainLine, text } from '../../shared/common/text.ts';
import type { Comparison, Round } from '../../shared/course/comparison/comparison.ts';
import { promiseOf } from '../../shared/course/comparison/contenders.ts';
import type { Standing } from '../../shared/course/comparison/standing.ts';
import {
  cellsOf,
  DEFINITIONS,
  HEADINGS,
  headingOf,
  roundsWorthShowing,
  titleOf,
} from '../../shared/course/comparison/table.ts';
import { nameFaults } from '../../shared/reading/narration/faults.ts';

const FIGURES = ['recovery', 'messages', 'routine'] as const;
const PROCESSES = text('Processes', 'Procesos');
const PROMISES = text('What each algorithm promises', 'Qué promete cada algoritmo');

/** What programs are told of one contender in one round. The docs call it a period. */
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

export function* asJson(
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

export function asCsv(comparisons: readonly Comparison[], language: Language): string[] {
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
export function troublesIn(comparisons: readonly Comparison[], language: Language): string[] {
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

/** One round at every size. Each remark is a numbered footnote. */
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

export function asTable(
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
