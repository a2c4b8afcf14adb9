import type { Command } from 'commander';
import { MAX_PROCESSES } from '../../shared/common/limits.ts';
import type { JoinOptions } from '../commands/join.ts';
import { runOption } from '../lab/run-option.ts';
import { languageOption, webAddress, wholeNumber } from '../option-values.ts';

export function addJoin(program: Command): void {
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
