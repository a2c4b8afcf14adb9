// What a room and the hosts of its processes say to each other.
import type {
  Belief,
  Body,
  Boot,
  Envelope,
  Input,
  Rules,
  Variables,
} from '../../algorithms/contract.ts';
import type { Id } from '../../common/ids.ts';

/** Stable storage. Device and hub each keep a copy, and the one with more writes is the newer. */
export interface Stored {
  readonly writes: number;
  readonly json: string;
}

/** One seat's stable storage, for each algorithm apart. */
export type Storage = Readonly<Record<string, Stored>>;

export function newestStorage(one: Storage = {}, other: Storage = {}): Storage {
  const newer = Object.entries(other).filter(
    ([name, { writes }]) => writes > (one[name]?.writes ?? 0),
  );
  return { ...one, ...Object.fromEntries(newer) };
}

/** What onlookers are told of the device on a seat. */
export interface Holder {
  readonly isCounted?: true | undefined;
  readonly isProgram?: true | undefined;
}

/** A device's request for one seat. */
export interface Arrival {
  readonly id: Id;
  readonly storage?: Storage | undefined;
  /** Set by a device that is back from a lost connection: how it left the process. */
  readonly was?: 'running' | 'frozen' | 'crashed' | undefined;
  /** The room's generation when that process started. */
  readonly generation?: number | undefined;
  /** The room's time when the device last heard from it. */
  readonly heardUntil?: number | undefined;
}

export type Delivery = Readonly<{
  type: 'deliver';
  n: number;
  from: Id;
  to: readonly Id[];
  message: Body;
  /** Only the room knows this. It is not sent to a device. */
  isCopy?: true | undefined;
}>;

export type Start = Readonly<{
  type: 'start';
  id: Id;
  algorithm: string;
  rules: Rules;
  /** Packed, in ring order. */
  ids: string;
  seed: number;
  storage: Storage;
  settled: Boot['settled'];
  generation: number;
  /** Numbers this start, so that the room can tell the new life's reports from the last one's. */
  life: number;
}>;

/** An order concerns only the receiving host's own processes. None speaks of another's fate. */
export type Order =
  | Delivery
  | Start
  | Readonly<
      | { type: 'crash' | 'freeze' | 'thaw' | 'remove' | 'initiate' | 'resume' | 'wait'; id: Id }
      | { type: 'task'; id: Id; task: string }
    >;

/** How the room reaches one host. */
export type Port = (order: Order) => void;

/** The time left on each timer that is not about a peer. */
export type TimersLeft = Readonly<Record<string, number>>;

/** The flight that set a decision off, or 0 for an order, and how many timers ran out since. */
export type Cause = readonly [flight: number, timeouts: number];

/** An input as onlookers are told of it. A message goes by the number of its flight. */
export type Prompt = number | Exclude<Input, { type: 'message' }>;

/** What a process tells onlookers of one decision. What has not changed is left out. */
export interface Disclosure {
  /** What it was handling, unless that was its start or the flight `after`. Of several, the first. */
  readonly input?: Prompt | undefined;
  /** Its variables just before that, if onlookers were last told of others. */
  readonly held?: Variables<string> | undefined;
  readonly about?: readonly Id[] | undefined;
  readonly say?: string | undefined;
  readonly state?: Belief<string> | undefined;
  readonly variables?: Variables<string> | undefined;
  readonly timers?: TimersLeft | undefined;
  /** Set on the first decision of a life, to the number of its start. */
  readonly life?: number | undefined;
  /** Only under exam conditions, where time is told in chains of causes. */
  readonly cause?: Cause | undefined;
}

/** What a report of a decision has in common with the event that the room makes of it. */
export interface Decided extends Disclosure {
  readonly id: Id;
  /** The last flight that the process had handled, or 0. It makes causality exact despite lag. */
  readonly after: number;
  readonly reason: string;
}

/** One decision of one process. */
export interface Report extends Decided {
  readonly at: number;
  readonly send: readonly Envelope[];
  readonly stored?: Stored | undefined;
  /** Its code threw an error, which is the end of this life. */
  readonly failed?: true | undefined;
}

/** The host's own reason, when it repeats where a process stands after a lost connection. */
export const RESUMES = 'resumes';
