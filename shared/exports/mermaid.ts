import type { Id } from '../common/ids.ts';
import { type Language, plainLine } from '../common/text.ts';
import type { TraceItem } from './trace.ts';

/** Mermaid gives a meaning to much punctuation, so all but the safest becomes an entity code. */
function literal(words: string): string {
  return plainLine(words).replace(/[^\p{L}\p{N} .,?¿-]/gu, (sign) => `#${sign.codePointAt(0)};`);
}

export function* writeMermaid(
  items: readonly TraceItem[],
  lanes: readonly Id[],
  title: string,
  language: Language,
): Generator<string> {
  yield `sequenceDiagram\n  title ${literal(title)}\n`;
  for (const id of lanes) yield `  participant P${id} as ${id}\n`;
  for (const item of items) {
    if (item.type === 'arrow') {
      const name = literal(item.label[language]);
      yield `  P${item.from}${item.lost ? '--x' : '->>'}P${item.to}: ${name}\n`;
    } else if (lanes.length > 0) {
      const over = item.type === 'banner' ? `P${lanes[0]},P${lanes.at(-1)}` : `P${item.id}`;
      yield `  Note over ${over}: ${literal(item.label[language])}\n`;
    }
  }
}
