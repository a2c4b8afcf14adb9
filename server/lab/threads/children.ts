// Owns the running programs. Whoever asks is blocked meanwhile, so this needs a thread of its own.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type MessagePort, workerData } from 'node:worker_threads';
import { Child } from '../running/child.ts';
import { DirectChild } from '../running/direct.ts';
import { HAS_GROUPS, type Launch, Launched, type ProgramLauncher } from '../running/launch.ts';

export interface ChildrenSetup {
  readonly port: MessagePort;
  /** Set to 1 once the reply is in the port. */
  readonly replied: Int32Array;
  /** The direct copy whose answer is awaited, or 0, and a count of such questions. */
  readonly awaited: Int32Array;
}

export type Request = { readonly copy: number } & (
  | { readonly type: 'start'; readonly launch: Launch; readonly spares: number }
  | { readonly type: 'start-direct'; readonly launch: Launch }
  | { readonly type: 'ask'; readonly line: string }
  | { readonly type: 'kill' | 'kill-all' }
);

const WATCH_MS = 250;

const { port, replied, awaited } = workerData as ChildrenSetup;
const REAPER = fileURLToPath(new URL(/* @vite-ignore */ './reaper.js', import.meta.url));
/** It does what reaper.ts does, in 40 MB less. */
const SHELL_REAPER =
  'while read line; do last=$line; done; for pid in $last; do kill -s KILL -- -$pid; done';
// The reaper is told the running programs at each change, and ends them when we are gone.
// A signal handler could not: a simulation never lets one run, and SIGKILL has none.
const reaper = spawn(
  HAS_GROUPS ? '/bin/sh' : process.execPath,
  HAS_GROUPS ? ['-c', SHELL_REAPER] : [REAPER],
  {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  },
);
const running = new Set<Launched>();
const spares: Child[] = [];
const copies = new Map<number, Child | DirectChild>();

function tellReaper(): void {
  reaper.stdin.write(`${[...running].map((each) => each.process.pid).join(' ')}\n`);
}

const launcher: ProgramLauncher = (launch, stdio) => {
  const launched = new Launched(launch, stdio);
  running.add(launched);
  tellReaper();
  launched.exited.then(() => {
    running.delete(launched);
    tellReaper();
  });
  return launched;
};

function reply(value: unknown): void {
  port.postMessage(value);
  Atomics.store(replied, 0, 1);
  Atomics.notify(replied, 0);
}

async function killAll(): Promise<void> {
  for (const child of [...copies.values(), ...spares.splice(0)]) child.kill();
  copies.clear();
  await Promise.all([...running].map(({ exited }) => exited));
  reply(null);
}

port.on('message', (request: Request) => {
  const child = copies.get(request.copy);
  switch (request.type) {
    case 'start':
      while (spares.length <= request.spares) spares.push(new Child(request.launch, launcher));
      copies.set(request.copy, spares.shift() as Child);
      break;
    case 'start-direct': {
      const direct = new DirectChild(request.launch, launcher);
      copies.set(request.copy, direct);
      reply(direct.ends);
      break;
    }
    case 'ask':
      (child as Child).ask(request.line, reply);
      break;
    case 'kill':
      child?.kill();
      copies.delete(request.copy);
      break;
    case 'kill-all':
      killAll();
  }
});

let watched = { question: 0, ms: 0 };
setInterval(() => {
  const [child, question] = [copies.get(Atomics.load(awaited, 0)), Atomics.load(awaited, 1)];
  watched = { question, ms: question === watched.question ? watched.ms + WATCH_MS : 0 };
  if (child instanceof DirectChild && watched.ms >= 1000 * child.timeout) child.interrupt('silent');
}, WATCH_MS);
