import type { Input, Outcome } from '../../shared/algorithms/contract.ts';
import type { Activity, LoggedMessage } from './status.ts';

export const NO_ACTIVITY: Activity = { wording: {}, reasons: [], waits: {}, log: [] };

/** Only the guide knows which kinds are routine, so each kind keeps a few lines, and the page chooses. */
const LINES_PER_KIND = 4;

function messagesIn(input: Input | null, { send = [] }: Outcome): LoggedMessage[] {
  const messages = send.flatMap(({ to, message: { kind } }): LoggedMessage[] =>
    to === 'everyone' || to.length === 0 ? [] : [{ kind, direction: 'sent', peers: to }],
  );
  if (input?.type === 'message') {
    messages.push({ kind: input.message.kind, direction: 'received', peers: [input.from] });
  }
  return messages;
}

export function afterDecision(before: Activity, input: Input | null, outcome: Outcome): Activity {
  const { wording, reasons, waits, log } = before;
  const named = (outcome.timers ?? []).filter(({ peer }) => peer === undefined);
  const counts = new Map<string, number>();
  const isRecent = ({ kind }: LoggedMessage): boolean =>
    (counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind) ?? 0) <= LINES_PER_KIND;
  return {
    wording,
    reasons: [...new Set([outcome.reason, ...reasons])],
    waits: {
      ...waits,
      ...Object.fromEntries(named.map(({ name, afterMs }) => [name, afterMs ?? 0])),
    },
    log: [...messagesIn(input, outcome), ...log].filter(isRecent),
  };
}
