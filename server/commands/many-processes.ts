import { setFlagsFromString } from 'node:v8';

/**
 * When many processes start, V8 sees all their first states survive. Without this flag, it then puts
 * every new state in its long-lived heap, and an election of 1,000 takes 1.7 times as long.
 * A command sets it once its code has loaded, because any flag makes Node's own modules slower to load.
 */
export function prepareForManyProcesses(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
}
