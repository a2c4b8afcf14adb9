// What a room and the hosts of its processes say to each other.
import type { Id } from './ids.ts';
import type { Settings } from './settings.ts';
import type { Text } from './text.ts';

export type Body = { readonly kind: string };

export type Delivery = Readonly<{
  type: 'deliver';
  n: number;
  from: Id;
  to: readonly Id[];
  message: Body;
}>;

/** An order concerns only the receiving host's own processes. None speaks of another's fate. */
export type Order =
  | Delivery
  | Readonly<
      | { type: 'start' | 'resume'; id: Id; counter: number; config: Omit<Settings, 'network'> }
      | { type: 'crash' | 'freeze' | 'thaw' | 'remove'; id: Id }
      | { type: 'task'; id: Id; task: string }
    >;

/** How the room reaches one host. */
export type Port = (order: Order) => void;

/** One decision of one process. */
export interface Report {
  readonly id: Id;
  readonly at: number;
  readonly after: number;
  readonly reason: string;
  readonly notable: boolean;
  readonly about?: readonly Id[] | undefined;
  readonly counter?: number | undefined;
  readonly state?: object | undefined;
  readonly timers?: object | undefined;
  readonly send: readonly { readonly to: readonly Id[] | 'everyone'; readonly message: Body }[];
}

/** A seat's id with the hub's proof that this device was given it. */
export interface Ticket {
  readonly id: Id;
  readonly token: string;
  readonly counter: number;
}

export interface Claim extends Ticket {
  /**
   * `copy`: the ticket may have come with a duplicated tab. `reload`: the page is new.
   * `running`, `crashed`: the same process as before, back from a lost connection.
   */
  readonly as: 'copy' | 'reload' | 'running' | 'crashed';
}

export interface HostHello {
  readonly role: 'host';
  readonly processes: number;
  readonly key?: string | undefined;
  readonly claims: readonly Claim[];
}

export interface WatcherHello {
  readonly role: 'watcher';
  /** The last chunk of the feed that this watcher has. */
  readonly after?: string | undefined;
}

export interface Frame {
  readonly now: number;
  readonly pace: number;
  readonly orders: readonly Order[];
}

export interface Chunk {
  readonly id: string;
  readonly now: number;
  /** A JSON list, written once for all watchers. */
  readonly events: string;
}

export interface Refusal {
  readonly why: Text;
  /** `no-room` and `later` are worth retrying. */
  readonly cause: 'no-room' | 'later' | 'replaced' | 'final';
}

export interface HubEvents {
  welcome(tickets: Ticket[], now: number): void;
  frame(frame: Frame): void;
  echo(reply: () => void): void;
  chunk(chunk: Chunk): void;
  refused(refusal: Refusal): void;
}

export interface DeviceEvents {
  reports(reports: Report[]): void;
  /** The Crash and Recover buttons of a process tab. */
  power(on: boolean): void;
}
