// State that is too large for the address is kept in the browser's history entry.
// It survives a reload, and Back and Forward.
import { text } from '../../shared/common/text.ts';
import type { Moment } from '../../shared/reading/moment.ts';
import type { Conduct } from '../sources/sandbox.ts';

/** A browser copies an entry whole at each change, and refuses a large one. */
export const MAX_KEPT_RECORDING = 2_000_000;

/** Safari throws if an entry is rewritten over 100 times in 10 seconds, as a held key would do. */
const MAX_WRITES_A_SECOND = 8;
let recentWrites = 0;

interface Kept {
  /** Where a "what if?" left its lesson. */
  readonly from?: Moment;
  readonly conduct?: Conduct;
  readonly recording?: string | undefined;
  /** The moment of the recording that is on show. */
  readonly moment?: Moment;
}

export const WHAT_IF_LOST = text(
  'That "What if?" was not kept, so here is its lesson.',
  'Ese «¿Y si…?» no se ha conservado, así que aquí tienes su lección.',
);

export const RECORDING_LOST = text(
  'The recording was not kept. Open its file again.',
  'La grabación no se ha conservado. Abre su archivo otra vez.',
);

export function kept(): Kept {
  return history.state?.kept ?? {};
}

export function keep(more: Kept): void {
  const isNew = Object.entries(more).some(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(kept()[name as keyof Kept]),
  );
  if (!isNew || recentWrites >= MAX_WRITES_A_SECOND) return;
  recentWrites++;
  setTimeout(() => recentWrites--, 1000);
  history.replaceState({ ...history.state, kept: { ...kept(), ...more } }, '');
}

export function pushEntry(fragment: string, first: Kept = {}): void {
  history.pushState({ ...history.state, kept: first }, '', `#${fragment}`);
}
