// What users saved with a release opens, whole, in every later one. These files are never edited.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unpackScenario } from '../../client/learn/links.ts';
import { groupingOf, groupsOf } from '../../shared/history/groups.ts';
import { readRecording, writeRecording } from '../../shared/history/recording.ts';
import { sentenceFor } from '../../shared/narration/sentences.ts';
import { finish, simulate } from '../support/simulate.ts';

const saved = (name) => readFileSync(`test/released/${name}`, 'utf8');
const open = (source) => finish(readRecording(source));
const storyOf = (history) => history.captions.upTo().map((caption) => sentenceFor(caption).en);

test('a recording of format 1 opens whole, as the tuned form, and saves as format 2', () => {
  const source = saved('recording-1.jsonl');
  const history = open(source);
  const [header, , ...events] = source
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const outline = ({ type, t, id, reason, sent }) => ({ type, t, id, reason, sent });
  expect([...history.events()].map(outline)).toEqual(events.map(outline));
  expect([history.end, groupingOf(groupsOf(history.world))]).toEqual([header.end, [[2, 1]]]);
  expect(history.properties.findings).toEqual([]);
  expect(storyOf(history)).toContain('Hello');
  expect(
    [...history.events()].filter(({ type }) => type === 'lost').map(({ kind }) => kind),
  ).toEqual(['accept', 'are-you-there', 'are-you-there']);

  const again = [...writeRecording(history)];
  expect(JSON.parse(again[0])).toMatchObject({ version: 2, algorithm: 'invitation-tuned' });
  expect(storyOf(open(again.join('')))).toEqual(storyOf(history));
});

test('in a live room’s recording of format 1, new rules are a restart and no crash', () => {
  const history = open(saved('recording-1-live.jsonl'));
  expect(storyOf(history).join()).toMatch(/starts again, under new rules.*P3 is gone/);
  expect(storyOf(history).join()).not.toContain('crash');
  expect([groupingOf(groupsOf(history.world)), history.properties.findings]).toEqual([
    [[1], [2]],
    [],
  ]);
});

test('a scenario and a link of 1.0 run the tuned form, to the same groups and counts', async () => {
  const linked = await unpackScenario(saved('link-1.txt').trim().replace('#scenario=', ''));
  expect(linked).toBe(saved('scenario-1.yaml'));
  const { ok, results } = simulate(linked);
  expect(ok).toBe(true);
  expect(results[4]).toMatchObject({
    ms: 3075,
    messages: { invite: 3, accept: 3, ready: 3 },
    groups: [{ group: '4.3', coordinator: 4, members: [1, 2, 3, 4], roster: [1, 2, 3, 4] }],
  });
});
