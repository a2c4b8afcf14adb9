// The one vocabulary of buttons, HTTP and scenario files.
import * as v from 'valibot';
import { MAX_PROCESSES } from '../common/limits.ts';
import {
  decimal,
  Id,
  Ids,
  isMapping,
  list,
  mapping,
  quote,
  type Reader,
  read,
  word,
  words,
} from '../common/schema.ts';
import { Problem, text, within } from '../common/text.ts';
import { NetworkChange, SettingsChange } from './settings.ts';

/** The room never reads a message. It knows the names only to refuse a misspelt `until`. */
export const AWAITABLE_KINDS = [
  'invite',
  'accept',
  'notify',
  'confirm',
  'ready',
  'decline',
  'are-you-there',
  'not-in-group',
  'are-you-coordinator',
  'i-am-coordinator',
  'i-am-here',
] as const;

export const NoArgument: Reader<true> = v.nullish(v.literal(true), true);
export const MAX_TASK_LENGTH = 32;

/** The steps that both a live room and a scenario take. */
export const COMMON_STEPS = {
  crash: Ids,
  start: Ids,
  freeze: Ids,
  thaw: Ids,
  partition: list(Ids, 1, MAX_PROCESSES),
  cut: mapping({ from: Id, to: Id }),
  heal: NoArgument,
  network: NetworkChange,
  task: mapping({ name: words(MAX_TASK_LENGTH), processes: Ids }),
  until: word(AWAITABLE_KINDS),
};

export const ROOM_STEPS = {
  ...COMMON_STEPS,
  pause: NoArgument,
  resume: NoArgument,
  step: NoArgument,
  'cancel-until': NoArgument,
  speed: decimal(0.1, 10),
  lock: NoArgument,
  unlock: NoArgument,
  remove: Ids,
  settings: SettingsChange,
};

type Vocabulary = Record<string, Reader<unknown>>;

export type StepOf<Steps extends Vocabulary> = {
  [Name in keyof Steps]: { readonly name: Name; readonly value: v.InferOutput<Steps[Name]> };
}[keyof Steps];

export type Step = StepOf<typeof ROOM_STEPS>;

/** Reads `heal`, `{heal: true}` or `{crash: 3}`. */
export function readStep<Steps extends Vocabulary>(steps: Steps, input: unknown): StepOf<Steps> {
  const [entry, extra] = Object.entries(
    typeof input === 'string' ? { [input]: null } : isMapping(input) ? input : {},
  );
  if (!entry || extra) {
    throw new Problem(
      text(
        'A step is one word, or one word with its value, such as "heal" or "crash: 3".',
        'Un paso es una palabra, sola o con su valor, como "heal" o "crash: 3".',
      ),
    );
  }
  const name = entry[0].trim().toLowerCase();
  const schema = Object.hasOwn(steps, name) ? steps[name] : undefined;
  if (!schema) {
    const known = Object.keys(steps).join(', ');
    throw new Problem(
      text(
        `Unknown step ${quote(entry[0])}. The steps are: ${known}.`,
        `Paso desconocido: ${quote(entry[0])}. Los pasos son: ${known}.`,
      ),
    );
  }
  return { name, value: within([name], () => read(schema, entry[1], name)) } as StepOf<Steps>;
}

export function writeStep({ name, value }: { name: string; value: unknown }): object {
  return { [name]: value };
}

/** The processes that a step names. */
export function idsIn(step: Step): readonly number[] {
  switch (step.name) {
    case 'crash':
    case 'start':
    case 'freeze':
    case 'thaw':
    case 'remove':
      return step.value;
    case 'partition':
      return step.value.flat();
    case 'cut':
      return [step.value.from, step.value.to];
    case 'task':
      return step.value.processes;
    default:
      return [];
  }
}

export function checkKnown(ids: readonly number[], known: { has(id: number): boolean }): void {
  const id = ids.find((each) => !known.has(each));
  if (id === undefined) return;
  throw new Problem(text(`There is no process ${id}.`, `No existe el proceso ${id}.`));
}

export function checkDistinct(ids: readonly number[]): void {
  const seen = new Set<number>();
  for (const id of ids) {
    if (seen.has(id)) {
      throw new Problem(
        text(
          `Process ${id} is listed twice, but it can be in only one place.`,
          `El proceso ${id} aparece dos veces, pero solo puede estar en un sitio.`,
        ),
      );
    }
    seen.add(id);
  }
}

export function checkIds(step: Step, known: { has(id: number): boolean }): void {
  checkKnown(idsIn(step), known);
  if (step.name === 'partition' || step.name === 'cut') checkDistinct(idsIn(step));
}
