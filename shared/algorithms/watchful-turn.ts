import type { Id } from '../common/ids.ts';
import type { Body, Boot, Outcome, Rules } from './contract.ts';
import type { CommonReason } from './one-coordinator.ts';
import { NOBODY, Turn } from './turn.ts';

export interface Watchful extends Rules {
  readonly id: Id;
  /** Every id, its own too, in ring order. */
  readonly ids: readonly Id[];
  readonly coordinator: Id | null;
}

type Heartbeat = { readonly kind: 'heartbeat' };
type WatchTimer = 'heartbeat' | 'suspect';
type Trigger = 'starts' | 'initiates' | 'coordinator-silent';

/** The books do not say how bully and ring notice a crash. Here they all use these heartbeats. */
export abstract class WatchfulTurn<
  State extends Watchful,
  Message extends Body,
  Reason extends string,
  Timer extends string,
> extends Turn<State, Message | Heartbeat, Reason | Trigger | CommonReason, Timer | WatchTimer> {
  protected abstract get isElecting(): boolean;
  protected abstract elect(reason: Trigger, about?: readonly Id[]): Outcome;
  protected abstract onElectionMessage(from: Id, message: Message): Outcome;
  protected abstract onElectionTimer(name: Timer, peer: Id): Outcome;

  // > upon start:
  // > + if manual: return
  // > holdElection()
  start({ settled, elections }: Boot): Outcome {
    if (settled) this.follow(settled.coordinator);
    else if (elections === 'automatic') return this.elect('starts');
    return this.because(settled ? 'starts-settled' : 'starts-idle');
  }

  protected onMessage(from: Id, message: Message | Heartbeat): Outcome {
    return message.kind === 'heartbeat'
      ? this.onHeartbeat(from)
      : this.onElectionMessage(from, message as Message);
  }

  protected onTimer(name: Timer | WatchTimer, peer: Id): Outcome {
    if (name === 'heartbeat') return this.beat();
    // > upon timer suspect:
    // > holdElection()
    if (name === 'suspect') return this.elect('coordinator-silent', [this.me.coordinator as Id]);
    return this.onElectionTimer(name, peer);
  }

  /** During an election a coordinator goes on leading. Any other process has no coordinator until it ends. */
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
  private beat(): Outcome {
    this.send('everyone', { kind: 'heartbeat' });
    this.setTimer('heartbeat', this.me.timing.probeEvery);
    return this.because('beats');
  }

  // > + upon heartbeat from p:
  // > + if p = coordinator: start timer suspect
  private onHeartbeat(from: Id): Outcome {
    // Another coordinator's heartbeat means nothing: the books have no rule for meeting a rival.
    if (from !== this.me.coordinator) return this.because('ignores');
    this.setTimer('suspect', this.me.timing.suspectAfter);
    return this.because('hears-coordinator');
  }

  // > + upon initiate:
  // > + if not electing: holdElection()
  protected onInitiate(): Outcome {
    return this.isElecting ? this.because('already-electing', NOBODY) : this.elect('initiates');
  }
}
