import type { Envelope, MessageOf } from './messages.ts';

export type Id = number;

/** `coordinator.counter`, such as "5.3". */
export type GroupNumber = `${number}.${number}`;

export const DEFAULT_TASK = 'main';

export interface Config {
  readonly priority: 'highest-id' | 'lowest-id';
  readonly timing: {
    readonly probeEvery: number;
    readonly suspectAfter: number;
    readonly maxDelay: number;
  };
}

export interface Identity {
  readonly id: Id;
  readonly config: Config;
  readonly task: string;
  /** The last counter this process used. It is the only state that outlives a crash. */
  readonly counter: number;
}

interface InGroup extends Identity {
  readonly group: GroupNumber;
  readonly coordinator: Id;
  /** In order of priority, so the coordinator is first and its successor second. */
  readonly roster: readonly Id[];
  /** The best invitation in hand, not yet answered. */
  readonly invitation: Invitation | null;
}

export interface Coordinator extends InGroup {
  readonly role: 'coordinator';
  /** The counter of the group of one it began with. Its later groups all grew from that one. */
  readonly since: number;
  /** The group it has just lost, whose successor may still invite it. */
  readonly orphanOf: GroupNumber | null;
  /** The best coordinator it has heard, and whether it still expects an invitation from it. */
  readonly higher: { readonly id: Id; readonly awaited: boolean } | null;
  readonly merge: Merge | null;
}

export interface Member extends InGroup {
  readonly role: 'member';
  /** `reorganization` lasts from agreeing to join until `ready` arrives. */
  readonly status: 'normal' | 'reorganization';
  readonly doubting: boolean;
  /** It has heard its coordinator call from a newer group, which it has had no `ready` for. */
  readonly behind: boolean;
}

export type State = Coordinator | Member;

export interface Invitation extends MessageOf<'invite'> {
  readonly from: Id;
}

/** A coordinator's next group, in the making. The present one works on until it is announced. */
export interface Merge {
  readonly group: GroupNumber;
  /** How many times the silent have been asked again. */
  readonly round: number;
  /** The invitations and notices that are out, kept to repeat them. */
  readonly requests: readonly Envelope<readonly Id[]>[];
  readonly awaited: readonly Id[];
  readonly joined: readonly Id[];
  readonly dropped: readonly Id[];
}

export function groupNumber(coordinator: Id, counter: number): GroupNumber {
  return `${coordinator}.${counter}`;
}

export function isGroupNumber(input: unknown): input is GroupNumber {
  return typeof input === 'string' && /^[1-9]\d{0,4}\.\d{1,15}$/.test(input);
}

export function issuerOf(group: GroupNumber): Id {
  return Number(group.slice(0, group.indexOf('.')));
}

export function counterOf(group: GroupNumber): number {
  return Number(group.slice(group.indexOf('.') + 1));
}

export function outranks(config: Config, one: Id, other: Id): boolean {
  return config.priority === 'highest-id' ? one > other : one < other;
}

export function byPriority(config: Config, ids: Iterable<Id>): Id[] {
  return [...new Set(ids)].sort((one, other) => (outranks(config, one, other) ? -1 : 1));
}

export function identityOf({ id, config, task, counter }: Identity): Identity {
  return { id, config, task, counter };
}

export function membersOf(state: State): readonly Id[] {
  return state.roster.slice(1);
}
