import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { command } from '../support/hub.ts';

const folder = mkdtempSync(join(tmpdir(), 'figures-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (...args) => command(args).ended;
const BULLY = 'test/scenarios/bully-four-notices.yaml';

test('--output chooses the format, and --election and --kinds what is drawn', async () => {
  const output = join(folder, 'figure.MMD');
  const { status, stdout } = await run(
    'simulate',
    BULLY,
    '--election',
    '1',
    '--kinds',
    'Answer, coordinator',
    '--output',
    output,
  );
  const arrows = readFileSync(output, 'utf8').match(/(?<=>>P\d: ).*/g);
  expect([status, stdout, arrows]).toEqual([
    0,
    '',
    [...Array(3).fill('OK'), ...Array(6).fill('coordinator')],
  ]);
});

test('--from, --to and --blank', async () => {
  const { stdout } = await run(
    'simulate',
    BULLY,
    '--export',
    'mermaid',
    '--from',
    '5s',
    '--to',
    '1:00',
    '--blank',
  );
  expect(stdout.match(/(?<=Note over ).*|>>/g)).toEqual([
    'P7: is down',
    'P7: starts',
    'P7: initiates',
  ]);
});

test('a refusal leaves the older file, and the input, as they were', async () => {
  const [output, input] = [join(folder, 'old.svg'), join(folder, 'input.yaml')];
  writeFileSync(output, 'old');
  writeFileSync(input, 'processes: 2');
  const late = await run('simulate', BULLY, '--from', '9:00', '--output', output);
  const same = await run('simulate', input, '--output', input);
  expect([late.status, same.status]).toEqual([2, 2]);
  expect(late.stderr).toContain('The run lasts from 0:00.0 to');
  expect([output, input].map((path) => readFileSync(path, 'utf8'))).toEqual([
    'old',
    'processes: 2',
  ]);
});

test.each([
  [['simulate', BULLY, '--export', 'shiviz', '--blank'], /--blank is for diagrams/],
  [['simulate', BULLY, '--routine'], /--routine is for diagrams/],
  [['simulate', BULLY, '--export', 'svg', '--kinds', 'invite'], /The kinds are: "election"/],
  [['simulate', BULLY, '--export', 'svg', '--election', '3'], /this run has 2/],
  [['simulate', BULLY, '--output', join(folder, 'no', 'such.svg')], /could not be written/],
  [['quiz', '--algorithm', 'paxos', '--export', 'json'], /The algorithms are/],
  [['quiz', '--algorithm', 'ring'], /--export moodle, html or json/],
  [['quiz', '--algorithm', 'ring', '--about', 'luck'], /kinds of question are: messages/],
  [['quiz', '--algorithm', 'ring', '--processes', 'many'], /a range such as 4-8/],
])('bad usage %# is named', async (args, words) => {
  expect(await run(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(words),
  });
});

test('a quiz is new each time, and its seed gives it again', async () => {
  const quiz = async (...more) =>
    JSON.parse((await run('quiz', '--algorithm', 'Bully', '--export', 'json', ...more)).stdout);
  const [one, other] = [await quiz(), await quiz()];
  expect(one).toHaveLength(30);
  expect(other[0].seed).not.toBe(one[0].seed);
  expect(await quiz('--seed', String(one[0].seed))).toEqual(one);
});

test('a quiz takes lists of algorithms and of kinds, and a range of sizes', async () => {
  const choices = [
    '--algorithm',
    'Ring, raft',
    '--about',
    'Time,coordinators',
    '--processes',
    '9-10',
  ];
  const { stdout } = await run('quiz', ...choices, '--seed', '1', '--export', 'json');
  const found = (read) => new Set(JSON.parse(stdout).map(read));
  expect(found(({ scenario, about }) => `${scenario.algorithm} ${about}`)).toEqual(
    new Set(['ring time', 'raft coordinators']),
  );
  expect(found(({ scenario }) => scenario.processes.length)).toEqual(new Set([9, 10]));
});
