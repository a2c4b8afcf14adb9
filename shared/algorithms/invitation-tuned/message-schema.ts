import * as v from 'valibot';
import type { Id } from '../../common/ids.ts';
import { WireIds } from '../../common/wire.ts';
import type { Message } from './messages.ts';
import { type GroupNumber, isGroupNumber, issuerOf } from './state.ts';

const group = v.custom<GroupNumber>(isGroupNumber);
const task = v.string();

const MessageSchema: v.GenericSchema<Message> = v.variant('kind', [
  v.object({ kind: v.picklist(['i-am-here', 'confirm', 'decline', 'not-in-group']), group }),
  v.object({ kind: v.picklist(['are-you-coordinator', 'i-am-coordinator']), group, task }),
  v.object({ kind: v.literal('are-you-there'), group, needsReady: v.boolean() }),
  v.object({ kind: v.literal('invite'), group, leaving: group, task }),
  v.object({ kind: v.literal('accept'), group, leaving: group, members: WireIds }),
  v.object({ kind: v.literal('notify'), group, leaving: group }),
  v.object({ kind: v.literal('ready'), group, task, roster: WireIds }),
]);

const ABOUT_OWN_GROUP = ['are-you-coordinator', 'i-am-coordinator', 'invite', 'ready'];

/** The hub relays bodies unread, so each receiver checks what it gets. */
export function isWellFormed(message: unknown, from: Id): boolean {
  if (!v.is(MessageSchema, message)) return false;
  return !ABOUT_OWN_GROUP.includes(message.kind) || issuerOf(message.group) === from;
}
