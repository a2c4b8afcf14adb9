// The command line. With no command, it runs the hub.

import { Command, InvalidArgumentError, Option } from 'commander';
import { description, name, version } from '../package.json';
import { MAX_PASSWORD_LENGTH } from '../shared/common/limits.ts';
import { type Language, Problem } from '../shared/common/text.ts';
import type { ServeOptions } from './commands/serve.ts';
import { addCommands, webAddress, wholeNumber } from './usage.ts';
import { notWritten, UsageError } from './usage-error.ts';

/** Hosting services give settings in the environment. */
const VARIABLES: Readonly<Record<string, string>> = {
  port: 'PORT',
  publicUrl: 'PUBLIC_URL',
  password: 'HUB_PASSWORD',
  trustProxy: 'TRUST_PROXY',
};

function baseAddress(input: string): URL {
  const { origin, pathname } = webAddress(input);
  return new URL(origin + pathname.replace(/\/?$/, '/'));
}

function password(input: string): string {
  if (input.length > 0 && input.length <= MAX_PASSWORD_LENGTH) return input;
  throw new InvalidArgumentError(`It must have 1 to ${MAX_PASSWORD_LENGTH} characters.`);
}

/** Only the hub reads the variables, or a bad PORT would also stop a command such as `simulate`. */
function addHubOptions(program: Command, isHub: boolean): void {
  const options = [
    new Option('--port <number>', 'port to listen on; 0 takes a free one')
      .argParser(wholeNumber(0, 65_535))
      .default(3000),
    new Option('--lan', 'let other devices on the network join'),
    new Option('--share', 'let anyone join through a public tunnel; needs cloudflared').conflicts([
      'publicUrl',
      'hosted',
    ]),
    new Option(
      '--hosted',
      'run in a container: on every interface, and always with a password',
    ).conflicts('lan'),
    new Option('--public-url <url>', 'the address that students use, behind a proxy').argParser(
      baseAddress,
    ),
    new Option('--password <text>', 'needed to start a room').argParser(password),
    new Option('--trust-proxy <proxies>', 'how many proxies stand in front, or their addresses'),
    new Option('--state-dir <folder>', "where rooms are saved, instead of the user's state folder"),
  ];
  for (const option of options) {
    const variable = VARIABLES[option.attributeName()];
    if (variable && isHub && process.env[variable]) option.env(variable);
    else if (variable) option.description += ` (or ${variable})`;
    program.addOption(option);
  }
}

const BAD_USAGE = 2;

const program = new Command(name)
  .description(`${description}\nWith no command, it runs the hub.`)
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE));

addCommands(program);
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

let language: Language = 'en';
program.hook('preAction', (_, command) => {
  language = command.opts().lang ?? language;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Problem || error instanceof UsageError)) throw error;
  console.error(error instanceof Problem ? error.text[language] : error.message);
  process.exitCode = BAD_USAGE;
}
