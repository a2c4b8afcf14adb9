/** A word as it must be typed in a POSIX shell. */
export function posixWord(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
