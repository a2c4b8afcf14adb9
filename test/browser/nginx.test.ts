// Runs the manual's own configuration, with only its ports and file paths changed.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { ownHub, sharedBrowser } from '../support/fixtures.ts';
import { ensureNginx, findNginx } from '../support/nginx.ts';
import { freePort } from '../support/programs.ts';
import { crownedOn, openMore, openProcesses, press } from '../support/projector.ts';

const newProfile = sharedBrowser();
// Fetching it is mostly waiting, which the other files can use.
beforeAll(ensureNginx, 300_000);

function startNginx(port, [first, second]) {
  const folder = mkdtempSync(join(tmpdir(), 'nginx-'));
  const certificate =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=lan.test -keyout election.key -out election.crt';
  execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'ignore' });
  const site = readFileSync('docs/nginx.conf', 'utf8')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(':3001;', `:${first.port};`)
    .replace(':3002;', `:${second.port};`)
    .replaceAll('/etc/ssl', folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${folder}/${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${scratch.join(' ')}\n${site}}`,
  );
  const nginx = spawn(findNginx(), ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], {
    stdio: 'inherit',
  });
  onTestFinished(() => {
    nginx.kill();
    rmSync(folder, { recursive: true });
  });
}

test('behind nginx, with TLS and a sub-path, rooms are spread over two hubs by code', async ({
  skip,
}) => {
  skip(!findNginx(), 'nginx is not installed, and only root with apt can fetch it');
  const port = await freePort();
  const base = `https://lan.test:${port}/election/`;
  const hubs = [await ownHub(['--public-url', base]), await ownHub(['--public-url', base])];
  startNginx(port, hubs);
  const profile = await newProfile({ ignoreHTTPSErrors: true, watchesNetwork: true });
  const page = await profile.newPage();

  for (const [index, code] of ['alpha', 'zulu'].entries()) {
    await expect.poll(() => page.goto(base).then((response) => response.ok(), String)).toBe(true);
    await page.getByText('Choose the algorithm').click();
    await page.getByLabel('Code for the new room').fill(code);
    await press(page, 'Start a room');
    await page.getByText(`${base}join/${code.toUpperCase()}`).first().waitFor();
    await openProcesses(profile, `${base}join/${code}`, 2);
    await openMore(page);
    await page.getByLabel('Speed').selectOption('5×');
    await expect.poll(() => crownedOn(page)).toEqual([2]);
    const statuses = await Promise.all(
      hubs.map(async (hub) => (await hub.request(`api/rooms/${code}`)).status),
    );
    expect(statuses).toEqual([404, 404].with(index, 200));
  }
});
