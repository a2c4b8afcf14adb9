import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ELECTIONS, PRIORITIES } from '../../shared/algorithms/contract.ts';
import { GUIDES } from '../../shared/algorithms/guides.ts';
import { numberedRules, ruleFor } from '../../shared/algorithms/rulebook.ts';
import { rulebookOf } from '../../shared/algorithms/rulebooks.ts';
import { simulate } from '../support/simulate.ts';

const WORDINGS = PRIORITIES.flatMap((priority) =>
  ELECTIONS.map((elections) => ({ priority, elections, hasSeveralTasks: true })),
);

describe.each(Object.entries(GUIDES))('%s', (algorithm, guide) => {
  const rulebook = rulebookOf(algorithm);
  const rules = numberedRules(rulebook, { hasSeveralTasks: true });

  test.each(WORDINGS)('fits a slide under $priority, with $elections elections', (wording) => {
    const worded = numberedRules(rulebook, wording);
    const words = worded.flatMap(({ name, text }) => `${name.en} ${text.en}`.split(' '));
    expect(worded.length).toBeLessThanOrEqual(8);
    expect(words.length).toBeLessThanOrEqual(130);
    for (const sentences of worded.flatMap(({ text }) => [text.en, text.es])) {
      expect(sentences).not.toMatch(/[[\]<>|]| {2}| [.,]/);
      expect(sentences.split('. ').length).toBeLessThanOrEqual(2);
    }
  });

  test('lowest-id turns every comparison of ids round', () => {
    const [highest, lowest] = PRIORITIES.map((priority) =>
      numberedRules(rulebook, { priority })
        .map(({ text }) => `${text.en} ${text.es}`)
        .join(' ')
        .match(/\b(high|low|above|below|alto|bajo|mayor(?!ía)|menor)/g),
    );
    const opposites = [
      ['high', 'low'],
      ['above', 'below'],
      ['alto', 'bajo'],
      ['mayor', 'menor'],
    ];
    const opposite = new Map(opposites.flatMap((pair) => [pair, pair.toReversed()]));
    expect(highest !== null).toBe(guide.hasPriority);
    expect(lowest).toEqual(highest?.map((word) => opposite.get(word)) ?? null);
  });

  test('a decision with a caption applies one rule, unless it turns down an order', () => {
    const listed = rules.flatMap(({ reasons }) => reasons);
    const told = Object.keys(guide.reasons).filter((reason) => guide.reasons[reason].says);
    expect(new Set(listed).size).toBe(listed.length);
    expect(
      told.filter((reason) => !listed.includes(reason) && !/^already-|-idle$/.test(reason)),
    ).toEqual([]);
  });

  test('a stable room lights no rule', () => {
    const reasonsUntil = (wait) => {
      const reasons = [];
      const decided = (_process, _input, { reason }) => reasons.push(reason);
      simulate({ algorithm, processes: 5, steps: ['settle', { wait }] }, { decided });
      return reasons;
    };
    const later = reasonsUntil(60_000).slice(reasonsUntil(1).length);
    expect(later.length).toBeGreaterThan(20);
    expect(later.filter((reason) => ruleFor(rules, reason))).toEqual([]);
  });

  test('the rule on tasks comes last, and only in a room with two', () => {
    expect(numberedRules(rulebook)).toEqual(guide.hasTasks ? rules.slice(0, -1) : rules);
  });
});

test.each([
  ['en', 'docs/algorithms.md'],
  ['es', 'docs/algorithms.es.md'],
])('the manual has the screen’s rules, in %s', (language, page) => {
  const written = ['invitation', 'bully', 'ring', 'raft']
    .flatMap((algorithm) => numberedRules(rulebookOf(algorithm), { hasSeveralTasks: true }))
    .map(({ number, name, text }) => `${number}. **${name[language]}.** ${text[language]}`);
  expect(readFileSync(page, 'utf8').match(/^\d\. \*\*.*/gm)).toEqual(written);
});
