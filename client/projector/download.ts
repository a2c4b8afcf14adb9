import { Problem, text } from '../../shared/common/text.ts';
import { EXTENSIONS, type ExportFormat, exportRun } from '../../shared/exports/exports.ts';
import type { History } from '../../shared/history/history.ts';
import { language } from '../common/language.ts';
import { inSlices } from '../common/slices.ts';

const BLOB_BYTES = 1_000_000;
/** Only a ShiViz log gets there: each of its lines names every process. */
const MAX_BLOBS = 400;
const DOWNLOAD_GRACE_MS = 60_000;

const TOO_LARGE = text(
  'This export is over 400 MB. Save a recording, and export that with "invitation-election simulate".',
  'Esta exportación supera los 400 MB. Guarda una grabación y expórtala con "invitation-election simulate".',
);

export async function download(history: History, format: ExportFormat): Promise<void> {
  const blobs: Blob[] = [];
  let rest = '';
  await inSlices(exportRun(history, format, { language, routine: false }), (piece) => {
    rest += piece;
    if (rest.length < BLOB_BYTES) return;
    if (blobs.push(new Blob([rest])) > MAX_BLOBS) throw new Problem(TOO_LARGE);
    rest = '';
  });
  const name = history.title[language].replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([...blobs, rest]));
  link.download = `${name.toLowerCase()}.${EXTENSIONS[format]}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}
