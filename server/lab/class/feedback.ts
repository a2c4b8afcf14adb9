// Each student's feedback, as a folder and as a zip for Moodle.

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { type Language, plainLine, text } from '../../../shared/common/text.ts';
import type { Row } from './marks.ts';

/** How any release's feedback begins: a name, and then a score or a refusal. */
const OUR_OWN = /^.*\n(.*(Score|Nota): \d+\/\d+\.\n|It could not be run\.|No se pudo ejecutar\.)/;

function feedbackOf({ name, file, note, feedback }: Row, language: Language): string {
  const [heading, ...rest] = feedback.trimEnd().split('\n');
  const ran = file && text(`Your program is "${file}".`, `Tu programa es "${file}".`)[language];
  const about = plainLine(`${ran ?? ''} ${note ?? ''}`);
  return [plainLine(name), heading, ...(about ? [about] : []), ...rest, ''].join('\n');
}

/** Every system takes it, and Moodle does not take it for a hidden file. */
function safeName({ name }: Row): string {
  return plainLine([...name].slice(0, 60).join('')).replace(/[<>:"/\\|?*]|^[.~]/g, '_');
}

/** Replaces the feedback of an earlier run, whose students may have left. The marker's own files stay. */
export function writeFeedback(rows: readonly Row[], folder: string, language: Language): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isFile() && path.endsWith('.txt') && OUR_OWN.test(readFileSync(path, 'utf8')))
      rmSync(path);
  }
  const taken = new Set<string>();
  for (const row of rows) {
    const stem = row.id ? `${safeName(row)}_${row.id}` : safeName(row);
    let file = `${stem}.txt`;
    for (let n = 2; taken.has(file.toLowerCase()); n++) file = `${stem} (${n}).txt`;
    taken.add(file.toLowerCase());
    writeFileSync(join(folder, file), feedbackOf(row, language));
  }
}

/** For "Upload multiple feedback files". It is null if Moodle could give none of them to a student. */
export async function feedbackZip(
  rows: readonly Row[],
  language: Language,
): Promise<Buffer | null> {
  const known = rows.filter(({ isFromMoodle, id }) => isFromMoodle && id);
  if (known.length === 0) return null;
  const zip = new ZipFile();
  for (const row of known) {
    // Moodle splits the name at each `_`, and takes the second part as the id.
    const file = `${safeName(row).replaceAll('_', ' ').trim()}_${row.id}_assignsubmission_file_feedback.txt`;
    // Without a byte order mark, a browser may show the text in another encoding.
    zip.addBuffer(Buffer.from(`\ufeff${feedbackOf(row, language)}`), file);
  }
  zip.end();
  return buffer(zip.outputStream);
}
