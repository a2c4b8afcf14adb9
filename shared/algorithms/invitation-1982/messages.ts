import * as v from 'valibot';
import type { Id } from '../../common/ids.ts';
import { issuerOf } from '../group-numbers.ts';
import { group } from '../invitation/group-turn.ts';

/** The paper's processes call each other's procedures. Here a call's return is a message too. */
const Message = v.variant('kind', [
  v.object({ kind: v.literal('answer'), to: v.literal('are-you-coordinator'), yes: v.boolean() }),
  v.object({ kind: v.literal('are-you-coordinator') }),
  v.object({
    kind: v.literal('answer'),
    to: v.picklist(['are-you-there', 'accept', 'ready']),
    yes: v.boolean(),
    group,
  }),
  v.object({ kind: v.picklist(['are-you-there', 'invite', 'accept', 'ready']), group }),
]);

export type Message = v.InferOutput<typeof Message>;
export type CallReturn = Extract<Message, { kind: 'answer' }>;

/** An invitation may be forwarded, but only a group's coordinator says that it is ready. */
export function isWellFormed(message: unknown, from: Id): boolean {
  return v.is(Message, message) && (message.kind !== 'ready' || issuerOf(message.group) === from);
}
