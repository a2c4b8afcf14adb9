import { ascending } from '../common/ids.ts';
import type { Language } from '../common/text.ts';
import type { History } from '../history/history.ts';
import { writeRecording } from '../history/recording.ts';
import { drawDiagram } from './diagram.ts';
import { writeMermaid } from './mermaid.ts';
import { writeShiviz } from './shiviz.ts';
import { idsOf, traceOf } from './trace.ts';

export const EXTENSIONS = { recording: 'jsonl', svg: 'svg', mermaid: 'mmd', shiviz: 'log' };
export type ExportFormat = keyof typeof EXTENSIONS;

export interface ExportOptions {
  readonly language: Language;
  /** Whether diagrams show routine search traffic. */
  readonly routine: boolean;
}

/** Yields the file in pieces, so that a long one needs neither one huge string nor a frozen page. */
export function exportRun(
  history: History,
  format: ExportFormat,
  { language, routine }: ExportOptions,
): Generator<string> {
  if (format === 'recording') return writeRecording(history);
  if (format === 'shiviz') return writeShiviz([...history.guidedEvents()], language);
  const items = traceOf(history.guidedEvents(), routine);
  const lanes = ascending(new Set(items.flatMap(idsOf)));
  const title = history.title[language];
  if (format === 'mermaid') return writeMermaid(items, lanes, title, language);
  const width = Math.max(720, 100 + 70 * lanes.length);
  return drawDiagram(items, { lanes, language, title, width, now: history.end });
}
