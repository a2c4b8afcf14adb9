// What is read from the event of one decision. It is apart from the schemas, which a projector does not load.

import type { Body } from '../../algorithms/contract.ts';
import { type Guide, lookUp } from '../../algorithms/guide.ts';
import type { Act, Flight } from './events.ts';
import { RESUMES } from './link.ts';

/** Each flight of an act, with the message that it carries if that was recorded. */
export function* flightsOf({ sent }: Act): Generator<readonly [Flight, Body | undefined]> {
  let message: Body | undefined;
  for (const flight of sent) {
    message = flight.message ?? (message?.kind === flight.kind ? message : undefined);
    yield [flight, message];
  }
}

/**
 * Whether a class is told of the act. A reason that the guide does not know is told by its own
 * name, whenever it changes a belief or sends one of the election's messages.
 */
export function hasCaption({ reason, say, state, sent }: Act, guide: Guide): boolean {
  if (say) return true;
  const known = lookUp(guide.reasons, reason);
  if (known) return known.says !== undefined;
  const isElecting = sent.some(
    ({ kind }) => (lookUp(guide.kinds, kind)?.role ?? 'routine') !== 'routine',
  );
  return reason !== RESUMES && (state !== undefined || isElecting);
}

export function idsInside(message: Body): number {
  let ids = 0;
  for (const key in message) {
    const value: unknown = message[key as keyof Body];
    if (Array.isArray(value)) ids += value.length;
  }
  return ids;
}
