import * as v from 'valibot';
import { byPriority } from '../algorithms/invitation-tuned/state.ts';
import type { Id } from '../common/ids.ts';
import { MAX_PROCESSES } from '../common/limits.ts';
import {
  Ids,
  isMapping,
  list,
  mapping,
  type Reader,
  read,
  whole,
  words,
} from '../common/schema.ts';
import { Problem, type Text, text, within } from '../common/text.ts';
import {
  changeSettings,
  checkSettings,
  DEFAULT_SETTINGS,
  type Settings,
  settingsEntries,
} from '../room/settings.ts';
import {
  COMMON_STEPS,
  checkDistinct,
  checkIds,
  checkKnown,
  NoArgument,
  readStep,
  type StepOf,
} from '../room/steps.ts';
import { YamlSource } from './yaml-source.ts';

export const MAX_ROOM_TIME_MS = 24 * 60 * 60 * 1000;
export const TOO_LONG = text(
  'A scenario can last at most 24 hours of room time.',
  'Un escenario puede durar como mucho 24 horas de tiempo de sala.',
);
const TOO_MANY = text(
  'A scenario can have at most 1,000 processes.',
  'Un escenario puede tener como mucho 1000 procesos.',
);

const Words = words(2000);
const Translated = v.pipe(
  mapping({ en: v.optional(Words), es: v.optional(Words) }),
  v.check(({ en, es }) => Boolean(en ?? es)),
  v.transform(({ en, es }) => text(en ?? es ?? '', es ?? en ?? '')),
);
const Untranslated = v.pipe(
  Words,
  v.transform((same) => text(same, same)),
);
const AnyText: Reader<Text> = v.lazy((input) => (isMapping(input) ? Translated : Untranslated));

const Count = v.pipe(
  whole(0, MAX_PROCESSES),
  v.transform((length) => Array.from({ length }, (_, index) => index + 1)),
);
const Groups = list(Ids, 0, MAX_PROCESSES);

const SCENARIO_STEPS = {
  ...COMMON_STEPS,
  wait: whole(0, Number.MAX_SAFE_INTEGER),
  settle: NoArgument,
  expect: Groups,
  say: AnyText,
  ask: AnyText,
};

const File = mapping({
  title: v.nullish(AnyText),
  processes: v.optional(v.lazy((input) => (Array.isArray(input) ? Ids : Count))),
  groups: v.nullish(Groups, []),
  seed: v.nullish(whole(-(2 ** 31), 2 ** 32 - 1), 1),
  ...settingsEntries,
  steps: v.nullish(v.array(v.unknown()), []),
});

export type ScenarioStep = StepOf<typeof SCENARIO_STEPS> & { readonly line: number };

export interface Scenario {
  readonly title: Text;
  readonly processes: readonly Id[];
  /** Each in order of priority. */
  readonly groups: readonly (readonly Id[])[];
  readonly seed: number;
  readonly settings: Settings;
  readonly steps: readonly ScenarioStep[];
}

/** Throws a Problem that gives the line and the cause. */
export function readScenario(source: string): Scenario {
  const yaml = new YamlSource(source);
  try {
    return scenarioFrom(yaml);
  } catch (error) {
    throw error instanceof Problem ? Problem.atLine(yaml.lineOf(error.path), error.text) : error;
  }
}

function scenarioFrom(yaml: YamlSource): Scenario {
  const file = read(File, yaml.value, 'scenario');
  if (!file.processes && file.groups.length === 0) {
    throw new Problem(text('"processes" is missing.', 'Falta "processes".'));
  }
  const settings = checkSettings(changeSettings(DEFAULT_SETTINGS, file));
  const processes = file.processes ?? file.groups.flat();
  within(['groups'], () => checkDistinct(file.groups.flat()));
  within(['processes'], () => checkDistinct(processes));
  if (processes.length > MAX_PROCESSES) throw new Problem(TOO_MANY, ['groups']);

  const known = new Set(processes);
  const groups = file.groups.map((ids, index) =>
    within(['groups', index], () => settledGroup(ids, known, settings)),
  );
  let waited = 0;
  const steps = file.steps.map((input, index) =>
    within(['steps', index], () => {
      const step = { ...readStep(SCENARIO_STEPS, input), line: yaml.lineOf(['steps', index]) };
      checkStep(step, known);
      if (step.name === 'wait') waited += step.value;
      if (waited > MAX_ROOM_TIME_MS) throw new Problem(TOO_LONG);
      return step;
    }),
  );
  checkLastQuestion(steps);
  const title = file.title ?? text('Untitled scenario', 'Escenario sin título');
  return { title, processes, groups, seed: file.seed, settings, steps };
}

function settledGroup(ids: readonly Id[], known: Set<Id>, settings: Settings): Id[] {
  checkKnown(ids, known);
  const roster = byPriority(settings, ids);
  if (roster[0] === ids[0]) return roster;
  throw new Problem(
    text(
      `A group begins with its coordinator, which under ${settings.priority} must be ${roster[0]}, not ${ids[0]}.`,
      `Un grupo empieza por su coordinador, que con ${settings.priority} debe ser ${roster[0]}, no ${ids[0]}.`,
    ),
  );
}

/** Also adds to `known` the processes that the step starts. */
function checkStep(step: ScenarioStep, known: Set<Id>): void {
  switch (step.name) {
    case 'start':
      for (const id of step.value) known.add(id);
      if (known.size > MAX_PROCESSES) throw new Problem(TOO_MANY);
      break;
    case 'expect':
      checkKnown(step.value.flat(), known);
      break;
    case 'wait':
    case 'settle':
    case 'say':
    case 'ask':
      break;
    default:
      checkIds(step, known);
  }
}

function checkLastQuestion(steps: readonly ScenarioStep[]): void {
  const lastAsk = steps.findLastIndex(({ name }) => name === 'ask');
  if (lastAsk <= steps.findLastIndex(({ name }) => name === 'settle')) return;
  const why = text(
    'An "ask" needs a later "settle", which gives its answer.',
    'Un "ask" necesita un "settle" posterior, que da su respuesta.',
  );
  throw new Problem(why, ['steps', lastAsk]);
}
