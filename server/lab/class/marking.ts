// Takes one submission from its files to its marks.

import { Problem, type Text, text } from '../../../shared/common/text.ts';
import type { LabTest } from '../../../shared/course/lab/lab-tests.ts';
import { complaintOf, gistOf } from '../../../shared/course/lab/protocol-error.ts';
import { type Grade, type Grader, gradeAll } from '../grading.ts';
import { allowanceOf } from '../lane.ts';
import type { GradingOptions } from '../report.ts';
import { runToEnd, type ShellCommand } from '../running/launch.ts';
import type { ProgramSandbox, Workplace } from '../sandbox/sandbox.ts';
import { type Alarm, excessIn, type Watchdog } from '../sandbox/watchdog.ts';
import { clear } from './desk.ts';
import { type Marks, marksOf, notRun } from './marks.ts';
import { type Commands, findProgram, whatWasHandedIn } from './program-file.ts';
import type { Submission } from './submissions.ts';
import { unpack } from './unpack.ts';

export interface Marking extends GradingOptions, Commands {
  readonly tests: readonly LabTest[];
  readonly sandbox: ProgramSandbox;
  readonly watchdog: Watchdog | null;
}

/** In multiples of `--timeout`, so that one flag allows for a slow machine. */
const BUILD_TIME = 30;
const UNGRADED = text('It could not be graded:', 'No se pudo evaluar:');

/** Null if the build went well. */
async function failedBuild(
  command: ShellCommand,
  { timeout, lang }: Marking,
  alarm?: Alarm,
): Promise<Marks | null> {
  const seconds = BUILD_TIME * timeout;
  const { status, output } = await runToEnd(command, seconds);
  if (status === 0) return null;
  const [excess, gist] = [excessIn(alarm), gistOf(output)];
  const why = (): Text => {
    if (excess) return complaintOf(excess.problem, excess.limit);
    if (status !== 'late') return text(`failed. ${gist}`, `falló. ${gist}`);
    return text(`had not ended after ${seconds} s.`, `no había terminado tras ${seconds} s.`);
  };
  return notRun(text(`The build ${why().en}`, `La compilación ${why().es}`)[lang], output, lang);
}

async function gradesOf(
  command: ShellCommand,
  grader: Grader,
  { tests, timeout, timeLimit, lang: language }: Marking,
  alarm?: Alarm,
): Promise<Grade[]> {
  // A program that is just quick enough for each answer could otherwise take days.
  const allowance = allowanceOf(timeLimit ?? timeout * tests.flatMap(({ plans }) => plans).length);
  const setup = { ...command, timeout, language, allowance, alarm };
  const grades: Grade[] = [];
  for await (const grade of gradeAll(tests, setup, [grader], () => {})) grades.push(grade);
  return grades;
}

async function markIn(
  place: Workplace,
  { items }: Submission,
  grader: Grader,
  marking: Marking,
): Promise<Marks> {
  const { sandbox, watchdog, build, run, lang } = marking;
  const copy = await unpack(items, place);
  const { folder, file, notes } = findProgram(marking, copy, place.copy);
  const buildAndRun = async (alarm?: Alarm): Promise<Marks> =>
    (build && (await failedBuild(sandbox(build, place, folder), marking, alarm))) ||
    marksOf(await gradesOf(sandbox(run, place, folder), grader, marking, alarm), marking);
  const marks = await (watchdog?.watch(place, buildAndRun) ?? buildAndRun());
  const told = file || marks.points ? notes : [whatWasHandedIn(copy)];
  return { ...marks, file, note: told.map((note) => note[lang]).join(' ') };
}

/** Whatever goes wrong, from a damaged zip on, is this submission's alone. */
export async function mark(
  place: Workplace,
  submission: Submission,
  grader: Grader,
  marking: Marking,
): Promise<Marks> {
  const { lang } = marking;
  const marks = await markIn(place, submission, grader, marking).catch((error: Error) => {
    const other = `${UNGRADED[lang]} ${error.message.replaceAll(place.copy, '')}`;
    return notRun(error instanceof Problem ? error.text[lang] : other, '', lang);
  });
  await clear(place);
  return marks;
}
