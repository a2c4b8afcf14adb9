import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command, temporaryHome } from '../support/hub.ts';

const FAILOVER = 'test/scenarios/invitation-failover.yaml';
const compare = (...args) => command(['compare', ...args]).ended;

test('--json has a run for each size and algorithm, with the steps that simulate reports', async () => {
  const { status, stdout } = await compare(
    FAILOVER,
    '--algorithms',
    'Invitation, bully',
    '--sizes',
    '5,10',
    '--json',
  );
  const { runs } = JSON.parse(stdout);
  expect([
    status,
    ...runs.map(({ algorithm, processes, ok }) => `${algorithm} ${processes} ${ok}`),
  ]).toEqual([0, 'invitation 5 true', 'bully 5 true', 'invitation 10 true', 'bully 10 true']);
  const alone = JSON.parse((await command(['simulate', FAILOVER, '--json']).ended).stdout);
  expect(runs[0].steps.slice(0, 3)).toEqual(alone.steps.slice(0, 3));
  expect(runs[0].steps[3]).toMatchObject({ step: 'expect', leftOut: true });
  expect(runs[2].periods).toMatchObject([{ recoveryMs: alone.steps[2].ms, messages: 88 }]);
});

test('the table and the CSV give the same figures, and the notes stay out of the CSV', async () => {
  const table = await compare('split-and-heal', '--algorithms', 'bully,invitation', '--lang', 'es');
  expect(table.stdout).toMatch(
    /Red reparada\n.*\n.* ✕ Dos coordinadores \(P2 y P6\).* — +0 .*\n +Invitación +✓ Un coordinador \(P6\).* [\d,]+\ss +10 /,
  );
  const csv = await compare('split-and-heal', '--algorithms', 'bully,invitation', '--csv');
  const lines = csv.stdout.trim().split('\n');
  expect(lines).toHaveLength(5);
  expect(lines[1]).toContain('"Split: P1 and P2 | P3, P4, P5 and P6"');
  expect(lines[3]).toMatch(
    /^bully,6,Network healed,\d+,\d+,,0,\d+,2 6,,one coordinator,,true,broken,Two coordinators.*,true$/,
  );
  expect(lines[4]).toMatch(/^invitation,6,Network healed,\d+,\d+,\d+,10,/);
  expect(csv.stderr).toContain('are left out');
});

test('a recording is re-enacted', async () => {
  const file = join(temporaryHome(), 'run.jsonl');
  writeFileSync(
    file,
    (await command(['simulate', FAILOVER, '--export', 'recording']).ended).stdout,
  );
  expect((await compare(file)).stdout).toMatch(
    /^Replay: .*\n\nCrash of P5 \(0:02\)\n.*\n +Invitation · this class +✓.* 8.9\ss +18 /,
  );
  const { runs } = JSON.parse(
    (await compare(file, '--json', '--algorithms', 'invitation,bully')).stdout,
  );
  expect(runs.map(({ periods }) => periods)).toMatchObject([
    [{ fault: 'Crash of P5', startMs: 2000, recoveryMs: 8850, messages: 18, simulated: false }],
    [{ fault: 'Crash of P5', startMs: 2000, simulated: true }],
  ]);
});

test.each([
  [['--algorithms', 'paxos'], /There is no algorithm "paxos"/],
  [['--sizes', '5,0'], /from 1 to 1000/],
  [['--sizes', ','], /must be a list/],
  [['--json', '--csv'], /cannot be used with/],
])('%j is refused', async (args, why) => {
  expect(await compare(FAILOVER, ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(why),
  });
});
