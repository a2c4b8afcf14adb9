// What onlookers need in order to show, tell and judge an algorithm. It does not run it.

import type { Id } from '../common/ids.ts';
import { nameInOrder, nameValue } from '../common/names.ts';
import { inEachLanguage, type Text, text } from '../common/text.ts';
import type { Belief, Body, Rules, Variables } from './contract.ts';
import type { Beliefs, Goal } from './goal.ts';

/** How onlookers are told of one kind of decision. */
export interface ReasonWords {
  /**
   * Its caption. It may name {who} acted, {whom} that was about, the actor's {group}, {term} and
   * {task}, and the {silence} that counts as a crash. [one|many] agrees with who, and <one|many> with whom.
   */
  readonly says?: Text;
  /**
   * Decisions made at about the same time can share one caption. Usually they must be about the same process.
   * With this they must have the same actor, or the same group, or need have nothing in common.
   */
  readonly gathers?: 'same-actor' | 'same-group' | 'all';
  /**
   * A `cause` stays on screen until it has been read. A `result` is marked on the timeline.
   * An `aside` does not push a recent caption off the screen.
   */
  readonly weight?: 'cause' | 'result' | 'aside';
}

export function told(en: string, es: string, how?: Omit<ReasonWords, 'says'>): ReasonWords {
  return { says: text(en, es), ...how };
}

/** A decision that is too frequent or too small for a caption. */
export const UNTOLD: ReasonWords = {};

/** For a process that is told to start an election while it is in one. */
export const ALREADY_ELECTING = told(
  '{who} [is|are] in an election already, and [starts|start] no other.',
  '{who} ya [está|están] en una elección, y no [inicia|inician] otra.',
);

interface Kind {
  readonly name: Text;
  /** `routine` is what a healthy room sends all day. It is drawn faintly, and counted apart. */
  readonly role: 'main' | 'minor' | 'routine';
  /** The field whose value follows the name in a label, as in election(5). */
  readonly shows?: string;
  /** Of several that arrive together, only the one from the best sender counts. The stage lets the others fade. */
  readonly isContested?: true;
}

interface StatusWords {
  readonly name: Text;
  /** The word under a process on the stage. A status without one is a state of rest. */
  readonly activity?: Text;
  /** It follows a coordinator that has not confirmed it yet. */
  readonly isProvisional?: true;
}

/** A change of belief, as the checks see it. */
interface Change {
  readonly id: Id;
  readonly belief: Belief<string>;
  readonly before: Belief<string> | null;
  readonly variablesBefore: Variables<string> | null;
  /** It is the first belief of a new life. */
  readonly isStart: boolean;
}

/** Gives what is wrong, or null. */
export type ChangeJudge = (change: Change) => Text | null;

export type Property = { readonly name: string; readonly promise: Text } & (
  | { readonly holds: 'always'; newJudge(): ChangeJudge }
  | { readonly holds: 'once-calm'; judge(running: Beliefs, rules: Rules): Text | null }
);

export interface Guide {
  readonly title: Text;
  /** The menus offer each family once, and beside it each of its forms, such as "as in Coulouris". */
  readonly family: Text;
  readonly asIn: Text;
  /** What it calls the one elected, and the others. */
  readonly roles: Readonly<Record<'leader' | 'follower', Text>>;
  /** On a `circle` the processes keep their seats. A `ring` is a circle that messages go round. */
  readonly layout: 'islands' | 'circle' | 'ring';
  /** Every process must know every id, so a newcomer cannot simply join in. */
  readonly needsIds: boolean;
  readonly hasPriority: boolean;
  readonly hasTasks: boolean;
  /** Its properties are promised only while no message is lost or late. */
  readonly assumesSoundNetwork: boolean;
  /** A long timer during which nothing is sent. Captions count it down, or the room would seem stuck. */
  readonly longWait?: { readonly timer: string; readonly says: Text };

  readonly reasons: Readonly<Record<string, ReasonWords>>;
  readonly kinds: Readonly<Record<string, Kind>>;
  readonly statuses: Readonly<Record<string, StatusWords>>;
  /** Each label is followed by the time left. The stage draws `suspect` as an arc. */
  readonly timers: Readonly<Record<string, Text>>;
  readonly variables: Readonly<Record<string, Text>>;
  readonly properties: readonly Property[];
  readonly goal: Goal;

  /** Whether a change of belief moves an election on, so that the room is not calm yet. */
  isProgress(before: Belief<string>, after: Belief<string>): boolean;
  /** Whether a settled room may still send election messages that change nothing. They then do not count as progress. */
  sendsInVain(rules: Rules): boolean;
  /** Whether starting this process again, or telling it to elect, breaks an assumption of the algorithm. */
  isUnforeseen?(order: 'start' | 'initiate', id: Id, running: Beliefs, rules: Rules): boolean;
  /** How many message delays an election may take, if that grows with the size of the room. */
  longestChain?(size: number): number;
}

/** Names come from other devices and from students' programs, so any string may be looked up. */
export function lookUp<Entry>(table: Readonly<Record<string, Entry>>, name: string): Entry | null {
  return Object.hasOwn(table, name) ? (table[name] as Entry) : null;
}

/** A kind that the guide does not know goes by its own name. */
export function kindOf({ kinds }: Guide, name: string): Kind {
  return lookUp(kinds, name) ?? { name: text(name, name), role: 'minor' };
}

export function statusOf({ statuses }: Guide, name: string): StatusWords {
  return lookUp(statuses, name) ?? { name: text(name, name) };
}

export function isRoutine({ kinds }: Guide, kind: string): boolean {
  return kinds[kind]?.role === 'routine';
}

/** The kinds of message that make up an election. */
export function mainKinds({ kinds }: Guide): string[] {
  return Object.keys(kinds).filter((kind) => kinds[kind]?.role === 'main');
}

/** “election” */
export function quotedKind(guide: Guide, kind: string, detail = ''): Text {
  const { en, es } = kindOf(guide, kind).name;
  return text(`“${en}${detail}”`, `«${es}${detail}»`);
}

/** A message as a label names it, such as election(5). */
export function labelOf(guide: Guide, kind: string, message?: Body): Text {
  const { name, shows } = kindOf(guide, kind);
  const value: unknown = shows && message?.[shows as keyof Body];
  if (value === undefined) return name;
  const shown = Array.isArray(value) ? nameInOrder(value) : nameValue(value);
  return inEachLanguage((language) => `${name[language]}(${shown[language]})`);
}
