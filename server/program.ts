import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { description, name, version } from '../package.json';
import { Problem } from '../shared/common/text.ts';
import type { ServeOptions } from './commands/serve.ts';
import { COMMANDS } from './usage/commands.ts';
import { addHubOptions } from './usage/hub.ts';
import { notWritten, UsageError } from './usage-error.ts';

const BAD_USAGE = 2;

// When many processes start, V8 sees all their first states survive, and from then on puts every
// new state in its long-lived heap. An election of 1,000 then takes 1.7 times as long.
setFlagsFromString('--no-allocation-site-pretenuring');

const program = new Command(name)
  .description(`${description}\nWith no command, it runs the hub.`)
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE));

for (const add of COMMANDS) add(program);
addHubOptions(program, !program.commands.some((command) => command.name() === process.argv[2]));

program.allowExcessArguments().action(async (options: ServeOptions) => {
  const [word] = program.args;
  const known = program.commands.map((command) => command.name()).join(', ');
  if (word) program.error(`error: unknown command '${word}'. The commands are: ${known}.`);
  await (await import('./commands/serve.ts')).serve(options);
});

// A reader such as `head` may close the pipe early, which is no error. A full disk is one.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  console.error(notWritten(error).message);
  process.exit(BAD_USAGE);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Problem || error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = BAD_USAGE;
}
