// A class's download, from its zip to its sheet.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GradingLane } from '../../server/lab/lane.ts';
import { labTests } from '../../shared/course/lab/lab-tests.ts';
import { command } from '../support/hub.ts';
import { onPath } from '../support/programs.ts';
import {
  cli,
  folderOf,
  newFolder,
  PYTHON,
  runningIn,
  solution,
  starter,
  zipOf,
} from './support.ts';

/** It passes the first test, and then does this. */
const afterAlone = (act) => `import json, os, sys, time
for line in sys.stdin:
    if len(json.loads(line)["ids"]) > 1: ${act}; time.sleep(60)
    print(json.dumps({"state": {"coordinator": 1}}), flush=True)`;

test("Moodle's zip becomes a sheet in which nobody has a silent 0", async () => {
  const handedIn = await zipOf({
    'report.pdf': '',
    'lab/node.py': starter('bully'),
    'lab/solution/node.py': solution('bully'),
    '__MACOSX/lab/node.py': '',
  });
  const folder = folderOf({
    'class.zip': await zipOf({
      'Íñigo Núñez_11_assignsubmission_file_/mine.zip': handedIn,
      '=1+1_12_assignsubmission_file/node.py': 'def (',
      'Empty, A_13_assignsubmission_file': null,
      'Damaged_14_assignsubmission_file/lab.zip': 'no zip',
      'Fills_15_assignsubmission_file/node.py': afterAlone(
        '[open(f"/tmp/{n}", "w").truncate(300_000_000) for n in (1, 2)]',
      ),
      'hangs_later/node.py': afterAlone('pass'),
      'Unbuilt_17_assignsubmission_file/node.py': '',
    }),
  });
  const [output, TMPDIR] = [join(folder, 'marks.csv'), newFolder()];
  const flags = ['--algorithm', 'bully', '--runs', 1, '--output', output, '--threads', 2];
  const commands = [
    '--build',
    'test -s node.py && cp node.py built.py',
    '--run',
    `${PYTHON} built.py`,
  ];
  const { status, stdout } = await command(
    ['grade', join(folder, 'class.zip'), ...commands, ...flags],
    [],
    { TMPDIR },
  ).ended;
  expect(status).toBe(0);
  const row = (pattern) => expect.stringMatching(pattern);
  expect(readFileSync(output, 'utf8').split('\r\n')).toEqual([
    '\ufeffname,id,score,status,alone,pair,five,lowest-id,coordinator-crashes,several-crash,recovery,crash-in-election,leads-built-ins,follows-built-ins,random-faults,file,note',
    row(
      /^'=1\+1,12,,not run: P1 ended instead of answering\. SyntaxError: invalid syntax,{12}node\.py,$/,
    ),
    row(/^Damaged,14,,"not run: It has no ""node\.py""\. ""lab\.zip"" was not opened.*,{13}$/),
    row(/^"Empty, A",13,,not run: It has no files\.,{13}$/),
    row(/^Fills,15,5,"cut short: pair: .*used 500 MB of disk\.",5(,0){10},node\.py,$/),
    row(
      /^hangs_later,,5,"cut short: pair: .*gave no answer to its start in 4 s.*",5(,0){10},node\.py,$/,
    ),
    'Íñigo Núñez,11,100,graded,5,5,5,5,10,5,5,10,15,15,20,mine.zip/lab/solution/node.py,The untouched starter was left out.',
    row(/^Unbuilt,17,,not run: The build failed\.,{12}node\.py,$/),
    '',
  ]);
  expect(stdout).toContain('Íñigo Núñez (mine.zip/lab/solution/node.py): graded. The untouched');
  const feedback = join(folder, 'marks-feedback');
  expect(readdirSync(feedback)).toHaveLength(7);
  expect(readFileSync(join(feedback, 'Íñigo Núñez_11.txt'), 'utf8')).toContain('Score: 100/100');
  expect([readdirSync(TMPDIR), runningIn(TMPDIR)]).toEqual([[], []]);
});

test("the manual's recipe for Java grades a program as Eclipse saves it, into the worksheet", async ({
  skip,
}) => {
  skip(!onPath(['javac']), 'Java is not installed');
  const source = `package lab; // señal\n${solution('bully', 'java')}`;
  const headings = 'Identificador,Calificación,Calificación máxima\r\n';
  const folder = folderOf({
    'Ana_1_assignsubmission_file/src/lab/Node.java': Buffer.from(source, 'latin1'),
    'Bo_2_assignsubmission_onlinetext/onlinetext.html': '',
    'Cy_3_assignsubmission_file/lab.rar': '',
    'hoja.csv': `${headings}Participante 1,,"10,00"\nParticipante 2,,"10,00"\n`,
  });
  const { stdout } = await cli(
    ...['grade', folder, '--algorithm', 'bully', '--runs', 1, '--timeout', 20, '--lang', 'es'],
    ...['--build', 'javac -encoding UTF-8 *.java', '--run', 'java Node'],
    ...['--worksheet', join(folder, 'hoja.csv'), '--output', join(folder, 'notas.csv')],
  );
  expect(readFileSync(join(folder, 'notas.csv'), 'utf8')).toBe(
    `\ufeff${headings}Participante 1,"10,00","10,00"\r\nParticipante 2,,"10,00"\r\n`,
  );
  expect(stdout).toMatch(/^Bo: not run: .*"onlinetext\.html"\.\nCy: not run: .*No tiene fila/);
  expect(existsSync(join(folder, 'notas-feedback.zip'))).toBe(true);
});

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['none.zip', 'marks.csv', [], /cannot be read as a folder or a zip/],
  ['class', '.', [], /could not be written/],
  ['class', 'marks.csv', ['other.csv'], /has no row for any of the submissions/],
])('a class that cannot be graded is refused at once: %#', async (source, output, worksheet, why) => {
  const folder = folderOf({ 'class/a/node.py': '', 'other.csv': 'Identifier,Grade,Maximum Grade' });
  const flags = worksheet.flatMap((file) => ['--worksheet', join(folder, file)]);
  const ended = await cli('grade', join(folder, source), '--run', 'x', '--output', join(folder, 'class', output), ...flags);
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringMatching(why) });
});

test('a program that has had all of its time is asked no more', () => {
  const programs = { start: () => ({ ask: () => expect.unreachable(), kill() {} }) };
  const lane = new GradingLane(programs, { allowance: { seconds: 9, endsAt: 0 } });
  expect(lane.try(labTests('bully', 1, 1)[0].plans[0]).failure.text.en).toContain('9 s in all');
});
