// What beginners do, and what they get.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { guideOf } from '../../shared/algorithms/guides.ts';
import { readAnswer } from '../../shared/course/lab/answer.ts';
import { programRules } from '../../shared/course/lab/program.ts';
import { command } from '../support/hub.ts';
import { simulate } from '../support/simulate.ts';
import { check, cli, edited, newFolder, program, runningIn, solution } from './support.ts';

/** A program that does this for each input. */
const answering = (...lines) =>
  [
    'import json, sys',
    'for line in sys.stdin:',
    '  event = json.loads(line)',
    ...lines.map((line) => `  ${line}`),
    '',
  ].join('\n');
const reply = (answer) => `print(json.dumps(${answer}), flush=True)`;

function simulated(source, folder = newFolder()) {
  writeFileSync(join(folder, 'two.yaml'), 'processes: 2\nsteps: [wait: 20000]');
  return cli('simulate', join(folder, 'two.yaml'), '--run', program(source, folder));
}

// biome-ignore format: a table reads best with a row on each line
test.concurrent.for([
  ['forgets to flush', `out = open(1, "w")\n${answering('out.write("{}\\n")')}`, 1, /P1 gave no answer to its start in 1 s\. If it is only slow.*--timeout.*flush.*\n.*The input: \{"type":"start","id":1,/],
  ['loops', answering('if event["type"] != "start": __import__("time").sleep(60)', reply('{"timers": {"t": 5}}')), 4, /P1 gave no answer in 4 s\. Look for an endless loop.*\n.*The input: \{"type":"timer"/],
])('one that %s is told which input got no answer, once', async ([_, source, seconds, told], { expect }) => {
  const folder = newFolder();
  const { status, score, tests } = await check(program(source, folder), '--timeout', seconds);
  const [first, ...rest] = Object.values(tests).map(({ output }) => output);
  expect([status, score]).toEqual([1, 0]);
  expect(first).toMatch(told);
  expect(new Set(rest)).toEqual(new Set(['Not run, because the program was stopped in an earlier test.']));
  await expect.poll(() => runningIn(folder)).toEqual([]);
});

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['prints before its answer', ['print("got \\x1b[2J", event["id"])', reply('{}')], /log to standard error\.\n.*\nIt printed: got {2,}\[2J 1/],
  ['throws', [reply('{"timers": {"t": 5}} if event["type"] == "start" else event["from"]')], /The input: \{"type":"timer","name":"t"\}\n.*standard error:\n.*KeyError: 'from'/s],
  ['floods its output', ['while True: sys.stdout.write("x" * 1000)'], /limit of output/],
  ['floods its log', ['while True: print("x" * 1000, file=sys.stderr)'], /limit of output/],
])('one that %s crashes, and is told so', async (_, lines, told) => {
  const folder = newFolder();
  const { status, stderr } = await simulated(answering(...lines), folder);
  expect(stderr).toMatch(told);
  expect(status).toBe(1);
  await expect.poll(() => runningIn(folder)).toEqual([]);
});

/** What is said of a program that prints these lines for each input. */
function complaintsOf(lines, processes = 2) {
  const rulesOf = () =>
    programRules(guideOf('bully'), () => ({ ask: () => ({ lines, log: '' }), end() {} }));
  const told = [];
  const failed = (_id, error) => told.push(error.text.en);
  simulate({ algorithm: 'bully', processes, steps: [{ wait: 20_000 }] }, { rulesOf, failed });
  return told;
}

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['prints a dict before its answer', ["{'kind': 'hi'}", '{}'], /no answer.*log to standard error\.\n.*\nIt printed: \{'kind': 'hi'\}$/],
  ['prints after its answer', ['{}', 'done'], /log to standard error\.\n.*\nIt printed: done/],
  ['pretty-prints its answer', ['{', '  "timers": {}', '}'], /over several lines\. Write it on one/],
  ['answers twice', ['{}', '{"say": "more"}'], /a second answer.*It printed: \{"say": "more"\}/s],
  ['mistypes a field', ['{"timer": {}}'], /Unknown.* key "timer"/],
  ['sets a timer of 0 for ever', ['{"timers": {"t": 0}}'], /limit of 200 timers/],
  ['answers each message with two', [JSON.stringify({ send: Array(2).fill({ to: 'everyone', message: { kind: 'hi' } }) })], /limit of 200 messages/],
])('one that %s is told so', (_, lines, told) => {
  expect(complaintsOf(lines)[0]).toMatch(told);
});

