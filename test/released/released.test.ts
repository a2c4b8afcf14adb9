// What users saved with a release opens, whole, in every later one. These files are never edited.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packScenario, unpackScenario } from '../../client/learn/links.ts';
import { readScenario, withAlgorithm } from '../../shared/course/simulation/scenario-text.ts';
import { readRecording, writeRecording } from '../../shared/reading/history/recording.ts';
import { sentenceFor } from '../../shared/reading/narration/captions.ts';
import { groupingOf, groupsOf } from '../../shared/running/room/groups.ts';
import { marksOf } from '../../shared/running/room/picks.ts';
import { bare, HOST_HELLO } from '../support/devices.ts';
import { ownHub } from '../support/fixtures.ts';
import { temporaryHome } from '../support/hub.ts';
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
  expect(storyOf(history).join()).toMatch(/Every process starts again.*P3 crashes/);
  expect(storyOf(history).filter((line) => /crash/.test(line))).toHaveLength(1);
  expect([groupingOf(groupsOf(history.world)), history.properties.findings]).toEqual([
    [[1], [2]],
    [],
  ]);
});

test('a scenario and a link of 1.0 run the tuned form, to the same groups and counts', async () => {
  const linked = await unpackScenario(saved('link-1.txt').trim().replace('#scenario=', ''));
  expect(linked).toBe(`${saved('scenario-1.yaml')}\nalgorithm: invitation-tuned\n`);
  const { ok, results, simulation } = simulate(saved('scenario-1.yaml'));
  expect(simulate(linked).simulation.scenario).toEqual(simulation.scenario);
  expect(ok).toBe(true);
  expect(results[4]).toMatchObject({
    ms: 3075,
    messages: { invite: 3, accept: 3, ready: 3 },
    groups: [{ group: '4.3', coordinator: 4, members: [1, 2, 3, 4], roster: [1, 2, 3, 4] }],
  });
});

test('a recording of format 2 opens whole, with its vote', () => {
  const source = saved('recording-2.jsonl');
  const history = open(source);
  expect(history.count).toBe(JSON.parse(source.split('\n')[0]).events - 1);
  expect(storyOf(history)).toContain('Who will lead?');
  expect(groupingOf(groupsOf(history.world))).toEqual([[2, 1]]);
  expect(history.world.poll).toMatchObject({
    votes: 3,
    totals: [
      [[2], 2],
      [[1], 1],
    ],
    showsBars: true,
    answer: [2],
  });
});

