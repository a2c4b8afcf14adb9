import {
  among,
  cold,
  due,
  EXAM,
  from,
  INITIATE,
  LOWEST,
  ROUND,
  SILENCE,
  TRIP,
  task,
} from '../../support/core.ts';

const call = (id, group, task = 'main') => from(id, 'i-am-coordinator', { group, task });
const invite = (id, task = 'main') => from(id, 'invite', { group: `${id}.2`, task });
const ready = (id, group, task = 'main') => from(id, 'ready', { group, task, roster: [id, 3, 1] });
const about = (id, kind, group) => from(id, kind, { group });

const LEADER = among(3, [3, 1]);
const MEMBER = among(1, [3, 1]);
const CALLS = 'i-am-coordinator(3.1) to everyone';
/** The leader opens merge 3.2 for P2. */
const MERGING = [call(2, '2.1'), due('round')];
const JOINED = [...MERGING, about(2, 'accept', '3.2')];
const NOTIFIED = about(3, 'notify', '5.2');

// biome-ignore format: a table reads best with a row on each line
export default [
  ['a first start forms a group of one', cold(3), [], 'starts', { group: '3.1', store: 1, sets: { first: 0.2 * TRIP } }],
  ['a restart takes the next stored number', cold(3, { stored: 4 }), [], 'recovers', { group: '3.5', store: 5 }],
  ['a settled coordinator calls, and times its members', LEADER, [], 'starts-settled', { sets: { round: 0, 'member 1': SILENCE } }],
  ['a settled member only times its coordinator', MEMBER, [], 'starts-settled', { sets: { suspect: SILENCE } }],
  ['the same task changes nothing', MEMBER, [task('main')], 'ignores', { group: '3.1' }],
  ['another task means another group', MEMBER, [task('b')], 'changes-task', { group: '1.2', task: 'b' }],
  ['a member gives up on a silent coordinator', MEMBER, [due('suspect')], 'coordinator-silent', { group: '1.2' }],
  ['a guest gives up on a ready that never comes', MEMBER, [NOTIFIED, due('suspect')], 'no-ready', { group: '1.2' }],

  ['a round with no cause opens no merge', LEADER, [due('round')], 'calls', { sends: CALLS, merge: null, sets: { round: ROUND } }],
  ['a round invites those heard, and forgets them', LEADER, MERGING, 'invites', { sends: `${CALLS}; invite(3.2) to 2`, status: 'election', group: '3.1', heard: [], sets: { round: ROUND, merge: 3.6 * TRIP } }],
  ['a silent member is cause for a merge', LEADER, [due('member', 1), due('round')], 'regroups', { sends: CALLS, merge: '3.2' }],
  ['an open merge bars a second', LEADER, [...MERGING, call(4, '4.1'), due('round')], 'calls', { sends: CALLS, merge: '3.2' }],
  ['an invitation in hand bars a merge', LEADER, [call(2, '2.1'), invite(5), due('round')], 'calls', { sends: CALLS, merge: null }],
  ['in an exam a round neither merges nor forgets', among(3, [3, 1], EXAM), MERGING, 'calls', { sends: CALLS, merge: null, heard: [2] }],

  ['a member answers the call of its group', MEMBER, [call(3, '3.1')], 'answers-coordinator', { sends: 'i-am-here(3.1) to 3', sets: { suspect: SILENCE } }],
  ['a member ignores a call for another group', MEMBER, [call(3, '3.2')], 'ignores', { sets: {}, heard: [] }],
  ['a guest answers no call before ready', MEMBER, [NOTIFIED, call(5, '5.2')], 'ignores', { sets: {} }],
  ['a coordinator of another task is not heard', LEADER, [call(2, '2.1', 'b')], 'ignores', { heard: [] }],
  ['the first coordinator heard is news', LEADER, [call(2, '2.1')], 'hears-another', { heard: [2], sets: {} }],
  ['the second is not', LEADER, [call(2, '2.1'), call(4, '4.1')], 'hears-coordinator', { heard: [2, 4] }],
  ['nor is one heard during a merge', LEADER, [...MERGING, call(4, '4.1')], 'hears-coordinator', { heard: [4] }],
  ['in an exam the heard are forgotten after a silence', among(3, [3, 1], EXAM), [call(2, '2.1'), due('heard', 2)], 'forgets-coordinator', { heard: [] }],

  ['an answer times a member anew', LEADER, [about(1, 'i-am-here', '3.1')], 'hears-member', { sets: { 'member 1': SILENCE } }],
  ['a silent member that answers is back', LEADER, [due('member', 1), about(1, 'i-am-here', '3.1')], 'member-back', { silent: [] }],
  ['an answer for another group is no sign of life', LEADER, [due('member', 1), about(1, 'i-am-here', '3.0')], 'ignores', { silent: [1] }],

  ['a member ignores an invitation', MEMBER, [invite(5)], 'ignores', { invitation: null }],
  ['an invitation for another task is refused', LEADER, [invite(5, 'b')], 'refuses-task', { invitation: null }],
  ['so is one from a process that it outranks', LEADER, [invite(2)], 'refuses-lower', { invitation: null }],
  ['under lowest-id that one is kept', cold(3, LOWEST), [invite(2)], 'keeps', { invitation: '2.2' }],
  ['the first invitation is kept for a moment', LEADER, [invite(4)], 'keeps', { invitation: '4.2', sets: { moment: 0.5 * TRIP } }],
  ['a better one replaces it, within that same moment', LEADER, [invite(4), invite(5)], 'keeps', { invitation: '5.2', sets: {} }],
  ['a worse one does not', LEADER, [invite(5), invite(4)], 'has-better', { invitation: '5.2' }],
  ['a lone guest accepts', cold(3), [invite(5), due('moment')], 'accepts', { sends: 'accept(5.2) to 5', status: 'reorganization', running: ['suspect'] }],
  ['a guest notifies its members and its own guests', LEADER, [...JOINED, invite(5), due('moment')], 'accepts-and-notifies', { sends: 'accept(5.2) to 5; notify(5.2) to 1,2', merge: null }],
  ['a member follows its coordinator’s notice', MEMBER, [NOTIFIED], 'confirms', { sends: 'confirm(5.2) to 5', coordinator: 5, status: 'reorganization' }],
  ['it follows nobody else’s', MEMBER, [about(4, 'notify', '5.2')], 'ignores', { coordinator: 3 }],

  ['an acceptance of another number is not counted', LEADER, [...MERGING, about(2, 'accept', '3.1')], 'ignores', { joined: [] }],
  ['a repeated acceptance counts once', LEADER, [...JOINED, about(2, 'accept', '3.2')], 'counts-joiner', { joined: [2] }],
  ['a merge that nobody joins leaves the group as it was', LEADER, [...MERGING, due('merge')], 'nobody-joined', { group: '3.1', status: 'normal' }],
  ['a merge that is joined makes a new group', LEADER, [...JOINED, due('merge')], 'announces', { sends: 'ready(3.2 3,1,2) to 1,2', group: '3.2' }],
  ['so does one that only leaves out the silent', LEADER, [due('member', 1), due('round'), due('merge')], 'excludes', { group: '3.2', roster: [3], silent: [] }],

  ['a guest adopts the ready that it awaits', MEMBER, [NOTIFIED, ready(5, '5.2')], 'joins', { status: 'normal', roster: [5, 3, 1] }],
  ['a ready from another is ignored', MEMBER, [ready(5, '5.2')], 'ignores', { group: '3.1' }],
  ['so is one for another task', MEMBER, [NOTIFIED, ready(5, '5.2', 'b')], 'ignores', { status: 'reorganization' }],
  ['so is one with an earlier counter', MEMBER, [NOTIFIED, ready(5, '5.1')], 'ignores', { group: '5.2' }],

  ['a member told to initiate leaves', MEMBER, [INITIATE], 'gives-up', { group: '1.2' }],
  ['a coordinator told to initiate invites at once', LEADER, [call(2, '2.1'), INITIATE], 'invites', { sends: 'invite(3.2) to 2', sets: { merge: 3.6 * TRIP } }],
  ['with no cause it listens', LEADER, [INITIATE], 'listens', { sets: { listen: ROUND + TRIP } }],
  ['and may find nobody', LEADER, [INITIATE, due('listen')], 'finds-nobody'],
  ['or have been invited meanwhile', LEADER, [INITIATE, invite(5), due('listen')], 'ignores', { merge: null }],
  ['with a merge open it starts nothing', LEADER, [...MERGING, INITIATE], 'already-electing', { sets: {} }],
  ['an invitation without a task is not delivered', LEADER, [about(5, 'invite', '5.2')], 'malformed'],
  ['nor is one to a group that is not its sender’s', LEADER, [from(4, 'invite', { group: '5.2', task: 'main' })], 'malformed'],
];
