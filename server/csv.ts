import { stringify } from 'csv-stringify/sync';

/** Excel needs the byte order mark to read accents, and would run a text that begins with `=`. */
export function asCsv(rows: readonly unknown[][]): string {
  return stringify([...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    // Where Excel parts cells at semicolons, what follows one would be a cell of its own.
    quoted_match: /;/,
  });
}
