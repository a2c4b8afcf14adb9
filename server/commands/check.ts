import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameNumber, nameSeconds } from '../../shared/common/names.ts';
import { quote } from '../../shared/common/schema.ts';
import { type Language, plainLine, text } from '../../shared/common/text.ts';
import type { AssignmentName } from '../../shared/lab/assignment-names.ts';
import { type LabTest, labTests } from '../../shared/lab/lab-tests.ts';
import { type Grade, gradeAll } from '../lab/grading.ts';
import { shellWord } from '../lab/shell-word.ts';
import { UsageError } from '../usage-error.ts';
import { progressDisplay } from './terminal.ts';

export interface CheckOptions {
  readonly run: string;
  readonly algorithm: AssignmentName;
  readonly runs: number;
  readonly seed: number;
  readonly only?: string;
  readonly out: string;
  readonly json?: boolean;
  readonly lang: Language;
}

/** Gradescope's shape. */
interface Result {
  readonly name: string;
  readonly score: number;
  readonly max_score: number;
  readonly status: 'passed' | 'failed';
  readonly output: string;
}

const SKIPPED = text(
  'Not run, because an earlier test got no answer.',
  'No se ejecutó, porque una prueba anterior se quedó sin respuesta.',
);

/** Writes the failure's files, and gives its remark with the ways to see it again. */
function keepFailure({ test, failed }: Grade, { run, out, lang }: CheckOptions): string {
  if (!failed) return '';
  const [scenario, recording] = [join(out, `${test.name}.yaml`), join(out, `${test.name}.jsonl`)];
  try {
    mkdirSync(out, { recursive: true });
    writeFileSync(scenario, failed.scenario);
    writeFileSync(recording, failed.recording);
  } catch (error) {
    // The grade is still good, and must not be lost with the files.
    const cause = plainLine((error as Error).message);
    const lost = text(
      `Its files could not be written: ${cause}`,
      `No se pudieron escribir sus archivos: ${cause}`,
    );
    return `${failed.remark}\n${lost[lang]}`;
  }
  const replay = `invitation-election simulate ${shellWord(scenario)} --run ${shellWord(run)}`;
  const again = text(
    `To replay it:\n  ${replay}\nTo watch it, open this file on the lessons page:\n  ${recording}`,
    `Para repetirlo:\n  ${replay} --lang es\nPara verlo, abre este archivo en la página de lecciones:\n  ${recording}`,
  );
  return `${failed.remark}\n${again[lang]}`;
}

function resultOf(grade: Grade, options: CheckOptions): Result {
  const { test, failed, isSkipped } = grade;
  const hasPassed = !failed && !isSkipped;
  return {
    name: `${test.name}: ${test.title[options.lang]}`,
    score: hasPassed ? test.points : 0,
    max_score: test.points,
    status: hasPassed ? 'passed' : 'failed',
    output: isSkipped ? SKIPPED[options.lang] : keepFailure(grade, options),
  };
}

function chosenTests({ algorithm, seed, runs, only }: CheckOptions): LabTest[] {
  const tests = labTests(algorithm, seed, runs);
  const chosen = tests.filter(({ name }) => only === undefined || name === only);
  if (chosen.length > 0) return chosen;
  const known = tests.map(({ name }) => name).join(', ');
  throw new UsageError(`There is no test ${quote(only)}. The tests are: ${known}.`);
}

export async function check(options: CheckOptions): Promise<void> {
  const { run: command, lang: language, seed, json } = options;
  const results: Result[] = [];
  const remarks = new Map<string | undefined, string>();
  let roomMs = 0;
  for await (const grade of gradeAll(
    chosenTests(options),
    { command, language },
    progressDisplay(process.stderr.isTTY ? 0 : 5000),
  )) {
    if (grade.failed?.kind === 'cannot-start') throw new UsageError(grade.failed.text[language]);
    const result = resultOf(grade, options);
    const { name, score, max_score, status, output } = result;
    results.push(result);
    roomMs += grade.roomMs;
    if (json) continue;
    console.log(
      `${status === 'passed' ? '✓' : '✗'} ${`${score}/${max_score}`.padStart(5)}  ${name}`,
    );
    // One mistake often shrinks to the same failure in many tests.
    const twin = grade.failed && remarks.get(grade.failed.remark);
    if (twin)
      console.log(
        `    ${text(`It fails as "${twin}" does.`, `Falla igual que "${twin}".`)[language]}`,
      );
    else if (output) console.log(`${output.replace(/^/gm, '    ')}\n`);
    remarks.set(grade.failed?.remark, twin ?? grade.test.name);
  }
  const score = results.reduce((sum, each) => sum + each.score, 0);
  const most = results.reduce((sum, each) => sum + each.max_score, 0);
  const [room, real] = [nameNumber(Math.round(roomMs / 1000)), nameSeconds(performance.now())];
  const summary = text(
    `Score: ${score}/${most}. Seed ${seed}: ${room.en} s of room time in ${real.en}.`,
    `Nota: ${score}/${most}. Semilla ${seed}: ${room.es} s de tiempo de sala en ${real.es}.`,
  );
  console.log(json ? JSON.stringify({ score, tests: results }, null, 2) : summary[language]);
  process.exitCode = score === most ? 0 : 1;
}
