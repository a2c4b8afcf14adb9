import { expect, test } from 'vitest';
import { pastElections } from '../../shared/course/questions/past-elections.ts';
import { rightPicks } from '../../shared/running/room/picks.ts';
import { bare, HOST_HELLO } from '../support/devices.ts';
import { ownHub, sharedHub } from '../support/fixtures.ts';
import { range, simulate } from '../support/simulate.ts';

const hub = sharedHub();
const WHO = { ask: { text: 'Who will lead?', about: 'coordinators' } };
const pollOf = async (room) => (await room.snapshot()).poll;

async function voter(room, name, hello = HOST_HELLO) {
  const device = await bare(room, { ...hello, voter: name });
  device.socket.on('classroom', (classroom) => Object.assign(device, classroom));
  return Object.assign(device, {
    vote: (answer, number = 1) => device.socket.emit('vote', { number, answer }),
  });
}

async function counted(device, answer, number = 1) {
  device.vote(answer, number);
  await expect.poll(() => device.ballot?.vote).toEqual(answer);
}

test('a device has one vote, which it can change, and a rack has none', async () => {
  const room = await hub.createRoom();
  const [phone, itsOtherTab] = [await voter(room, 'a'), await voter(room, 'a')];
  const watcher = await voter(room, 'b', { role: 'watcher' });
  const rack = await voter(room, 'c', { ...HOST_HELLO, processes: 2, key: room.key });
  expect((await room.step(WHO)).body.paused).toBe(true);
  rack.vote([4]);
  await counted(phone, [1]);
  await counted(itsOtherTab, [2]);
  await counted(watcher, [2]);
  expect(await pollOf(room)).toMatchObject({ votes: 2, totals: [] });
  await bare(room);
  await expect.poll(() => phone.ballot.ids).toBe('1-5');
  await room.step('bars');
  expect(await pollOf(room)).toMatchObject({ votes: 2, totals: [[[2], 2]] });
  expect([phone.ballot.vote, rack.ballot, rack.closed]).toEqual([[2], undefined, null]);
});

test('a malformed, repeated or late vote changes nothing, and crashes nobody', async () => {
  const room = await hub.createRoom();
  const [phone, other] = [await voter(room, 'a'), await voter(room, 'b')];
  phone.vote([1]);
  await room.step(WHO);
  await counted(phone, [2]);
  for (const answer of [[2], 1, '1', null, [9], [-1], [1.5], [[1]], {}, range(1, 5000)])
    phone.vote(answer);
  for (const input of [null, 7, [], { answer: [1] }, { number: 2, answer: [1] }])
    phone.socket.emit('vote', input);
  // The hub hears each socket in order, so this shows that it has heard the votes before.
  const heard = async (on) => {
    phone.socket.emit('power', on);
    await expect.poll(async () => (await room.snapshot()).processes[0].alive).toBe(on);
  };
  await heard(false);
  await room.step('resume');
  const closed = await pollOf(room);
  expect(closed).toMatchObject({ isOpen: false, votes: 1, totals: [[[2], 1]] });
  phone.vote([1]);
  await heard(true);
  await room.step('pause');
  expect(await pollOf(room)).toEqual(closed);

  await room.step(WHO);
  phone.vote([1], 1);
  await heard(false);
  await counted(other, [], 2);
  expect(await pollOf(room)).toMatchObject({ number: 2, votes: 1 });
});

test('onlookers get totals, and neither a voter nor the author’s answer', async () => {
  const room = await hub.createRoom();
  const [phone, onlooker] = [
    await voter(room, 'secret-name'),
    await bare(room, { role: 'watcher' }),
  ];
  await room.step({ ask: { text: 'Which?', choices: ['a', 'b'], right: 2 } });
  phone.vote(3);
  await counted(phone, 1);
  await room.step('resume');
  await expect.poll(() => onlooker.events.at(-1)).toMatchObject({ totals: [[1, 1]] });
  expect(JSON.stringify([onlooker.events, phone.ballot, await room.snapshot()])).not.toMatch(
    /right|secret/,
  );
  await room.step({ reveal: { number: 7 } });
  expect((await pollOf(room)).answer).toBe(null);
  await room.step('reveal');
  await expect.poll(() => phone.ballot).toMatchObject({ vote: 1, answer: 2 });
  await room.step({ ask: { text: 'And now?', choices: ['a', 'b'], right: 1 } });
  await room.step('reveal');
  await expect.poll(() => phone.ballot).toMatchObject({ isOpen: false, vote: null, answer: 1 });
  await room.step('dismiss');
  await expect.poll(() => phone.ballot).toBe(null);
});

