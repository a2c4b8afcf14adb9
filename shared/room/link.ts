// What a room and the hosts of its processes say to each other.
import type { Id } from '../common/ids.ts';
import type { Settings } from './settings.ts';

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
  readonly notable?: true | undefined;
  readonly about?: readonly Id[] | undefined;
  readonly counter?: number | undefined;
  readonly state?: object | undefined;
  readonly timers?: object | undefined;
  readonly send: readonly { readonly to: readonly Id[] | 'everyone'; readonly message: Body }[];
}
