import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';

export function onPath(names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function canUseApt() {
  return process.getuid?.() === 0 && Boolean(onPath(['apt-get']));
}

let hasPackageLists = false;

export function apt(args, cwd = '.') {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const run = (...words) =>
    execFileSync('apt-get', ['-qq', ...words], { stdio: 'inherit', env, cwd });
  if (!hasPackageLists) run('update');
  hasPackageLists = true;
  run(...args);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
