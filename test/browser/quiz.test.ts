import { expect, test } from 'vitest';
import { written } from '../quiz/support.ts';
import { violationsOn } from '../support/axe.ts';
import { rendered, textsOf } from '../support/figures.ts';
import { PHONE, sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { press, saved } from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

test('a question is worked on a phone, kept through a reload, saved and watched', async () => {
  const page = await (await newProfile(PHONE)).open(`${hub.url}work.html#algorithm=bully`);
  const typed = { Ids: '0-7', 'Who leads whom': '7', 'Who is down': '7', 'Who starts': '7' };
  for (const [label, value] of Object.entries(typed))
    await page.getByLabel(label, { exact: true }).fill(value);
  expect(await page.locator('worked-answer').count()).toBe(0);
  await press(page, 'Work it out');
  expect(await page.getByRole('alert').innerText()).toBe('P7 is down, and so cannot start.');

  // The refused field has the focus.
  await page.locator(':focus').fill('4');
  await page.keyboard.press('Enter');
  await page.reload();
  expect(await page.locator('tfoot td').allInnerTexts()).toEqual(['15', '3', '12']);
  expect(await page.locator('worked-answer').innerText()).toMatch(
    /Who leads in the end: P6\..*2 message delays and 1 timeout/s,
  );
  expect((await violationsOn(page)).map(({ id }) => id)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(textsOf(await saved(page, 'Save as SVG'))).toContain('P4 initiates');

  await page.getByRole('link', { name: 'Watch it' }).click();
  await page.getByText('P4 holds an election.', { exact: true }).first().waitFor();
});

test('the page saves the command’s worksheet, and each solution fits on a sheet of Letter', async () => {
  const profile = await newProfile({ locale: 'es' });
  const page = await profile.open(`${hub.url}quiz.html`);
  await page.getByLabel('Anillo, según Tanenbaum').check();
  await page.getByLabel('Dibujar los mensajes').check();
  const typed = { 'Procesos, de': '11', a: '12', Preguntas: '8', Semilla: '7' };
  for (const [label, value] of Object.entries(typed))
    await page.getByLabel(label, { exact: true }).fill(value);
  await press(page, 'Moodle XML');
  expect(await page.getByRole('alert').innerText()).toContain('no puede corregir un dibujo');
  expect((await violationsOn(page)).map(({ id }) => id)).toEqual([]);
  const worksheet = await saved(page, 'Hoja para imprimir');
  const choices = { about: ['messages', 'coordinators', 'drawing'], processes: [11, 12] };
  expect(worksheet).toBe(written('html', ['invitation', 'ring-tanenbaum'], 8, choices, 'es'));

  const sheet = await profile.open('about:blank');
  await sheet.setContent(worksheet);
  await sheet.emulateMedia({ media: 'print' });
  expect(await sheet.locator('body').innerText()).not.toMatch(/Soluci|semilla|Imprimir/);
  await sheet.emulateMedia({ media: 'screen' });
  await sheet.getByLabel('Imprimir también las soluciones').check();
  await sheet.emulateMedia({ media: 'print' });
  expect(await sheet.locator('.solutions').evaluate((it) => getComputedStyle(it).breakBefore)).toBe(
    'page',
  );
  const articles = await sheet.locator('article').evaluateAll((all) =>
    all.map((article) => {
      const box = article.getBoundingClientRect();
      const figure = article.querySelector('svg').getBoundingClientRect();
      return {
        height: Math.max(article.scrollHeight, figure.bottom - box.top),
        figure: figure.height,
      };
    }),
  );
  // Letter is 279 mm high, less two margins of 16.
  const room = (247 * 96) / 25.4;
  expect(articles).toHaveLength(16);
  expect(articles.filter(({ height, figure }) => height > room || figure < 40)).toEqual([]);
});

/** Reads the paths that `qformat_xml` reads, in question/format/xml/format.php of Moodle. */
function importAsMoodle(xml) {
  const root = new DOMParser().parseFromString(xml, 'application/xml');
  if (root.querySelector('parsererror'))
    throw new Error(root.querySelector('parsererror').textContent);
  const at = (node, path) => node.querySelector(`:scope > ${path}`)?.textContent;
  const field = (node) => ({
    format: node.getAttribute('format'),
    shown: [...new DOMParser().parseFromString(at(node, 'text'), 'text/html').images].map((image) =>
      image.getAttribute('src'),
    ),
    files: [...node.querySelectorAll(':scope > file')].map((file) => [
      file.getAttribute('path') + file.getAttribute('name'),
      atob(file.textContent),
    ]),
  });
  let category = null;
  return [...root.querySelectorAll('quiz > question')].flatMap((node) => {
    const type = node.getAttribute('type');
    if (type === 'category') category = at(node, 'category > text');
    if (type === 'category') return [];
    return {
      type,
      category,
      name: at(node, 'name > text'),
      single: at(node, 'single'),
      fields: [...node.querySelectorAll(':scope > questiontext, :scope > generalfeedback')].map(
        field,
      ),
      answers: [...node.querySelectorAll(':scope > answer')].map((answer) => [
        at(answer, 'text'),
        answer.getAttribute('fraction') / 100,
      ]),
    };
  });
}

test('Moodle finds each question, picture and mark', async () => {
  const choices = { about: ['messages', 'coordinators', 'time'] };
  const quiz = (format) =>
    written(format, ['invitation', 'bully', 'ring', 'raft'], 40, choices, 'es');
  const page = await (await newProfile()).open('about:blank');
  const imported = await page.evaluate(importAsMoodle, quiz('moodle'));
  const questions = JSON.parse(quiz('json'));
  expect(new Set(imported.map(({ name }) => name)).size).toBe(questions.length);
  for (const [index, { about, answer, category }] of questions.entries()) {
    const { type, single, fields, answers, category: path } = imported[index];
    expect(path.split('/')).toEqual([
      '$course$',
      'top',
      'Elección de líder',
      expect.any(String),
      category,
    ]);
    expect(fields).toHaveLength(2);
    for (const { format, shown, files } of fields) {
      expect([format, shown]).toEqual(['html', files.map(([name]) => `@@PLUGINFILE@@${name}`)]);
      expect(rendered(files[0][1]).width).toBeGreaterThan(150);
    }
    if (about !== 'coordinators') {
      expect([type, answers]).toEqual(['numerical', [[String(answer), 1]]]);
      continue;
    }
    const right = answer.length > 0 ? answer.map((id) => `P${id}`) : ['Nadie'];
    expect([type, single]).toEqual(['multichoice', 'false']);
    expect(answers.filter(([, fraction]) => fraction !== -1)).toEqual(
      right.map((words) => [words, expect.closeTo(1 / right.length, 6)]),
    );
  }
});
