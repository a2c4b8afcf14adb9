// Each submission's marks and the words that tell them, and the sheet of the whole class.

import { guideOf } from '../../../shared/algorithms/guides.ts';
import { type Language, plainLine, wordsIn } from '../../../shared/common/text.ts';
import type { LabTest } from '../../../shared/course/lab/lab-tests.ts';
import { isFatal, shownLine } from '../../../shared/course/lab/protocol-error.ts';
import { headlineOf } from '../../../shared/course/lab/remark.ts';
import type { Grade } from '../grading.ts';
import * as report from '../report.ts';
import type { Owner } from './submissions.ts';

export interface Marks {
  /** For each test. Null if the program could not be run. */
  readonly points: readonly number[] | null;
  /** It begins with `graded`, `cut short` or `not run`, in either language, for a sheet's filter. */
  readonly status: string;
  readonly feedback: string;
  /** The file that was taken for the program, and what the marker should know of that choice. */
  readonly file?: string;
  readonly note?: string;
}

export interface Row extends Marks, Owner {}

/** Out of 100. */
export function scoreOf({ points }: Marks): number | null {
  return points?.reduce((sum, each) => sum + each) ?? null;
}

export function notRun(cause: string, detail: string, language: Language): Marks {
  const heading = wordsIn(language)('It could not be run.', 'No se pudo ejecutar.');
  const lines = [`${heading} ${plainLine(cause)}`, '', ...detail.split('\n').map(shownLine)];
  return { points: null, status: `not run: ${plainLine(cause)}`, feedback: lines.join('\n') };
}

export function marksOf(grades: readonly Grade[], options: report.GradingOptions): Marks {
  const { lang, algorithm } = options;
  const t = wordsIn(lang);
  const cause = report.whyNotStarted(grades, lang);
  if (cause) return notRun(cause, grades[0]?.failed?.text[lang] ?? '', lang);
  const entries = grades.map((grade) => {
    const again = `${t('To run this test again, give "check"', 'Para repetir esta prueba, da a "check"')} ${report.flagsFor(grade.test, options)}`;
    const said = `${report.remarkOf(grade, lang)}${grade.failed ? `\n${again}` : ''}`;
    return report.entryOf(grade, report.twinOf(grade, grades, lang) ?? said, lang);
  });
  const { score, most } = report.totalOf(grades);
  const heading = `${guideOf(algorithm).title[lang]}. ${t('Score', 'Nota')}: ${score}/${most}.`;
  const { test, failed } = grades.find((grade) => isFatal(grade.failed?.kind)) ?? {};
  return {
    points: grades.map(report.pointsOf),
    status: test && failed ? `cut short: ${test.name}: ${headlineOf(failed, lang)}` : 'graded',
    feedback: [heading, '', ...entries].join('\n'),
  };
}

type Cell = string | number | null;

/** In characters. A longer cause is read by clicking on its cell. */
const WIDEST_COLUMN = 50;

export function tableOf(rows: readonly Row[], tests: readonly LabTest[]): Cell[][] {
  const header = [
    'name',
    'id',
    'score',
    'status',
    ...tests.map(({ name }) => name),
    'file',
    'note',
  ];
  const records = rows.map((row) => [
    plainLine(row.name),
    row.id,
    scoreOf(row),
    row.status,
    ...tests.map((_, index) => row.points?.[index] ?? null),
    plainLine(row.file ?? ''),
    plainLine(row.note ?? ''),
  ]);
  return [header, ...records];
}

export async function workbookOf(table: readonly Cell[][]): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const [header = []] = table;
  const columns = header.map((_, n) => {
    const longest = table.reduce((most, row) => Math.max(most, `${row[n] ?? ''}`.length), 0);
    return { width: 2 + Math.min(WIDEST_COLUMN, longest) };
  });
  // Numbers stand at the left too, below their headings.
  const cells = table.map((row, n) =>
    row.map((value) =>
      value === null
        ? null
        : { value, align: 'left' as const, ...(n === 0 && { fontWeight: 'bold' as const }) },
    ),
  );
  const layout = { columns, stickyRowsCount: 1, stickyColumnsCount: 1 };
  return writeExcelFile(cells, layout, { fontFamily: 'Calibri', fontSize: 11 }).toBuffer();
}
