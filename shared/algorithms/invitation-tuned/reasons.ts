export type Rule = `R${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}`;

/** Decisions worth telling a class about, each with the rule behind it. */
export const NOTABLE_REASONS = {
  starts: 'R1',
  recovers: 'R2',
  'coordinator-silent': 'R2',
  'takes-over': 'R2',
  disowned: 'R2',
  'left-behind': 'R2',
  'doubts-coordinator': 'R2',
  invites: 'R3',
  'invites-again': 'R8',
  accepts: 'R4',
  'declines-lower': 'R4',
  'declines-busy': 'R4',
  'declines-outdated': 'R4',
  'accepts-and-notifies': 'R5',
  confirms: 'R5',
  announces: 'R6',
  joins: 'R6',
  'resends-ready': 'R6',
  'doubts-member': 'R7',
  'member-silent': 'R7',
  'member-left': 'R7',
  reforms: 'R7',
  'changes-task': 'R9',
  'inviter-silent': 'R10',
  'asks-again': 'R10',
  'leaves-out': 'R10',
  'nobody-joined': 'R10',
} as const satisfies Record<string, Rule>;

/** Housekeeping, and the grounds for ignoring an input. */
const QUIET_REASONS = [
  'starts-settled',
  'searches',
  'holds-search',
  'answers-higher',
  'awaits-higher',
  'stops-awaiting',
  'outranks-searcher',
  'not-a-coordinator',
  'other-task',
  'same-task',
  'busy',
  'holds-invitation',
  'answers-again',
  'counts-answer',
  'hears-coordinator',
  'hears-member',
  'asks-member-again',
  'missed-ready',
  'reassures',
  'disowns',
  'outdated-message',
  'outdated-timer',
] as const;

export type NotableReason = keyof typeof NOTABLE_REASONS;
export type Reason = NotableReason | (typeof QUIET_REASONS)[number];

const NOTABLE = new Set(Object.keys(NOTABLE_REASONS));
export const REASONS = [...NOTABLE, ...QUIET_REASONS] as Reason[];

export function isNotable(reason: string): reason is NotableReason {
  return NOTABLE.has(reason);
}
