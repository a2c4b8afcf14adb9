import type { Message } from '../algorithms/invitation-tuned/messages.ts';
import { start } from '../algorithms/invitation-tuned/recovery.ts';
import type { Config } from '../algorithms/invitation-tuned/state.ts';
import type { Id } from '../common/ids.ts';
import type { Agenda } from '../room/agenda.ts';
import type { Order } from '../room/link.ts';
import { Process, type ProcessListener } from './process.ts';

/** Runs processes under a room's orders. Tabs, racks, terminals and the simulator all use it. */
export class Host {
  readonly processes = new Map<Id, Process>();
  /** The counters of crashed processes. */
  readonly #storage = new Map<Id, number>();

  constructor(
    private readonly agenda: Agenda,
    private readonly listener: ProcessListener,
    private readonly boot: typeof start = start,
  ) {}

  counterOf(id: Id): number {
    return this.processes.get(id)?.state.counter ?? this.#storage.get(id) ?? 0;
  }

  /** A message that came from another device must have been checked first. */
  obey(order: Order): void {
    if (order.type === 'deliver') {
      const input = {
        type: 'message',
        from: order.from,
        message: order.message as Message,
      } as const;
      for (const id of order.to) this.processes.get(id)?.handle(input, order.n);
      return;
    }
    const { id } = order;
    const process = this.processes.get(id);
    switch (order.type) {
      case 'start':
      case 'resume': {
        // The room's rules may have changed while this host was out of touch.
        const hasSameRules = JSON.stringify(process?.state.config) === JSON.stringify(order.config);
        if (order.type === 'resume' && hasSameRules) process?.reintroduce();
        else this.#start(id, order.config, order.counter);
        break;
      }
      case 'crash':
      case 'remove':
        this.#crash(id);
        break;
      case 'freeze':
        process?.freeze();
        break;
      case 'thaw':
        process?.thaw();
        break;
      case 'task':
        process?.handle({ type: 'task', task: order.task });
        break;
    }
  }

  #start(id: Id, config: Config, counter: number): void {
    this.#crash(id);
    const started = this.boot(id, config, Math.max(counter, this.counterOf(id)));
    const process = new Process(this.agenda, this.listener, started);
    this.processes.set(id, process);
    process.carryOut(started, null);
  }

  #crash(id: Id): void {
    this.#storage.set(id, this.counterOf(id));
    this.processes.get(id)?.crash();
    this.processes.delete(id);
  }
}
