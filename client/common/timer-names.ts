import type { TimerName } from '../../shared/algorithms/invitation-tuned/outcome.ts';
import { type Text, text } from '../../shared/common/text.ts';

/** Each is followed by the time left. */
export const TIMER_LABELS: Record<TimerName, Text> = {
  search: text('Searches again in', 'Vuelve a buscar en'),
  higher: text('Awaits a higher one for', 'Espera a uno superior durante'),
  choose: text('Picks an invitation in', 'Elige invitación en'),
  merge: text('Waits for answers for', 'Espera respuestas durante'),
  doubt: text('Doubts its coordinator in', 'Duda de su coordinador en'),
  suspect: text('Gives up on its coordinator in', 'Da por caído a su coordinador en'),
};
