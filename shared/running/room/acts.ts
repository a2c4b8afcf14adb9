// Questions about an act, the event of one decision. They are not in events.ts, so that the
// projector does not have to load that file's schemas.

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
 * Whether the act gets a caption. A student's program may give a reason that the guide does not
 * know. Such an act gets one if it changes a belief or sends one of the election's messages.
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

/** How many ids the lists in a message hold. */
export function idsInside(message: Body): number {
  let ids = 0;
  for (const key in message) {
    const value: unknown = message[key as keyof Body];
    if (Array.isArray(value)) ids += value.length;
  }
  return ids;
}
