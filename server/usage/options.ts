// Readers and options that several commands share.

import { InvalidArgumentError, Option } from 'commander';
import { LANGUAGES, Problem } from '../../shared/common/text.ts';
import { wholeNumberIn } from '../../shared/common/whole-number.ts';

export function wholeNumber(min: number, max: number): (input: string) => number {
  return (input) => {
    const read = wholeNumberIn(input, min, max);
    if (read instanceof Problem) throw new InvalidArgumentError(read.message);
    return read;
  };
}

/** The projector shows addresses without `http://`, so they are taken without it too. */
export function webAddress(input: string): URL {
  const url = URL.parse(input.includes('://') ? input : `http://${input}`);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new InvalidArgumentError('It must be an http or https address.');
}

export function lowerCase(input: string): string {
  return input.toLowerCase();
}

export function languageOption(): Option {
  return new Option('--lang <language>', 'the language of what is written')
    .choices(LANGUAGES)
    .default('en');
}

export function runOption(): Option {
  const help = 'run this program as each process, such as "python3 node.py"';
  return new Option('--run <command>', help).argParser((command) => {
    if (command.trim()) return command;
    throw new InvalidArgumentError('It must be a command, such as "python3 node.py".');
  });
}

/** Takes spaces as well as commas, since PowerShell turns one into the other. */
export function listOf<Item>(read: (item: string) => Item): (input: string) => Item[] {
  return (input) => {
    const items = input.match(/[^\s,]+/g);
    if (!items) throw new InvalidArgumentError('It must be a list, with commas between its items.');
    return [...new Set(items.map(read))];
  };
}
