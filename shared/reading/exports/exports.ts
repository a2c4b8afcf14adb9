import type { History } from '../history/history.ts';
import { writeRecording } from '../history/recording.ts';
import { type DiagramOptions, drawDiagram } from './diagram.ts';
import { type DiagramChoice, excerptOf } from './excerpt.ts';
import { writeMermaid } from './mermaid.ts';
import { writeShiviz } from './shiviz.ts';
import { checkRange } from './time-range.ts';

export const EXTENSIONS = { recording: 'jsonl', svg: 'svg', mermaid: 'mmd', shiviz: 'log' };
export type ExportFormat = keyof typeof EXTENSIONS;

/** All but the language are for diagrams: a recording and a ShiViz log always hold the whole run. */
export type ExportOptions = DiagramChoice & DiagramOptions;

/**
 * Yields the file in pieces, so that a long one needs neither one huge string nor a frozen page.
 * Any refusal comes before the first piece.
 */
export function* exportRun(
  history: History,
  format: ExportFormat,
  options: ExportOptions,
): Generator<string> {
  if (format === 'recording') return yield* writeRecording(history);
  if (format === 'shiviz') return yield* writeShiviz(history, options.language);
  checkRange(history, options);
  const excerpt = excerptOf(history, options);
  const titled = { title: history.title[options.language], ...options };
  if (format === 'mermaid') yield writeMermaid(excerpt, titled);
  else yield* drawDiagram(excerpt, titled);
}
