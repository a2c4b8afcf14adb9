#!/usr/bin/env node
// Each command is loaded on demand, so that `simulate` does not wait for a web server's code.
import { Command, InvalidArgumentError, Option } from 'commander';
import { description, name, version } from '../package.json';
import { MAX_PROCESSES } from '../shared/common/limits.ts';
import { LANGUAGES, Problem } from '../shared/common/text.ts';
import type { JoinOptions } from './commands/join.ts';
import type { ServeOptions } from './commands/serve.ts';
import type { SimulateOptions } from './commands/simulate.ts';
import { UsageError } from './commands/usage-error.ts';

const BAD_USAGE = 2;

function wholeNumber(min: number, max: number): (input: string) => number {
  return (input) => {
    if (/^\d+$/.test(input) && Number(input) >= min && Number(input) <= max) return Number(input);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** The projector shows addresses without `http://`, so they are taken without it too. */
function webAddress(input: string): URL {
  const url = URL.parse(input.includes('://') ? input : `http://${input}`);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new InvalidArgumentError('It must be an http or https address.');
}

function baseAddress(input: string): URL {
  const { origin, pathname } = webAddress(input);
  return new URL(origin + pathname.replace(/\/?$/, '/'));
}

const program = new Command(name)
  .description(`${description}\nWith no command, it runs the hub.`)
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE))
  .option('--port <number>', 'port to listen on; 0 takes a free one', wholeNumber(0, 65_535), 3000)
  .option('--lan', 'let other devices on the network join')
  .option('--public-url <url>', 'the address that students use, behind a proxy', baseAddress)
  .option('--state-dir <folder>', "where rooms are saved, instead of the user's state folder");

program
  .command('join')
  .description('run processes in this terminal; Ctrl-C is their crash')
  .argument('<join-url>', 'such as http://localhost:3000/join/CODE', webAddress)
  .option('--processes <number>', 'how many to run', wholeNumber(1, MAX_PROCESSES), 1)
  .option('--key <key>', "the room's key, needed for more than one")
  .action(async (url: URL, options: JoinOptions) => {
    await (await import('./commands/join.ts')).join(url, options);
  });

program
  .command('simulate')
  .description('run a scenario in virtual time and print what happened')
  .argument('<file-or-lesson>', 'a scenario file, a recording, or the name of a lesson')
  .addOption(new Option('--json', 'print a report for programs').conflicts('export'))
  .addOption(
    new Option('--export <format>', 'print the run in this format').choices([
      'recording',
      'mermaid',
      'svg',
      'shiviz',
    ]),
  )
  .option('--routine', 'include routine search traffic in diagrams')
  .addOption(
    new Option('--lang <language>', 'language of the story and exports')
      .choices(LANGUAGES)
      .default('en'),
  )
  .action(async (file: string, options: SimulateOptions) => {
    await (await import('./commands/simulate.ts')).simulate(file, options);
  });

program.allowExcessArguments().action(async (options: ServeOptions) => {
  const [word] = program.args;
  if (word) program.error(`error: unknown command '${word}'. The commands are join and simulate.`);
  await (await import('./commands/serve.ts')).serve(options);
});

// A reader such as `head` may close the pipe early, which is not an error.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Problem || error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = BAD_USAGE;
}
