import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { seated } from '../support/devices.ts';
import { ownHub } from '../support/fixtures.ts';
import { CLI, command, oneGroup } from '../support/hub.ts';

const folder = mkdtempSync(join(tmpdir(), 'cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (...args) => command(args).ended;
function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test('--json reports each step of the file', async () => {
  const { status, stdout } = await run(
    'simulate',
    'test/scenarios/coordinator-crashes.yaml',
    '--json',
  );
  const { ok, violations, steps } = JSON.parse(stdout);
  expect([status, ok, violations, steps.length]).toEqual([0, true, [], 10]);
  expect(steps[5]).toMatchObject({
    step: 'settle',
    messages: { invite: 3, accept: 3, ready: 3 },
    groups: [{ coordinator: 4, members: [1, 2, 3, 4], roster: [1, 2, 3, 4] }],
  });
});

test('a lesson runs by name, in either language, and its recording tells the same story', async () => {
  const sentence = 'P1, P2, P3 and P4 have not heard from P5 for 4\u00a0s';
  expect((await run('simulate', 'coordinator-crashes')).stdout).toContain(sentence);
  expect((await run('simulate', 'coordinator-crashes', '--lang', 'es')).stdout).toContain(
    'P1, P2, P3 y P4 llevan 4\u00a0s sin oír a P5',
  );
  const { stdout } = await run('simulate', 'coordinator-crashes', '--export', 'recording');
  expect((await run('simulate', file('run.jsonl', stdout))).stdout).toContain(sentence);
  expect(await run('simulate', file('cut.jsonl', stdout.slice(0, 3000)))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Line \d+: .*cut off.*\n$/),
  });
});

test('a failed expect exits 1, and a title cannot command the terminal', async () => {
  const source = 'title: "\\e[2Jtidy\\a"\nprocesses: 2\nsteps:\n  - expect: [[2, 1]]';
  const { status, stdout } = await run('simulate', file('wrong.yaml', source));
  expect(status).toBe(1);
  expect(stdout).toMatch(/^\[2Jtidy\n/);
  expect(stdout).toContain('Line 4: Expected [[2, 1]], but found [[1], [2]].');
});

test.each([
  [['--prot', '1'], /Did you mean --port/],
  [['simulat'], /unknown command/],
  [['--port', 'x'], /whole number/],
  [['simulate', 'nothing-here'], /The lessons are: bully-example/],
  [['simulate', 'first-merge', '--export', 'png'], /Allowed choices/],
  [['simulate', file('bad.yaml', 'processes: 2\nsteps: [jump]')], /^Line 2: Unknown step/],
  [['join', 'http://localhost:1/join/ABCD', '--processes', '2'], /needs the room's key/],
])('%j exits 2 with a hint and no stack trace', async (args, hint) => {
  const { status, stderr } = await run(...args);
  expect(status).toBe(2);
  expect(stderr).toMatch(hint);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('--help and --version work', async () => {
  expect(await run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--lan'),
  });
  expect((await run('--version')).stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
});

test('a port in use gets a plain message, and Ctrl-C ends a busy hub cleanly', async () => {
  const hub = await ownHub();
  expect(await run('--port', hub.port)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Port \d+ is already in use/),
  });
  await seated(await hub.createRoom(), 5);
  expect(await hub.stop('SIGINT')).toMatchObject({ status: 0, stderr: '' });
});

test('join runs processes in a terminal, tells their roles, and crashes on Ctrl-C', async () => {
  const hub = await ownHub();
  const room = await hub.createRoom();
  expect(await run('join', `${hub.url}join/NOSUCH`)).toMatchObject({
    status: 2,
    stderr: 'There is no room with this code.\n',
  });
  await seated(room);
  const terminal = command(['join', room.joinUrl, '--processes', 2, '--key', room.key]);
  onTestFinished(() => terminal.stop());
  await expect.poll(() => terminal.output.stdout).toMatch(/2: member of group 3\.\d+ under 3/);
  await terminal.stop('SIGINT');
  await expect.poll(room.groups).toEqual(oneGroup(1));
});

test.runIf(existsSync('/dev/full'))('output that cannot be written is an error', () => {
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'simulate', 'first-merge'], {
    stdio,
  });
  expect([status, String(stderr)]).toEqual([
    2,
    expect.stringMatching(/^The output could not be written: ENOSPC/),
  ]);
});

test('--algorithm replaces the file’s, and a property broken outside its assumptions exits 0', async () => {
  const report = async (...args) => {
    const { status, stdout } = await run(
      'simulate',
      'test/scenarios/bully-split.yaml',
      '--json',
      ...args,
    );
    return { status, ...JSON.parse(stdout) };
  };
  expect(await report()).toMatchObject({
    status: 0,
    ok: true,
    violations: [],
    broken: ['one coordinator'],
  });
  expect(await report('--algorithm', 'Invitation')).toMatchObject({ status: 1, broken: [] });
  expect((await run('simulate', 'first-merge', '--algorithm', 'paxos')).stderr).toMatch(
    /no algorithm "paxos"/,
  );
});
