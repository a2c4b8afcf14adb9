// The marks of a whole class, as a table and as a workbook.

import { plainLine } from '../../../shared/common/text.ts';
import type { LabTest } from '../../../shared/course/lab/lab-tests.ts';
import { type Row, scoreOf } from './marks.ts';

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
