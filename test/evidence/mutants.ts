// Copies of the algorithms that are each broken in one way, to show that the checks can fail.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const FOLDER = 'shared/algorithms';

const NO_PRIORITY = [
  '../contract.ts',
  "priority === 'highest-id' ? one > other : one < other",
  'one !== other',
];
const NO_STORAGE = ['../invitation/group-turn.ts', 'Number(stored ?? 0)', '0'];

/** Each break is a file of the algorithm's folder, a piece of it, and what replaces that. */
// biome-ignore format: a table reads best with a row on each line
const BREAKS = {
  invitation: {
    'no priority test': ['rules.ts', 'outranks(me, me.id, from)', 'false'],
    'a counter that forgets': NO_STORAGE,
    'a `ready` taken for any group': ['rules.ts', 'from !== me.coordinator || task !== me.task', 'false'],
    'a new roster under the old number': ['rules.ts', 'this.adopt(group, [...new Set(', 'this.adopt(me.group, [...new Set('],
    'silent members never dropped': ['rules.ts', '...without(me.roster, silent)', '...me.roster'],
    'drop edits the roster under the same number': ['rules.ts', 'this.me.silent = [...this.me.silent, member];', 'this.me.roster = without(this.me.roster, [member]);'],
    'merging across tasks': ['rules.ts', "if (task !== me.task) return this.because('refuses-task', [from]);", 'me.task = task;'],
    'a lost `ready` never noticed': ['rules.ts', 'group === me.group && !me.awaitsReady', 'group === me.group'],
    'a silent coordinator never suspected': ['rules.ts', "return this.formGroupOfOne(me.awaitsReady ? 'no-ready' : 'coordinator-silent');", "return this.because('ignores');"],
  },
  'invitation-tuned': {
    'no priority test': NO_PRIORITY,
    'a counter that forgets': NO_STORAGE,
    'a `ready` taken for any group': ['rules.ts', 'from !== me.coordinator || !this.isNews(group)', 'false'],
    'a new roster under the old number': ['rules.ts', '{ group, orphanOf: null, asked', '{ orphanOf: null, asked'],
    'silent members never dropped': ['rules.ts', '...without(me.roster, dropped)', '...me.roster'],
    'drop edits the roster under the same number': ['rules.ts', 'this.me.merge = { ...merge, dropped', 'this.me.roster = without(this.me.roster, [member]); this.me.merge = { ...merge, dropped'],
    'merging across tasks': ['rules.ts', "if (task !== me.task) return this.because('other-task');", 'me.task = task;'],
    'a lost `ready` never noticed': ['rules.ts', 'if (this.isNews(group))', 'if (group !== me.group && this.isNews(group))'],
    'invitations without an answer': ['rules.ts', "return this.because('outranks-searcher')", 'return this.onFound(from, { group: from + ".0", task })'],
  },
  bully: {
    'no second election when the winner dies': ['rules.ts', "this.setTimerInTrips('winner', WINNER_WAIT);", ''],
  },
  ring: {
    'a dead candidate’s id goes round for ever': ['ring-turn.ts', 'this.candidateIn(token) === to', 'false'],
  },
  'ring-tanenbaum': {
    'a dead initiator’s list goes round for ever': ['rules.ts', '!token.ids.includes(id)', 'token.id !== id'],
  },
  'bully-coulouris': {
    'a win at once with others still to ask': ['rules.ts', 'this.toAsk.length === 0', 'true'],
  },
  'invitation-1982': {
    'a counter that forgets': NO_STORAGE,
    'nobody waits its turn': ['rules.ts', 'ahead.length === 0', 'true'],
    'a lost `ready` never noticed': ['rules.ts', "return this.recover('member-silent', this.me.unready);", "return this.because('ignores');"],
  },
  raft: {
    'two votes in a term': ['rules.ts', 'isCurrent && (votedFor ?? from) === from', 'isCurrent'],
    'a term and vote that are not stored': ['rules.ts', 'this.store({ term, votedFor } satisfies Stable);', ''],
  },
};

export const MUTANTS = Object.entries(BREAKS).flatMap(([algorithm, breaks]) =>
  Object.entries(breaks).map(([name, edit]) => ({ algorithm, name, edit })),
);

/** Loads `entry` from a temporary copy of shared/algorithms, where `sources` replace some files. */
export async function loadPatched(entry, sources) {
  const copy = mkdtempSync(join(tmpdir(), 'mutant-'));
  try {
    for (const part of [FOLDER, 'shared/common', 'package.json']) {
      cpSync(part, join(copy, part), { recursive: true });
    }
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
    for (const [file, source] of sources) writeFileSync(join(copy, FOLDER, file), source);
    return await import(pathToFileURL(join(copy, FOLDER, entry)).href);
  } finally {
    rmSync(copy, { recursive: true });
  }
}

export const sourceOf = (file) => readFileSync(join(FOLDER, file), 'utf8');

export async function brokenRules({ algorithm, name, edit: [file, sound, broken] }) {
  const path = join(algorithm, file);
  const source = sourceOf(path);
  if (!source.includes(sound)) throw new Error(`"${name}" no longer applies to ${file}.`);
  const patched = [[path, source.replace(sound, broken)]];
  return (await loadPatched(join(algorithm, 'rules.ts'), patched)).default;
}
