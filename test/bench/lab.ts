import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { WRONG } from '../lab/corpus.ts';
import {
  edited,
  folderOf,
  javaProgram,
  newFolder,
  PYTHON,
  program,
  solution,
} from '../lab/support.ts';
import { command } from '../support/hub.ts';
import { onPath } from '../support/programs.ts';
import { execute, figure, medianTime, timed } from './tools.ts';

/** As a student has it, with its site packages. */
const INTERPRETER = PYTHON.replace(/ -S$/, '');
const inPython = (algorithm, python = INTERPRETER) =>
  program(solution(algorithm)).replace(PYTHON, python);

async function checkSeconds(run, algorithm) {
  const check = async () => {
    const { stdout } = await command([
      'check',
      '--run',
      run,
      '--algorithm',
      algorithm,
      '--out',
      newFolder(),
    ]).ended;
    if (!stdout.includes('100/100'))
      throw new Error(`The solution did not get full marks:\n${stdout}`);
  };
  return (await medianTime(3, check)) / 1000;
}

export async function lab() {
  const invitation = await checkSeconds(inPython('invitation'), 'invitation');
  figure('check of invitation in Python, with 100 random runs', invitation, 's', { max: 4.5 });
  const python = onPath(['python3']);
  if (readFileSync(python, 'latin1').startsWith('#!')) {
    const shimmed = await checkSeconds(inPython('invitation', `"${python}"`), 'invitation');
    figure("  through a version manager's shim", shimmed / invitation, 'times', { max: 2 });
  } else console.log("  Not measured through a version manager's shim: python3 is none.");
  const bully = await checkSeconds(inPython('bully'), 'bully');
  figure('check of bully in Python', bully, 's');
  const java = await checkSeconds(javaProgram(solution('bully', 'java')), 'bully');
  figure('  in Java', java / bully, 'times', { max: 2 });
}

/** What a process has to itself, and its part of what it shares. Only Linux tells. */
async function shareOf(pid) {
  const usage = await readFile(`/proc/${pid}/smaps_rollup`, 'latin1').catch(() => '');
  return Number(/^Pss:\s+(\d+)/m.exec(usage)?.[1] ?? 0);
}

/** Of a process and all that it has started. `resident` counts what they share once for each. */
async function megabytesUnder(root) {
  const { stdout } = await execute('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([root]);
  for (const parent of family) for (const [pid, ppid] of rows) if (ppid === parent) family.add(pid);
  const total = (sizes) => sizes.reduce((sum, size) => sum + size, 0) / 1024;
  return {
    resident: total(rows.map(([pid, , rss]) => (family.has(pid) ? rss : 0))),
    shares: total(await Promise.all([...family].map(shareOf))),
  };
}

const SHIM = onPath(['python3']);
const PYTHONS = {
  right: () => solution('invitation'),
  hanging: (n) =>
    edited(
      solution('invitation'),
      ['self.task = "main"', 'self.task = task'][n],
      'while True: pass',
    ),
  wrong: (n) => WRONG.filter(({ algorithm }) => algorithm === 'invitation').at(n % 18).source,
};
const JAVAS = {
  right: () => solution('bully', 'java'),
  hanging: () =>
    edited(
      solution('bully', 'java'),
      'void onStart(Fields start) {',
      'void onStart(Fields start) { while (start != null);',
    ),
  wrong: () => edited(solution('bully', 'java'), '"answer")', '"reply")'),
};
const ends = () => 'exit 127';

// biome-ignore format: a table reads best with a row on each line
const CLASSES = {
  python: { file: 'node.py', ...PYTHONS, flags: ['--run', `${INTERPRETER} node.py`] },
  shim: { file: 'node.py', ...PYTHONS, flags: ['--run', `"${SHIM}" node.py`] },
  java: { file: 'Node.java', ...JAVAS, flags: ['--algorithm', 'bully', '--build', 'javac -encoding UTF-8 *.java', '--run', 'java Node'] },
  quick: { file: 'node.sh', right: ends, hanging: ends, wrong: ends, flags: ['--run', 'sh node.sh'] },
};

/** Of every 30 students, one hangs, 10 are wrong and 19 are right. The first few are a fair sample. */
function kindOf(n) {
  if (n % 30 === 15) return ['hanging', Math.floor(n / 30) % 2];
  return n % 3 === 1 ? ['wrong', Math.floor(n / 3)] : ['right'];
}

const busyMs = () =>
  cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);

async function timedGrade(folder, flags) {
  const output = join(newFolder(), 'marks.csv');
  const busyBefore = busyMs();
  const { child, ended } = command(['grade', folder, ...flags, '--output', output]);
  const megabytes = { resident: 0, shares: 0 };
  const watching = setInterval(async () => {
    const now = await megabytesUnder(child.pid);
    for (const way of Object.keys(now)) megabytes[way] = Math.max(megabytes[way], now[way]);
  }, 500);
  const ms = await timed(() => ended);
  clearInterval(watching);
  const { status, stderr } = await ended;
  if (status !== 0) throw new Error(stderr);
  return { ms, cpuMs: busyMs() - busyBefore, megabytes, sheet: readFileSync(output, 'utf8') };
}

/** STUDENTS gives the size of the class, and PROGRAMS one of the names in `CLASSES`. */
export async function grading() {
  const { STUDENTS = 60, PROGRAMS = 'python' } = process.env;
  const programs = CLASSES[PROGRAMS];
  if (!programs) throw new Error(`PROGRAMS is one of: ${Object.keys(CLASSES).join(', ')}.`);
  if (PROGRAMS === 'shim' && !readFileSync(SHIM, 'latin1').startsWith('#!'))
    throw new Error("python3 is no version manager's shim.");
  const kinds = Array.from({ length: Number(STUDENTS) }, (_, n) => kindOf(n));
  const files = kinds.map(([kind, which], n) => [
    `Student ${n}_${n}_assignsubmission_file/${programs.file}`,
    programs[kind](which),
  ]);
  const folder = folderOf(Object.fromEntries(files));
  // A large class shows whether time and memory keep in proportion, which needs no second pass.
  const isLarge = kinds.length > 100;
  const bare = isLarge ? null : await timedGrade(folder, [...programs.flags, '--no-sandbox']);
  const boxed = await timedGrade(folder, programs.flags);

  const right = PROGRAMS === 'quick' ? 0 : kinds.filter(([kind]) => kind === 'right').length;
  const full = boxed.sheet.match(/,100,graded,/g)?.length ?? 0;
  if (full !== right) throw new Error(`${full} submissions got full marks, and ${right} should.`);
  if (bare && boxed.sheet !== bare.sheet) throw new Error('The sandbox changed the sheet.');
  // A program that ends at once is nearly all start, and the targets are for real ones.
  const target = (max) => (PROGRAMS === 'quick' ? undefined : { max });
  figure(`grade of ${STUDENTS} submissions (${PROGRAMS}), in the sandbox`, boxed.ms / 1000, 's');
  figure('  its memory at most, with the programs', boxed.megabytes.resident, 'MB', { max: 500 });
  figure('  the same, with what they share counted once', boxed.megabytes.shares, 'MB');
  if (!bare) return;
  figure('  the same, with --no-sandbox', bare.megabytes.resident, 'MB');
  figure('  its time against --no-sandbox', boxed.ms / bare.ms, 'times', target(1.25));
  figure("  the same, by the whole machine's CPU time", boxed.cpuMs / bare.cpuMs, 'times');
}
