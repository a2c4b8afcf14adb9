// Tells a starter that its student has not changed.

import { createHash } from 'node:crypto';

/** Of each starter that was ever released, for every assignment and in both languages. Only add to it. */
const RELEASED = new Set(
  `e1fe1aaa d1d10635 7a11fcf3 a0eeec45 a6ce88fe 701b8522 1bf8342c ae8146f8 de385b2a 7d830ddd
   e8e09c34 d2e6e1b4 267d8fc5 30d788f8 f6a1fea3 d068802c c0e113d9 719eba63 0961d44a 21a6a834
   25674458 c7541008 1df3369e 599c815e 2501ba9c 1692e385 98a128e8 abd68ce6 3e65923c bce56843`.split(
    /\s+/,
  ),
);

/** It leaves out what an editor may change by saving: line ends, indents and the bytes of accents. */
export function digestOf(source: string): string {
  return createHash('sha256')
    .update(source.replace(/[^!-~]/g, ''))
    .digest('hex')
    .slice(0, 8);
}

export function isUntouchedStarter(source: string): boolean {
  return RELEASED.has(digestOf(source));
}
