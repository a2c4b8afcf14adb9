// What a process tab and its Worker say to each other.
import type { Belief } from '../../shared/algorithms/invitation-tuned/belief.ts';
import type { Kind } from '../../shared/algorithms/invitation-tuned/messages.ts';
import type { TimerName } from '../../shared/algorithms/invitation-tuned/outcome.ts';
import type { Id } from '../../shared/common/ids.ts';
import type { RemoteHostOptions } from '../../shared/host/remote-host.ts';
import type { Refusal, Ticket } from '../../shared/protocol/socket-events.ts';

export type WorkerCommand = { readonly start: RemoteHostOptions } | { readonly power: boolean };

export interface ProcessStatus {
  readonly id: Id;
  /** Null while it is crashed. */
  readonly belief: Belief | null;
  readonly frozen: boolean;
  readonly countdown: {
    readonly name: TimerName;
    readonly left: number;
    readonly total: number;
  } | null;
}

export interface LoggedMessage {
  readonly kind: Kind;
  readonly direction: 'sent' | 'received';
  readonly peers: readonly Id[];
}

export interface TabStatus {
  readonly online: boolean;
  readonly refusal: Refusal | null;
  readonly pace: number;
  readonly tickets: readonly Ticket[];
  readonly processes: readonly ProcessStatus[];
  /** Newest first, without routine traffic. */
  readonly log: readonly LoggedMessage[];
}
