import { type Command, Option } from 'commander';
import type { SimulateOptions } from '../commands/simulate.ts';
import { runOption } from '../lab/run-option.ts';
import { languageOption, lowerCase, wholeNumber } from '../option-values.ts';

const FORMATS = ['recording', 'mermaid', 'svg', 'shiviz'];

export function addSimulate(program: Command): void {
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
