// The way back into Moodle.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readZip } from '../../server/lab/class/archive.ts';
import { feedbackZip, tableOf, workbookOf, writeFeedback } from '../../server/lab/class/outputs.ts';
import { Worksheet } from '../../server/lab/class/worksheet.ts';
import { folderOf } from './support.ts';

const fileOf = (contents) => join(folderOf({ file: contents }), 'file');
const worksheetOf = (contents) => new Worksheet(fileOf(contents));
const row = (name, id, score, isFromMoodle = true) => ({
  name,
  id,
  isFromMoodle,
  points: score === null ? null : [score],
  status: 'graded',
  feedback: `Bully. Score: ${score}/100.\n\nmore`,
});
const csv = (...lines) => `\ufeff${lines.join('\r\n')}\r\n`;

const ROWS = [row('Íñigo', '101', 85), row('Bo', '102', null), row('Cy', '1', 0)];
const spanish = (first, third) =>
  csv(
    'Identificador,Nombre completo,Calificación,Calificación máxima,Comentarios',
    `Participante 101,Íñigo,${first},"10,00","=1, ""bien""\ny más"`,
    'Participante 102,Bo,,"10,00","dos\nlíneas"',
    `Participante 1,Cy,${third},"10,00",-`,
    'Participante 11,Di,"4,00","10,00",',
  );

test.each([
  ['as Moodle wrote it', spanish('', '"3,00"')],
  [
    'with other line ends, and empty rows',
    `\n${spanish('', '').slice(1).replaceAll('\r\n', '\n')},,,,\n`,
  ],
  ['with semicolons', spanish('', '').replace(/"[^"]*"|,/g, (part) => (part === ',' ? ';' : part))],
])('a Spanish worksheet %s changes only in its grades', (_, source) => {
  expect(worksheetOf(source).filledIn(ROWS)).toBe(spanish('"8,50"', '"0,00"'));
});

test.each([
  ['Identifier,Grade,Maximum grade', '7.50', '6.38'],
  ['Identifier,Grade,Maximum Grade', '"100,00"', '85.00'],
  ['Identificador,Calificación,Calificación Máxima', '10', '8.50'],
  ['Identificador,Calificación,Calificación Máxima', '0.50', '0.43'],
])('under %s, 85 of %s is %s', (headings, most, grade) => {
  const sheet = (cell) => csv(headings, `Participant 101,${cell},${most}`);
  expect(worksheetOf(sheet('')).filledIn(ROWS)).toBe(sheet(grade));
});

test("a group's mark goes to its members, and never to the participant who has the group's number", () => {
  const sheet = (...grades) =>
    csv(
      'Identifier,Group,Grade,Maximum Grade',
      ...['1,R&D_1', '2,R&D_1', '7,Blue', '8,Default group', '9,Red'].map(
        (who, n) => `Participant ${who},${grades[n] ?? ''},100.00`,
      ),
    );
  const rows = [row('RD 1', '7', 70), row('Default group', '', 20), row('Red-Ana', '9', 90)];
  expect(worksheetOf(sheet()).filledIn(rows)).toBe(sheet('70.00', '70.00', '', '20.00', '90.00'));
});

test('those who have no row are known, and a number from Canvas is no participant', () => {
  const strangers = [row('Ed', '103', 5), row('ruizana', '101', 5, false)];
  expect(worksheetOf(spanish('', '')).strangersAmong([ROWS[1], ...strangers])).toEqual(strangers);
});

test.each([
  [
    'Kennung,Bewertung\nTeilnehmer/in 1,',
    /"Kennung, Bewertung", lacks the heading.*English or Spanish/,
  ],
  ['', /lacks the heading/],
  ['Identifier,Grade,Scale\nParticipant 1,,Good', /by points and not by a scale/],
  [
    'Identifier,Grade,Maximum Grade\nParticipant 1,,"1,000"',
    /maximum grade of "Participant 1" is "1,000"/,
  ],
  ['Identifier,Grade,Maximum Grade\nTotal,,10', /the identifier "Total"/],
  [Buffer.from(spanish('', '').slice(1), 'latin1'), /save it as "CSV UTF-8"/],
  [Buffer.from(spanish('', ''), 'utf16le'), /save it as "CSV UTF-8"/],
])('a worksheet that cannot be filled in is refused with the cause: %#', (source, cause) => {
  expect(() => worksheetOf(source)).toThrow(cause);
});

async function filesIn(zip) {
  const { items, close } = await readZip(fileOf(zip), 100);
  const read = async ({ path, open }) => [
    path.join('/'),
    Buffer.concat(await (await open()).toArray()).toString(),
  ];
  return Object.fromEntries(await Promise.all(items.map(read)).finally(close));
}

test('the zip has the names that Moodle reads an id from', async () => {
  const rows = [
    row('~a_2_b', '101', 85),
    row('Default group', '', 5),
    row('canvas', '3', 5, false),
  ];
  expect(await filesIn(await feedbackZip(rows, 'en'))).toEqual({
    'a 2 b_101_assignsubmission_file_feedback.txt': '\ufeff~a_2_b\nBully. Score: 85/100.\n\nmore\n',
  });
  expect(await feedbackZip(rows.slice(1), 'en')).toBeNull();
});

test('feedback has safe names, none replaces another, and a rerun removes only what grade wrote', () => {
  const folder = folderOf({ 'my notes.txt': 'Ask\nBo' });
  writeFeedback([row('Gone', '1', 5)], folder, 'en');
  writeFeedback(
    ['a:b', 'A?B', '..'].map((name) => ({ ...row(name, '', 5), file: 'lab/node.py' })),
    folder,
    'en',
  );
  expect(readdirSync(folder).sort()).toEqual(['A_B (2).txt', '_..txt', 'a_b.txt', 'my notes.txt']);
  expect(readFileSync(join(folder, 'a_b.txt'), 'utf8')).toContain('Your program is "lab/node.py".');
});

test('in a workbook a score is a number, and a name is never a formula', async () => {
  const files = await filesIn(
    await workbookOf(tableOf([row('=1+1', '101', 85)], [{ name: 'alone' }])),
  );
  expect(files['xl/sharedStrings.xml']).toContain('<t>=1+1</t>');
  expect(files['xl/worksheets/sheet1.xml']).toMatch(
    /<c r="A2"[^>]* t="s"[^>]*>.*<c r="C2"( s="\d")?><v>85<\/v>/,
  );
});
