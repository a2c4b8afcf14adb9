import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test("a checkout with Git for Windows' settings keeps its line ends", () => {
  const cwd = mkdtempSync(join(tmpdir(), 'clone-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const git = (...args) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd, stdio: 'ignore' });
  copyFileSync('.gitattributes', join(cwd, '.gitattributes'));
  writeFileSync(join(cwd, 'file.ts'), 'one\ntwo\n');
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=out/');
  expect(readFileSync(join(cwd, 'out/file.ts'), 'utf8')).toBe('one\ntwo\n');
});

test('LAN mode has a script, since PowerShell may drop a flag given to npm', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(scripts.lan).toBe(`${scripts.start} --lan`);
});
