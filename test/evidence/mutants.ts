// Breaks a copy of the core in one way at a time, and reports which checks notice.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const MUTANTS = [
  [
    'no priority test',
    'state.ts',
    "config.priority === 'highest-id' ? one > other : one < other",
    'one !== other',
  ],
  [
    'a counter that forgets',
    'recovery.ts',
    '{ id, config, counter, task: DEFAULT_TASK }',
    '{ id, config, counter: 0, task: DEFAULT_TASK }',
  ],
  [
    'a `ready` taken for any group',
    'joining.ts',
    "state.role === 'coordinator' || from !== state.coordinator || !isNews(state, group)",
    'false',
  ],
  [
    'a new roster under the old number',
    'merge.ts',
    'group: merge.group, roster',
    'group: state.group, roster',
  ],
  ['silent members never dropped', 'merge.ts', '(id) => !dropped.has(id)', '() => true'],
  [
    'invitations without an answer',
    'search.ts',
    "return ignore(state, 'outranks-searcher')",
    'return onFound(state, from, probe)',
  ],
  [
    'merging across tasks',
    'search.ts',
    "if (probe.task !== state.task) return ignore(state, 'other-task');",
    'state = { ...state, task: probe.task };',
  ],
  [
    'a lost `ready` never noticed',
    'membership.ts',
    'if (isNews(state, group))',
    'if (group !== state.group && isNews(state, group))',
  ],
];

const CHECKS = `
import { explore } from './test/evidence/exhaustive.ts';
import { randomRuns } from './test/evidence/random-runs.ts';
const random = randomRuns(3000, 1).failure?.match(/^# ([\\w-]+)/)[1];
console.log(JSON.stringify({ random, exhaustive: explore(7).violation }));`;

function failingRulesAndTraps(copy) {
  const args = ['node_modules/vitest/vitest.mjs', 'run', 'rules', 'traps', '--reporter=json'];
  try {
    execFileSync(process.execPath, args, { cwd: copy, stdio: 'pipe' });
    return 0;
  } catch ({ stdout }) {
    return JSON.parse(stdout).numFailedTests;
  }
}

export function* tryMutants() {
  for (const [name, file, sound, broken] of MUTANTS) {
    const copy = mkdtempSync(join(tmpdir(), 'mutant-'));
    try {
      for (const part of ['shared', 'test', 'package.json']) {
        cpSync(part, join(copy, part), { recursive: true });
      }
      symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
      const path = join(copy, 'shared/algorithms/invitation-tuned', file);
      const source = readFileSync(path, 'utf8');
      if (!source.includes(sound)) throw new Error(`"${name}" no longer applies to ${file}.`);
      writeFileSync(path, source.replace(sound, broken));
      writeFileSync(join(copy, 'checks.ts'), CHECKS);
      const found = execFileSync(process.execPath, ['--import', 'tsx', 'checks.ts'], {
        cwd: copy,
        encoding: 'utf8',
      });
      yield { name, ...JSON.parse(found), tests: failingRulesAndTraps(copy) };
    } finally {
      rmSync(copy, { recursive: true });
    }
  }
}
