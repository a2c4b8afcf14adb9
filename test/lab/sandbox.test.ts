// What a program can do in the sandbox. Each reaches only for what its test has made, and limits itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { newPlace } from '../../server/lab/class/desk.ts';
import { runToEnd } from '../../server/lab/running/launch.ts';
import { readableFor } from '../../server/lab/sandbox/readable.ts';
import { NO_SANDBOX, newSandbox, prove } from '../../server/lab/sandbox/sandbox.ts';
import { excessIn, Watchdog } from '../../server/lab/sandbox/watchdog.ts';
import { command } from '../support/hub.ts';
import { folderOf, newFolder, PYTHON, runningIn } from './support.ts';

afterEach(() => vi.unstubAllEnvs());

const usual = () => newSandbox(readableFor([PYTHON], []), []);

function inPython(source, sandbox = usual(), place = newPlace(newFolder(), 0), seconds = 60) {
  folderOf({ 'node.py': source }, place.copy);
  return runToEnd(sandbox(`${PYTHON} node.py "${place.root}"`, place, ''), seconds);
}

test('the sandbox works on this machine', async () => {
  await expect(prove(usual(), newPlace(newFolder(), 0), [PYTHON])).resolves.toBeUndefined();
});

test('a program reaches its own files and its language, and nothing else that it reaches without a sandbox', async () => {
  const marker = folderOf({ 'marks.csv': '5' });
  const language = folderOf({ 'library.txt': '', 'class/node.py': '', 'sheet.csv': '5' });
  for (const path of [marker, language, join(marker, 'marks.csv'), join(language, 'library.txt')])
    chmodSync(path, 0o777);
  const classmate = newPlace(newFolder(), 1);
  folderOf({ 'node.py': '' }, classmate.copy);
  const listener = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  const other = spawn('sleep', ['60']);
  onTestFinished(() => void [listener.close(), other.kill()]);
  await once(listener, 'listening');
  vi.stubEnv('MARKERS_OWN', 'x');
  const tries = {
    'read its copy': 'open("node.py")',
    'write its copy': 'open("new", "w")',
    'write a temporary file':
      'open(os.environ.get("TMPDIR", ".") + "/my-lab-try", "w"); os.remove(os.environ.get("TMPDIR", ".") + "/my-lab-try")',
    'read its language': `open("${language}/library.txt")`,
    'write its language': `open("${language}/library.txt", "a")`,
    'read a download that lies there': `open("${language}/class/node.py")`,
    'read a sheet that lies there': `assert open("${language}/sheet.csv").read()`,
    "read the marker's file": `open("${marker}/marks.csv")`,
    "write the marker's file": `open("${marker}/marks.csv", "a")`,
    "read a classmate's copy": `open("${classmate.copy}/node.py")`,
    "read the marker's variable": 'os.environ["MARKERS_OWN"]',
    'connect to a listener': `socket.create_connection(("127.0.0.1", ${listener.address().port}), 5)`,
    'signal another process': `os.kill(${other.pid}, 0)`,
    'see another process': `open("/proc/${other.pid}/cmdline")`,
  };
  const source = Object.entries(tries).map(
    ([name, code]) => `try:\n  ${code}\n  print("${name}")\nexcept Exception: pass`,
  );
  const reached = async (sandbox) =>
    (await inPython(`import os, socket\n${source.join('\n')}`, sandbox)).output.trim().split('\n');
  const hidden = [join(language, 'class'), join(language, 'sheet.csv')];
  expect(await reached(NO_SANDBOX)).toEqual(Object.keys(tries));
  expect(await reached(newSandbox(readableFor([PYTHON], [language]), hidden))).toEqual(
    Object.keys(tries).slice(0, 4),
  );
});

test('it can write nowhere that is not measured, is not root, and has hard limits', async () => {
  const { output } = await inPython(`import os, resource
print([path for path in ("/", "/dev", "/usr", "/etc") if os.access(path, os.W_OK)], os.getuid() == 0)
print([resource.getrlimit(each)[1] for each in (resource.RLIMIT_NPROC, resource.RLIMIT_FSIZE)])
print(all(os.path.samefile(each, os.environ["TMPDIR"]) for each in ("/tmp", "/dev/shm")))`);
  expect(output).toBe('[] False\n[1000, 500000000]\nTrue\n');
});

test("a language under the home folder is readable, and the marker's folders around it are not", async () => {
  const home = folderOf({
    '.sdkman/candidates/java/17/lib/modules': 'sdkman',
    '.sdkman/candidates/java/17/bin/lang':
      '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../lib/modules"',
    '.nvm/v22/include/node/node.h': '',
    '.nvm/v22/bin/x': '',
    '.local/lib/pkgconfig/x.pc': '',
    'course/bin/x': '',
  });
  chmodSync(join(home, '.sdkman/candidates/java/17/bin/lang'), 0o755);
  symlinkSync('17', join(home, '.sdkman/candidates/java/current'));
  mkdirSync(join(home, '.local/bin'));
  symlinkSync('../../.sdkman/candidates/java/current/bin/lang', join(home, '.local/bin/lang'));
  const bins = ['.local/bin', '.nvm/v22/bin', 'course/bin'].map((bin) => join(home, bin));
  vi.stubEnv('PATH', [...bins, '/usr/bin', '/bin'].join(':'));
  vi.stubEnv('HOME', home);
  const sandbox = newSandbox(readableFor(['lang'], []), []);
  const look = `lang; cd "${home}"; echo; ls -A . .local`;
  const { output } = await runToEnd(sandbox(look, newPlace(newFolder(), 0), ''), 60);
  expect(output).toBe('sdkman\n.:\n.local\n.nvm\n.sdkman\n\n.local:\nbin\n');
});

