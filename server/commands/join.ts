import { DEFAULT_TASK, type State } from '../../shared/algorithms/invitation-tuned/state.ts';
import type { Id } from '../../shared/common/ids.ts';
import { plainLine } from '../../shared/common/text.ts';
import { RemoteHost } from '../../shared/host/remote-host.ts';
import { roomAt } from '../../shared/protocol/codes.ts';
import { UsageError } from './usage-error.ts';

export interface JoinOptions {
  readonly processes: number;
  readonly key?: string;
}

function roleOf(state: State): string {
  const group = `group ${state.group}${state.task === DEFAULT_TASK ? '' : ` (task ${plainLine(state.task)})`}`;
  if (state.role === 'coordinator') return `coordinator of ${group}`;
  const role = state.status === 'normal' ? 'member of' : 'joining';
  return `${role} ${group} under ${state.coordinator}`;
}

/** Runs until Ctrl-C, which is a crash like any other, or until the hub turns it away. */
export function join(url: URL, { processes, key }: JoinOptions): Promise<never> {
  if (!/\/(join|room)\/[^/]+\/?$/i.test(url.pathname)) {
    throw new UsageError('The address must end in /join/CODE, as on the projector.');
  }
  if (processes > 1 && key === undefined) {
    throw new UsageError("More than one process needs the room's key: add --key KEY.");
  }
  const roles = new Map<Id, string>();
  const tell = (id: Id, role: string): void => {
    if (roles.get(id) !== role) console.log(`${id}: ${role}`);
    roles.set(id, role);
  };

  return new Promise((_, reject) => {
    let wasOnline: boolean | null = null;
    const remote = new RemoteHost(
      { ...roomAt(url), processes, key, claims: [] },
      {
        decided: ({ state }) => tell(state.id, roleOf(state)),
        changed: () => {
          const { online, refusal, host } = remote;
          if (!online && (wasOnline === null || refusal?.cause === 'final')) {
            remote.close();
            reject(
              new UsageError(plainLine(refusal?.why.en ?? `No hub answers at ${url.origin}.`)),
            );
            return;
          }
          if (wasOnline && !online) {
            console.log('The hub is out of reach. Carrying on, and trying to reconnect.');
          }
          if (wasOnline === false && online) console.log('The hub is back.');
          wasOnline = online;
          for (const id of roles.keys()) if (!host.processes.has(id)) tell(id, 'crashed');
        },
      },
    );
  });
}