test('under check, a throw fails the test with its input and its traceback, in either language', async () => {
  const run = program(
    edited(solution('bully'), 'send([sender], "answer")', 'raise ValueError("oops")'),
  );
  const { status, tests } = await check(
    run,
    '--algorithm',
    'bully',
    '--only',
    'pair',
    '--lang',
    'es',
  );
  expect(status).toBe(1);
  expect(tests.pair.output).toMatch(
    /P2 terminó en vez de responder.*La entrada: \{"type":"message".*ValueError: oops/s,
  );
});

test('at --time-limit a slow program is stopped, and still gets its JSON', async () => {
  const slow = answering('__import__("time").sleep(0.2)', reply('{"timers": {"t": 1000}}'));
  const { status, tests } = await check(program(slow), '--time-limit', 1, '--threads', 1);
  expect([status, tests.alone.output]).toEqual([1, expect.stringContaining('taken 1 s in all')]);
});

test('in a large room, a flood is told the limit of that room', () => {
  expect(complaintsOf(['{"timers": {"t": 0}}'], 30)[0]).toContain('limit of 300');
});

test('a command that cannot start still gives JSON, with the cause', async () => {
  const { status, stdout } = await cli('check', '--run', 'no-such-program-here', '--json');
  expect(status).toBe(2);
  const { score, tests } = JSON.parse(stdout);
  expect(score).toBe(0);
  expect(tests[0].output).toMatch(/could not be started.*no-such-program-here/s);
});

test('its log and its sentences are shown', async () => {
  const { status, stdout, stderr } = await simulated(
    answering('print("hi", file=sys.stderr)', reply('{"say": "I am up"}')),
  );
  expect([status, stderr]).toEqual([0, 'P1 | hi\nP2 | hi\n']);
  expect(stdout).toContain('P1 and P2: I am up');
});

test.each([
  [['check', '--run', 'no-such-program-here'], /could not be started.*no-such-program-here/s],
  [['simulate', 'first-merge', '--run', 'no-such-program-here'], /could not be started/],
  [['check'], /--run/],
  [['check', '--run', 'x', '--only', 'ten'], /The tests are: alone, pair/],
  [['check', '--run', ' '], /must be a command/],
  [['starter', 'cobol'], /Allowed choices/],
])('%j exits 2', async (args, hint) => {
  expect(await cli(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(hint) });
});

test.each(['SIGINT', 'SIGKILL'])(
  '%s leaves nothing running, not even what a program started',
  async (signal) => {
    const folder = newFolder();
    const ready = join(folder, 'ready');
    const source = `import os, time\nos.fork()\nopen(${JSON.stringify(ready)}, "w")\ntime.sleep(60)`;
    const checking = command(['check', '--run', program(source, folder), '--out', folder]);
    onTestFinished(() => checking.stop());
    await expect.poll(() => existsSync(ready)).toBe(true);
    expect(runningIn(folder)).not.toEqual([]);
    await checking.stop(signal);
    await expect.poll(() => runningIn(folder)).toEqual([]);
  },
);

// biome-ignore format: a table reads best with a row on each line
test.each([
  [{ send: [{ to: 2, message: { kind: 'a' } }] }, /"to" must be a list of ids/],
  [{ send: [{ to: [2], message: { kind: 'a', nested: {} } }] }, /"message" must be an object with a "kind"/],
  [{ send: [{ to: [2] }] }, /"message" is missing/],
  [{ timers: { round: -1 } }, /"timers" must be/],
  [{ state: { coordinator: '3' } }, /"coordinator" must be an id/],
  [{ state: { coordinator: 3, group: 3.1 } }, /"group" must be a text such as "3.1"/],
  [{ state: { coordinator: 3, status: 'Normal' } }, /"status" must be .*"normal"/],
  [{ store: 'x'.repeat(1000) }, /"store" must be at most 1000/],
])('the answer %j is refused for its cause', (answer, why) => {
  expect(() => readAnswer(JSON.stringify(answer), guideOf('invitation'))).toThrow(why);
});

test('a roster counts only when normal, and an empty "to" sends nothing', () => {
  const state = { coordinator: 3, group: '3.2', status: 'election', roster: [3] };
  const answer = JSON.stringify({ state, send: [{ to: [], message: { kind: 'a' } }] });
  const { belief, send } = readAnswer(answer, guideOf('invitation'));
  expect([belief, send]).toEqual([{ ...state, task: 'main', roster: undefined }, []]);
});

test('null keeps the storage, sends nothing and cancels a timer', () => {
  const send = [{ to: null, message: { kind: 'a' } }];
  const answer = {
    send,
    store: null,
    timers: { round: null },
    state: null,
    say: null,
    reusable: null,
  };
  expect(readAnswer(JSON.stringify(answer), guideOf('invitation'))).toEqual({
    send: [],
    timers: [{ name: 'round', afterMs: null }],
    belief: null,
    isReusable: false,
  });
});
