// Building blocks for input that people type, and the wording of its refusals.
import * as v from 'valibot';
import { MAX_ID, MAX_PROCESSES } from './limits.ts';
import { Problem, plainLine, type Text, text } from './text.ts';

export function isMapping(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

export type Reader<Output> = v.GenericSchema<unknown, Output>;

function tidied<Output>(tidy: (input: unknown) => unknown, schema: Reader<Output>): Reader<Output> {
  return v.pipe(v.unknown(), v.transform(tidy), schema);
}

function unquote(input: unknown): unknown {
  return typeof input === 'string' && /^\s*-?\d*\.?\d+\s*$/.test(input) ? Number(input) : input;
}

export function decimal(min: number, max: number): Reader<number> {
  return tidied(unquote, v.pipe(v.number(), v.minValue(min), v.maxValue(max)));
}

export function whole(min: number, max: number): Reader<number> {
  return v.pipe(decimal(min, max), v.integer());
}

export function word<const Option extends string>(options: readonly Option[]): Reader<Option> {
  const lowerCase = (input: unknown): unknown =>
    typeof input === 'string' ? input.trim().toLowerCase() : input;
  return tidied(lowerCase, v.picklist(options));
}

/** YAML reads `title: 2027` as a number, though its author meant words. */
export function words(maxLength: number): Reader<string> {
  const asWords = (input: unknown): unknown => (typeof input === 'number' ? String(input) : input);
  return tidied(asWords, v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(maxLength)));
}

/** A mapping with these keys and no others, in any letter case. */
export function mapping<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Reader<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const spellings = new Map(Object.keys(entries).map((key) => [key.toLowerCase(), key]));
  const respell = (input: unknown): unknown => {
    if (!isMapping(input)) return Array.isArray(input) ? '[…]' : input;
    const respelt = new Map<string, unknown>();
    for (const [key, value] of Object.entries(input)) {
      const known = spellings.get(key.toLowerCase()) ?? key;
      respelt.set(respelt.has(known) ? `${known} (2)` : known, value);
    }
    return Object.fromEntries(respelt);
  };
  return tidied(respell, v.strictObject(entries));
}

export function list<Item>(item: Reader<Item>, min: number, max: number): Reader<Item[]> {
  return v.pipe(v.array(v.unknown()), v.minLength(min), v.maxLength(max), v.array(item));
}

export const Id = whole(1, MAX_ID);

/** One id or a list of them. */
export const Ids = tidied(
  (input) => (Array.isArray(input) ? input : [input]),
  list(Id, 1, MAX_PROCESSES),
);

export function quote(input: unknown): string {
  return `"${plainLine(String(input).slice(0, 40))}"`;
}

function complaint(issue: v.BaseIssue<unknown>, key: string): Text {
  const got = plainLine(issue.received.slice(0, 40));
  const must = (en: string, es: string): Text =>
    text(`${key} must ${en}, not ${got}.`, `${key} debe ${es}, no ${got}.`);
  const bound = String(issue.requirement);
  switch (issue.type) {
    case 'strict_object':
    case 'object':
      if (issue.expected === 'Object') {
        return must('hold keys with values', 'tener claves y valores');
      }
      if (issue.expected !== 'never') return text(`${key} is missing.`, `Falta ${key}.`);
      return text(`Unknown or repeated key ${key}.`, `Clave desconocida o repetida: ${key}.`);
    case 'number':
      return must('be a number', 'ser un número');
    case 'integer':
      return must('be a whole number', 'ser un número entero');
    case 'string':
      return must('be text', 'ser un texto');
    case 'array':
      return must('be a list', 'ser una lista');
    case 'min_value':
      return must(`be at least ${bound}`, `ser al menos ${bound}`);
    case 'max_value':
      return must(`be at most ${bound}`, `ser como mucho ${bound}`);
    case 'min_length':
      return must(`have a length of ${bound} or more`, `tener una longitud de ${bound} o más`);
    case 'max_length':
      return must(`have a length of ${bound} or less`, `tener una longitud de ${bound} o menos`);
    case 'picklist':
    case 'literal':
    case 'boolean':
      return must(`be ${issue.expected}`, `ser ${issue.expected}`);
    default:
      return text(`${key} cannot be ${got}.`, `${key} no puede ser ${got}.`);
  }
}

/** Parses `input`, or throws a Problem that names the first thing wrong. `name` is its own key. */
export function read<Output>(schema: Reader<Output>, input: unknown, name: string): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));
  const key = path.findLast((part) => typeof part === 'string') ?? name;
  throw new Problem(complaint(issue, quote(key)), path);
}
