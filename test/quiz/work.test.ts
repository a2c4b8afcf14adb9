// Questions as courses set them. Each answer is counted by hand from the book's rules, as shown.
import { expect, test } from 'vitest';
import { ALGORITHM_NAMES, GUIDES } from '../../shared/algorithms/guides.ts';
import { readGiven } from '../../shared/course/quiz/given.ts';
import { stepsOfMerge } from '../../shared/course/quiz/solution.ts';
import { lessonOf, work } from '../../shared/course/quiz/work.ts';
import { leadersOf } from '../../shared/running/room/world.ts';
import { simulate } from '../support/simulate.ts';

const BLANK = { priority: '', ids: '', leads: '', down: '', split: '', starts: '' };
const worked = (algorithm, form) => work({ ...BLANK, algorithm, ...form });
const failover = (ids, top, starts) => ({ ids, leads: top, down: top, starts });

function answerTo(algorithm, form) {
  const { counts, turnaround, leaders } = worked(algorithm, form);
  const tally = (key) =>
    Object.fromEntries(counts.filter((row) => row[key] > 0).map((row) => [row.kind, row[key]]));
  const time = turnaround && [turnaround.delays, turnaround.timeouts];
  return { sent: tally('sent'), lost: tally('lost'), time, leaders };
}

test.each([
  [
    'P5 of eight notices that P8 is dead',
    'bully',
    failover('1-8', '8', '5'),
    // P5, P6 and P7 ask 3 + 2 + 1. P6 answers once and P7 twice. P7 tells the six below it.
    { sent: { election: 6, answer: 3, coordinator: 6 }, time: [2, 1], leaders: [7] },
  ],
  [
    'P3 of six notices that P6 is dead',
    'bully',
    failover('1-6', '6', '3'),
    { sent: { election: 6, answer: 3, coordinator: 4 }, leaders: [5] },
  ],
  [
    'P3 notices, and P4 is dead as well as P7',
    'bully',
    { ids: '0-7', leads: '7', down: '4 7', starts: '3' },
    // P3, P5 and P6 ask 4 + 2 + 1: with the three answers that is 10, and with the news 16.
    {
      sent: { election: 7, answer: 3, coordinator: 6 },
      lost: { election: 4, coordinator: 1 },
      leaders: [6],
    },
  ],
  [
    'the best case: n − 2 messages in one delay',
    'bully-coulouris',
    failover('1-8', '8', '7'),
    { sent: { coordinator: 6 }, time: [1, 0], leaders: [7] },
  ],
  [
    'the worst case, with four',
    'bully-coulouris',
    failover('1-4', '4', '1'),
    // P1 spares P4, so 2 + 2 + 1. The chain is election, P3's timeout, coordinator.
    { sent: { election: 5, answer: 3, coordinator: 2 }, time: [2, 1], leaders: [3] },
  ],
  [
    'the old coordinator comes back, and announces itself',
    'bully-coulouris',
    { ids: '1-4', leads: '3', starts: '4' },
    { sent: { coordinator: 3 }, time: [1, 0], leaders: [4] },
  ],
  [
    'the worst case: 3n − 1, when the winner’s successor starts',
    'ring',
    { ids: '3 17 24 1 28 15 9 4', starts: '15' },
    { sent: { election: 7 + 8, elected: 8 }, time: [23, 0], leaders: [28] },
  ],
  [
    'all start on a falling ring: n(n + 1)/2',
    'ring',
    { ids: '6-1', starts: '1-6' },
    { sent: { election: 21, elected: 6 }, time: [12, 0], leaders: [6] },
  ],
  [
    'the lowest id wins, and all start',
    'ring',
    { ids: '6-1', starts: '1-6', priority: 'lowest-id' },
    // Each of five ids meets a lower one at once, and 1 makes a lap.
    { sent: { election: 5 + 6, elected: 6 }, leaders: [1] },
  ],
  [
    'P3 of six notices that P6 is dead',
    'ring-tanenbaum',
    failover('1-6', '6', '3'),
    // A lap is five hops, and one try at P6 with its timeout.
    {
      sent: { election: 6, coordinator: 6 },
      lost: { election: 1, coordinator: 1 },
      time: [10, 2],
      leaders: [5],
    },
  ],
  [
    'P2 and P5 both notice that P7 is dead',
    'ring-tanenbaum',
    failover('0-7', '7', '2 5'),
    { sent: { election: 2 * 8, coordinator: 2 * 8 }, time: [14, 2], leaders: [6] },
  ],
  [
    'a failover takes n − 2 invitations',
    'invitation-1982',
    failover('1-6', '6', ''),
    { sent: { invite: 4, accept: 4, ready: 4 }, leaders: [5] },
  ],
  [
    'the lower of two coordinators invites, and leads both groups',
    'invitation-1982',
    { ids: '1-4', leads: '2 1 | 4 3', starts: '2' },
    // P2 invites P1 and P4, and P4 forwards that to P3.
    { sent: { invite: 3, accept: 3, ready: 3 }, leaders: [2] },
  ],
  [
    'each side of a split ends with a coordinator',
    'invitation-1982',
    { ids: '1-5', leads: '5', split: '1-3' },
    { sent: { invite: 2, accept: 2, ready: 2 }, leaders: [3, 5] },
  ],
  [
    'a failover takes (n − 1)(n − 2) invitations',
    'invitation',
    failover('1-6', '6', ''),
    { sent: { invite: 20, accept: 4, ready: 4 }, leaders: [5] },
  ],
  [
    'three groups merge',
    'invitation',
    { ids: '1-7', leads: '7 1 | 6 2 3 | 5 4', starts: '7' },
    { sent: { invite: 2, accept: 2, notify: 3, confirm: 3, ready: 6 }, leaders: [7] },
  ],
  [
    'of five, the leader and one follower are cut off',
    'raft',
    { ids: 'S1-S5', leads: 'S1', split: 'S1, S2', starts: 'S3' },
    // The chain is request, vote, heartbeat. The old leader hears nothing.
    {
      sent: { 'request-vote': 4, vote: 2 },
      lost: { 'request-vote': 2 },
      time: [3, 0],
      leaders: [1, 3],
    },
  ],
  [
    'four split their votes two and two',
    'raft',
    { ids: '1-4', split: '1 2', starts: '1 3' },
    { sent: { 'request-vote': 6, vote: 2 }, leaders: [] },
  ],
])('%s (%s)', (_, algorithm, form, right) => {
  const answer = answerTo(algorithm, form);
  expect(answer).toEqual({ ...answer, ...right });
});

