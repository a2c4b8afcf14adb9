// Proves the sandbox before anyone is graded in it.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem, posixWord, type Text, text } from '../../../shared/common/text.ts';
import { gistOf } from '../../../shared/course/lab/protocol-error.ts';
import { programsOf, wordsOf } from '../command-words.ts';
import { runToEnd } from '../running/to-end.ts';
import { fileNamedBy } from './readable.ts';
import { NO_SANDBOX, type Place, type Sandbox } from './sandbox.ts';

const PATIENCE_SECONDS = 60;

const REMEDIES: Partial<Record<NodeJS.Platform, Text>> = {
  linux: text(
    'Install bubblewrap, as with "sudo apt install bubblewrap". If you have it, see "The sandbox" in docs/grading.md.',
    'Instala bubblewrap, por ejemplo con "sudo apt install bubblewrap". Si ya lo tienes, consulta "The sandbox" en docs/grading.md.',
  ),
  win32: text(
    'On Windows, run grade in WSL, after "sudo apt install bubblewrap".',
    'En Windows, ejecuta grade en WSL, después de "sudo apt install bubblewrap".',
  ),
};
const ON_LINUX = text('Run grade on Linux.', 'Ejecuta grade en Linux.');

export function noSandbox(cause = ''): Problem {
  const { en, es } = REMEDIES[process.platform] ?? ON_LINUX;
  const why = cause && ` (${cause})`;
  return Problem.of(
    `Nobody was graded, because there is no working sandbox${why}. ${en} On a machine that you will throw away, you can give --no-sandbox.`,
    `No se ha evaluado a nadie, porque no hay un entorno aislado que funcione${why}. ${es} En una máquina desechable puedes indicar --no-sandbox.`,
  );
}

/** A probe must read a file inside it, fail to read one outside, and start the commands' programs. */
export async function prove(
  sandbox: Sandbox,
  place: Place,
  commands: readonly string[],
): Promise<void> {
  const run = (where: Sandbox, command: string): ReturnType<typeof runToEnd> =>
    runToEnd(where(command, place, ''), PATIENCE_SECONDS);
  const outside = join(place.root, 'outside.txt');
  writeFileSync(outside, `${outside} could be read`);
  const reads = `echo >inside.txt && cat inside.txt && ! cat ${posixWord(outside)} 2>/dev/null`;
  const { status, output } = await run(sandbox, reads);
  if (status !== 0) throw noSandbox(gistOf(output));

  // Any other first word may be a variable, or a file that is only in a submission.
  for (const [first = ''] of commands.map((command) => wordsOf(command))) {
    if (!/^(\w[\w.+-]*|\/.*)$/.test(first)) continue;
    if ((await run(sandbox, `command -v ${posixWord(first)}`)).status === 0) continue;
    throw Problem.of(
      `Nobody was graded, because the command ${first} was not found.`,
      `No se ha evaluado a nadie, porque no se encontró la orden ${first}.`,
    );
  }

  // Some programs have no --version, and so fail outside the sandbox too.
  for (const program of new Set(commands.flatMap(programsOf).filter(fileNamedBy))) {
    const question = `${posixWord(program)} --version`;
    const inside = await run(sandbox, question);
    if (inside.status === 0 || inside.status === (await run(NO_SANDBOX, question)).status) continue;
    const gist = gistOf(inside.output);
    throw Problem.of(
      `Nobody was graded, because ${program} does not start in the sandbox (${gist}). Name the folders that it needs with --allow.`,
      `No se ha evaluado a nadie, porque ${program} no arranca en el entorno aislado (${gist}). Indica con --allow las carpetas que necesita.`,
    );
  }
}
