// A second vote, and what a room keeps of its questions.
import { expect, test } from 'vitest';
import { resultsSheet } from '../../server/hub/results.ts';
import { lessonFor, shareWrong } from '../../shared/course/questions/results.ts';
import { shouldVoteAgain } from '../../shared/running/room/poll.ts';
import { bare } from '../support/devices.ts';
import { ownHub, sharedHub } from '../support/fixtures.ts';
import { range } from '../support/simulate.ts';

const hub = sharedHub();
const WHICH = { ask: { text: 'Which?', choices: ['This', 'That'], right: 2 } };
const pollOf = async (room) => (await room.snapshot()).poll;
const students = (room, count) =>
  Promise.all(range(1, count).map((n) => bare(room, { role: 'watcher', voter: `student-${n}` })));
const get = (room, path, key = room.key) =>
  fetch(`${room.hub}api/rooms/${room.code}/${path}`, {
    headers: { Authorization: `Bearer ${key}` },
  });
const resultsOf = async (room) => (await get(room, 'questions')).json();

async function cast(room, voters, answers) {
  const { number } = await pollOf(room);
  for (const [at, answer] of answers.entries()) voters[at].socket.emit('vote', { number, answer });
  await expect.poll(async () => (await pollOf(room)).votes, { interval: 30 }).toBe(answers.length);
}

test.each([
  [[7, 3], false],
  [[69, 31], true],
  [[2, 1], true],
  [[1], false],
])('votes of %j call for a second vote: %s', (counts, should) => {
  const poll = { question: { about: 'choices' }, isOpen: true, votes: 1, answer: null };
  expect(
    shouldVoteAgain(
      poll,
      counts.map((count, at) => [at + 1, count]),
    ),
  ).toBe(should);
});

test('a class votes again once, and only the presenter sees the first vote before the reveal', async () => {
  const first = await ownHub();
  const room = await first.createRoom();
  let voters = await students(room, 3);
  const presenter = await bare(room, { role: 'watcher', key: room.key });
  await room.step(WHICH);
  expect((await room.step('vote-again')).status).toBe(409);
  await cast(room, voters, [1, 1, 2]);
  await expect
    .poll(() => presenter.classroom.tally)
    .toEqual([
      [1, 2],
      [2, 1],
    ]);
  expect(voters[0].classroom.tally).toBeUndefined();

  await room.step('resume');
  expect((await room.step('vote-again')).body.paused).toBe(true);
  await expect
    .poll(() => voters[0].classroom.ballot)
    .toMatchObject({ isOpen: true, isSecond: true, vote: null });
  await first.stop();
  await ownHub([], first.port);
  voters = await students(room, 3);
  await cast(room, voters, [2, 2]);
  await room.step('vote-again');
  expect(await pollOf(room)).toMatchObject({ votes: 2, totals: [], firstVote: [] });
  await room.step('reveal');
  expect(await pollOf(room)).toMatchObject({
    answer: 2,
    showsBars: true,
    totals: [[2, 2]],
    firstVote: [
      [1, 2],
      [2, 1],
    ],
  });
});

test('if nobody votes again, the first vote stands', async () => {
  const room = await hub.createRoom();
  const voters = await students(room, 1);
  await room.step(WHICH);
  await cast(room, voters, [1]);
  for (const step of ['vote-again', 'reveal']) await room.step(step);
  const { votes, totals, firstVote } = await pollOf(room);
  expect([votes, totals, firstVote]).toEqual([1, [[1, 1]], undefined]);
  await expect.poll(() => voters[0].classroom.ballot).toMatchObject({ vote: 1, answer: 2 });
});

