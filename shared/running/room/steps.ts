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
import { Problem, type Text, within } from '../../common/text.ts';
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

/** Each step's name, and its value. */
export interface CommonSteps<Process> {
  crash: Process[];
  start: Process[];
  freeze: Process[];
  thaw: Process[];
  initiate: Process[];
  remove: Process[];
  partition: Process[][];
  cut: { from: Process; to: Process };
  heal: true;
  network: v.InferOutput<typeof NetworkChange>;
  task: { name: string; processes: Process[] };
  settings: SettingsChange;
  until: string;
  wait: number;
  ask: Question;
}

/** The right answer to the live question of this number. Both may go without saying. */
export interface Revelation {
  readonly number?: number | undefined;
  readonly answer?: Answer | undefined;
  /** In place of an answer: why nobody can be marked. */
  readonly why?: Text | undefined;
}

interface RoomSteps<Process> extends CommonSteps<Process> {
  pause: true;
  resume: true;
  step: true;
  'pause-at': string;
  'cancel-until': true;
  speed: number;
  lock: true;
  unlock: true;
  seats: number | null;
  'give-away': Process[];
  'let-back': Id[];
  admit: true;
  bars: boolean;
  'vote-again': true;
  reveal: Revelation;
  dismiss: true;
  'crash-button': boolean;
}

export type Vocabulary<Steps> = { readonly [Name in keyof Steps]: Reader<Steps[Name]> };

/** The steps that both a live room and a scenario take. */
export function commonSteps<Process>(process: Reader<Process>): Vocabulary<CommonSteps<Process>> {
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

export function roomSteps<Process>(process: Reader<Process>): Vocabulary<RoomSteps<Process>> {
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
    reveal: v.nullish(
      mapping({ number: v.optional(Count), answer: v.optional(Answer), why: v.optional(AnyText) }),
      {},
    ),
    dismiss: NoArgument,
    'crash-button': OnOrOff,
  };
}

export const ROOM_STEPS = roomSteps(Who);

export type StepOf<Steps> = {
  [Name in keyof Steps]: { readonly name: Name; readonly value: Steps[Name] };
}[keyof Steps];

/** A step as it is asked for, and as it is taken. */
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
