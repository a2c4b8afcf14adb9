import { type Command, Option } from 'commander';
import type { SimulateOptions } from '../commands/simulate.ts';
import { languageOption, lowerCase } from '../option-values.ts';

const FORMATS = ['recording', 'mermaid', 'svg', 'shiviz'];

export function addCommand(program: Command): void {
  program
    .command('simulate')
    .description('run a scenario in virtual time and print what happened')
    .argument('<file-or-lesson>', 'a scenario file, a recording, or the name of a lesson')
    .option('--algorithm <name>', "run this algorithm in place of the file's own", lowerCase)
    .addOption(new Option('--json', 'print a report for programs').conflicts('export'))
    .addOption(new Option('--export <format>', 'print the run in this format').choices(FORMATS))
    .option('--routine', 'include routine traffic in diagrams')
    .addOption(languageOption())
    .action(async (file: string, options: SimulateOptions) => {
      await (await import('../commands/simulate.ts')).simulate(file, options);
    });
}
