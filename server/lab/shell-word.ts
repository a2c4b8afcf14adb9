import { posixWord } from '../../shared/common/posix-word.ts';

/** A word as it must be typed in the user's shell, in a command that is shown to be copied. */
export function shellWord(word: string): string {
  if (/^[\w./-]+$/.test(word)) return word;
  if (process.platform === 'win32') return `"${word.replaceAll('"', '\\"')}"`;
  return /["$`\\!]/.test(word) ? posixWord(word) : `"${word}"`;
}
