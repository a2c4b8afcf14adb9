import { stringify } from 'csv-stringify/sync';

/** Excel needs the byte order mark to read accents, and would run a text that begins with `=`. */
export function asCsv(rows: readonly unknown[][], { escapesFormulas = true } = {}): string {
  return stringify([...rows], {
    bom: true,
    escape_formulas: escapesFormulas,
    record_delimiter: 'windows',
    // Where Excel parts cells at semicolons, what follows one would be a cell of its own.
    // And the library would leave a line end bare, unless it is of the kind that ends a row here.
    quoted_match: /[;\r\n]/,
  });
}
