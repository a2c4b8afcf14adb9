import type { Id } from '../common/ids.ts';
import type { Boot, Input, Outcome, Rules } from './contract.ts';
import type { CommonReason } from './one-coordinator.ts';
import { NOBODY, Turn } from './turn.ts';

export interface Watchful extends Rules {
  readonly id: Id;
  /** Every id, its own too, in ring order. */
  readonly ids: readonly Id[];
  readonly coordinator: Id | null;
}

export type Heartbeat = { readonly kind: 'heartbeat' };
export type WatchTimer = 'heartbeat' | 'suspect';
type Trigger = 'starts' | 'initiates' | 'coordinator-silent';
export type TurnResult<State, Message, Reason> = Outcome<
  State,
  Message | Heartbeat,
  Reason | Trigger | CommonReason
>;

/** The books do not say how bully and ring notice a crash. Ours do it by heartbeats, in one way. */
export abstract class WatchfulTurn<
  State extends Watchful,
  Message extends { readonly kind: string },
  Reason,
  Timer extends string,
> extends Turn<State, Message | Heartbeat, Reason | Trigger | CommonReason, Timer | WatchTimer> {
  protected abstract get isElecting(): boolean;
  protected abstract elect(
    reason: Trigger,
    about?: readonly Id[],
  ): TurnResult<State, Message, Reason>;
  protected abstract onMessage(from: Id, message: Message): TurnResult<State, Message, Reason>;
  protected abstract onTimer(name: Timer, peer: Id): TurnResult<State, Message, Reason>;

  // > upon start:
  // > + if manual: return
  // > holdElection()
  start({ settled, elections }: Boot): TurnResult<State, Message, Reason> {
    if (settled) this.follow(settled.coordinator);
    else if (elections === 'automatic') return this.elect('starts');
    return this.because(settled ? 'starts-settled' : 'starts-idle');
  }

  on(input: Input<Message | Heartbeat, Timer | WatchTimer>): TurnResult<State, Message, Reason> {
    if (input.type === 'task') return this.because('ignores');
    if (input.type === 'initiate') return this.onInitiate();
    if (input.type === 'message') {
      const { from, message } = input;
      return message.kind === 'heartbeat'
        ? this.onHeartbeat(from)
        : this.onMessage(from, message as Message);
    }
    if (input.name === 'heartbeat') return this.beat();
    // > upon timer suspect:
    // > holdElection()
    if (input.name === 'suspect')
      return this.elect('coordinator-silent', [this.me.coordinator as Id]);
    return this.onTimer(input.name as Timer, input.peer as Id);
  }

  /** A sitting coordinator carries on during an election. Anyone else has none until it ends. */
  // > + procedure forgetCoordinator():
  // > + if coordinator ≠ me: coordinator ← none
  // > + stop timer suspect
  protected forgetCoordinator(): void {
    if (this.me.coordinator !== this.me.id) Object.assign(this.me, { coordinator: null });
    this.cancelTimer('suspect');
  }

  // > procedure follow(p):
  protected follow(coordinator: Id): void {
    const { me } = this;
    // > + old ← coordinator
    // > coordinator ← p
    const hasLed = me.coordinator === me.id;
    Object.assign(me, { coordinator });
    // > + if manual: return
    if (me.elections === 'manual') return;
    // > + if p ≠ me: stop timer heartbeat; start timer suspect
    // > + else if old ≠ me: stop timer suspect; start timer heartbeat
    if (coordinator !== me.id) {
      this.cancelTimer('heartbeat');
      this.setTimer('suspect', me.timing.suspectAfter);
    } else if (!hasLed) {
      this.cancelTimer('suspect');
      this.setTimer('heartbeat', me.timing.probeEvery);
    }
  }

  // > + upon timer heartbeat:
  // > + send heartbeat to everyone
  // > + start timer heartbeat
  private beat(): TurnResult<State, Message, Reason> {
    this.send('everyone', { kind: 'heartbeat' });
    this.setTimer('heartbeat', this.me.timing.probeEvery);
    return this.because('beats');
  }

  // > + upon heartbeat from p:
  // > + if p = coordinator: start timer suspect
  private onHeartbeat(from: Id): TurnResult<State, Message, Reason> {
    // Another coordinator's heartbeat means nothing: the books have no rule for meeting a rival.
    if (from !== this.me.coordinator) return this.because('ignores');
    this.setTimer('suspect', this.me.timing.suspectAfter);
    return this.because('hears-coordinator');
  }

  // > + upon initiate:
  // > + if not electing: holdElection()
  private onInitiate(): TurnResult<State, Message, Reason> {
    return this.isElecting ? this.because('already-electing', NOBODY) : this.elect('initiates');
  }
}
