// Right programs, and the folder that a student is handed.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { onPath } from '../support/programs.ts';
import {
  check,
  cli,
  edited,
  javaProgram,
  newFolder,
  nodeProgram,
  onStarter,
  ownPart,
  PYTHON,
  program,
  runningIn,
  solution,
} from './support.ts';

const countOf = (file) => readFileSync(file, 'utf8').length;

test('the invitation gets full marks, even saved with CRLF, from a few starts', async () => {
  const folder = newFolder();
  const starts = join(folder, 'starts');
  const source = edited(solution('invitation'), 'reply + "\\n"', 'reply + "\\r\\n"');
  const run = `printf x >> "${starts}"; ${program(source.replaceAll('\n', '\r\n'), folder)}`;
  expect(await check(run, '--runs', 10)).toMatchObject({ status: 0, score: 100, failed: [] });
  // Each of two lanes has a first start and five to reuse. The test of storage has six lives.
  expect(countOf(starts)).toBe(18);
  await expect.poll(() => runningIn(folder)).toEqual([]);
});

test('a program on the starter of release 2.1 is started anew for each life', async () => {
  const own = edited(
    ownPart('bully.py'),
    'self.id = start',
    'assert not lives; lives.append(1); self.id = start',
  );
  const run = program(`import json, sys\nlives = []\n${own}\n${ownPart('loop-2.1.py')}`);
  expect((await check(run, '--algorithm', 'bully', '--only', 'recovery')).failed).toEqual([]);
});

// Each life checks a global, and notes itself in a file. One that saw an old global would be tried again.
// biome-ignore format: a table reads best with a row on each line
test.for([
  ['Python', 'bully', (file, folder) => {
    writeFileSync(join(folder, 'helper.py'), 'lives = []');
    const own = edited(ownPart('bully.py'), 'self.id = start', `print({"é": 1}); open(${file}, "a").write("x"); assert not lives + helper.lives; lives.append(1); helper.lives.append(1); self.id = start`);
    return program(onStarter(`import helper\nlives = []\n${own}`, 'bully'), folder);
  }],
  ['JavaScript', 'raft', (file) => {
    const own = edited(ownPart('raft.mjs.txt'), 'Object.assign(this, { id', `console.log({ é: 1 }); appendFileSync(${file}, 'x'); if (lives++) throw 0; Object.assign(this, { id`);
    return nodeProgram(onStarter(`import { appendFileSync } from 'node:fs';\nlet lives = 0;\n${own}`, 'raft', 'mjs.txt'));
  }],
  ['Java', 'bully', (file) => {
    const own = edited(ownPart('bully.java'), 'void onStart(Fields start) {', `static int lives; void onStart(Fields start) { System.out.println(start); say("\\"\\\\\\n"); try (Writer out = new FileWriter(${file}, true)) { out.write("x"); } catch (IOException e) {} if (lives++ > 0) throw new Error();`);
    return javaProgram(onStarter(own, 'bully', 'java'));
  }],
])('on the %s starter no global outlives a life, and printing does no harm', async ([language, algorithm, save], { skip }) => {
  skip(language === 'Java' && !onPath(['javac']), 'Java is not installed');
  const folder = newFolder();
  const run = save(JSON.stringify(join(folder, 'lives')), folder);
  expect((await check(run, '--algorithm', algorithm, '--only', 'five')).failed).toEqual([]);
  expect(countOf(join(folder, 'lives'))).toBe(10);
});

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['python', 'invitation', 'en', 'ASSIGNMENT.md', /3\. \*\*Accept.*"kind":"ready".*\+ upon timer choose: +\/\/ rule 3.*node checker check --run "python3 node\.py".*node\.exe checker check --run "py node\.py".*within 140\ss.*- It adopts a `ready`.*`member-crashes` \| 5/s, `${PYTHON} node.py`],
  ['javascript', 'raft', 'es', 'ENUNCIADO.md', /votoDado ← p; guardar mandato y votoDado.*antes de 140\ss.*nunca baja.*`minority` \| 10/s, `"${process.execPath}" node.mjs`],
])(
  'the %s starter for %s runs with Node alone, and is written only once',
  async (language, algorithm, lang, assignment, says, run) => {
    const cwd = join(newFolder(), 'new');
    const write = () => cli('starter', language, '--algorithm', algorithm, '--lang', lang, cwd);
    expect((await write()).status).toBe(0);
    expect(readFileSync(join(cwd, assignment), 'utf8')).toMatch(says);
    writeFileSync(join(cwd, assignment), 'mine');
    expect((await write()).status).toBe(2);
    expect(readFileSync(join(cwd, assignment), 'utf8')).toBe('mine');

    const checker = (...args) =>
      promisify(execFile)(process.execPath, ['checker', ...args, '--run', run], { cwd }).catch((error) => error);
    if (language === 'python') {
      const { stdout } = await checker('check', '--only', 'pair');
      expect(stdout).toContain('node checker simulate failures/pair.yaml');
      expect((await checker('join', 'localhost/no-room')).stderr).toMatch(/^The address must end in/);
    } else {
      // Only Raft has this test, so the folder knows its own assignment.
      expect((await checker('check', '--only', 'minority')).stdout).toMatch(/0\/10 +minority/);
      writeFileSync(join(cwd, 'alone.yaml'), `algorithm: ${algorithm}\nprocesses: 1\nsteps: [settle, expect: [[1]]]`);
      expect(await checker('simulate', 'alone.yaml')).toEqual({ stdout: expect.any(String), stderr: '' });
    }
  },
);

test('compare puts the program beside our own algorithms, and fails if it talks nonsense', async () => {
  const compare = (run) =>
    cli(
      'compare',
      'test/scenarios/bully-split.yaml',
      '--algorithms',
      'bully',
      '--json',
      '--run',
      run,
    );
  const { status, stdout } = await compare(program(solution('bully')));
  expect(status).toBe(0);
  expect(JSON.parse(stdout).runs).toMatchObject([
    { algorithm: 'bully', broken: ['one coordinator'] },
    { algorithm: 'program', broken: ['one coordinator'] },
  ]);
  expect(await compare(program('input(); print("hello", flush=True); input()'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('hello'),
  });
});
