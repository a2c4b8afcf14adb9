import { type Belief, DEFAULT_TASK } from '../../shared/algorithms/contract.ts';
import { type Guide, statusOf } from '../../shared/algorithms/guide.ts';
import { guideOf } from '../../shared/algorithms/guides.ts';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import type { Id } from '../../shared/common/ids.ts';
import { type Language, Problem, plainLine } from '../../shared/common/text.ts';
import { ProtocolError } from '../../shared/course/lab/protocol-error.ts';
import { RemoteHost } from '../../shared/running/host/remote-host.ts';
import { roomAt } from '../../shared/running/protocol/codes.ts';
import { Programs } from '../lab/running/programs.ts';
import { UsageError } from '../usage-error.ts';
import { prepareForManyProcesses } from './many-processes.ts';

interface JoinOptions {
  readonly processes: number;
  readonly key?: string;
  readonly run?: string;
  /** The language in which a program's faults are told. */
  readonly lang: Language;
}

function roleOf(id: Id, { coordinator, status, group, term, task }: Belief, guide: Guide): string {
  const { name, activity, isProvisional } = statusOf(guide, status);
  if (coordinator === null)
    return `${plainLine((activity ?? name).en)}, with no ${guide.roles.leader.en}`;
  const ownTask = task && task !== DEFAULT_TASK ? ` (task ${plainLine(task)})` : '';
  const unit = group
    ? `group ${group}${ownTask}`
    : term === undefined
      ? 'the room'
      : `term ${term}`;
  if (coordinator === id) return `${guide.roles.leader.en} of ${unit}`;
  return `${isProvisional ? 'joining' : `${guide.roles.follower.en} of`} ${unit} under ${coordinator}`;
}

/** Runs processes until Ctrl-C, which the room sees as a crash, or until the hub refuses them for good. */
export function join(url: URL, { processes, key, run, lang }: JoinOptions): Promise<never> {
  prepareForManyProcesses();
  if (!/\/(join|room)\/[^/]+\/?$/i.test(url.pathname)) {
    throw new UsageError('The address must end in /join/CODE, as on the projector.');
  }
  if (processes > 1 && key === undefined) {
    throw new UsageError("More than one process needs the room's key: add --key KEY.");
  }
  // No copy of the program is started ahead, so a process that restarts runs the code as last saved.
  const program = run === undefined ? null : new Programs().rulesOf(run, 0);
  const roles = new Map<Id, string>();
  const tell = (id: Id, role: string): void => {
    if (roles.get(id) !== role) console.log(`${id}: ${role}`);
    roles.set(id, role);
  };

  return new Promise((_, reject) => {
    let wasOnline: boolean | null = null;
    const remote = new RemoteHost(
      { ...roomAt(url), processes, key, isProgram: program !== null, claims: [] },
      {
        decided: ({ id, view, order }) =>
          tell(id, roleOf(id, view.belief, guideOf(order.algorithm))),
        failed: (id, error) => {
          if (!(error instanceof ProtocolError)) {
            tell(id, `crashed on an error: ${plainLine(String(error))}`);
          } else if (error.kind === 'cannot-start') {
            remote.close();
            reject(new Problem(error.text));
          } else {
            console.error(error.text[lang]);
            tell(id, 'crashed');
          }
        },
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
            const why = refusal
              ? `The hub dropped this terminal: ${plainLine(refusal.why.en)}`
              : 'The hub is out of reach.';
            console.log(`${why} Carrying on, and trying to reconnect.`);
          }
          if (wasOnline === false && online) console.log('The hub is back.');
          wasOnline = online;
          const seated = new Set(remote.ids);
          for (const id of new Set([...roles.keys(), ...seated])) {
            if (!seated.has(id)) tell(id, 'removed from the room');
            else if (remote.waiting.has(id)) tell(id, 'waiting to be admitted');
            else if (roles.has(id) && !host.processes.has(id)) tell(id, 'crashed');
          }
        },
      },
      async (algorithm) => (program ?? rulesOf)(algorithm),
    );
  });
}
