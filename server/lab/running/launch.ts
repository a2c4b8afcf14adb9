// Starts a shell command, and ends it with all that it has started.

import {
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  type StdioOptions,
  spawn,
} from 'node:child_process';
import { once } from 'node:events';

/** Elsewhere a program leads a process group, which holds whatever it starts in its turn. */
export const HAS_GROUPS = process.platform !== 'win32';

export function killTree(pid: number): void {
  if (!HAS_GROUPS) {
    spawn('taskkill', ['/pid', String(pid), '/t', '/f'], {
      stdio: 'ignore',
      detached: true,
      windowsHide: true,
    });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // All of it has ended already.
  }
}

/** A line for the shell. */
export interface ShellCommand {
  readonly command: string;
  /** The folder to run it in, if not the present one. */
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** How a student's program is started. */
export interface Launch extends ShellCommand {
  /** The seconds that it has for each answer. */
  readonly timeout: number;
}

/** To be written to its input once its pid is on record. Nothing runs before that. */
export const GO_AHEAD = HAS_GROUPS ? '\n' : '';

/** The shell that runs a command, with all that the command starts in its turn. */
export class Launched {
  readonly process: ChildProcess;
  readonly exited: Promise<void>;
  #isRunning = true;

  constructor({ command, cwd, env }: ShellCommand, stdio: StdioOptions) {
    const script = HAS_GROUPS ? `read _ || exit; ${command}` : command;
    this.process = spawn(script, {
      cwd,
      env,
      stdio,
      shell: true,
      detached: HAS_GROUPS,
      windowsHide: true,
    });
    this.exited = new Promise<void>((resolve) =>
      this.process.on('exit', resolve).on('error', () => resolve()),
    ).then(() => {
      // What it has started dies with it.
      if (HAS_GROUPS) this.kill();
      this.#isRunning = false;
    });
  }

  kill(): void {
    const { pid } = this.process;
    if (this.#isRunning && pid !== undefined) killTree(pid);
    this.#isRunning = false;
  }
}

/** Launches the program, and sees to it that it will not outlive us. */
export type ProgramLauncher = (launch: Launch, stdio: StdioOptions) => Launched;

/** The first errors are the ones to mend. */
const KEPT_OUTPUT = 10_000;

/** Runs a command, such as a build, and leaves nothing of it running. It is `late` after `seconds`. */
export async function runToEnd(
  command: ShellCommand,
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
