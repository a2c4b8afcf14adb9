import type { Id } from '../../common/ids.ts';
import type { Envelope, GroupNumber, Rules, View } from '../contract.ts';
import type { Message, MessageOf } from './messages.ts';

export interface Identity {
  readonly id: Id;
  readonly config: Rules;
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
  /** The best coordinator it has heard, while it expects an invitation from it. */
  readonly awaited: Id | null;
  /** Those that it has awaited in vain. They may be dead or deaf, so it waits for them no more. */
  readonly inVain: readonly Id[];
  /** Under exam conditions, the coordinators that it would invite if told to. */
  readonly found: readonly { readonly id: Id; readonly group: GroupNumber }[];
  /** The members of its present group that it has had to ask after. */
  readonly doubted: readonly Id[];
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

export type Invitation = MessageOf<'invite'> & { readonly from: Id };

/** A coordinator's next group, in the making. The present one works on until it is announced. */
export interface Merge {
  readonly group: GroupNumber;
  /** How many times the silent have been asked again. */
  readonly round: number;
  /** The invitations and notices that are out, kept to repeat them. */
  readonly requests: readonly Envelope<Message, readonly Id[]>[];
  readonly awaited: readonly Id[];
  readonly joined: readonly Id[];
  readonly dropped: readonly Id[];
}

export function identityOf({ id, config, task, counter }: Identity): Identity {
  return { id, config, task, counter };
}

export function membersOf(state: State): readonly Id[] {
  return state.roster.slice(1);
}

export function view(state: State): View {
  const { coordinator, group, task, counter } = state;
  const isMember = state.role === 'member';
  const status = isMember ? state.status : state.merge ? 'election' : 'normal';
  const roster = status === 'reorganization' ? undefined : state.roster;
  return {
    belief: { coordinator, status, group, task, roster, doubting: isMember && state.doubting },
    variables: {
      counter,
      awaited: isMember ? null : state.awaited,
      merge: (!isMember && state.merge?.group) || null,
      invitation: state.invitation?.group ?? null,
    },
  };
}
