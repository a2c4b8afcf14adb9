// The one vocabulary of buttons, HTTP and scenario files.
import * as v from 'valibot';
import type { Id } from '../../common/ids.ts';
import { MAX_PROCESSES, MAX_TASK_LENGTH } from '../../common/limits.ts';
import {
  decimal,
  list,
  mapping,
  name,
  oneOrMore,
  Id as PlainId,
  quote,
  type Reader,
  read,
  whole,
  word,
} from '../../common/schema.ts';
import { Problem, within } from '../../common/text.ts';
import { Count, isMapping } from '../../common/wire.ts';
import { Answer } from './poll.ts';
import { AnyText, Question } from './question.ts';
import { ROLE_NAMES, type Role } from './roles.ts';
import { NetworkChange, SettingsChange } from './settings.ts';
import type { Place } from './snapshot.ts';

export const NoArgument: Reader<true> = v.nullish(v.literal(true), true);
const OnOrOff: Reader<boolean> = v.nullish(v.boolean(), true);
export const SeatLimit: Reader<number | null> = v.nullable(whole(0, MAX_PROCESSES));

/** An id, or a word for whoever has that role when the step is taken. */
export type Who = Id | Role;
const RoleName = word(ROLE_NAMES);
export const Who: Reader<Who> = v.lazy((input) => (v.is(RoleName, input) ? RoleName : PlainId));

export type Vocabulary<Steps> = { readonly [Name in keyof Steps]: Reader<Steps[Name]> };

/** Each step's name and the type of its value, from a table of their schemas. */
type ValuesOf<Table> = {
  [Name in keyof Table]: Table[Name] extends Reader<infer Value> ? Value : never;
};

/** The right answer to the live question of this number. Either may be left out. */
const Revelation = mapping({
  number: v.optional(Count),
  answer: v.optional(Answer),
  /** In place of an answer: why nobody can be marked. */
  why: v.optional(AnyText),
});
export type Revelation = v.InferOutput<typeof Revelation>;

/** The steps that both a live room and a scenario take. */
// biome-ignore lint/nursery/useExplicitReturnType: the steps' types are read from this table
export function commonSteps<Process>(process: Reader<Process>) {
  const processes = oneOrMore(process);
  return {
    crash: processes,
    start: processes,
    freeze: processes,
    thaw: processes,
    initiate: processes,
    remove: processes,
    partition: list(processes, 1, MAX_PROCESSES),
    cut: mapping({ from: process, to: process }),
    heal: NoArgument,
    network: NetworkChange,
    task: mapping({ name: name(MAX_TASK_LENGTH), processes }),
    settings: SettingsChange,
    until: name(),
    wait: whole(0, Number.MAX_SAFE_INTEGER),
    ask: Question,
  };
}

// biome-ignore lint/nursery/useExplicitReturnType: the steps' types are read from this table
export function roomSteps<Process>(process: Reader<Process>) {
  return {
    ...commonSteps(process),
    pause: NoArgument,
    resume: NoArgument,
    step: NoArgument,
    'pause-at': name(),
    'cancel-until': NoArgument,
    speed: decimal(0.1, 10),
    lock: NoArgument,
    unlock: NoArgument,
    seats: SeatLimit,
    'give-away': oneOrMore(process),
    'let-back': oneOrMore(PlainId),
    admit: NoArgument,
    bars: OnOrOff,
    'vote-again': NoArgument,
    reveal: v.nullish(Revelation, {}),
    dismiss: NoArgument,
    'crash-button': OnOrOff,
  };
}

export type CommonSteps<Process> = ValuesOf<ReturnType<typeof commonSteps<Process>>>;
type RoomSteps<Process> = ValuesOf<ReturnType<typeof roomSteps<Process>>>;

export const ROOM_STEPS: Vocabulary<RoomSteps<Who>> = roomSteps(Who);

export type StepOf<Steps> = {
  [Name in keyof Steps]: { readonly name: Name; readonly value: Steps[Name] };
}[keyof Steps];

/** A requested step may name roles. A step that has been taken has only ids. */
export type RequestedStep = StepOf<RoomSteps<Who>>;
export type Step = StepOf<RoomSteps<Id>>;

/** One move of a scripted lecture: some steps, and the place that they lead to. */
export interface LectureMove {
  readonly to: Place;
  readonly steps: readonly RequestedStep[];
}

/** Reads `heal`, `{heal: true}` or `{crash: 3}`. */
export function readStep<Steps>(steps: Vocabulary<Steps>, input: unknown): StepOf<Steps> {
  const [entry, extra] = Object.entries(
    typeof input === 'string' ? { [input]: null } : isMapping(input) ? input : {},
  );
  if (!entry || extra) {
    throw Problem.of(
      'A step is one word, or one word with its value, such as "heal" or "crash: 3".',
      'Un paso es una palabra, sola o con su valor, como "heal" o "crash: 3".',
    );
  }
  const key = entry[0].trim().toLowerCase();
  const schema = Object.hasOwn(steps, key) ? steps[key as keyof Steps] : undefined;
  if (!schema) {
    const known = Object.keys(steps).join(', ');
    throw Problem.of(
      `Unknown step ${quote(entry[0])}. The steps are: ${known}.`,
      `Paso desconocido: ${quote(entry[0])}. Los pasos son: ${known}.`,
    );
  }
  return { name: key, value: within([key], () => read(schema, entry[1], key)) } as StepOf<Steps>;
}
