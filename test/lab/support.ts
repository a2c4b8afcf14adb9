import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { starterFor } from '../../server/lab/checker.ts';
import { command, temporaryHome } from '../support/hub.ts';

const found = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], {
  encoding: 'utf8',
});
if (found.status !== 0) throw new Error("The lab's tests need python3 on PATH, and there is none.");

/** Python itself. A version manager's shim, and site packages, would be most of each start. */
export const PYTHON = `"${found.stdout.trim()}" -S`;

/** Its name has a space, as students' folders do. */
export const newFolder = () => mkdtempSync(join(temporaryHome(), 'my lab '));

export function folderOf(files, folder = newFolder()) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** Null is a folder. The library writes no `..`, so `^^` stands for it until the end. */
export async function zipOf(files, modes = {}) {
  const zip = new ZipFile();
  for (const [path, contents] of Object.entries(files)) {
    if (contents === null) zip.addEmptyDirectory(path);
    else zip.addBuffer(Buffer.from(contents), path, { mode: modes[path], compress: false });
  }
  zip.end();
  const bytes = (await buffer(zip.outputStream)).toString('latin1');
  return Buffer.from(bytes.replaceAll('^^/^^/', '../../'), 'latin1');
}

const STARTERS = { py: 'node.py', 'mjs.txt': 'node.mjs', java: 'Node.java' };

export const starter = (algorithm, extension = 'py', language = 'en') =>
  starterFor(
    readFileSync(`server/lab/starters/${STARTERS[extension]}.txt`, 'utf8'),
    algorithm,
    language,
  );

/** The starter, with `own` in place of its class Node. */
export function onStarter(own, algorithm, extension = 'py') {
  const studentsPart = /^(public )?class Node.*?(?=^(#|\/\/) The rest is done)/ms;
  return starter(algorithm, extension).replace(studentsPart, () => `${own}\n\n`);
}

/** The files in `solutions` hold only what a student writes. */
export const ownPart = (name) => readFileSync(`test/lab/solutions/${name}`, 'utf8');

export const solution = (algorithm, extension = 'py') =>
  onStarter(ownPart(`${algorithm}.${extension}`), algorithm, extension);

/** Saves a Python program, and gives the command that runs it. */
export function program(source, folder = newFolder()) {
  writeFileSync(join(folder, 'node.py'), source);
  return `${PYTHON} "${join(folder, 'node.py')}"`;
}

export function nodeProgram(source, folder = newFolder()) {
  writeFileSync(join(folder, 'node.mjs'), source);
  return `"${process.execPath}" "${join(folder, 'node.mjs')}"`;
}

/** Java's optimising compiler would be much of each short run. */
const QUICK_JAVA = '-XX:TieredStopAtLevel=1';

export function javaProgram(source, folder = newFolder()) {
  writeFileSync(join(folder, 'Node.java'), source);
  execFileSync('javac', [`-J${QUICK_JAVA}`, 'Node.java'], { cwd: folder });
  return `java ${QUICK_JAVA} -cp "${folder}" Node`;
}

export function edited(source, sound, broken) {
  if (!source.includes(sound)) throw new Error(`The program has no ${sound}`);
  return source.replace(sound, () => broken);
}

export const cli = (...args) => command(args).ended;

/** Gives the report, with each test under its short name. */
export async function check(run, ...args) {
  const out = newFolder();
  const ended = await cli('check', '--run', run, '--runs', 1, '--out', out, '--json', ...args);
  if (ended.status === 2) throw new Error(ended.stderr);
  const { score, tests } = JSON.parse(ended.stdout);
  const byName = Object.fromEntries(tests.map((test) => [test.name.split(':')[0], test]));
  const failed = Object.keys(byName).filter((name) => byName[name].status === 'failed');
  return { ...ended, score, tests: byName, failed, out };
}

/** The processes that are running a program in this folder. */
export function runningIn(folder) {
  const { stdout } = spawnSync('ps', ['-A', '-ww', '-o', 'args='], { encoding: 'utf8' });
  return stdout.split('\n').filter((line) => line.includes(folder) && !line.includes('--run'));
}
