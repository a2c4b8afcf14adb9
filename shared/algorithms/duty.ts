// What the lab asks of each turn of a student's program, beyond the result that it comes to.
import type { Id } from '../common/ids.ts';
import type { Text } from '../common/text.ts';
import type { Belief, Body, Boot, Input } from './contract.ts';

/** A program's message may have any fields, of any type. */
export type ProgramMessage = Body & Readonly<Record<string, unknown>>;

/** What a process did in one turn. */
export interface Deed {
  readonly boot: Boot;
  /** Null at the start of a life. So is `before`. */
  readonly input: Input<ProgramMessage> | null;
  readonly before: Belief | null;
  readonly belief: Belief;
  readonly sent: readonly { readonly to: readonly Id[]; readonly message: ProgramMessage }[];
  /** What each running process believes. */
  readonly running: ReadonlyMap<Id, Belief>;
}

/** Follows one process through all of its lives. It gives what is wrong, or null. */
export type Judge = (deed: Deed) => Text | null;

export interface Duty {
  readonly name: string;
  /** The assignment prints it, and a failure quotes it. */
  readonly promise: Text;
  /** It reads the book's messages, so it is judged only among the built-in processes. */
  readonly readsMessages: boolean;
  newJudge(): Judge;
}

/** A sign that a numbered rule was broken. It fails no test, but helps to explain a test that has failed. */
export interface Clue {
  /** The rule's key. */
  readonly rule: string;
  readonly find: Judge;
}

/** The message that the turn handled, if it was of one of these kinds. */
export function received(
  { input }: Deed,
  ...kinds: string[]
): (ProgramMessage & { from: Id }) | null {
  const isSuch = input?.type === 'message' && kinds.includes(input.message.kind);
  return isSuch ? { ...input.message, from: input.from } : null;
}

export function sentOf({ sent }: Deed, ...kinds: string[]): Deed['sent'] {
  return sent.filter(({ message }) => kinds.includes(message.kind));
}

export function receiversOf(deed: Deed, kind: string): Id[] {
  return sentOf(deed, kind).flatMap(({ to }) => to);
}
