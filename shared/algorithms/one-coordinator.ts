// What the guides of bully and ring have in common: both promise one coordinator for everybody.

import { fillIn } from '../common/names.ts';
import { type Text, text } from '../common/text.ts';
import { idsWhose, notFollowingBest } from './goal.ts';
import type { Guide, Property } from './guide.ts';
import { ALREADY_ELECTING } from './guide.ts';
import { extension, line, unasked } from './pseudocode.ts';

const RIVALS = text(
  '{who} each claim to be the one coordinator.',
  '{who} se creen, cada uno, el único coordinador.',
);

const oneCoordinator: Property = {
  name: 'one coordinator',
  promise: text(
    'One coordinator: the running process of highest priority',
    'Un solo coordinador: el proceso vivo de más prioridad',
  ),
  holds: 'once-calm',
  judge(running, rules): Text | null {
    const leaders = idsWhose(running, ({ coordinator }, id) => coordinator === id);
    return leaders.length > 1 ? fillIn(RIVALS, leaders) : notFollowingBest(running, rules);
  },
};

export const ONE_COORDINATOR = {
  roles: { leader: text('coordinator', 'coordinador'), follower: text('member', 'miembro') },
  needsIds: true,
  hasPriority: true,
  hasTasks: false,
  assumesSoundNetwork: true,
  goal: {
    unmet: notFollowingBest,
    isComing: (peers) => [...peers.values()].some(({ status }) => status !== 'normal'),
  },
  properties: [oneCoordinator],
  isProgress: (before, after) =>
    before.coordinator !== after.coordinator || before.status !== after.status,
  sendsInVain: () => false,
} satisfies Partial<Guide>;

export const HEARTBEAT = { name: text('heartbeat', 'latido'), role: 'routine' } as const;

export const HEARTBEAT_TIMERS = {
  suspect: text('Gives up on its coordinator in', 'Da por caído al coordinador en'),
  heartbeat: text('Next heartbeat in', 'Próximo latido en'),
};

// biome-ignore format: a line of pseudo-code reads best on one line
export const LAST_LINES = {
  onFollow: extension(0, 'while I have a coordinator:', 'mientras tengo coordinador:'),
  beat: extension(1, 'if it is I, send heartbeat to everyone every round', 'si soy yo, envío un latido a todos en cada ronda'),
  listen: extension(1, 'if not, it seems gone after a silence; only its own heartbeat restarts that wait', 'si no, parece caído tras un silencio; solo su propio latido reinicia esa espera'),
  onOrder: extension(0, 'when told to initiate:', 'si me ordenan iniciar:'),
  order: extension(1, 'begin an election, unless I am in one', 'empiezo una elección, si no estoy ya en una'),
  exam: unasked(extension(1, 'with elections by hand there are no heartbeats, and starting up begins none', 'con elecciones a mano no hay latidos, y al arrancar no empiezo ninguna')),
  ignore: line(0, 'ignore anything else', 'ignoro todo lo demás'),
};

export const COMMON_REASONS = {
  'starts-idle': {
    line: 'exam',
    trigger: 'order',
    says: text(
      '{who} [starts|start] with no coordinator.',
      '{who} [arranca|arrancan] sin coordinador.',
    ),
  },
  'starts-settled': { line: 'onFollow' },
  beats: { line: 'beat' },
  'hears-coordinator': { line: 'listen' },
  'already-electing': { line: 'order', trigger: 'order', says: ALREADY_ELECTING },
  ignores: { line: 'ignore' },
} as const;

export type CommonReason = keyof typeof COMMON_REASONS;
