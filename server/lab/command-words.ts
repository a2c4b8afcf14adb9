// Enough of the shell's syntax to see which programs and files a marker's command names.

const TOKEN = /(?:"[^"]*"|'[^']*'|[^\s"';&|])+|[;&|]+/g;
const SEPARATOR = /^[;&|]/;

function unquoted(word: string): string {
  return word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2');
}

export function wordsOf(command: string): string[] {
  return (command.match(TOKEN) ?? []).filter((token) => !SEPARATOR.test(token)).map(unquoted);
}

/** The first word of each part: `cd` and `java` in `cd out && DEBUG=1 java Node`. */
export function programsOf(command: string): string[] {
  const tokens = (command.match(TOKEN) ?? []).filter((token) => !/^\w+=/.test(token));
  return tokens.filter((_, n) => SEPARATOR.test(tokens[n - 1] ?? ';')).map(unquoted);
}
