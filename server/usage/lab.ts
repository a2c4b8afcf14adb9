import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { ASSIGNMENT_NAMES } from '../../shared/algorithms/defaults.ts';
import { ANSWER_SECONDS } from '../../shared/course/lab/protocol-error.ts';
import type { CheckOptions } from '../commands/check.ts';
import type { GradeOptions } from '../commands/grade.ts';
import type { StarterLanguage, StarterOptions } from '../commands/starter.ts';
import { languageOption, lowerCase, runOption, wholeNumber } from './options.ts';

/** Each thread keeps five to eight programs running, and memory ends before cores do. */
const USUAL_THREADS = Math.min(8, availableParallelism());

function assignmentOption(): Option {
  return new Option('--algorithm <name>', 'the assignment')
    .choices(ASSIGNMENT_NAMES)
    .default(ASSIGNMENT_NAMES[0]);
}

// biome-ignore format: a table reads best with a row on each line
function addGradingOptions(command: Command): Command {
  return command
    .addOption(runOption().makeOptionMandatory())
    .addOption(assignmentOption())
    .option('--runs <number>', 'how many runs with random faults', wholeNumber(1, 100_000), 100)
    .option('--seed <number>', 'the same seed gives the same random faults', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--timeout <seconds>', 'how long the program has for each answer', wholeNumber(1, 3600), ANSWER_SECONDS)
    .option('--time-limit <seconds>', 'stop a program after this long in all, and report what it has passed', wholeNumber(1, 86_400))
    .option('--threads <number>', 'how many cores to use', wholeNumber(1, 64), USUAL_THREADS)
    .addOption(languageOption());
}

function addStarter(program: Command): void {
  const languages: StarterLanguage[] = ['python', 'javascript', 'java'];
  program
    .command('starter')
    .description('write a program for a student to fill in, its assignment and its checker')
    .addArgument(new Argument('<language>', 'of the program').choices(languages))
    .argument('[folder]', 'where to write them', '.')
    .addOption(assignmentOption())
    .addOption(languageOption())
    .action(async (language: StarterLanguage, folder: string, options: StarterOptions) => {
      (await import('../commands/starter.ts')).starter(language, folder, options);
    });
}

function addCheck(program: Command): void {
  addGradingOptions(program.command('check').description("grade a student's program"))
    .option('--only <test>', 'run just this test, such as recovery', lowerCase)
    .option('--out <folder>', 'where to write each failure', 'failures')
    .option('--json', "print the grade in Gradescope's shape")
    .action(async (options: CheckOptions) => {
      await (await import('../commands/check.ts')).check(options);
    });
}

function addPath(path: string, earlier: readonly string[] = []): string[] {
  if (existsSync(path)) return [...earlier, path];
  throw new InvalidArgumentError('There is no such file or folder.');
}

function addGrade(program: Command): void {
  addGradingOptions(program.command('grade').description("grade a class's programs into a sheet"))
    .argument('<folder-or-zip>', "Moodle's or Canvas's download, or a folder for each student")
    .option('--build <command>', 'run this first in each copy, such as "javac Node.java"')
    .requiredOption('--output <file>', 'the marks sheet, such as marks.csv or marks.xlsx')
    .option(
      '--worksheet <file>',
      "Moodle's grading worksheet, which --output then holds, filled in",
    )
    .option('--allow <path>', 'let the programs read this too; may be given again', addPath)
    .option(
      '--no-sandbox',
      'run the programs with your own rights, on a machine that you will throw away',
    )
    .action(async (source: string, options: GradeOptions) => {
      await (await import('../commands/grade.ts')).grade(source, options);
    });
}

export const LAB_COMMANDS = [addStarter, addCheck, addGrade];
