// What the guides of bully and ring have in common: both promise one coordinator for everybody.
import { nameIds } from '../common/names.ts';
import { type Text, text } from '../common/text.ts';
import { byPriority } from './contract.ts';
import type { Guide, Property } from './guide.ts';

const oneCoordinator: Property = {
  name: 'one coordinator',
  promise: text('One coordinator, the highest alive', 'Un solo coordinador, el mayor de los vivos'),
  holds: 'once-calm',
  judge(running, rules): Text | null {
    const [best] = byPriority(rules, running.keys());
    const astray = [...running].flatMap(([id, { coordinator }]) =>
      coordinator === best ? [] : id,
    );
    if (astray.length === 0) return null;
    const leaders = [...running].flatMap(([id, { coordinator }]) => (coordinator === id ? id : []));
    const { en, es } = nameIds(leaders.length > 1 ? leaders : astray);
    if (leaders.length > 1) {
      return text(
        `${en} each claim to be the one coordinator.`,
        `${es} se creen, cada uno, el único coordinador.`,
      );
    }
    return text(
      `P${best} is the highest alive, but not the coordinator for ${en}.`,
      `P${best} es el mayor de los vivos, pero no es el coordinador para ${es}.`,
    );
  },
};

export const ONE_COORDINATOR = {
  roles: { leader: text('coordinator', 'coordinador'), follower: text('member', 'miembro') },
  needsIds: true,
  hasPriority: true,
  hasTasks: false,
  assumesSoundNetwork: true,
  retriesForEver: false,
  properties: [oneCoordinator],
  isProgress: (before, after) =>
    before.coordinator !== after.coordinator || before.status !== after.status,
  isUndecided: (side) => [...side.values()].some(({ status }) => status !== 'normal'),
} satisfies Partial<Guide>;

export const HEARTBEAT = { name: text('heartbeat', 'latido'), role: 'routine' } as const;

export const HEARTBEAT_TIMERS = {
  suspect: text('Gives up on its coordinator in', 'Da por caído al coordinador en'),
  heartbeat: text('Next heartbeat in', 'Próximo latido en'),
};
