/** What the pages start with. */
export const FIRST_ALGORITHM = 'invitation';

/** What a file, link or request runs if it names none. Release 1.0 had no other. */
export const UNNAMED_ALGORITHM = 'invitation-tuned';
