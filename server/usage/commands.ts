// Each command's options. Its code is loaded on demand, so `simulate` does not wait for a web server's.

import { normalize } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { About } from '../../shared/algorithms/exam.ts';
import { MAX_PROCESSES } from '../../shared/common/limits.ts';
import { LANGUAGES } from '../../shared/common/text.ts';
import {
  ABOUTS,
  MAX_QUESTIONS,
  MAX_SEED,
  QUIZ_EXTENSIONS,
  SIZE_LIMITS,
  type Sizes,
  USUAL_ABOUTS,
  USUAL_QUESTIONS,
  USUAL_SIZES,
} from '../../shared/course/quiz/limits.ts';
import type { CompareOptions } from '../commands/compare.ts';
import type { JoinOptions } from '../commands/join.ts';
import type { QuizFlags } from '../commands/quiz.ts';
import type { SimulateOptions } from '../commands/simulate.ts';
import type { SiteOptions } from '../commands/site.ts';
import { LAB_COMMANDS } from './lab.ts';
import {
  languageOption,
  listOf,
  lowerCase,
  runOption,
  webAddress,
  wholeNumber,
} from './options.ts';

function addSite(program: Command): void {
  program
    .command('site')
    .description('write the lessons as a static site, or as a SCORM package for a course site')
    .requiredOption(
      '--output <folder-or-zip>',
      'a new folder, or a new .zip for SCORM 1.2',
      normalize,
    )
    .option(
      '--lessons <names>',
      'chapters or lessons, such as 1,2,first-merge; otherwise all',
      (input: string, earlier: string[] = []) => [...earlier, ...listOf(lowerCase)(input)],
    )
    .addOption(
      new Option(
        '--lang <language>',
        "the language to open in; otherwise each browser's own",
      ).choices(LANGUAGES),
    )
    .action(async (options: SiteOptions) => {
      await (await import('../commands/site.ts')).site(options);
    });
}

function about(input: string): About {
  const known = ABOUTS.find((each) => each === lowerCase(input));
  if (known) return known;
  throw new InvalidArgumentError(`The kinds of question are: ${ABOUTS.join(', ')}.`);
}

function sizes(input: string): Sizes {
  const [, least, most = least] = /^\s*(\d+)(?:\s*(?:[-–]|\.\.)\s*(\d+))?\s*$/.exec(input) ?? [];
  if (least) return [Number(least), Number(most)];
  throw new InvalidArgumentError('It must be a number, or a range such as 4-8.');
}

function addQuiz(program: Command): void {
  program
    .command('quiz')
    .description('make exam questions, with figures and worked solutions')
    .requiredOption(
      '--algorithm <names>',
      'the algorithms to ask about, such as bully,ring',
      listOf(lowerCase),
    )
    .option(
      '--about <kinds>',
      `any of ${ABOUTS.join(', ')} (default: ${USUAL_ABOUTS.join()})`,
      listOf(about),
    )
    .option(
      '--processes <range>',
      `how many a question has, within ${SIZE_LIMITS.join('-')} (default: ${USUAL_SIZES.join('-')})`,
      sizes,
    )
    .option(
      '--questions <number>',
      `how many, up to ${MAX_QUESTIONS}`,
      wholeNumber(1, MAX_QUESTIONS),
      USUAL_QUESTIONS,
    )
    .option(
      '--seed <number>',
      'gives the same questions again; random if left out',
      wholeNumber(0, MAX_SEED),
    )
    .option('--delivered-only', 'do not count messages to crashed or unreachable processes')
    .addOption(
      new Option('--export <format>', 'Moodle XML, a worksheet to print, or JSON').choices(
        Object.keys(QUIZ_EXTENSIONS),
      ),
    )
    .option('--output <file>', 'write to this file; .xml, .html and .json choose the export')
    .addOption(languageOption())
    .action(async (flags: QuizFlags) => {
      await (await import('../commands/quiz.ts')).quiz(flags);
    });
}

function addJoin(program: Command): void {
  program
    .command('join')
    .description('run processes in this terminal; Ctrl-C is their crash')
    .argument('<join-url>', 'such as http://localhost:3000/join/CODE', webAddress)
    .option('--processes <number>', 'how many to run', wholeNumber(1, MAX_PROCESSES), 1)
    .option('--key <key>', "the room's key, needed for more than one")
    .addOption(runOption())
    .addOption(languageOption())
    .action(async (url: URL, options: JoinOptions) => {
      await (await import('../commands/join.ts')).join(url, options);
    });
}

const FORMATS = ['recording', 'mermaid', 'svg', 'shiviz'];

function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('run a scenario in virtual time and print what happened')
    .argument('<file-or-lesson>', 'a scenario file, a recording, or the name of a lesson')
    .option('--algorithm <name>', "run this algorithm in place of the file's own", lowerCase)
    .addOption(new Option('--json', 'print a report for programs').conflicts('export'))
    .addOption(new Option('--export <format>', 'print the run in this format').choices(FORMATS))
    .option('--output <file>', 'write to this file; .svg, .mmd, .jsonl and .log choose the export')
    .option('--from <time>', 'begin a diagram at 1:05.3, 12.5s or 500ms; a bare number is in ms')
    .option('--to <time>', 'end a diagram at this time')
    .addOption(
      new Option('--election <number>', 'draw only this election, counting from 1')
        .argParser(wholeNumber(1, 1_000_000))
        .conflicts(['from', 'to']),
    )
    .option('--kinds <names>', 'draw only these kinds of message, as in invite,accept', lowerCase)
    .addOption(new Option('--routine', 'include routine traffic in diagrams').conflicts('kinds'))
    .option('--blank', 'draw only the lifelines and the faults, for an exam')
    .addOption(runOption())
    .addOption(languageOption())
    .action(async (file: string, options: SimulateOptions) => {
      await (await import('../commands/simulate.ts')).simulate(file, options);
    });
}

function addCompare(program: Command): void {
  program
    .command('compare')
    .description('run one scenario under several algorithms, and print what each fault cost them')
    .argument(
      '<file-or-lesson>',
      'a scenario file, a recording to re-enact, or the name of a lesson',
    )
    .option(
      '--algorithms <names>',
      'such as bully,ring; otherwise all that can take its steps',
      listOf(lowerCase),
    )
    .option(
      '--sizes <counts>',
      "numbers of processes in place of the file's own, such as 5,10,30",
      listOf(wholeNumber(1, MAX_PROCESSES)),
    )
    .addOption(new Option('--json', 'print a report for programs').conflicts('csv'))
    .option('--csv', 'print the table for a spreadsheet')
    .addOption(runOption())
    .option(
      '--algorithm <name>',
      "the algorithm that --run follows, if not the file's own",
      lowerCase,
    )
    .addOption(languageOption())
    .action(async (file: string, options: CompareOptions) => {
      await (await import('../commands/compare.ts')).compare(file, options);
    });
}

export const COMMANDS = [addJoin, addSimulate, addCompare, addQuiz, addSite, ...LAB_COMMANDS];
