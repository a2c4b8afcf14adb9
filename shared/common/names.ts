import type { Status } from '../algorithms/invitation-tuned/belief.ts';
import type { Kind } from '../algorithms/invitation-tuned/messages.ts';
import type { Settings } from '../room/settings.ts';
import { ascending, type Id, packIds } from './ids.ts';
import { inEachLanguage, type Text, text } from './text.ts';

export const KIND_NAMES: Record<Kind, Text> = {
  invite: text('invite', 'invitación'),
  accept: text('accept', 'aceptación'),
  notify: text('notify', 'aviso a los miembros'),
  confirm: text('confirm', 'confirmación del miembro'),
  ready: text('ready', 'confirmación del coordinador'),
  decline: text('decline', 'rechazo'),
  'are-you-there': text('are you there?', '¿estás ahí?'),
  'not-in-group': text('not in that group', 'no es mi grupo'),
  'are-you-coordinator': text('are you a coordinator?', '¿eres coordinador?'),
  'i-am-coordinator': text('I am a coordinator', 'soy coordinador'),
  'i-am-here': text('I am here', 'aquí estoy'),
};

export const STATUS_NAMES: Record<Status, Text> = {
  normal: text('normal', 'normal'),
  election: text('election', 'elección'),
  reorganization: text('reorganization', 'reorganización'),
};

export const NETWORK_NAMES: Record<keyof Settings['network'], Text> = {
  delay: text('Delay', 'Retardo'),
  jitter: text('Jitter', 'Variación'),
  loss: text('Loss', 'Pérdida'),
  duplicate: text('Duplicates', 'Duplicados'),
};

const LISTS = { en: new Intl.ListFormat('en-GB'), es: new Intl.ListFormat('es') };
const TENTHS = { maximumFractionDigits: 1 };
const NUMBERS = {
  en: new Intl.NumberFormat('en', TENTHS),
  es: new Intl.NumberFormat('es', TENTHS),
};

/** "1, 2 and 3", or just how many once a list would be too long to read aloud. */
export function nameIds(ids: Iterable<Id>, longest = 5): Text {
  const names = ascending(new Set(ids)).map(String);
  if (names.length > longest) return text(`${names.length} processes`, `${names.length} procesos`);
  return inEachLanguage((language) => LISTS[language].format(names));
}

export function nameNumber(value: number): Text {
  return inEachLanguage((language) => NUMBERS[language].format(value));
}

export function nameNetworkValue(name: keyof Settings['network'], value: number): Text {
  if (name === 'delay' || name === 'jitter') return inEachLanguage(() => `${value}\u00a0ms`);
  const percent = nameNumber(100 * value);
  return text(`${percent.en}%`, `${percent.es}\u00a0%`);
}

export function nameSeconds(ms: number): Text {
  return inEachLanguage((language) => `${NUMBERS[language].format(ms / 1000)}\u00a0s`);
}

/** "1:05.3" */
export function clockTime(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** "1, 2, 3" while that is short, and then "1–9, 12". */
export function nameRoster(ids: readonly Id[]): string {
  if (ids.length <= 8) return ascending(ids).join(', ') || '—';
  return packIds(ids).replaceAll(',', ', ').replaceAll('-', '–');
}
