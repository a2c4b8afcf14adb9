// One scenario's comparisons, one for each size, as a table, CSV or JSON.

import { stringify } from 'csv-stringify/sync';
import { type Language, plainLine } from '../../shared/common/text.ts';
import type { Comparison, Period } from '../../shared/course/comparison/comparison.ts';
import type { Standing } from '../../shared/course/comparison/standing.ts';
import {
  brokenIn,
  cellsOf,
  DEFINITIONS,
  HEADINGS,
  periodsWorthShowing,
} from '../../shared/course/comparison/table.ts';
import { nameFaults, nameFaultsAt } from '../../shared/reading/narration/faults.ts';

const COLUMNS = Object.keys(HEADINGS) as (keyof typeof HEADINGS)[];
const NUMBERS = new Set(['processes', 'recovery', 'messages', 'routine']);

/** What programs are told of one contender in one period. */
function figuresOf(
  { faults, time }: Period,
  standing: Standing,
  language: Language,
): Record<string, string | number | boolean | null | readonly (string | number)[]> {
  const { elapsedMs, recoveryMs, messages, routine, coordinators, unled, remarks, status } =
    standing;
  return {
    fault: nameFaults(faults)[language],
    startMs: time,
    lengthMs: elapsedMs,
    recoveryMs,
    messages,
    routine,
    coordinators,
    unled,
    broken: brokenIn(standing).map(({ name }) => name),
    remarks: remarks.map((remark) => remark[language]),
    calm: status.calm === 1,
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
    for (const [index, { contender, report }] of comparison.runs.entries()) {
      const run = {
        algorithm: contender.name,
        processes: comparison.size,
        ...report.verdict,
        periods: periodsWorthShowing(comparison).map((period) =>
          figuresOf(period, period.standings[index] as Standing, language),
        ),
        steps: report.steps.map((step, at) =>
          comparison.steps[at]?.taken ? step : { ...step, leftOut: true },
        ),
      };
      yield `${separator}\n${JSON.stringify(run)}`;
      separator = ',';
    }
  }
  yield ']}\n';
}

export function asCsv(comparisons: readonly Comparison[], language: Language): string[] {
  const rows = comparisons.flatMap((comparison) =>
    periodsWorthShowing(comparison).flatMap((period) =>
      period.standings.map((standing) => ({
        algorithm: standing.contender.name,
        processes: comparison.size,
        ...figuresOf(period, standing, language),
      })),
    ),
  );
  const cast = { boolean: String, object: (list: object) => Object.values(list).join(' ') };
  // Some spreadsheets split at semicolons.
  return [stringify(rows, { header: true, cast, quoted_match: ';' })];
}

/** Properties that failed within their algorithm's assumptions, whenever that was. */
export function troublesIn(comparisons: readonly Comparison[], language: Language): string[] {
  const lines = comparisons.flatMap(({ runs, size }) =>
    runs.flatMap(({ contender, history }) =>
      history.properties.violations.map(
        ({ text }) => `✗ ${contender.title[language]} (${size}): ${text[language]}`,
      ),
    ),
  );
  return [...new Set(lines)].map(plainLine);
}

function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = COLUMNS.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const pad = (cell: string, column: number): string =>
    cell[NUMBERS.has(COLUMNS[column] ?? '') ? 'padStart' : 'padEnd'](widths[column] ?? 0);
  return rows.map((row) => `  ${row.map(pad).join('  ').trimEnd()}`);
}

/** One period at every size. Each remark is a numbered footnote. */
function periodLines(
  periods: readonly (readonly [size: number, Period])[],
  language: Language,
): string[] {
  const footnotes: string[] = [];
  const markOf = (remark: string): string => {
    if (!footnotes.includes(remark)) footnotes.push(remark);
    return ` [${footnotes.indexOf(remark) + 1}]`;
  };
  const rows = periods.flatMap(([size, { standings }]) =>
    standings.map((standing) => {
      const cells = cellsOf(standing, true);
      const marks = standing.remarks.map((remark) => markOf(remark[language])).join('');
      return COLUMNS.map((column) =>
        column === 'processes'
          ? String(size)
          : plainLine(cells[column][language]) + (column === 'algorithm' ? marks : ''),
      );
    }),
  );
  const headings = periods.map(([size, { faults, time }]) => [
    size,
    nameFaultsAt(faults, time)[language],
  ]);
  const isOneHeading = headings.every(([, heading]) => heading === headings[0]?.[1]);
  return [
    '',
    ...(isOneHeading
      ? [`${headings[0]?.[1]}`]
      : headings.map(([size, heading]) => `n = ${size}: ${heading}`)),
    ...aligned([COLUMNS.map((column) => HEADINGS[column][language]), ...rows]),
    ...footnotes.map((remark, index) => `  [${index + 1}] ${remark}`),
  ];
}

export function asTable(
  comparisons: readonly Comparison[],
  notes: readonly string[],
  language: Language,
): string[] {
  const bySize = comparisons.map((each) =>
    periodsWorthShowing(each).map((period) => [each.size, period] as const),
  );
  const tables = (bySize[0] ?? []).flatMap((_, index) =>
    periodLines(
      bySize.flatMap((periods) => periods.slice(index, index + 1)),
      language,
    ),
  );
  return [
    plainLine(comparisons[0]?.scenario.title[language] ?? ''),
    ...tables,
    '',
    ...troublesIn(comparisons, language),
    ...[...notes, ...DEFINITIONS.map((each) => each[language])].map((line) => `· ${line}`),
  ].map((line) => `${line}\n`);
}