test('a suspicion that Coulouris rules out is worked, and said to be one', () => {
  const form = { ids: '1-6', leads: '6', starts: '5' };
  const { story, leaders } = worked('bully-coulouris', form);
  expect([leaders, story.en]).toEqual([[5, 6], expect.stringContaining('mistake')]);
  expect(worked('bully-coulouris', { ...form, down: '6' }).story.en).not.toContain('mistake');
});

test.each([
  ' P1, p2, P3, P4 and P5 ',
  '1..5',
  '1, 2, 3 ... 5',
  'N1 to N5',
  '1 a 4 y 5',
  '1 al 5',
  'del P 1 al P 5',
  'P 1, P 2, P 3-5',
  '1 -> 2 → 3 -> 4 -> 5',
  '{１, 2–5}',
])('the ids “%s” are read as 1 to 5', (ids) => {
  expect(worked('ring', { ids, starts: '1' }).situation.processes).toEqual([1, 2, 3, 4, 5]);
});

test.each([
  ['7,1,2 and 5,3,4', '7 1 2 | 5 3 4'],
  ['7, 1, 2 y 5, 3, 4', '7 1 2 | 5 3 4'],
  ['7 1 2, 5 3 4', '7 1 2 | 5 3 4'],
  ['7,1,2 5,3,4', '7 1 2 | 5 3 4'],
  ['P7 P1 P2 and P5 P3 P4.', '7 1 2 | 5 3 4'],
  ['7: 1 2, 5: 3 4', '7 1 2 | 5 3 4'],
  ['{7, 1 and 2}, {5, 3 4}', '7 1 2 | 5 3 4'],
  ['7 (1, 2), 5 (3, 4)', '7 1 2 | 5 3 4'],
  ['7 1, 6 2, 5 3', '7 1 | 6 2 | 5 3'],
  ['7-4, 3-1', '7 6 5 4 | 3 2 1'],
  ['P7, P1 and P2', '7 1 2'],
  ['7: 1, 2', '7 1 2'],
  ['7, 1-3', '7 1 2 3'],
  ['todos', '1 | 2 | 3 | 4 | 5 | 6 | 7'],
  ['None', ''],
])('the groups or sides “%s” are read as “%s”', (typed, meant) => {
  const written = (sets) => sets.map((ids) => ids.join(' ')).join(' | ');
  const read = (form) => readGiven({ ...BLANK, ids: '1-7', ...form }, GUIDES.invitation);
  expect(written(read({ leads: typed }).groups)).toBe(meant);
  expect(written(read({ split: typed }).sides).slice(0, meant.length)).toBe(meant);
});

