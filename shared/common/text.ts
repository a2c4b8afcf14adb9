export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words for people. The type checker refuses a text that lacks a language. */
export type Text = Readonly<Record<Language, string>>;

export function text(en: string, es: string): Text {
  return { en, es };
}

export function inEachLanguage(write: (language: Language) => string): Text {
  return text(write('en'), write('es'));
}

/** For a long passage in one language, whose source keeps both side by side. */
export function wordsIn(language: Language): (en: string, es: string) => string {
  return (en, es) => text(en, es)[language];
}

/** A part that is false is left out, so that a part can have a condition. */
export function joinTexts(parts: readonly (Text | false)[], separator = ' '): Text {
  const kept = parts.filter((part) => part !== false);
  return inEachLanguage((language) => kept.map((part) => part[language]).join(separator));
}

/** A refusal that is meant for the user, unlike a bug. `status` is the HTTP status that fits it. */
export class Problem extends Error {
  constructor(
    readonly text: Text,
    /** Where in the input the cause is: keys and list positions. */
    readonly path: readonly (string | number)[] = [],
    readonly status = 400,
  ) {
    super(text.en);
  }

  static of(en: string, es: string, path?: Problem['path']): Problem {
    return new Problem(text(en, es), path);
  }

  static atLine(line: number, cause: Text): Problem {
    return new Problem(text(`Line ${line}: ${cause.en}`, `Línea ${line}: ${cause.es}`));
  }
}

/** Runs `read`, and places any problem that it finds under `path`. */
export function within<T>(path: readonly (string | number)[], read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(error.text, [...path, ...error.path], error.status);
  }
}

/** Users' words on one line, without control characters, or half of an emoji that was cut short. */
export function plainLine(words: string): string {
  return words.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{NChar}\p{Cs}]+/gu, ' ').trim();
}

/** A word as it must be typed in a POSIX shell. */
export function posixWord(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
