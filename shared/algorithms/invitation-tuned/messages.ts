import type { GroupNumber, Id } from './state.ts';

export const MERGE_KINDS = ['invite', 'accept', 'notify', 'confirm', 'ready'] as const;

/** What a healthy room sends all day: the search and its answers. */
export const ROUTINE_KINDS = ['are-you-coordinator', 'i-am-coordinator', 'i-am-here'] as const;

export const KINDS = [
  ...MERGE_KINDS,
  'decline',
  'are-you-there',
  'not-in-group',
  ...ROUTINE_KINDS,
] as const;

export type Kind = (typeof KINDS)[number];

/**
 * Every message names the group it is about, so a late one is recognised. `leaving` is the group
 * that the sender takes the receiver to be in, or in an `accept`, the one that the sender leaves.
 */
export type Message = { readonly group: GroupNumber } & (
  | { readonly kind: 'are-you-coordinator'; readonly task: string }
  | { readonly kind: 'i-am-coordinator'; readonly task: string }
  | { readonly kind: 'invite'; readonly leaving: GroupNumber; readonly task: string }
  | { readonly kind: 'accept'; readonly leaving: GroupNumber; readonly members: readonly Id[] }
  | { readonly kind: 'decline' }
  | { readonly kind: 'notify'; readonly leaving: GroupNumber }
  | { readonly kind: 'confirm' }
  | { readonly kind: 'ready'; readonly task: string; readonly roster: readonly Id[] }
  | { readonly kind: 'are-you-there'; readonly needsReady: boolean }
  | { readonly kind: 'i-am-here' }
  | { readonly kind: 'not-in-group' }
);

export type MessageOf<K extends Kind> = Extract<Message, { kind: K }>;

export interface Envelope<To = readonly Id[] | 'everyone'> {
  readonly to: To;
  readonly message: Message;
}
