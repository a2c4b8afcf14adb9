// The temporary folder in which the submissions are unpacked and run.

import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { plainLine } from '../../../shared/common/text.ts';
import { runToEnd } from '../running/to-end.ts';
import type { Place, Sandbox } from '../sandbox/sandbox.ts';

const FOR_GOOD = { recursive: true, force: true, maxRetries: 3 };

/** It is removed when the command ends. Another user may pass through it, but may not list it. */
export function newDesk(): string {
  const desk = realpathSync(mkdtempSync(join(tmpdir(), 'grade-')));
  chmodSync(desk, 0o711);
  // `process.exit` would wait for a thread that awaits a hung program. The signal itself does not.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      process.emit('exit', 1);
      process.kill(process.pid, signal);
    });
  }
  process.on('exit', () => {
    try {
      rmSync(desk, FOR_GOOD);
    } catch (error) {
      console.error(plainLine((error as Error).message));
    }
  });
  return desk;
}

/** The commands may run as another user, who must be able to write there. */
export function newPlace(desk: string, number: number): Place {
  const root = mkdtempSync(join(desk, 'place-'));
  const [copy, temporary] = [join(root, 'submission'), join(root, 'temporary')];
  for (const folder of [copy, temporary]) {
    mkdirSync(folder);
    chmodSync(folder, 0o777);
  }
  chmodSync(root, 0o711);
  return { root, copy, temporary, number };
}

/** A program may have locked its own folders. If they stay, that must not cost anyone's marks. */
export async function clear(place: Place, sandbox: Sandbox): Promise<void> {
  const unlock = sandbox('chmod -R u+rwx . "$TMPDIR"', place, '');
  await rm(place.root, FOR_GOOD)
    .catch(() => unlock.env && runToEnd(unlock, 60).then(() => rm(place.root, FOR_GOOD)))
    .catch(() => {});
}
