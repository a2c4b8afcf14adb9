// What the guides of bully and ring have in common: both promise one coordinator for everybody.

import { fillIn } from '../common/names.ts';
import { type Text, text } from '../common/text.ts';
import {
  ALREADY_ELECTING,
  type Guide,
  leadersAmong,
  notFollowingBest,
  type Property,
  told,
  UNTOLD,
} from './guide.ts';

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
    const leaders = leadersAmong(running);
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
  reasons: {
    'starts-idle': told(
      '{who} [starts|start] with no coordinator.',
      '{who} [arranca|arrancan] sin coordinador.',
    ),
    'starts-settled': UNTOLD,
    beats: UNTOLD,
    'hears-coordinator': UNTOLD,
    'already-electing': ALREADY_ELECTING,
    ignores: UNTOLD,
  },
  kinds: { heartbeat: { name: text('heartbeat', 'latido'), role: 'routine' } },
  timers: {
    suspect: text('Gives up on its coordinator in', 'Da por caído al coordinador en'),
    heartbeat: text('Next heartbeat in', 'Próximo latido en'),
  },
} satisfies Partial<Guide>;

export type CommonReason = keyof typeof ONE_COORDINATOR.reasons;
