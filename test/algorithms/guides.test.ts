import { describe, expect, test } from 'vitest';
import { GUIDES } from '../../shared/algorithms/guides.ts';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { IdSet } from '../../shared/common/id-set.ts';
import { sentenceFor } from '../../shared/reading/narration/captions.ts';
import { simulate } from '../support/simulate.ts';

const FAULTS = [
  'settle',
  { crash: 'coordinator' },
  'settle',
  {
    partition: [
      [1, 2],
      [3, 4, 5, 6],
    ],
  },
  { network: { loss: 0.2, jitter: 250 } },
  { wait: 40_000 },
  'heal',
  { start: [1, 2, 3, 4, 5, 6] },
  { wait: 60_000 },
];

function deepFreeze(value) {
  // Later sets append to an IdSet's list. Its own test shows that this never changes it.
  if (value instanceof IdSet) return Object.freeze(value);
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    for (const each of Object.values(Object.freeze(value))) deepFreeze(each);
  }
  return value;
}

describe.each(Object.entries(GUIDES))('%s', (algorithm, guide) => {
  test('its guide knows whatever it says and sends, which it takes as well formed, and no step edits its input', () => {
    const sound = rulesOf(algorithm);
    const unknown = new Set();
    const decided = ({ id }, _input, { reason, send = [] }) => {
      if (!guide.reasons[reason]) unknown.add(reason);
      for (const { message } of send) {
        if (!guide.kinds[message.kind] || !sound.isWellFormed(message, id))
          unknown.add(message.kind);
      }
    };
    const pure = {
      ...sound,
      step: (state, input) => sound.step(deepFreeze(state), deepFreeze(input)),
    };
    const { history } = simulate(
      { algorithm, processes: 6, steps: FAULTS },
      { decided, rulesOf: () => pure },
    );
    expect([...unknown]).toEqual([]);
    expect(history.captions.length).toBeGreaterThan(10);
  });

  test('every caption is a finished sentence in each language, for one and for many', () => {
    for (const [reason, { says }] of Object.entries(guide.reasons)) {
      for (const ids of says ? [[1], [1, 2]] : []) {
        const subject = {
          topic: 'decision',
          guide,
          reason,
          group: '9.1',
          term: 2,
          task: 'b',
          suspectAfter: 4000,
        };
        const notes = ids.map((id) => ({ id, about: [id + 5] }));
        const { en, es } = sentenceFor({ subject, notes });
        expect(es).not.toBe(en);
        expect(`${en} ${es}`).not.toMatch(/[[\]<>|{}]|undefined| {2}| [.,]/);
      }
    }
  });
});

test('no caption ranks ids by size, which would be false under lowest-id', () => {
  const texts = Object.values(GUIDES).flatMap((guide) => [
    ...Object.values(guide.reasons).flatMap(({ says }) => says ?? []),
    ...Object.values(guide.timers),
    ...guide.properties.map(({ promise }) => promise),
  ]);
  const bySize = ({ en, es }) =>
    !/priority|counter/.test(en) &&
    /\b(high|low)(er|est)\b|(mayor|menor)(?!ía| prioridad)/.test(`${en} ${es}`);
  expect(texts.filter(bySize)).toEqual([]);
});
