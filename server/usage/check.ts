import type { Command } from 'commander';
import type { CheckOptions } from '../commands/check.ts';
import { assignmentOption } from '../lab/assignment-option.ts';
import { runOption } from '../lab/run-option.ts';
import { languageOption, lowerCase, wholeNumber } from '../option-values.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("grade a student's program")
    .addOption(runOption().makeOptionMandatory())
    .addOption(assignmentOption())
    .option('--runs <number>', 'how many runs with random faults', wholeNumber(1, 100_000), 100)
    .option(
      '--seed <number>',
      'the same seed gives the same verdict',
      wholeNumber(0, 2 ** 32 - 1),
      1,
    )
    .option('--only <test>', 'run just this test, such as recovery', lowerCase)
    .option('--out <folder>', 'where to write each failure', 'failures')
    .option('--json', "print the grade in Gradescope's shape")
    .addOption(languageOption())
    .action(async (options: CheckOptions) => {
      await (await import('../commands/check.ts')).check(options);
    });
}
