import { join } from 'node:path';
import manualInSpanish from '../../docs/lab.es.md?raw';
import manualInEnglish from '../../docs/lab.md?raw';
import type { AssignmentName } from '../../shared/algorithms/defaults.ts';
import { type Language, plainLine, text } from '../../shared/common/text.ts';
import { assignmentText } from '../../shared/course/lab/assignment.ts';
import { writeNew } from '../files.ts';
import { CHECKER, checkerFiles, starterFor } from '../lab/checker.ts';
import java from '../lab/starters/Node.java.txt?raw';
import javascript from '../lab/starters/node.mjs.txt?raw';
import python from '../lab/starters/node.py.txt?raw';
import { shellWord } from './terminal.ts';

// biome-ignore format: a table reads best with a row on each line
const STARTERS = {
  python: { file: 'node.py', source: python, build: [], run: 'python3 node.py' },
  javascript: { file: 'node.mjs', source: javascript, build: [], run: 'node node.mjs' },
  java: { file: 'Node.java', source: java, build: ['javac -encoding UTF-8 Node.java'], run: 'java Node' },
};

/** On Windows, Python may be there only as `py`, and a bare `node` may start the student's `node.py`. */
function forWindows(command: string): string {
  return command.replace(/^node (.*)"python3 /, 'node.exe $1"py ');
}

export type StarterLanguage = keyof typeof STARTERS;

interface StarterOptions {
  readonly algorithm: AssignmentName;
  readonly lang: Language;
}

export function starter(
  language: StarterLanguage,
  folder: string,
  { algorithm, lang }: StarterOptions,
): void {
  const { file, source, build, run } = STARTERS[language];
  const flags = `--algorithm ${algorithm}${lang === 'en' ? '' : ` --lang ${lang}`}`;
  const commands = [...build, `node ${CHECKER} check --run "${run}" ${flags}`];
  // A student's system may not be the teacher's, so the assignment has the commands for each.
  const onWindows = commands.map(forWindows).filter((command) => !commands.includes(command));
  const heading = text('# On Windows:', '# En Windows:')[lang];
  const manual = text('lab.md', 'lab.es.md')[lang];
  const pages = {
    [file]: starterFor(source, algorithm, lang),
    [text('ASSIGNMENT.md', 'ENUNCIADO.md')[lang]]: assignmentText(algorithm, {
      file,
      manual,
      commands: onWindows.length > 0 ? [...commands, heading, ...onWindows] : commands,
    })[lang],
    [manual]: text(manualInEnglish, manualInSpanish)[lang],
  };
  writeNew(folder, [...Object.entries(pages), ...checkerFiles(algorithm)]);
  const written = plainLine(
    [...Object.keys(pages), CHECKER].map((name) => join(folder, name)).join(', '),
  );
  console.log(text(`Wrote ${written}. Next:`, `Se han escrito ${written}. Ahora:`)[lang]);
  if (folder !== '.') console.log(`  cd ${plainLine(shellWord(folder))}`);
  for (const command of commands)
    console.log(`  ${process.platform === 'win32' ? forWindows(command) : command}`);
}
