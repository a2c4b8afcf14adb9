import { Problem, text } from '../../shared/common/text.ts';
import { inSlices } from '../common/slices.ts';

const BLOB_BYTES = 1_000_000;
/** Only a ShiViz log grows this large, since each of its lines names every process. */
const MAX_BLOBS = 400;
const DOWNLOAD_GRACE_MS = 60_000;

const TOO_LARGE = text(
  'This export is over 400 MB. Save a recording, and export that with "invitation-election simulate".',
  'Esta exportación supera los 400 MB. Guarda una grabación y expórtala con "invitation-election simulate".',
);

/** Gathers a long file without freezing the page. */
export async function blobOf(pieces: Generator<string>): Promise<Blob> {
  const blobs: Blob[] = [];
  let rest = '';
  await inSlices(pieces, (piece) => {
    rest += piece;
    if (rest.length < BLOB_BYTES) return;
    if (blobs.push(new Blob([rest])) > MAX_BLOBS) throw new Problem(TOO_LARGE);
    rest = '';
  });
  return new Blob([...blobs, rest]);
}

/** The file is named after the title. */
export function download(file: Blob, title: string, extension: string): void {
  const name = title
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 80)
    .replace(/^-|-$/g, '');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `${name.toLowerCase() || 'election'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}
