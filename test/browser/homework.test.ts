import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import yauzl from 'yauzl';
import { sharedBrowser } from '../support/fixtures.ts';
import { command, temporaryHome } from '../support/hub.ts';
import { button, press } from '../support/projector.ts';

const newProfile = sharedBrowser();
const pathOf = (...names) => join(temporaryHome(), ...names);
const site = (output, ...flags) => command(['site', '--output', output, ...flags]).ended;

async function unzip(path) {
  const zip = await promisify(yauzl.fromBuffer)(readFileSync(path));
  const entries = [];
  await once(
    zip.on('entry', (entry) => entries.push(entry)),
    'end',
  );
  const open = promisify(zip.openReadStream.bind(zip));
  const read = async (entry) => [entry.fileName, String(await buffer(await open(entry)))];
  return new Map(await Promise.all(entries.map(read)));
}

/** Each student's page has the real run-time, which saves to this server and starts from what it saved. */
async function courseSite(files) {
  const records = {};
  const server = express()
    .use('/run-time', express.static('node_modules/scorm-again/dist'))
    .get('/package/*path', ({ params }, response) => {
      const path = params.path.join('/');
      response.type(extname(path)).send(files.get(path));
    })
    .post('/:student', express.json({ type: '*/*' }), ({ params, body }, response) => {
      records[params.student] = body.cmi;
      response.json({ result: true });
    })
    .get('/:student', ({ params: { student }, query }, response) => {
      response.send(`<script src="/run-time/scorm12.min.js"></script><script>
        API = new Scorm12API({ lmsCommitUrl: '/${student}', logLevel: 5 });
        API.loadFromJSON(${JSON.stringify(records[student] ?? {})});
        </script>${query.window ? '' : '<iframe src="/package/scorm.html" width="1200" height="680"></iframe>'}`);
    })
    .listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return { records, url: `http://127.0.0.1:${server.address().port}/` };
}

test('a package reports to a course site, and resumes for that student in any browser', async () => {
  const output = pathOf('week 3', 'homework.ZIP');
  const { stdout } = await site(
    output,
    '--lessons',
    'Member-Crashes,ring-one',
    '--lessons=2',
    '--lang=es',
  );
  expect(stdout).toContain('con 4 lecciones');
  const files = await unzip(output);
  const { records, url } = await courseSite(files);
  const browser = await newProfile({ reducedMotion: 'reduce' });
  const page = await browser.open(`${url}ana`);

  const manifest = await page.evaluate((source) => {
    const xml = new DOMParser().parseFromString(source, 'text/xml');
    const hrefs = [...xml.querySelectorAll('[href]')].map((each) => each.getAttribute('href'));
    return { title: xml.querySelector('item title').textContent, hrefs };
  }, files.get('imsmanifest.xml'));
  expect(manifest).toEqual({
    title: 'Elección de líder: El anillo, La invitación',
    hrefs: ['scorm.html', ...[...files.keys()].slice(1)],
  });

  const lessonsIn = (page) => page.frameLocator('iframe').frameLocator('iframe');
  const lessons = lessonsIn(page);
  await lessons.getByText('Hechas: 0 de 4').waitFor();
  expect(await lessons.locator('.lessons a').count()).toBe(4);
  expect(await lessons.locator('.more a').allInnerTexts()).toEqual([
    'Simulador',
    'Comparar algoritmos',
    'Ejercicios',
    'Resolver un ejercicio',
  ]);
  await lessons.getByRole('link', { name: 'Ejercicios' }).click();
  await lessons.locator('practice-page header a').click();
  await lessons.getByRole('link', { name: 'Cae un miembro' }).click();
  await press(lessons, /^Siguiente · 1/);
  for (const id of ['P1', 'P3', 'P4', 'P5']) await press(lessons, id);
  await expect.poll(() => records.ana?.suspend_data).toContain('[5,1,3,4]');

  await page.goto(`${url}ben`);
  await lessons.getByRole('link', { name: 'Cae un miembro' }).click();
  await button(lessons, /^Siguiente · 1/).waitFor();

  const opener = await (await newProfile()).open(`${url}ana?window=new`);
  const [popup] = await Promise.all([
    opener.waitForEvent('popup'),
    opener.evaluate(() => void open('/package/scorm.html')),
  ]);
  const resumed = popup.frameLocator('iframe');
  await press(resumed, 'Comprobar');
  await expect.poll(() => records.ana.core.score.raw).toBe('14');
  await popup.reload();
  await press(resumed, 'Ir directo al resultado');
  await resumed.getByText('✓ ¡Correcto!').waitFor();
  // The ring's three lessons have six questions, and this one has one.
  await expect.poll(() => records.ana.objectives[3].status).toBe('completed');
  expect(records.ana.interactions[0]).toMatchObject({
    student_response: 'P5 coordina a P1, P3 y P4',
    result: 'correct',
  });
  expect(records.ana.core).toMatchObject({
    lesson_status: 'incomplete',
    exit: 'suspend',
    score: { raw: '14' },
  });

  await page.goto(`${url}package/scorm.html`);
  await page.frameLocator('iframe').getByText('Tu progreso no se está guardando').waitFor();
});

test('a folder has what students need, and nothing is written over', async () => {
  const [folder, zip] = [pathOf('site'), pathOf('mine.zip')];
  mkdirSync(join(folder, '.git'), { recursive: true });
  expect((await site(folder)).stdout).toContain('with 21 lessons');
  const written = readdirSync(folder);
  expect(written).toEqual(expect.arrayContaining(['.git', 'index.html', 'practice.html']));
  expect(written.filter((name) => /^(home|quiz|scorm|join|room)/.test(name))).toEqual([]);
  expect(readdirSync(join(folder, 'assets')).join()).not.toMatch(/worker-|home-|ballot-/);

  const own = [join(folder, 'index.html'), zip];
  for (const path of own) writeFileSync(path, 'mine');
  const refusals = await Promise.all([
    site(folder),
    site(zip),
    site(own[0]),
    site(pathOf('none'), '--lessons', '1,6'),
  ]);
  expect(refusals.map(({ status, stderr }) => `${status} ${stderr}`)).toEqual([
    ...Array(3).fill(expect.stringMatching(/^2 .* is in use already/)),
    expect.stringMatching(/^2 There is no chapter or lesson "6".*2 {2}Ring: ring-one/s),
  ]);
  expect(own.map((path) => readFileSync(path, 'utf8'))).toEqual(['mine', 'mine']);
  expect(existsSync(pathOf('none'))).toBe(false);
});
