// From a download to the one file that is graded. Nothing is run here.
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { expect, test } from 'vitest';
import { readFolder, readZip } from '../../server/lab/class/archive.ts';
import { newPlace } from '../../server/lab/class/desk.ts';
import { digestOf, findProgram, isUntouchedStarter } from '../../server/lab/class/program-file.ts';
import { submissionsIn } from '../../server/lab/class/submissions.ts';
import { unpack } from '../../server/lab/class/unpack.ts';
import { ASSIGNMENT_NAMES } from '../../shared/algorithms/defaults.ts';
import { folderOf, newFolder, solution, starter, zipOf } from './support.ts';

const [STARTER, RIGHT] = [starter('bully'), solution('bully')];
const OLDER = RIGHT.replace('2.5', '2');
const RELEASED = readFileSync('test/released/starter-2.1.py', 'utf8');
const PYTHON = { run: 'python3 node.py' };
const JAVA = { build: 'javac -encoding UTF-8 *.java', run: 'java Node' };

/** A file may be the fields of its header instead, with nothing after them. */
function tarOf(files) {
  const blocks = Object.entries(files).flatMap(([path, contents]) => {
    const body = Buffer.from(typeof contents === 'object' && !contents.length ? '' : contents);
    const header = new Header({
      path,
      type: 'File',
      mode: 0,
      size: body.length,
      ...(!body.length && contents),
    });
    header.encode();
    return [header.block, body, Buffer.alloc(-body.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

const many = (count, pathOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [pathOf(n), '']));

async function copyOf(files) {
  const place = newPlace(newFolder(), 0);
  return { place, copy: await unpack(readFolder(folderOf(files)).items, place) };
}

async function chosen(files, commands = PYTHON) {
  const { place, copy } = await copyOf(files);
  const { folder, file, notes } = findProgram(commands, copy, place.copy);
  const read = (name) => readFileSync(join(place.copy, folder, name), 'utf8');
  const names = readdirSync(join(place.copy, folder)).sort();
  return { folder, file, read, names, note: notes.map(({ en }) => en).join(' ') };
}

// biome-ignore format: a table reads best with a row on each line
test.each([
  [['A_b_1_assignsubmission_file_x.py', 'A_b_1_assignsubmission_file_y.py'], ['A_b|1|x.py,y.py']],
  [['all/A_2_assignsubmission_file/x', 'all/A_10_assignsubmission_file_/x'], ['A|2|x', 'A|10|x']],
  [['A_1_assignsubmission_file/x', 'A_1_assignsubmission_onlinetext/onlinetext.html'], ['A|1|x,onlinetext.html']],
  [['Default group_assignsubmission_file_x', 'Team 2_7_assignsubmission_file/x'], ['Default group||x', 'Team 2|7|x']],
  [['ruizana_LATE_11_901_node-1.py', 'ruizana_LATE_11_902_my_rules-1.py', 'libo_12_text.html'], ['libo|12|text.html', 'ruizana|11|node.py,my_rules.py']],
  [['submissions/libo_12_903_node-1.py', 'submissions/libo_12_904_node.py'], ['libo|12|node-1.py,node.py']],
  [['anon_a1B2c_905_node.py', 'LATE_anon_Zz9y8_906_node.py'], ['anon|a1B2c|node.py', 'anon|Zz9y8|node.py']],
  [['b.ZIP', 'c.tar.gz', 'e\u0301/lab/x', 'notes.txt', '.DS_Store'], ['b||b.ZIP', 'c||c.tar.gz', '\u00e9||lab/x', 'notes.txt']],
])('the download %j gives its students', (paths, expected) => {
  const { all, loose } = submissionsIn(paths.includes('.DS_Store')
    ? readFolder(folderOf(Object.fromEntries(paths.map((path) => [path, ''])))).items
    : paths.map((path) => ({ path: path.split('/'), open() {} })));
  const owners = all.map(({ name, id, items }) => `${name}|${id}|${items.map(({ path }) => path.join('/'))}`);
  expect([...owners, ...loose]).toEqual(expected);
});

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['in a folder beside the starter', () => ({ 'lab/node.py': STARTER, 'lab/solution/node.py': RIGHT }), 'lab/solution/node.py', /^The untouched starter was left out\.$/],
  ['in a zip beside an older starter, saved on Windows', async () => ({ 'node.py': `\ufeff${RELEASED.replaceAll('\n', '\r\n')}`, 'final.zip': await zipOf({ 'node.py': RIGHT }) }), 'final.zip/node.py', /starter/],
  ['downloaded twice', () => ({ 'node.py': STARTER, 'node (1).py': RIGHT }), 'node (1).py', /It ran as "node\.py"/],
  ['under another name', () => ({ 'node.py': STARTER, 'bully.py': RIGHT }), 'bully.py', /It ran as/],
  ['with a capital', () => ({ 'Node.PY': RIGHT }), 'Node.PY', /It ran as/],
  ['saved by Notepad', () => ({ 'node.py.txt': RIGHT }), 'node.py.txt', /It ran as/],
  ['in a zip in a zip', async () => ({ 'a.zip': await zipOf({ 'b.zip': await zipOf({ 'lab/node.py': RIGHT }) }) }), 'a.zip/b.zip/lab/node.py', /^$/],
  ['in a tar', () => ({ 'a.tar.gz': tarOf({ './lab/node.py': RIGHT, './lab/venv/node.py': 'x' }) }), 'a.tar.gz/lab/node.py', /^$/],
  ['handed in twice', async () => ({ 'node.py': RIGHT, 'a.zip': await zipOf({ 'node.py': RIGHT.replaceAll('\n', '\r\n') }) }), 'node.py', /^$/],
  ['beside a broken zip', () => ({ 'node.py': RIGHT, 'screenshots.zip': 'no zip' }), 'node.py', /"screenshots\.zip" was not opened\. It is damaged/],
  ['beside a venv', () => ({ 'a.tgz': tarOf({ 'node.py': RIGHT, ...many(10_001, (n) => `env/lib/site-packages/${n}/node.py`) }) }), 'a.tgz/node.py', /^$/],
])('a program %s is the one that runs', async (_, files, file, note) => {
  const found = await chosen(await files());
  expect(found).toMatchObject({ file, note: expect.stringMatching(note) });
  expect(found.read('node.py')).toBe(RIGHT);
});

// biome-ignore format: a table reads best with a row on each line
test.each([
  [{ 'node.py': RIGHT, 'old/node.py': OLDER }, 'It has several programs: "node.py" and "old/node.py".'],
  [{ 'node.py': OLDER, 'node_final.py': RIGHT }, 'It has several programs: "node.py" and "node_final.py".'],
  [{ 'a/node.py': 'import rules', 'a/rules.py': '1', 'b/node.py': 'import rules', 'b/rules.py': '2' }, 'several programs'],
  [{ 'node.py': STARTER, 'final.rar': 'Rar!' }, '"node.py" is the untouched starter. It has "node.py". "final.rar" was not opened. Only .zip, .tar and .tar.gz are read.'],
  [{ 'node.py': STARTER, 'Node.java': '' }, 'is the untouched starter. It has "Node.java" and "node.py".'],
  [{ 'lab.7z': '7z' }, 'It has no "node.py". "lab.7z" was not opened.'],
  [{ 'report.pdf': '', 'main.c': '' }, 'It has no "node.py". It has "main.c" and "report.pdf".'],
  [{}, 'It has no files.'],
])('nothing is guessed: %#', async (files, cause) => {
  await expect(chosen(files)).rejects.toThrow(cause);
});

test('a starter that is all there is runs, with a note', async () => {
  expect((await chosen({ 'node.py': STARTER, 'lab.md': '' })).note).toMatch(
    /is the untouched starter/,
  );
});

test('a file that the program imports is no rival', async () => {
  const found = await chosen({ 'node.py': 'from bully import main', 'bully.py': RIGHT });
  expect(found).toMatchObject({ file: 'node.py', names: ['bully.py', 'node.py'] });
});

test('every starter of this release is known', () => {
  const all = ASSIGNMENT_NAMES.flatMap((algorithm) =>
    ['py', 'mjs.txt', 'java'].flatMap((extension) =>
      ['en', 'es'].map((language) => starter(algorithm, extension, language)),
    ),
  );
  const unknown = all.filter((source) => !isUntouchedStarter(source)).map(digestOf);
  expect([...new Set(unknown)].join(' '), 'Add these to RELEASED in program-file.ts').toBe('');
});

test('Java loses its package, its byte order mark, its bad bytes and the starter beside it', async () => {
  const source = Buffer.concat([
    Buffer.from('\ufeffpackage a.lab;\nclass Node {} // '),
    Buffer.from('ñ', 'latin1'),
  ]);
  const found = await chosen(
    {
      'src/a/lab/Node.java': starter('bully', 'java'),
      'src/a/lab/Node (1).java': source,
      'src/a/lab/Rules.java': 'package a.lab;',
    },
    JAVA,
  );
  expect(found).toMatchObject({ folder: 'src/a/lab', names: ['Node.java', 'Rules.java'] });
  expect(found.names.map(found.read)).toEqual(['\nclass Node {} // \ufffd', '']);
});

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['', 'python3 ./src/node.py', ['a/src/node.py', 'b/node.py'], 'a'],
  ['javac -cp gson.jar -d out src/*.java', 'java -cp out Node', ['gson.jar', 'x/src/Node.java'], 'x'],
  ['', 'java Node', ['notes.txt', 'x/Node.class'], 'x'],
  ['cc *.c', './a.out', ['notes.txt', 'x/main.c', 'x/tests/t.c'], 'x'],
  ['make', './a.out', ['x/y/Makefile', 'x/y/src/a.c'], 'x/y'],
  ['make', './a.out', ['Makefile'], ''],
])('"%s" and "%s" among %j run in "%s"', async (build, run, files, folder) => {
  const found = await chosen(Object.fromEntries(files.map((file) => [file, ''])), { build, run });
  expect(found.folder).toBe(folder);
});

