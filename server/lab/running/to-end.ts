import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { type Command, GO_AHEAD, Launched } from './launch.ts';

/** The first errors are the ones to mend. */
const KEPT_OUTPUT = 10_000;

/** Runs a command, such as a build, and leaves nothing of it running. It is `late` after `seconds`. */
export async function runToEnd(
  command: Command,
  seconds: number,
): Promise<{ status: number | null | 'late'; output: string }> {
  const launched = new Launched(command, 'pipe');
  const child = launched.process as ChildProcessWithoutNullStreams;
  child.stdin.on('error', () => {}).end(GO_AHEAD);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output += text.slice(0, KEPT_OUTPUT - output.length);
    });
  }
  const kill = (): void => launched.kill();
  process.on('exit', kill);
  try {
    const [status] = await once(child, 'close', { signal: AbortSignal.timeout(1000 * seconds) });
    return { status, output };
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error;
    return { status: 'late', output };
  } finally {
    kill();
    process.off('exit', kill);
    child.stdout.destroy();
    child.stderr.destroy();
  }
}