test.each([
  [{ text: 'a', about: 'decision', process: 1 }, /Only a scenario/],
  [{ text: 'a', about: 'trace' }, /presenter's page makes the traces/],
  [{ text: 'a', choices: ['b', 'c'] }, /"right" is missing/],
  [{ text: 'a', about: 'messages', kinds: ['post'] }, /"kinds" must be one of/],
])('a question that cannot be marked is refused, and the last one stands', async (ask, why) => {
  const room = await hub.createRoom();
  await room.step(WHO);
  expect(await room.step({ ask })).toEqual({
    status: 400,
    body: expect.objectContaining({ error: expect.stringMatching(why) }),
  });
  expect((await pollOf(room)).number).toBe(1);
});

test('a killed hub keeps the question, each counted vote and the switch', async () => {
  const first = await ownHub();
  const room = await first.createRoom();
  const phone = await voter(room, 'a');
  await room.step({ 'crash-button': false });
  await room.step({ ask: { text: 'Which?', choices: ['a', 'b'], right: 2 } });
  await counted(phone, 1);
  await first.stop('SIGKILL');
  await ownHub([], first.port);
  const back = await voter(room, 'a');
  await expect.poll(() => [back.ballot?.vote, back.hasCrashButton]).toEqual([1, false]);
  await counted(back, 2);
  for (const step of ['resume', 'reveal']) await room.step(step);
  expect(await pollOf(room)).toMatchObject({ votes: 1, totals: [[2, 1]], answer: 2 });
});

test('with the Crash button off, the hub refuses a phone’s crash', async () => {
  const room = await hub.createRoom();
  const phone = await voter(room, 'a');
  await room.step({ 'crash-button': false });
  await room.step(WHO);
  phone.socket.emit('power', false);
  await counted(phone, [1]);
  expect((await room.snapshot()).processes[0].alive).toBe(true);
  await room.step('crash-button');
  phone.socket.emit('power', false);
  await expect.poll(async () => (await room.snapshot()).processes[0].alive).toBe(false);
});

test('a revealed answer outlasts a phone’s own crash, and not the presenter’s next fault', async () => {
  const room = await hub.createRoom();
  const phone = await voter(room, 'a');
  await room.step(WHO);
  await room.step({ freeze: 1 });
  await room.step({ reveal: { answer: [1] } });
  phone.socket.emit('power', false);
  await expect.poll(async () => (await room.snapshot()).processes[0].alive).toBe(false);
  expect(await pollOf(room)).toMatchObject({ answer: [1] });
  await room.step({ start: 1 });
  expect(await pollOf(room)).toBe(null);
  await expect.poll(() => phone.ballot).toBe(null);
});

/** P1 holds an election, stands down and follows. P2 takes over and wins. P3 is down. */
function bullyTraces() {
  const steps = [{ wait: 1 }, { crash: 3 }, { initiate: 1 }, 'settle'];
  const { history } = simulate({
    algorithm: 'bully',
    elections: 'manual',
    groups: [[3, 1, 2]],
    steps,
  });
  const [{ traces }] = pastElections(history, [1, 2, 3], history.end);
  return traces;
}

const deal = (room, body, key = room.key) =>
  fetch(`${room.hub}api/rooms/${room.code}/traces`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${key}` },
    body: JSON.stringify(body),
  });

test('each process traces itself, the rest are dealt one, and only first picks count', async () => {
  const first = await ownHub();
  const room = await first.createRoom();
  const [one, two, three] = [
    await voter(room, 'a'),
    await voter(room, 'a'),
    await voter(room, 'b'),
  ];
  const watcher = await voter(room, 'c', { role: 'watcher' });
  const traces = bullyTraces();
  await deal(room, { text: 'Your move', traces });
  const dealt = () => [one, two, three, watcher].map(({ ballot }) => ballot?.trace.id);
  await expect.poll(dealt).toEqual([1, 2, 1, 1]);

  const right = rightPicks(traces[0]);
  const wrong =
    traces[0].moves[0].options.findIndex(({ mistake }) => mistake === 'spares-crashed') + 1;
  await counted(one, right);
  await counted(three, [wrong]);
  await counted(watcher, [wrong]);
  for (const answer of [right, [], 7, [[wrong]], [wrong, 99], range(1, 5000).reverse()])
    three.vote(answer);
  expect(await pollOf(room)).toMatchObject({ votes: 3, marks: { finished: 1, lines: [] } });
  await counted(three, [wrong, right[1]]);

  await first.stop('SIGKILL');
  await ownHub([], first.port);
  const back = await voter(room, 'c', { role: 'watcher' });
  await expect.poll(() => back.ballot).toMatchObject({ trace: { id: 1 }, vote: [wrong] });
  await counted(back, [wrong, right[1]]);
  await room.step('resume');
  // Only one student got as far as the third rule, so it has no bar.
  expect((await pollOf(room)).marks).toEqual({
    algorithm: 'bully',
    finished: 1,
    lines: [
      { line: 'elect', asked: 3, right: 1, mistake: ['spares-crashed', 2] },
      { line: 'wait', asked: 3, right: 3, mistake: null },
    ],
  });
  await room.step({ partition: [[1], [2, 3]] });
  expect(await pollOf(room)).toBe(null);
});

test('a watcher who takes a seat during a trace keeps their picks, and counts once', async () => {
  const room = await hub.createRoom({ seats: 1 });
  const watcher = await voter(room, 'a', { role: 'watcher' });
  await deal(room, { text: 'Your move', traces: bullyTraces() });
  await expect.poll(() => watcher.ballot?.trace).toBeDefined();
  const { trace } = watcher.ballot;
  const picks = rightPicks(trace);
  await counted(watcher, picks.slice(0, 1));
  const seated = await voter(room, 'a');
  await expect.poll(() => seated.ballot).toMatchObject({ trace, vote: picks.slice(0, 1) });
  await counted(seated, picks);
  expect(await pollOf(room)).toMatchObject({ votes: 1, marks: { finished: 1 } });
});

test('traces need the key, and are refused if malformed or too large', async () => {
  const room = await hub.createRoom();
  const [trace] = bullyTraces();
  const [move] = trace.moves;
  const withMoves = (moves) => [{ ...trace, moves }];
  const statusOf = async (traces, key?) => (await deal(room, { text: 'a', traces }, key)).status;
  expect(await statusOf([trace], 'wrong')).toBe(403);
  for (const traces of [
    [],
    Array(301).fill(trace),
    [{ ...trace, algorithm: 'paxos' }],
    withMoves([]),
    withMoves(Array(9).fill(move)),
    withMoves([{ ...move, right: 9 }]),
    withMoves([{ ...move, right: [1] }]),
    withMoves([{ ...move, picture: { ...move.picture, row: [{ ids: '<b>' }] } }]),
  ])
    expect(await statusOf(traces)).toBe(400);
  expect(await statusOf('x'.repeat(2_000_000))).toBe(413);
  expect(await pollOf(room)).toBe(null);
});

test('a ballot says when one coordinator is the usual answer', async () => {
  const room = await hub.createRoom();
  const phone = await voter(room, 'a');
  await bare(room);
  await room.step(WHO);
  await expect.poll(() => phone.ballot).toMatchObject({ isUndivided: true, favoursHighest: true });
  await room.step({ partition: [[1], [2]] });
  await expect.poll(() => phone.ballot.isUndivided).toBe(false);
});