test('results outlive their questions and the hub, need the key, and keep a formula as text', async () => {
  const first = await ownHub();
  const room = await first.createRoom();
  const voters = await students(room, 3);
  const text = { en: '=1+1', es: '¿Cuál; "sí",\nno?' };
  await room.step({ ask: { text, choices: ['@SUM(1)', '-2', '+x'], right: 2 } });
  await cast(room, voters, [1, 1, 2]);
  await room.step('vote-again');
  await cast(room, voters, [2, 2, 1]);
  await room.step(WHICH);
  await room.step({ ask: { text: 'Tea?', about: 'opinion', choices: ['Yes', 'No'] } });
  await cast(room, voters, [2]);
  await room.step('reveal');
  await room.step({ ask: { text: 'How many?', about: 'coordinator-count' } });
  await cast(room, voters, [3, 3]);
  await room.step({ reveal: { answer: 1 } });
  await first.stop();
  await ownHub([], first.port);

  const sheet = await (await get(room, 'results')).text();
  expect(sheet.replace(/\d{4}-[\d-]+T[\d:.]+Z,invitation,/g, '').split('\r\n')).toEqual([
    'number,asked_at,algorithm,question,rule,answer,is_right,votes,first_votes',
    "1,'=1+1,,'@SUM(1),0,1,2",
    "1,'=1+1,,'-2,1,2,1",
    "1,'=1+1,,'+x,0,0,0",
    '3,Tea?,,Yes,,0,',
    '3,Tea?,,No,,1,',
    '4,How many?,,3,0,2,',
    '4,How many?,,1,1,0,',
    '',
  ]);
  expect(await (await get(room, 'results?lang=es')).text()).toContain('"¿Cuál; ""sí"", no?"');
  const results = await resultsOf(room);
  expect(results.map(shareWrong)).toEqual([expect.closeTo(1 / 3), 0, 1]);
  expect(JSON.stringify(results)).not.toContain('student');
  for (const path of ['results', 'questions']) {
    expect((await get(room, path, 'wrong')).status).toBe(403);
    expect((await first.request(`api/rooms/${room.code}/${path}`)).status).toBe(401);
  }
});

test('a room keeps its last 100 questions, each with the fault that it was asked after', async () => {
  const room = await hub.createRoom();
  const [{ socket }] = await students(room, 1);
  await bare(room);
  await room.step({ crash: 1 });
  for (const number of range(1, 102)) {
    await room.step(WHICH);
    socket.emit('vote', { number, answer: 1 });
    await expect
      .poll(async () => (await resultsOf(room)).at(-1)?.number, { interval: 1 })
      .toBe(number);
  }
  const results = await resultsOf(room);
  expect(results.map(({ number }) => number)).toEqual(range(3, 102));
  expect(results[0]).toMatchObject({ algorithm: 'invitation', fault: 'crash', answer: 2 });
});

test('a trace has two rows for each rule, by its number and name', () => {
  const marks = { algorithm: 'invitation', lines: [{ line: 'accept', asked: 9, right: 7 }] };
  const question = { text: { en: 'Your move' }, about: 'trace' };
  const sheet = resultsSheet(
    [{ number: 1, askedAt: 'T', algorithm: 'invitation', question, marks }],
    'en',
  );
  expect(sheet.split('\r\n').slice(1, -1)).toEqual([
    '1,T,invitation,Your move,Rule 3: Accept,The right move,1,7,',
    '1,T,invitation,Your move,Rule 3: Accept,Another move,0,2,',
  ]);
  expect(shareWrong({ marks })).toBeCloseTo(2 / 9);
});

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['invitation', null, {}, 'first-merge'],
  ['invitation', 'crash', {}, 'coordinator-crashes'],
  ['invitation-tuned', 'partition', {}, 'split-and-heal'],
  ['invitation-1982', 'freeze', {}, 'slow-is-not-dead'],
  ['bully', 'partition', {}, 'bully-split'],
  ['bully-coulouris', 'crash', {}, 'bully-coulouris'],
  ['raft', 'crash', {}, 'raft-and-invitation'],
  ['invitation', 'crash', { lesson: 'one-way-link' }, 'one-way-link'],
  ['invitation', 'crash', { choices: [] }, undefined],
])('under %s, after a fault of %s, a question %j links to %s', (algorithm, fault, question, lesson) => {
  expect(lessonFor({ algorithm, fault, question })?.[0]).toBe(lesson);
});

test('a hub refuses a lecture that cannot be given, and sends notes only when asked', async () => {
  const room = await hub.createRoom();
  const begin = (script) =>
    hub.request(
      `api/rooms/${room.code}/lecture`,
      { script },
      { Authorization: `Bearer ${room.key}` },
    );
  expect(await begin({ processes: 2, steps: ['settle'] })).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining('at least one "say" or "ask"') },
  });
  expect((await begin({ processes: 2, steps: [{ say: [[[['deep']]]] }] })).status).toBe(400);
  expect((await get(room, 'lecture')).status).toBe(409);

  await begin({ processes: 2, steps: [{ say: 'Shown' }, { note: 'Spoken' }] });
  const sent = async (path) => (await get(room, path)).text();
  expect(await sent('lecture')).toContain('Shown');
  expect(await sent('lecture')).not.toContain('Spoken');
  expect(await sent('lecture?notes')).toContain('Spoken');
});
