import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GUIDES } from '../../shared/algorithms/guides.ts';
import { handlersOf, SPANISH, translated, WORDS } from '../../shared/algorithms/pseudocode.ts';
import { numberedRules } from '../../shared/algorithms/rulebook.ts';
import { rulebookOf } from '../../shared/algorithms/rulebooks.ts';
import { simulate } from '../support/simulate.ts';

const PSEUDOCODES = {};
for (const name of Object.keys(GUIDES))
  PSEUDOCODES[name] = (await import(`../../shared/algorithms/${name}/pseudocode.ts`)).default;

const linesOf = (algorithm) => handlersOf(PSEUDOCODES[algorithm]).flat();
const quoteOf = ({ source, isOurs }) => (isOurs ? '+ ' : '') + source;
const wordsOf = ({ variables, timers }, lines) =>
  [Object.keys(variables), Object.entries(timers), lines.map(({ source }) => source)]
    .flat(2)
    .join(' ; ')
    .match(WORDS);
const SAME_IN_SPANISH = /^(.|ids?|ok|log|normal|manual|maxDelay|probeEvery|suspectAfter)$/;

const quotesIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^ *\/\/ > (.*)$/gm)].map(([, quote]) => quote);

/** A file of rules, and those of the classes that its own extends. */
function withParents(file) {
  const source = readFileSync(file, 'utf8');
  const [, parent] = /\bextends (\w+Turn)</.exec(source) ?? [];
  if (!parent) return [file];
  const [, path] = new RegExp(`\\b${parent}\\b[^;]* from '(.*)';`).exec(source);
  return [file, ...withParents(join(dirname(file), path))];
}

describe.each(Object.entries(GUIDES))('%s', (algorithm, guide) => {
  const [pseudocode, lines] = [PSEUDOCODES[algorithm], linesOf(algorithm)];
  const rules = numberedRules(rulebookOf(algorithm), { hasSeveralTasks: true });

  test('its code quotes each line of the pseudo-code, word for word and in order', () => {
    const file = `shared/algorithms/${algorithm}/rules.ts`;
    const expected = lines.map(quoteOf);
    let place = 0;
    for (const quote of quotesIn(file)) {
      place = expected.indexOf(quote, place) + 1;
      expect(place, quote).toBeGreaterThan(0);
    }
    const quoted = withParents(file).flatMap(quotesIn);
    expect(expected.filter((line) => !quoted.includes(line))).toEqual([]);
  });

  test('every statement belongs to a rule, or is routine', () => {
    const keys = ['routine', ...rules.map(({ key }) => key)];
    expect(lines.filter((line) => !line.rules.some((key) => keys.includes(key)))).toEqual([]);
  });

  test('a decision lights a line of its own rule, and routine lights none', () => {
    const isLit = (key, reason) =>
      lines.some((line) => line.rules.includes(key) && line.reasons.includes(reason));
    expect(
      rules.flatMap(({ key, reasons }) => reasons.filter((each) => !isLit(key, each))),
    ).toEqual([]);
    expect(new Set(lines.flatMap(({ reasons }) => reasons))).toEqual(
      new Set(rules.flatMap(({ reasons }) => reasons)),
    );
  });

  test('it starts each timer that it declares, and handles each that it starts', () => {
    const named = (pattern) =>
      new Set(
        Array.from(pseudocode.code.matchAll(pattern), ([, names]) => names.split(' or ')).flat(),
      );
    const started = named(/start timer (\w+)/g);
    const lengths = named(/start timer \S+ for (\w+)/g);
    const declared = Object.keys(pseudocode.timers).map((name) => name.replace(/\[.*/, ''));
    expect(named(/upon timer ([\w ]+)/g)).toEqual(started);
    expect(new Set([...started, ...lengths].filter((name) => name !== 'suspectAfter'))).toEqual(
      new Set(declared),
    );
  });

  test('it defines each procedure that it calls, and calls each that it defines', () => {
    const defined = pseudocode.code.match(/(?<=procedure )\w+/g);
    const builtIn = ['priority', 'next', 'best', 'count', 'position', ...Object.keys(guide.kinds)];
    const called = pseudocode.code
      .match(/(?<![\w-]|procedure )[\w-]+(?=\()/g)
      .filter((name) => !builtIn.includes(name));
    expect(new Set(called)).toEqual(new Set(defined));
  });

  test('every word has its Spanish', () => {
    const isKnown = (word) => SPANISH[word] || guide.kinds[word] || SAME_IN_SPANISH.test(word);
    expect(wordsOf(pseudocode, lines).filter((word) => !isKnown(word))).toEqual([]);
  });

  test('the variables beside it have the names that it declares, in each language', () => {
    const { seats } = simulate({ algorithm, processes: 2, steps: ['settle'] }).history.world;
    const labels = Object.keys(seats.get(1).variables ?? {}).map((name) => guide.variables[name]);
    for (const language of ['en', 'es']) {
      const declared = Object.keys(pseudocode.variables).map((name) =>
        translated(name, guide)[language].toLowerCase(),
      );
      const shown = [guide.roles.leader, ...labels].map((label) =>
        label[language].replaceAll(' ', ''),
      );
      expect(declared).toEqual(expect.arrayContaining(shown));
    }
  });
});

test('the glossary has no word to spare', () => {
  const used = Object.keys(GUIDES).flatMap((name) => wordsOf(PSEUDOCODES[name], linesOf(name)));
  expect(Object.keys(SPANISH).filter((word) => !used.includes(word))).toEqual([]);
});

test('a line reads the same in both languages, with the stage’s name for a message', () => {
  expect(translated('if p ≠ me: send answer to p; start timer suspect', GUIDES.bully)).toEqual({
    en: 'if p ≠ me: send OK to p; start timer suspect',
    es: 'si p ≠ yo: enviar OK a p; iniciar temporizador sospecha',
  });
});

test('the basic form’s search is marked as ours, and the 1982 paper’s own timeouts are not', () => {
  const oursAmong = (algorithm, pattern) =>
    linesOf(algorithm).flatMap(({ source, isOurs }) => (pattern.test(source) ? isOurs : []));
  expect(oursAmong('invitation', /i-am-/)).toEqual(Array(4).fill(true));
  const timeouts =
    /(start|upon) timer (searchEnd|mergeEnd|acceptAnswer|readyAnswers|reply|turn|suspect)/;
  expect(new Set(oursAmong('invitation-1982', timeouts))).toEqual(new Set([false]));
});
