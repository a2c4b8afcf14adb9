import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { HAS_GROUPS, killTree } from './kill-tree.ts';

/** A line for the shell. */
export interface Command {
  readonly command: string;
  /** The folder to run it in, if not the present one. */
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** How a student's program is started. */
export interface Launch extends Command {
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

  constructor({ command, cwd, env }: Command, stdio: StdioOptions) {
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
export type Launcher = (launch: Launch, stdio: StdioOptions) => Launched;
