// Processes, timers and socket live here, because a hidden page's own timers run up to a minute late.
import { beliefOf } from '../../shared/algorithms/invitation-tuned/belief.ts';
import type { Input, Outcome } from '../../shared/algorithms/invitation-tuned/outcome.ts';
import { isRoutine } from '../../shared/history/events.ts';
import type { Process } from '../../shared/host/process.ts';
import { RemoteHost, type RemoteHostOptions } from '../../shared/host/remote-host.ts';
import type { LoggedMessage, ProcessStatus, TabStatus, WorkerCommand } from './status.ts';

const LOG_LENGTH = 4;
const RACK_REFRESH_MS = 250;

function countdownOf({ state, timersLeft }: Process): ProcessStatus['countdown'] {
  const { probeEvery, suspectAfter } = state.config.timing;
  return state.role === 'member'
    ? { name: 'suspect', left: timersLeft.suspect ?? 0, total: suspectAfter }
    : { name: 'search', left: timersLeft.search ?? 0, total: probeEvery };
}

function messagesIn(input: Input | null, { send = [] }: Outcome): LoggedMessage[] {
  const messages = send.flatMap(({ to, message: { kind } }): LoggedMessage[] =>
    to === 'everyone' || to.length === 0 ? [] : [{ kind, direction: 'sent', peers: to }],
  );
  if (input?.type === 'message') {
    messages.push({ kind: input.message.kind, direction: 'received', peers: [input.from] });
  }
  return messages.filter(({ kind }) => !isRoutine(kind));
}

function run(options: RemoteHostOptions): RemoteHost {
  const isRack = options.processes > 1;
  let log: LoggedMessage[] = [];
  let isDue = false;

  const status = (): TabStatus => {
    const { online, refusal, pace, tickets, host } = remote;
    const processes = tickets.map(({ id }): ProcessStatus => {
      const process = host.processes.get(id);
      if (!process) return { id, belief: null, frozen: false, countdown: null };
      return {
        id,
        belief: beliefOf(process.state),
        frozen: process.frozen,
        countdown: countdownOf(process),
      };
    });
    if (host.processes.size === 0) log = [];
    return { online, refusal, pace, tickets, processes, log };
  };
  const changed = (): void => {
    if (isDue) return;
    isDue = true;
    setTimeout(
      () => {
        isDue = false;
        postMessage(status());
      },
      isRack ? RACK_REFRESH_MS : 0,
    );
  };
  const remote = new RemoteHost(options, {
    changed,
    decided: (_process, input, outcome) => {
      if (!isRack) log = [...messagesIn(input, outcome), ...log].slice(0, LOG_LENGTH);
      changed();
    },
  });
  return remote;
}

let running: RemoteHost | undefined;

addEventListener('message', ({ data }: MessageEvent<WorkerCommand>) => {
  if ('start' in data) running = run(data.start);
  else running?.power(data.power);
});
