import { type Language, plainLine, text } from '../shared/common/text.ts';

/** Bad usage or bad input: one line for the user, exit status 2, and no stack trace. */
export class UsageError extends Error {}

const NOT_WRITTEN = text(
  'The output could not be written',
  'No se ha podido escribir el resultado',
);

/** The system's own message names the file and the cause. */
export function notWritten(error: unknown, language: Language = 'en'): UsageError {
  return new UsageError(`${NOT_WRITTEN[language]}: ${plainLine((error as Error).message)}`);
}