async function carriedOn(name) {
  const hub = await ownHub();
  const folder = join(temporaryHome(), `port-${hub.port}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'room-SAVED.json'), saved(name));
  return hub.roomOf('SAVED', 'fixture-key');
}

test('a room record of version 1 carries on, with its rules and its open vote', async () => {
  const room = await carriedOn('room-1.json');
  expect(await room.snapshot()).toMatchObject({
    algorithm: 'bully',
    paused: true,
    locked: true,
    hasCrashButton: false,
    processes: [{ id: 1 }, { id: 2 }, { id: 3 }],
  });
  for (const step of ['resume', 'reveal']) await room.step(step);
  expect((await room.snapshot()).poll).toMatchObject({ number: 2, totals: [[1, 2]], answer: 2 });
});

test('a room record of 2.2 keeps its question, its votes and its lock', async () => {
  const room = await carriedOn('room-1-question.json');
  const removed = await bare(room, { role: 'watcher', voter: 'removed' });
  await expect.poll(() => removed.classroom?.isShutOut).toBe(true);
  await room.step('reveal');
  expect((await room.snapshot()).poll).toMatchObject({
    answer: 2,
    totals: [
      [2, 2],
      [1, 1],
    ],
  });
});

test('a room saved in mid-lecture carries on at the same stop', async () => {
  const room = await carriedOn('room-1-lecture.json');
  const headers = { Authorization: `Bearer ${room.key}` };
  const answer = await fetch(`${room.hub}api/rooms/${room.code}/lecture?notes`, { headers });
  const { cues } = await answer.json();
  const [snapshot] = (await bare(room, { role: 'watcher' })).events;
  expect(cues[snapshot.room.place.cue]).toMatchObject({
    text: { en: 'Here' },
    note: { en: 'Last but one' },
  });
});

test('a room record of 3.0 keeps its lecture, and the results of both votes', async () => {
  const room = await carriedOn('room-1-results.json');
  const headers = { Authorization: `Bearer ${room.key}` };
  const get = (path) => fetch(`${room.hub}api/rooms/${room.code}/${path}`, { headers });
  const { cues } = await (await get('lecture')).json();
  const [snapshot] = (await bare(room, { role: 'watcher' })).events;
  expect(cues[snapshot.room.place.cue].text.en).toBe('Two');
  expect((await (await get('results')).text()).split('\r\n').slice(1, -1)).toEqual([
    '1,2027-01-02T09:43:39.346Z,invitation,Who invites?,,A member,0,1,2',
    '1,2027-01-02T09:43:39.346Z,invitation,Who invites?,,A coordinator,1,2,1',
    '2,2027-01-02T09:43:40.862Z,invitation,How many lead?,,2,0,2,',
    '2,2027-01-02T09:43:40.862Z,invitation,How many lead?,,1,1,1,',
  ]);
});

test('a locked room from before seats has no limit, and knows its voters by their votes and tickets', async () => {
  const room = await carriedOn('room-1-stopped.json');
  expect(await room.snapshot()).toMatchObject({ seats: null, locked: true, poll: { votes: 1 } });
  const claims = [{ ...JSON.parse(saved('room-1-stopped-ticket.json')), as: 'reload' }];
  const devices = [
    await bare(room, { role: 'watcher', voter: 'voter-1' }),
    await bare(room, { ...HOST_HELLO, claims, voter: 'voter-2' }),
    await bare(room, { role: 'watcher', voter: 'stranger' }),
  ];
  await expect
    .poll(() =>
      devices.map(({ classroom }) => classroom?.ballot && { vote: classroom.ballot.vote }),
    )
    .toEqual([{ vote: [2] }, { vote: null }, null]);
});

test('a room record with seats keeps their number, its audience’s vote, and whom it has shut out', async () => {
  const room = await carriedOn('room-1-seats.json');
  expect(await room.snapshot()).toMatchObject({ seats: 2, locked: true, poll: { votes: 1 } });
  const devices = [];
  for (const voter of ['seated', 'audience', 'removed', 'stranger'])
    devices.push(await bare(room, { role: 'watcher', voter }));
  await expect
    .poll(() => devices.map(({ classroom }) => classroom?.isShutOut))
    .toEqual([false, false, true, true]);
  expect(devices[1].classroom.ballot.vote).toEqual([1]);
});

test.each([
  '{"processes": 2, "steps": ["settle"]}',
  '# Two.\r\n  processes: 2\r\n  steps:\r\n    - settle # at last',
  '---\nprocesses: 2\nsteps: [settle]\n...\n',
])('%j runs invitation as a file and as a new link, but tuned as an old link', async (source) => {
  const file = readScenario(source);
  const linked = async (text) => readScenario(await unpackScenario(packScenario(text)));
  expect(file.settings.algorithm).toBe('invitation');
  expect(await linked(withAlgorithm(source))).toEqual(file);
  expect(await linked(source)).toEqual(readScenario(source, 'invitation-tuned'));
});

test.each([
  [[{ until: 'invite' }], 'invitation'],
  [[{ ask: { text: '?', about: 'messages', kinds: 'decline' } }, 'settle'], 'invitation-tuned'],
  [[{ settings: { algorithm: 'invitation-tuned' } }, { until: 'decline' }], 'invitation'],
])('a file with no algorithm and the steps %j begins under %s', (steps, algorithm) => {
  expect(readScenario(JSON.stringify({ processes: 2, steps })).settings.algorithm).toBe(algorithm);
});

test('a room saved in the middle of a trace keeps its question, its moves and each student’s marks', async () => {
  const room = await carriedOn('room-1-trace.json');
  expect((await room.snapshot()).poll).toMatchObject({
    question: { about: 'trace' },
    isOpen: true,
    votes: 3,
  });
  const student = await bare(room, { role: 'watcher', voter: 'misaddressed' });
  await expect.poll(() => student.classroom?.ballot).toBeTruthy();
  const { question, trace, vote } = student.classroom.ballot;
  const rights = trace.moves.map(({ options, right }) => options[right - 1].says.en);
  expect([question.text.en, rights]).toEqual([
    'Your move',
    ['Send “election” to P2, P3.', 'Send nothing.', 'Send nothing.'],
  ]);
  expect(marksOf(trace, vote)).toEqual([false]);
  student.socket.emit('vote', { number: 1, answer: [...vote, trace.moves[1].right] });
  await expect
    .poll(async () => (await room.snapshot()).poll.marks)
    .toMatchObject({
      finished: 1,
      lines: [
        { asked: 3, right: 2 },
        { asked: 3, right: 3 },
      ],
    });
});
