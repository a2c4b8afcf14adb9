import {
  chmodSync,
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse, resolve } from 'node:path';
import { counted } from '../../shared/common/names.ts';
import { type Language, Problem, plainLine, text, wordsIn } from '../../shared/common/text.ts';
import { labTests } from '../../shared/course/lab/lab-tests.ts';
import { type Archive, readFolder, readZip } from '../lab/class/archive.ts';
import { type Marking, mark } from '../lab/class/marking.ts';
import { feedbackFiles, type Row, sheetOf } from '../lab/class/marks.ts';
import { type Submission, submissionsIn } from '../lab/class/submissions.ts';
import { newGrader } from '../lab/grading.ts';
import type { GradingOptions } from '../lab/report.ts';
import { notWritten, UsageError } from '../usage-error.ts';
import { progressDisplay } from './terminal.ts';

export interface GradeOptions extends GradingOptions {
  readonly build?: string;
  readonly output: string;
}

const MAX_FILES_OF_CLASS = 500_000;

const NO_SANDBOX = text(
  'The programs run with your own rights: a copy is no sandbox. docs/grading.md shows how to run them as another user.',
  'Los programas se ejecutan con tus permisos: una copia no los aísla. En docs/grading.md se explica cómo ejecutarlos con otro usuario.',
);

async function readClass(source: string, language: Language): Promise<Archive> {
  try {
    return statSync(source).isDirectory()
      ? readFolder(source)
      : await readZip(source, MAX_FILES_OF_CLASS);
  } catch (error) {
    const cause = error instanceof Problem ? error.text[language] : (error as Error).message;
    const refusal = text(
      'cannot be read as a folder or a zip',
      'no se puede leer como carpeta ni como zip',
    );
    throw new UsageError(plainLine(`${source} ${refusal[language]}: ${cause}`));
  }
}

/** Finds out now, and not after an hour of grading. An older sheet stays as it is. */
function prepareOutput({ output, lang }: GradeOptions, feedback: string): void {
  try {
    if (existsSync(output)) closeSync(openSync(output, 'r+'));
    mkdirSync(feedback, { recursive: true });
  } catch (error) {
    throw notWritten(error, lang);
  }
}

/** Another user may pass through it to a copy whose name it has been given, but may not list it. */
function newDesk(): string {
  const desk = mkdtempSync(join(tmpdir(), 'grade-'));
  chmodSync(desk, 0o711);
  // `process.exit` would wait for a thread that awaits a hung program. The signal itself does not.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      process.emit('exit', 1);
      process.kill(process.pid, signal);
    });
  }
  process.on('exit', () => {
    try {
      rmSync(desk, { recursive: true, force: true, maxRetries: 3 });
    } catch (error) {
      console.error(plainLine((error as Error).message));
    }
  });
  return desk;
}

/** Each thread takes a whole submission at a time, so one that hangs holds up no other. */
async function markAll(submissions: readonly Submission[], marking: Marking): Promise<Row[]> {
  const show = progressDisplay(1000);
  let done = 0;
  const rows: Row[] = [];
  const queue = submissions.entries();
  const work = async (): Promise<void> => {
    const grader = newGrader();
    for (const [index, submission] of queue) {
      const { name, id } = submission;
      rows[index] = { name, id, ...(await mark(submission, grader, marking)) };
      show(++done / submissions.length);
    }
  };
  await Promise.all(Array.from({ length: marking.threads }, work));
  return rows;
}

export async function grade(source: string, options: GradeOptions): Promise<void> {
  const { algorithm, seed, runs, output, lang } = options;
  const t = wordsIn(lang);
  const feedback = join(parse(output).dir, `${parse(output).name}-feedback`);
  const archive = await readClass(source, lang);
  // An earlier run may have written its marks among the submissions.
  const own = [feedback, output].map((path) => resolve(path));
  const { all, loose } = submissionsIn(
    archive.items.filter(({ path }) => !own.includes(resolve(source, path[0] ?? ''))),
  );
  if (all.length === 0) {
    throw new UsageError(
      plainLine(
        t(
          `${source} should hold a folder or a zip for each student, and has none.`,
          `${source} debería tener una carpeta o un zip por estudiante, y no tiene ninguno.`,
        ),
      ),
    );
  }
  prepareOutput(options, feedback);
  console.error(NO_SANDBOX[lang]);
  for (const file of loose)
    console.error(
      plainLine(
        t(
          `${file} is in no student's folder, and is left out.`,
          `${file} no está en la carpeta de ningún estudiante, y se omite.`,
        ),
      ),
    );

  const tests = labTests(algorithm, seed, runs);
  const rows = await markAll(all, { ...options, tests, desk: newDesk() });
  archive.close();

  // Nothing is written while a student's program still runs.
  const sheet = sheetOf(rows, tests);
  try {
    for (const [name, contents] of feedbackFiles(rows))
      writeFileSync(join(feedback, name), contents);
    writeFileSync(output, sheet);
  } catch (error) {
    console.log(sheet);
    throw notWritten(error, lang);
  }
  for (const { name, status } of rows)
    if (status !== 'graded') console.log(plainLine(`${name}: ${status}`));
  const count = counted(rows.length, '{n} [submission|submissions]', '{n} [entrega|entregas]');
  console.log(
    plainLine(
      t(
        `Wrote ${output}, with ${count.en}. Their feedback is in ${feedback}.`,
        `Se ha escrito ${output}, con ${count.es}. Sus informes están en ${feedback}.`,
      ),
    ),
  );
}
