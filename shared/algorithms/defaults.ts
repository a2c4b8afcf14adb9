/** What the pages start with, and what a file or a request runs if it names no algorithm. */
export const FIRST_ALGORITHM = 'invitation';

/** Our own form, which no book teaches. Release 1.0 had no other, so what it saved names none. */
export const TUNED_ALGORITHM = 'invitation-tuned';

/** The algorithms that can be set in the lab. The first is the usual one. */
export const ASSIGNMENT_NAMES = ['invitation', 'bully', 'ring', 'raft'] as const;
export type AssignmentName = (typeof ASSIGNMENT_NAMES)[number];
