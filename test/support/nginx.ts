import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { apt, canUseApt, onPath } from './programs.ts';

const UNPACKED = resolve('node_modules/.cache/nginx');

export function findNginx() {
  return onPath(['nginx']) ?? [join(UNPACKED, 'usr/sbin/nginx')].find(existsSync);
}

/** Unpacks Debian's package instead of installing it, which would start a web server on port 80. */
export function ensureNginx() {
  if (findNginx() || !canUseApt()) return;
  console.log("Fetching Debian's nginx for the tests.");
  mkdirSync(UNPACKED, { recursive: true });
  apt(['download', 'nginx', 'nginx-light'], UNPACKED);
  for (const file of readdirSync(UNPACKED).filter((name) => name.endsWith('.deb'))) {
    execFileSync('dpkg-deb', ['--extract', file, '.'], { cwd: UNPACKED });
  }
}
