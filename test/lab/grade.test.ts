// A class's download, from its zip to its sheet.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { readFolder, readZip } from '../../server/lab/class/archive.ts';
import { build } from '../../server/lab/class/build.ts';
import { feedbackFiles } from '../../server/lab/class/marks.ts';
import { submissionsIn } from '../../server/lab/class/submissions.ts';
import { programFolder, unpack } from '../../server/lab/class/unpack.ts';
import { Lane } from '../../server/lab/lane.ts';
import { labTests } from '../../shared/course/lab/lab-tests.ts';
import { command } from '../support/hub.ts';
import { cli, newFolder, PYTHON, runningIn, solution } from './support.ts';

/** Null is a folder. The library writes no `..`, so `^^` stands for it until the end. */
async function zipOf(files, modes = {}) {
  const zip = new ZipFile();
  for (const [path, contents] of Object.entries(files)) {
    if (contents === null) zip.addEmptyDirectory(path);
    else zip.addBuffer(Buffer.from(contents), path, { mode: modes[path] });
  }
  zip.end();
  const bytes = (await buffer(zip.outputStream)).toString('latin1');
  return Buffer.from(bytes.replaceAll('^^/^^/', '../../'), 'latin1');
}

function folderOf(files) {
  const folder = newFolder();
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

const ONLY_ITSELF = `import json, sys
for line in sys.stdin:
    if len(json.loads(line)["ids"]) > 1: __import__("time").sleep(60)
    print(json.dumps({"state": {"coordinator": 1}}), flush=True)`;

test("Moodle's zip becomes a sheet in which nobody has a silent 0", async () => {
  const handedIn = await zipOf({
    'report.pdf': '',
    'lab/node.py': solution('bully'),
    '__MACOSX/lab/node.py': '',
  });
  const folder = folderOf({
    'class.zip': await zipOf({
      'Íñigo Núñez_11_assignsubmission_file_/mine.zip': handedIn,
      '=1+1_12_assignsubmission_file/node.py': 'def (',
      'Empty, A_13_assignsubmission_file': null,
      'Damaged_14_assignsubmission_file/lab.zip': 'no zip',
      'Escapes_15_assignsubmission_file/lab.zip': await zipOf({ '^^/^^/node.py': '' }),
      'hangs_later/node.py': ONLY_ITSELF,
      'Unbuilt_17_assignsubmission_file/main.py': '',
    }),
  });
  const [output, TMPDIR] = [join(folder, 'marks.csv'), newFolder()];
  const flags = ['--algorithm', 'bully', '--runs', 1, '--output', output];
  const commands = ['--build', 'cp node.py built.py', '--run', `${PYTHON} "$PWD/built.py"`];
  const { status, stderr } = await command(
    ['grade', join(folder, 'class.zip'), ...commands, ...flags],
    [],
    { TMPDIR },
  ).ended;
  expect(status).toBe(0);
  expect(stderr.match(/your own rights/g)).toHaveLength(1);
  const row = (pattern) => expect.stringMatching(pattern);
  expect(readFileSync(output, 'utf8').split('\r\n')).toEqual([
    '\ufeffname,id,score,status,alone,pair,five,lowest-id,coordinator-crashes,several-crash,recovery,crash-in-election,leads-built-ins,follows-built-ins,random-faults',
    row(/^'=1\+1,12,,not run: P1 ended instead of answering\. SyntaxError: invalid syntax,{11}$/),
    row(/^Damaged,14,,"?not run: It could not be unpacked: .*,{11}$/),
    row(/^"Empty, A",13,,not run: It has no files\.,{11}$/),
    row(/^Escapes,15,,"not run: The path .* leads outside its folder.*,{11}$/),
    row(/^hangs_later,,5,"cut short: .*gave no answer to its start in 4 s.*",5(,0){10}$/),
    'Íñigo Núñez,11,100,graded,5,5,5,5,10,5,5,10,15,15,20',
    row(/^Unbuilt,17,,"?not run: The build failed\. cp: .*node\.py.*,{11}$/),
    '',
  ]);
  const feedback = join(folder, 'marks-feedback');
  expect(readdirSync(feedback)).toHaveLength(7);
  expect(readFileSync(join(feedback, 'Íñigo Núñez_11.txt'), 'utf8')).toContain('Score: 100/100');
  expect([readdirSync(TMPDIR), runningIn(TMPDIR)]).toEqual([[], []]);
});

test.each([
  [() => join(newFolder(), 'none.zip'), 'marks.csv', /cannot be read as a folder or a zip/],
  [() => folderOf({ 'a/node.py': '' }), '.', /could not be written/],
])('a class that cannot be graded is refused at once: %#', async (source, output, why) => {
  const ended = await cli('grade', source(), '--run', 'x', '--output', join(newFolder(), output));
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringMatching(why) });
});

test('each layout of a download gives its students', () => {
  const ownersIn = (...paths) => {
    const { all, loose } = submissionsIn(
      readFolder(folderOf(Object.fromEntries(paths.map((path) => [path, ''])))).items,
    );
    return [
      ...all.map(
        ({ name, id, items }) => `${name}|${id}|${items.map(({ path }) => path.join('/'))}`,
      ),
      ...loose,
    ];
  };
  expect(ownersIn('A_b_1_assignsubmission_file_x.py', 'A_b_1_assignsubmission_file_y.py')).toEqual([
    'A_b|1|x.py,y.py',
  ]);
  expect(ownersIn('all/A_2_assignsubmission_file/x', 'all/A_10_assignsubmission_file_/x')).toEqual([
    'A|2|x',
    'A|10|x',
  ]);
  expect(ownersIn('b.ZIP', 'e\u0301/lab/x', 'notes.txt', '.DS_Store')).toEqual([
    'b||b.ZIP',
    '\u00e9||lab/x',
    'notes.txt',
  ]);
});

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['python3 node.py', ['report.pdf', 'lab/node.py', 'lab/old/node.py'], 'lab'],
  ['python3 ./src/node.py', ['a/src/node.py', 'b/node.py'], 'a'],
  ['javac *.java java Node', ['notes.txt', 'x/y/Node.java'], 'x/y'],
  ['make ./a.out', ['x/y/Makefile', 'x/y/src/a.c'], 'x/y'],
  ['make ./a.out', ['Makefile'], ''],
])('%s among %j runs in "%s"', (commands, files, folder) => {
  expect(programFolder(commands, files.map((file) => file.split('/')))).toBe(folder);
});

test('two versions side by side are left for the marker to choose', () => {
  expect(() =>
    programFolder('node.py', [
      ['new', 'node.py'],
      ['old', 'node.py'],
    ]),
  ).toThrow(/both in "new" and in "old"/);
});

test('links are left out, and excess is refused before it is written', async () => {
  const folder = folderOf({ 'a.zip': await zipOf({ link: '/', file: '' }, { link: 0o120777 }) });
  symlinkSync(newFolder(), join(folder, 'other-link'));
  expect(await unpack(readFolder(folder).items, join(newFolder(), 'copy'))).toEqual([
    ['a.zip.files', 'file'],
  ]);
  await expect(readZip(join(folder, 'a.zip'), 1)).rejects.toThrow('more than 1 files');
  const copy = join(newFolder(), 'copy');
  await expect(unpack([{ path: ['big'], bytes: 200_000_001 }], copy)).rejects.toThrow(
    'larger than 200 MB',
  );
  expect(existsSync(copy)).toBe(false);
});

test('a build that never ends is ended', async () => {
  const folder = newFolder();
  const forever = `${PYTHON} -c "import time; time.sleep(60)" "${folder}"`;
  await expect(build(forever, folder, 0.2)).rejects.toThrow('had not ended after 0.2 s');
  await expect.poll(() => runningIn(folder)).toEqual([]);
});

test('a program that has had all of its time is asked no more', () => {
  const programs = { start: () => ({ ask: () => expect.unreachable(), kill() {} }) };
  const lane = new Lane(programs, { allowance: { seconds: 9, endsAt: 0 } });
  expect(lane.try(labTests('bully', 1, 1)[0].plans[0]).failure.text.en).toContain(
    'after 9 s in all',
  );
});

test('feedback files have safe names, and none replaces another', () => {
  const rows = ['a:b', 'A?B', '..'].map((name) => ({ name, id: '', feedback: '' }));
  expect(feedbackFiles(rows).map(([file]) => file)).toEqual(['a_b.txt', 'A_B (2).txt', '_..txt']);
});