test('the probe refuses a sandbox that leaks, and one in which the language does not start', async () => {
  await expect(prove(NO_SANDBOX, newPlace(newFolder(), 0), [])).rejects.toThrow(
    /no working sandbox.*could be read/,
  );
  const folder = folderOf({ lang: '#!/bin/sh\ncat "$(dirname "$0")/library"', library: '' });
  for (const path of [folder, join(folder, 'lang')]) chmodSync(path, 0o755);
  const commands = [`cd . && "${folder}/lang" node.py`];
  const proveWith = (allowed) =>
    prove(newSandbox(readableFor(commands, allowed), []), newPlace(newFolder(), 0), commands);
  await expect(proveWith([])).rejects.toThrow(/lang does not start.*library.*--allow/);
  await expect(proveWith([folder])).resolves.toBeUndefined();
  await expect(prove(usual(), newPlace(newFolder(), 0), ['no-such-lang x'])).rejects.toThrow(
    'no-such-lang was not found',
  );
});

/** It leaves a child in a session of its own, and says so in a file. */
const LEAVES_A_CHILD = `import os, time
if os.fork() == 0:
    os.setsid(); os.closerange(0, 3); open("left", "w"); time.sleep(60); os._exit(0)
while not os.path.exists("left"): time.sleep(0.01)
`;

test.each([
  ['ends', '', 60, 0],
  ['is too late', 'time.sleep(60)', 1, 'late'],
])('a program that %s takes its children with it', async (_, last, seconds, status) => {
  const place = newPlace(newFolder(), 0);
  expect(await inPython(LEAVES_A_CHILD + last, usual(), place, seconds)).toMatchObject({ status });
  await expect.poll(() => runningIn(place.root)).toEqual([]);
});

test.each([
  ['SIGKILL', '--build'],
  ['SIGHUP', '--run'],
])('%s to grade ends all that %s has started', async (signal, flag) => {
  const source = folderOf({ 'a/node.py': `${LEAVES_A_CHILD}time.sleep(60)` });
  const TMPDIR = newFolder();
  const flags = ['--run', 'true', flag, `${PYTHON} node.py "${TMPDIR}"`, '--timeout', 60];
  const grading = command(['grade', source, ...flags, '--output', join(source, 'marks.csv')], [], {
    TMPDIR,
  });
  onTestFinished(() => grading.stop());
  await expect.poll(() => readdirSync(TMPDIR, { recursive: true }).join()).toContain('/left');
  expect(runningIn(TMPDIR)).not.toEqual([]);
  await grading.stop(signal);
  await expect.poll(() => runningIn(TMPDIR)).toEqual([]);
  if (signal === 'SIGHUP') expect(readdirSync(TMPDIR)).toEqual([]);
});

test('SIGKILL to grade ends a build even with no sandbox', async () => {
  const source = folderOf({ 'a/node.py': 'import time\nopen("begun", "w")\ntime.sleep(60)' });
  const TMPDIR = newFolder();
  const flags = ['--no-sandbox', '--run', 'true', '--build', `${PYTHON} node.py "${TMPDIR}"`];
  const output = ['--output', join(source, 'marks.csv')];
  const grading = command(['grade', source, ...flags, ...output], [], { TMPDIR });
  onTestFinished(() => grading.stop());
  await expect.poll(() => readdirSync(TMPDIR, { recursive: true }).join()).toContain('/begun');
  expect(runningIn(TMPDIR)).not.toEqual([]);
  await grading.stop();
  await expect.poll(() => runningIn(TMPDIR)).toEqual([]);
});

test('each program that passes a bound is ended, and the one beside them is not', async () => {
  const limits = { memory: 40, processes: 12, disk: 5 };
  const greedy = [
    ['too-much-memory', 'kept = b"x" * 50_000_000'],
    ['too-many-processes', 'for _ in range(12):\n  if os.fork() == 0: os.setsid(); break'],
    ['too-much-disk', 'for name in ("a", "/tmp/b"): open(name, "w").write("x" * 3_000_000)'],
    ['too-much-disk', 'for n in range(300): open(str(n), "w")'],
    ['too-much-disk', 'kept = open("a", "w"); os.remove("a"); kept.write("x" * 6_000_000)'],
  ];
  const watchdog = new Watchdog(limits);
  const watched = (source, place) =>
    watchdog.watch(place, async (alarm) => {
      const { status } = await inPython(`import os, time\n${source}`, usual(), place);
      return excessIn(alarm)?.problem ?? status;
    });
  const [modest, ...places] = [0, ...greedy].map((_, n) => newPlace(newFolder(), n));
  const beside = watched('while not os.path.exists("done"): time.sleep(0.05)', modest);
  const ends = await Promise.all(
    greedy.map(([, code], n) => watched(`${code}\ntime.sleep(90)`, places[n])),
  );
  folderOf({ done: '' }, modest.copy);
  expect([...ends, await beside]).toEqual([...greedy.map(([problem]) => problem), 0]);
  await expect.poll(() => places.flatMap(({ root }) => runningIn(root))).toEqual([]);
});

test('without bubblewrap nobody is graded, unless --no-sandbox is given', async () => {
  const folder = folderOf({ 'class/a/node.py': '' });
  const flags = ['--run', 'exit 127', '--output', join(folder, 'marks.csv')];
  const grade = (...more) =>
    command(['grade', join(folder, 'class'), ...flags, ...more], [], { PATH: newFolder() }).ended;
  expect(await grade()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /no working sandbox.*bwrap.*apt install bubblewrap.*--no-sandbox/,
    ),
  });
  expect((await grade('--no-sandbox', '--runs', 1)).status).toBe(0);
  expect(readFileSync(join(folder, 'marks.csv'), 'utf8')).toContain(
    'not run: P1 could not be started',
  );
});
