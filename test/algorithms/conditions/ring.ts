import { among, cold, due, from, ROUND, TRIP } from '../../support/core.ts';

const election = (id, serial) => from(2, 'election', { id, serial });
const elected = (id) => from(2, 'elected', { id });
const ack = (sender, of, id) => from(sender, 'ack', { of, id });

const MEMBER = among(3, [5, 4, 3, 2, 1]);
const RESULT_WAIT = 5 * 5 * TRIP;
const unheard = (id) => due('ack', id);
const UNHEARD = unheard(3);

// biome-ignore format: a table reads best with a row on each line
export default [
  ['a start passes on its own id', cold(3), [], 'starts', { sends: 'election(3) to 4', status: 'participant', sets: { result: RESULT_WAIT, 'ack 3': 2.5 * TRIP } }],
  ['alone in the ring it wins, and awaits no news', cold(3, { ids: [3] }), [], 'wins', { coordinator: 3, status: 'normal', running: ['heartbeat'] }],
  ['with no result it begins again', cold(3), [ack(4, 'election', 3), due('result')], 'no-result', { sends: 'election(3) to 4' }],

  ['a better id is passed on', MEMBER, [election(5)], 'forwards', { sends: 'ack(election 5) to 2; election(5) to 4', coordinator: null }],
  ['a worse one is replaced', MEMBER, [election(1)], 'substitutes', { sends: 'ack(election 1) to 2; election(3) to 4' }],
  ['or dropped, by one that takes part already', cold(3), [election(1)], 'drops', { sends: 'ack(election 1) to 2' }],
  ['its own id wins, and it awaits its news', cold(3), [election(3)], 'wins', { sends: 'ack(election 3) to 2; elected(3) to 4', status: 'announcing', sets: { heartbeat: ROUND, 'ack 3': 2.5 * TRIP, result: RESULT_WAIT } }],
  ['its news ends that wait on coming round', cold(3), [election(3), elected(3)], 'completes', { sends: 'ack(elected 3) to 2', status: 'normal', running: ['ack 3', 'heartbeat'] }],
  ['but does not end an election begun since', cold(3), [election(3), election(5), elected(3)], 'completes', { sends: 'ack(elected 3) to 2', status: 'participant', running: ['ack 3', 'ack 5', 'heartbeat', 'result'] }],
  ['news of a better winner is followed', cold(3), [elected(5)], 'follows', { sends: 'ack(elected 5) to 2; elected(5) to 4', coordinator: 5, status: 'normal', running: ['ack 3', 'ack 5', 'suspect'] }],
  ['news of a worse one begins an election', MEMBER, [elected(2)], 'was-passed-over', { sends: 'ack(elected 2) to 2; election(3) to 4' }],

  ['a copy is dropped', MEMBER, [election(5, 7), election(5, 7)], 'drops-copy'],
  ['a retry has another serial number', MEMBER, [election(5, 7), election(5, 8)], 'forwards', { sends: 'ack(election 5) to 2; election(5) to 4' }],
  ['a message with none is never a copy', MEMBER, [election(5), election(5)], 'forwards', { sends: 'ack(election 5) to 2; election(5) to 4' }],

  ['a successor that acknowledges is not skipped', cold(3), [ack(4, 'election', 3), UNHEARD], 'ignores'],
  ['an ack from another does not count', cold(3), [ack(5, 'election', 3), UNHEARD], 'skips', { sends: 'election(3) to 5' }],
  ['nor one of another kind', cold(3), [ack(4, 'elected', 3), UNHEARD], 'skips', { sends: 'election(3) to 5' }],
  ['nor one of another id', cold(3), [ack(4, 'election', 5), UNHEARD], 'skips', { sends: 'election(3) to 5' }],
  ['a message is skipped past a process only once', cold(3), [UNHEARD, UNHEARD], 'skips', { sends: 'election(3) to 1' }],
  ['each id has a timer of its own', cold(3), [election(5), UNHEARD], 'skips', { sends: 'election(3) to 5' }],
  ['giving up on one id leaves the wait for another', cold(3), [election(5), UNHEARD, unheard(5)], 'skips', { sends: 'election(5) to 5' }],
  ['a silent candidate’s id is dropped', MEMBER, [election(4), unheard(4)], 'skips-candidate', { sends: 'election(3) to 4' }],
  ['skipping all the others brings its id back', cold(3, { ids: [3, 4] }), [UNHEARD], 'wins', { sends: 'elected(3) to 4', coordinator: 3 }],
];
