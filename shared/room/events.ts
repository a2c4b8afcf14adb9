// Everything that happens in a room is one of these events, live, simulated or recorded.
import type { Id } from '../common/ids.ts';
import type { Settings } from './settings.ts';
import type { Step } from './steps.ts';

/** What processes say about themselves. The room passes it on unread; readers narrow it. */
export interface Opaque {
  readonly reason: string;
  readonly kind: string;
  readonly state: object;
  readonly timers: object;
}

export interface Seat<P extends Opaque = Opaque> {
  readonly id: Id;
  /** A tab, rack or terminal holds this seat. */
  connected: boolean;
  /** It is connected and has not been crashed by a step. */
  alive: boolean;
  frozen: boolean;
  /** When `alive` last changed. */
  changedAt: number;
  side: number;
  /** The senders whose link to this seat is cut. */
  deafTo: readonly Id[];
  /** The hub's copy of the process's stable storage. */
  counter: number;
  state: P['state'] | null;
  /** The time that each timer had left at `timersAt`. */
  timers: P['timers'] | null;
  timersAt: number;
}

export interface Conditions {
  /** Tells this room from another that had the same code. */
  readonly identity: string;
  settings: Settings;
  paused: boolean;
  speed: number;
  /** The highest speed that the slowest device can follow. */
  topSpeed: number;
  /** The room will pause at the next message of this kind, or at the next `notable` decision. */
  until: string | null;
  locked: boolean;
  removed: readonly Id[];
  nextId: Id;
  nextFlight: number;
}

export interface Snapshot<P extends Opaque = Opaque> extends Conditions {
  readonly seats: readonly Seat<P>[];
}

export const LOSSES = ['chance', 'wall', 'cut', 'dead', 'overflow'] as const;
export type Loss = (typeof LOSSES)[number];

/** One message on its way to all the receivers that share its fate. */
export interface Flight<P extends Opaque = Opaque> {
  readonly n: number;
  readonly kind: P['kind'];
  readonly to: readonly Id[];
  readonly due: number;
  readonly lost?: Loss | undefined;
}

export interface Act<P extends Opaque = Opaque> {
  readonly type: 'acted';
  readonly t: number;
  readonly id: Id;
  /** The last flight that the process had handled, or 0. It makes causality exact despite lag. */
  readonly after: number;
  readonly reason: P['reason'];
  readonly about?: readonly Id[] | undefined;
  readonly counter?: number | undefined;
  readonly state?: P['state'] | undefined;
  readonly timers?: P['timers'] | undefined;
  readonly sent: readonly Flight<P>[];
}

export type RoomEvent<P extends Opaque = Opaque> =
  | Act<P>
  | ({ readonly t: number } & Readonly<
      | { type: 'snapshot'; room: Snapshot<P> }
      | { type: 'step'; step: Step }
      | { type: 'joined'; id: Id; alive: boolean; resumed: boolean }
      | { type: 'left'; id: Id; cause: 'closed' | 'silent' }
      | { type: 'forgot'; id: Id }
      | { type: 'lost'; n: number; to: readonly Id[]; cause: Loss }
      | { type: 'held' }
      | { type: 'lag'; topSpeed: number }
    >);
