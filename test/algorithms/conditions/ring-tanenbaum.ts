import { among, cold, due, EXAM, from, ROUND, SILENCE, TRIP } from '../../support/core.ts';

const election = (...ids) => from(2, 'election', { id: ids[0], ids });
const news = (...ids) => from(2, 'coordinator', { id: ids[0], ids });

const ALL = [5, 4, 3, 2, 1];
const MEMBER = among(3, ALL);
const ACK_WAIT = { 'ack 2': 2.5 * TRIP };
const unheard = (id) => due('ack', id);

// biome-ignore format: a table reads best with a row on each line
export default [
  ['it adds itself to a list', MEMBER, [election(1, 2)], 'adds-itself', { sends: 'ack(election 1) to 2; election(1 1,2,3) to 4' }],
  ['a list that has it is announced', cold(3), [election(3, 5, 2)], 'announces', { sends: 'ack(election 3) to 2; coordinator(3 3,5,2) to 4', coordinator: 5, status: 'announcing' }],
  ['its own announcement is dropped', cold(3), [election(3, 5, 2), news(3, 5, 2)], 'completes', { sends: 'ack(coordinator 3) to 2', status: 'normal' }],
  ['a list that it outranks begins an election', MEMBER, [news(1, 2)], 'was-passed-over', { sends: 'ack(coordinator 1) to 2; election(3 3) to 4' }],
  ['another winner has a lap longer for its first heartbeat', MEMBER, [news(2, 3, 5)], 'follows', { sends: 'ack(coordinator 2) to 2; coordinator(2 2,3,5) to 4', sets: { ...ACK_WAIT, suspect: SILENCE + 5 * 2.5 * TRIP } }],
  ['in an exam it is never suspected', among(3, ALL, EXAM), [news(2, 3, 5)], 'follows', { sends: 'ack(coordinator 2) to 2; coordinator(2 2,3,5) to 4', sets: ACK_WAIT }],
  ['news of a lesser winner than its coordinator is old', MEMBER, [news(2, 3, 4)], 'hears-old-news', { sends: 'ack(coordinator 2) to 2; election(3 3) to 4' }],
  ['the winner does not suspect itself', cold(3), [news(2, 3)], 'wins', { sends: 'ack(coordinator 2) to 2; coordinator(2 2,3) to 4', sets: { ...ACK_WAIT, heartbeat: ROUND } }],

  ['an election goes on past its silent initiator', MEMBER, [election(4, 2), unheard(4)], 'skips', { sends: 'election(4 4,2,3) to 5' }],
  ['news of a silent winner is dropped', cold(3), [news(2, 3, 4), unheard(2)], 'skips-candidate', { sends: 'election(3 3) to 4' }],
  ['news goes on past any other', MEMBER, [news(2, 3, 5), unheard(2)], 'skips', { sends: 'coordinator(2 2,3,5) to 5' }],
  ['but not past the one that sent it first', MEMBER, [news(4, 5, 2, 3), unheard(4)], 'skips'],
];
