import type { Language } from '../../../shared/common/text.ts';

/** In a starter, a line that begins with `@es ` or `@bully,ring ` is only for that language or those algorithms. */
export function starterFor(source: string, algorithm: string, language: Language): string {
  return source.replace(/^@(\S+) (.*\n)/gm, (_, only: string, line: string) =>
    only.split(',').some((name) => name === algorithm || name === language) ? line : '',
  );
}