test('“all” starts every running process, and “ninguno” crashes none', () => {
  const read = (form) => readGiven({ ...BLANK, ids: '1-4', ...form }, GUIDES.bully);
  expect(read({ down: 'P 4', starts: 'All' })).toMatchObject({ down: [4], starters: [1, 2, 3] });
  expect(read({ down: 'ninguno', starts: 'todos' })).toMatchObject({
    down: [],
    starters: [1, 2, 3, 4],
  });
});

test.each(ALGORITHM_NAMES)('%s: the assumptions follow the priority', (algorithm) => {
  const assumed = (priority) =>
    worked(algorithm, { ...failover('1-3', '', '2'), priority }).assumptions;
  const opposite = {
    high: 'low',
    low: 'high',
    above: 'below',
    alto: 'bajo',
    mayor: 'menor',
    menor: 'mayor',
  };
  const flipped = (words) =>
    words.replace(/\b(high|low|above|alto|mayor|menor)/g, (word) => opposite[word]);
  const { en, es } = assumed('');
  expect(assumed('lowest-id')).toEqual({ en: flipped(en), es: flipped(es) });
});

test.each([
  [
    'invitation',
    '7 1 2 | 5 3 4',
    '7',
    'Four steps, one after another: invite, notify, confirm and ready. The inviter waits for its timeout before the last.',
  ],
  [
    'invitation',
    '7 1 2 3 4 | 5',
    '7',
    'Three steps, one after another: invite, accept and ready. The inviter waits for its timeout before the last.',
  ],
  ['invitation', '7 1 2 | 5 3 4', '5', 'One step: invite.'],
  [
    'invitation-tuned',
    '7 1 2 | 5 3 4',
    '7',
    'Four steps, one after another: invite, notify, confirm and ready.',
  ],
])('%s: the time of a merge of %s by P%s is told in steps', (algorithm, leads, starts, words) => {
  expect(stepsOfMerge(worked(algorithm, { ids: '1-5 7', leads, starts })).en).toBe(words);
});

test.each([
  ['bully', { split: '1 2, 3' }, 'split', 'unclear whether this is one list'],
  ['bully', { split: '1-2, 4-5' }, 'split', 'unclear whether this is one list'],
  ['bully', { leads: '5,1,2 and 4' }, 'leads', 'unclear whether this is one list'],
  ['bully', { ids: '8' }, 'ids', 'and not how many'],
  ['bully', { ids: '1-5000' }, 'ids', 'from 2 to 100'],
  ['bully', { ids: '1 2 2' }, 'ids', 'P2 is named twice'],
  ['bully', { ids: '1 two' }, 'ids', '"two" is neither an id'],
  ['bully', { leads: '2 5' }, 'leads', 'P2 cannot lead P5'],
  ['raft', { leads: '2 1 | 4 3' }, 'leads', 'one process leads all'],
  ['bully', { down: '9' }, 'down', 'P9 is not among'],
  ['bully', { down: '1-5' }, 'down', 'Every process is down'],
  ['bully', { split: '1-5' }, 'split', 'needs two sides'],
  ['bully', { down: '1' }, 'starts', 'P1 is down'],
  ['ring', { starts: '' }, 'starts', 'Say who starts'],
  ['raft', { leads: '1' }, 'starts', 'does not stand again'],
  ['invitation', { leads: '5' }, 'starts', 'only a coordinator invites'],
])('%s refuses %j, and names the field', (algorithm, form, field, words) => {
  expect(() => worked(algorithm, { ids: '1-5', starts: '1', ...form })).toThrow(
    expect.objectContaining({ path: [field], message: expect.stringContaining(words) }),
  );
});

test.each(ALGORITHM_NAMES)('%s: what one watches is the run that was worked', (algorithm) => {
  const answer = worked(algorithm, { ...failover('1-6', '6', '2 5'), split: '1 2' });
  const { last, history } = simulate(lessonOf(answer));
  const sent = answer.counts.map(({ kind }) => last.messages[kind] ?? 0);
  expect([sent, leadersOf(history.world)]).toEqual([
    answer.counts.map(({ sent }) => sent),
    answer.leaders,
  ]);
});
