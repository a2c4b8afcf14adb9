// The one reader of whole numbers that people type: in a field, an address or a command line.
import { Problem } from './text.ts';

/** "1200", or with its thousands set apart as any country does: "1,200", "1.200" or "1 200". */
const WHOLE = /^\+?(\d+|[1-9]\d{0,2}([.,' ])\d{3}(\2\d{3})*)$/;

/** The number, or a Problem that says what to type instead. */
export function wholeNumberIn(typed: string, min: number, max: number): number | Problem {
  const plain = typed.normalize('NFKC').trim();
  const value = WHOLE.test(plain) ? Number(plain.replace(/\D/g, '')) : Number.NaN;
  if (value >= min && value <= max) return value;
  return max === Number.MAX_SAFE_INTEGER
    ? Problem.of(
        `It must be a whole number, ${min} or more.`,
        `Debe ser un número entero, ${min} o mayor.`,
      )
    : Problem.of(
        `It must be a whole number from ${min} to ${max}.`,
        `Debe ser un número entero entre ${min} y ${max}.`,
      );
}
