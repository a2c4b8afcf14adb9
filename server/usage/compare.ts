import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_PROCESSES } from '../../shared/common/limits.ts';
import type { CompareOptions } from '../commands/compare.ts';
import { runOption } from '../lab/run-option.ts';
import { languageOption, lowerCase, wholeNumber } from '../option-values.ts';

/** Takes spaces as well as commas, since PowerShell turns one into the other. */
function listOf<Item>(read: (item: string) => Item): (input: string) => Item[] {
  return (input) => {
    const items = input.match(/[^\s,]+/g);
    if (!items) throw new InvalidArgumentError('It must be a list, with commas between its items.');
    return [...new Set(items.map(read))];
  };
}

export function addCompare(program: Command): void {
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
