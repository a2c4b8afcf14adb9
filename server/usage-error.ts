/** Bad usage or bad input: one line for the user, exit status 2, and no stack trace. */
export class UsageError extends Error {}
