// Owns the running programs. The simulation blocks while it awaits an answer, so this has its own thread.
import { type MessagePort, workerData } from 'node:worker_threads';
import { Child } from '../running/child.ts';
import { DirectChild } from '../running/direct.ts';
import { allExited, type Launch } from '../running/launch.ts';

export interface ChildrenSetup {
  readonly port: MessagePort;
  /** Set to 1 once the reply is in the port. */
  readonly replied: Int32Array;
  /** Two numbers: the direct copy that is being asked, or 0, and how many such questions there have been. */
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
const spares: Child[] = [];
const copies = new Map<number, Child | DirectChild>();

function reply(value: unknown): void {
  port.postMessage(value);
  Atomics.store(replied, 0, 1);
  Atomics.notify(replied, 0);
}

async function killAll(): Promise<void> {
  for (const child of [...copies.values(), ...spares.splice(0)]) child.kill();
  copies.clear();
  await allExited();
  reply(null);
}

port.on('message', (request: Request) => {
  const child = copies.get(request.copy);
  switch (request.type) {
    case 'start':
      while (spares.length <= request.spares) spares.push(new Child(request.launch));
      copies.set(request.copy, spares.shift() as Child);
      break;
    case 'start-direct': {
      const direct = new DirectChild(request.launch);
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

// The asking thread cannot time a direct copy while it is blocked on its pipe, so this one does.
let watched = { question: 0, ms: 0 };
setInterval(() => {
  const [child, question] = [copies.get(Atomics.load(awaited, 0)), Atomics.load(awaited, 1)];
  watched = { question, ms: question === watched.question ? watched.ms + WATCH_MS : 0 };
  if (child instanceof DirectChild && watched.ms >= 1000 * child.timeout) child.interrupt('silent');
}, WATCH_MS);
