import { Argument, type Command } from 'commander';
import type { StarterLanguage, StarterOptions } from '../commands/starter.ts';
import { assignmentOption } from '../lab/assignment-option.ts';
import { languageOption } from '../option-values.ts';

export function addStarter(program: Command): void {
  program
    .command('starter')
    .description('write a program for a student to fill in, and its assignment')
    .addArgument(new Argument('<language>', 'of the program').choices(['python', 'javascript']))
    .argument('[folder]', 'where to write them', '.')
    .addOption(assignmentOption())
    .addOption(languageOption())
    .action(async (language: StarterLanguage, folder: string, options: StarterOptions) => {
      (await import('../commands/starter.ts')).starter(language, folder, options);
    });
}