test('a handed-in checker is left out, under any name', async () => {
  const { copy } = await copyOf({
    'checker/rules.js': '',
    'checker/mine.py': '',
    'x/reaper.js': '',
    'x/rules.js': '',
  });
  expect(copy.files).toEqual([['checker', 'mine.py']]);
});

const nested = async (depth) => (depth > 0 ? zipOf({ 'a.zip': await nested(depth - 1) }) : '');

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['a.zip', () => zipOf({ '^^/^^/node.py': '' }), /leads outside its folder/],
  ['a.tgz', () => tarOf({ '../../node.py': '' }), /leads outside its folder/],
  ['a.zip', () => zipOf({ [`${'d/'.repeat(32)}x`]: '' }), /more than 32 deep/],
  ['a.tgz', () => tarOf({ [`${'d/'.repeat(32)}x`]: '' }), /more than 32 deep/],
  ['a.tgz', () => tarOf({ big: { size: 200_000_001 } }), /larger than 200 MB/],
  ['a.tgz', () => tarOf({ half: { size: 9000 } }), /damaged/],
  ['a.tgz', () => 'no tar', /damaged/],
  ['a.zip', () => nested(21), /more than 20 archives/],
])('an archive past a limit is not unpacked: %s %#', async (name, contents, why) => {
  const { place, copy } = await copyOf({ [name]: await contents() });
  expect(copy).toMatchObject({ files: [], unopened: [{ why: { en: expect.stringMatching(why) } }] });
  expect(readdirSync(place.root, { recursive: true }).sort()).toEqual(['submission', 'temporary']);
});

test('links are left out, and excess is refused before it is written', async () => {
  const folder = folderOf({
    'a.zip': await zipOf({ link: 'file', file: '' }, { link: 0o120777 }),
    'b.tgz': tarOf({ link: { type: 'SymbolicLink', linkpath: 'file' } }),
  });
  symlinkSync(newFolder(), join(folder, 'other-link'));
  const { files } = await unpack(readFolder(folder).items, newPlace(newFolder(), 0));
  expect(files).toEqual([['a.zip', 'file']]);
  await expect(readZip(join(folder, 'a.zip'), 1)).rejects.toThrow('more than 1 files');
  const big = { path: ['big'], bytes: 200_000_001, open: () => expect.unreachable() };
  await expect(
    unpack(Array(10_001).fill({ ...big, bytes: 0 }), newPlace(newFolder(), 0)),
  ).rejects.toThrow('more than 10000 files');
  await expect(unpack([big], newPlace(newFolder(), 0))).rejects.toThrow('larger than 200 MB');
});
