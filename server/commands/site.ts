import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { escapeUTF8 } from 'entities';
import { ZipFile } from 'yazl';
import { counted } from '../../shared/common/names.ts';
import { quote } from '../../shared/common/schema.ts';
import { type Language, plainLine, text, wordsIn } from '../../shared/common/text.ts';
import { CHAPTERS, LESSONS } from '../../shared/course/simulation/lessons.ts';
import { notWritten, UsageError } from '../usage-error.ts';

/** Contents by path, with / between folders. */
type Files = Map<string, Buffer>;

const LAUNCH_PAGE = 'scorm.html';

function titleOf(lessons: readonly string[], language: Language): string {
  const subject = text('Leader election', 'Elección de líder')[language];
  const chapters = CHAPTERS.filter((each) => each.lessons.some((name) => lessons.includes(name)));
  if (chapters.length === CHAPTERS.length) return subject;
  return `${subject}: ${chapters.map(({ title }) => title[language]).join(', ')}`;
}

/** The identifiers never change, since by them a course site carries progress over to a new upload. */
function manifest(paths: readonly string[], title: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="invitation-election" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeUTF8(title)}</title>
      <item identifier="lessons" identifierref="site">
        <title>${escapeUTF8(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
${paths.map((path) => `      <file href="${escapeUTF8(path)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** The site as one activity of SCORM 1.2. */
function scormPackage(
  files: Files,
  lessons: readonly string[],
  language: Language,
): Promise<Buffer> {
  const zip = new ZipFile();
  const listing = manifest([...files.keys()], titleOf(lessons, language));
  zip.addBuffer(Buffer.from(listing), 'imsmanifest.xml');
  for (const [path, contents] of files) zip.addBuffer(contents, path);
  zip.end();
  return buffer(zip.outputStream);
}

const BUILT = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
/** One needs a hub, and the other makes the exam. */
const NOT_FOR_HOMEWORK = ['home.html', 'quiz.html'];

export interface SiteOptions {
  readonly output: string;
  readonly lessons?: readonly string[];
  /** Without it, each student's browser chooses. */
  readonly lang?: Language;
}

/** In teaching order, however they were given. */
function lessonsNamed(names: readonly string[], language: Language): string[] {
  const t = wordsIn(language);
  const chosen = names.flatMap((name) => {
    const lessons = LESSONS.has(name) ? [name] : CHAPTERS[Number(name) - 1]?.lessons;
    if (lessons) return lessons;
    const refusal = t(
      `There is no chapter or lesson ${quote(name)}. Give chapters by number, and lessons by name:`,
      `No existe el capítulo ni la lección ${quote(name)}. Indica los capítulos por su número y las lecciones por su nombre:`,
    );
    const known = CHAPTERS.map(
      ({ title, lessons }, index) => `  ${index + 1}  ${title[language]}: ${lessons.join(', ')}`,
    );
    throw new UsageError([plainLine(refusal), ...known].join('\n'));
  });
  return [...LESSONS.keys()].filter((name) => chosen.includes(name));
}

/** The pages that are not left out, each with `attributes` on its <html>, and the assets that they lead to. */
function siteFiles(leftOut: readonly string[], attributes: string): Files {
  const read = (path: string): Buffer => readFileSync(join(BUILT, path));
  const files: Files = new Map();
  for (const page of readdirSync(BUILT)) {
    if (page.endsWith('.html') && !leftOut.includes(page))
      files.set(page, Buffer.from(String(read(page)).replace('<html', `<html ${attributes}`)));
  }
  const assets = readdirSync(join(BUILT, 'assets'));
  // This loop also visits the files that it adds.
  for (const contents of files.values()) {
    for (const asset of assets) {
      const path = `assets/${asset}`;
      if (!files.has(path) && contents.includes(asset)) files.set(path, read(path));
    }
  }
  return files.set('licences.md', read('licences.md'));
}

function writeNew(path: string, contents: Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents, { flag: 'wx' });
}

/** A folder may hold hidden files, such as .git, since the site has none. */
function isTaken(output: string, isPackage: boolean): boolean {
  if (!existsSync(output)) return false;
  if (isPackage || !statSync(output).isDirectory()) return true;
  return readdirSync(output).some((name) => !name.startsWith('.'));
}

export async function site({ output, lessons: names, lang }: SiteOptions): Promise<void> {
  const language = lang ?? 'en';
  const t = wordsIn(language);
  const lessons = names ? lessonsNamed(names, language) : [...LESSONS.keys()];
  const isPackage = /\.zip$/i.test(output);
  const attributes = [
    `data-lessons="${lessons.join(' ')}"`,
    lang && `data-language="${lang}"`,
    isPackage && 'data-scorm',
  ];
  const leftOut = isPackage ? NOT_FOR_HOMEWORK : [...NOT_FOR_HOMEWORK, LAUNCH_PAGE];
  const files = siteFiles(leftOut, attributes.filter(Boolean).join(' '));

  const name = plainLine(output);
  try {
    if (isTaken(output, isPackage)) {
      throw new UsageError(
        t(
          `"${name}" is in use already, so nothing was written. Give a new name, or delete it first.`,
          `"${name}" ya está en uso, así que no se ha escrito nada. Indica otro nombre, o bórralo antes.`,
        ),
      );
    }
    if (isPackage) writeNew(output, await scormPackage(files, lessons, language));
    else for (const [path, contents] of files) writeNew(join(output, path), contents);
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? notWritten(error, language) : error;
  }

  const count = counted(lessons.length, '{n} lesson[|s]', '{n} [lección|lecciones]')[language];
  const next = isPackage
    ? t('Add it to your course as a SCORM package.', 'Añádelo a tu curso como paquete SCORM.')
    : t(
        'Copy the folder to any web space: a browser will not run it from the disk.',
        'Copia la carpeta a cualquier espacio web: un navegador no la ejecuta desde el disco.',
      );
  console.log(t(`Wrote ${name}, with ${count}.`, `Se ha escrito ${name}, con ${count}.`), next);
}
