import {
  among,
  cold,
  due,
  EXAM,
  from,
  INITIATE,
  ROUND,
  SILENCE,
  TRIP,
  task,
} from '../../support/core.ts';

const about = (id, kind, group) => from(id, kind, { group });
const answer = (id, to, group, yes = true) => from(id, 'answer', { to, group, yes });
const asks = (id) => from(id, 'are-you-coordinator');
const found = (id, yes = true) => from(id, 'answer', { to: 'are-you-coordinator', yes });

const LEADER = among(3, [3, 1]);
const MEMBER = among(1, [3, 1]);
const SEARCH = due('search');
const ANSWER_WAIT = 2.5 * TRIP;
/** The leader invites P2 and its own member to 3.2, and they both accept. */
const MERGING = [SEARCH, found(2), due('answers')];
const ANNOUNCED = [...MERGING, about(2, 'accept', '3.2'), about(1, 'accept', '3.2'), due('merge')];
const INVITED = about(5, 'invite', '5.2');
const ACCEPTED = [INVITED, answer(5, 'accept', '5.2')];
const READY = about(5, 'ready', '5.2');

// biome-ignore format: a table reads best with a row on each line
export default [
  ['a first start forms a group of one', cold(3), [], 'starts', { group: '3.1', roster: [3], sets: { search: 0.2 * TRIP } }],
  ['a restart takes the next stored number', cold(3, { stored: 4 }), [], 'recovers', { group: '3.5' }],
  ['in an exam a start begins no search', cold(3, EXAM), [], 'starts', { running: [] }],
  ['a settled coordinator will search', LEADER, [], 'starts-settled', { roster: [3, 1], sets: { search: ROUND } }],
  ['but not in an exam', among(3, [3, 1], EXAM), [], 'starts-settled', { running: [] }],
  ['a settled member will ask after it', MEMBER, [], 'starts-settled', { sets: { suspect: SILENCE } }],
  ['a task means nothing', MEMBER, [task('b')], 'ignores'],

  ['a second searcher does not put off the answer', LEADER, [asks(4), asks(5)], 'is-asked', { sets: {} }],
  ['a normal coordinator says yes', LEADER, [asks(4), asks(5), due('gather')], 'says-yes', { sends: 'answer(are-you-coordinator true) to 4,5' }],
  ['a member says no', MEMBER, [asks(4), due('gather')], 'says-no', { sends: 'answer(are-you-coordinator false) to 4' }],
  ['so does a coordinator that is merging', LEADER, [...MERGING, asks(4), due('gather')], 'says-no', { sends: 'answer(are-you-coordinator false) to 4' }],
  ['a no finds nobody', LEADER, [SEARCH, found(2, false), due('answers')], 'finds-nobody', { sets: { search: ROUND } }],
  ['nor does a yes after the search', LEADER, [SEARCH, due('answers'), found(2)], 'ignores', { found: [] }],
  ['the best of those found merges at once', LEADER, MERGING, 'invites', { sends: 'invite(3.2) to 2,1', status: 'election', sets: { merge: 3.6 * TRIP } }],
  ['another waits a step for each that outranks it', LEADER, [SEARCH, found(2), found(4), found(5), due('answers')], 'defers', { sets: { turn: 2 * (2 * ROUND + 5 * TRIP) } }],

  ['a guest forwards an invitation, whatever its priority', LEADER, [about(2, 'invite', '2.2')], 'accepts-and-forwards', { sends: 'invite(2.2) to 1; accept(2.2) to 2', status: 'election', sets: { accept: ANSWER_WAIT } }],
  ['a member has nobody to forward it to', MEMBER, [INVITED], 'accepts', { sends: 'accept(5.2) to 5', joined: [] }],
  ['one that is not normal ignores it', LEADER, [...MERGING, INVITED], 'is-busy', { group: '3.2' }],
  ['a late copy of its own is ignored', LEADER, [...MERGING, due('merge'), ...MERGING, due('merge'), about(2, 'invite', '3.2')], 'ignores', { group: '3.3' }],
  ['so is one of the invitation to its group', MEMBER, [...ACCEPTED, READY, INVITED], 'ignores', { status: 'normal' }],

  ['a repeated acceptance counts once', LEADER, [...MERGING, about(2, 'accept', '3.2'), about(2, 'accept', '3.2')], 'counts-joiner', { sends: 'answer(accept 3.2 true) to 2', joined: [2] }],
  ['one of another number is not counted', LEADER, [...MERGING, about(2, 'accept', '3.1')], 'is-too-late', { sends: 'answer(accept 3.1 false) to 2', joined: [] }],
  ['nor one after the time is up', LEADER, [...ANNOUNCED, about(4, 'accept', '3.2')], 'is-too-late', { sends: 'answer(accept 3.2 false) to 4', roster: [3, 2, 1] }],
  ['an answered guest awaits ready', MEMBER, ACCEPTED, 'awaits-ready', { status: 'reorganization', running: ['suspect'] }],
  ['an answer about another number is ignored', MEMBER, [INVITED, answer(5, 'accept', '5.1')], 'ignores', { status: 'election' }],
  ['so is a copy of the answer after ready', MEMBER, [...ACCEPTED, READY, ACCEPTED[1]], 'ignores', { status: 'normal' }],

  ['a merge that nobody joins leaves it alone', LEADER, [...MERGING, due('merge')], 'nobody-joined', { status: 'normal', roster: [3] }],
  ['those who accepted are sent ready', LEADER, ANNOUNCED, 'announces', { sends: 'ready(3.2) to 2,1', status: 'announcing', sets: { ready: ANSWER_WAIT } }],
  ['a guest answers ready', MEMBER, [...ACCEPTED, READY], 'joins', { sends: 'answer(ready 5.2 true) to 5', status: 'normal' }],
  ['but not one of another number', MEMBER, [...ACCEPTED, about(5, 'ready', '5.3')], 'ignores', { status: 'reorganization' }],
  ['nor before its acceptance is answered', MEMBER, [INVITED, READY], 'ignores', { status: 'election' }],
  ['one answer of two is not enough', LEADER, [...ANNOUNCED, answer(2, 'ready', '3.2')], 'counts-ready', { status: 'announcing' }],
  ['both are', LEADER, [...ANNOUNCED, answer(2, 'ready', '3.2'), answer(1, 'ready', '3.2')], 'completes', { status: 'normal', running: ['search'] }],
  ['an answer that is not owed does not end a merge', LEADER, [...MERGING, answer(2, 'ready', '3.2')], 'ignores', { status: 'election' }],

  ['a member on the roster is reassured', LEADER, [about(1, 'are-you-there', '3.1')], 'reassures', { sends: 'answer(are-you-there 3.1 true) to 1' }],
  ['so is one that has joined the open merge', LEADER, [...MERGING, about(2, 'accept', '3.2'), about(2, 'are-you-there', '3.2')], 'reassures', { sends: 'answer(are-you-there 3.2 true) to 2' }],
  ['a stranger is not', LEADER, [about(2, 'are-you-there', '3.1')], 'disowns', { sends: 'answer(are-you-there 3.1 false) to 2' }],
  ['nor a member that names another group', LEADER, [about(1, 'are-you-there', '3.0')], 'disowns', { sends: 'answer(are-you-there 3.0 false) to 1' }],
  ['on yes a member goes on', MEMBER, [due('suspect'), answer(3, 'are-you-there', '3.1')], 'is-reassured', { running: ['suspect'] }],
  ['on no it recovers', MEMBER, [due('suspect'), answer(3, 'are-you-there', '3.1', false)], 'disowned', { group: '1.2' }],
  ['on yes a guest that missed ready recovers', MEMBER, [...ACCEPTED, due('suspect'), answer(5, 'are-you-there', '5.2')], 'no-ready', { group: '1.2' }],

  ['a coordinator told to initiate searches', LEADER, [INITIATE], 'searches-now', { sends: 'are-you-coordinator to everyone', running: ['answers'] }],
  ['a member asks after its coordinator', MEMBER, [INITIATE], 'asks-now', { sends: 'are-you-there(3.1) to 3', running: ['reply'] }],
  ['one that is searching starts nothing', LEADER, [SEARCH, INITIATE], 'already-electing'],
  ['nor does one that is merging', LEADER, [...MERGING, INITIATE], 'already-electing'],
];
