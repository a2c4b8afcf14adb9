import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Reply } from '../../../shared/course/lab/program.ts';
import {
  MAX_ANSWER_LENGTH,
  MAX_LOG_LENGTH,
  type ProtocolErrorKind,
} from '../../../shared/course/lab/protocol-error.ts';
import { GO_AHEAD, type Launch, Launched } from './launch.ts';

/** How a shell says that a command is missing or cannot be run. */
const CANNOT_START = [126, 127, 9009];

/** A running copy of a student's program, which is asked one line at a time. */
export class Child {
  readonly #launched: Launched;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #timeout: number;
  #hasAnswered = false;
  #output = '';
  #log = '';
  #problem: ProtocolErrorKind | undefined;
  #waiting: { reply(reply: Reply): void; patience: NodeJS.Timeout } | null = null;

  constructor(launch: Launch) {
    this.#launched = new Launched(launch, 'pipe');
    const child = this.#launched.process as ChildProcessWithoutNullStreams;
    this.#process = child;
    this.#timeout = launch.timeout;
    // Writing to a program that has ended fails, and its end is what gets reported.
    child.stdin.on('error', () => {});
    child.stdin.write(GO_AHEAD);
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#output = (this.#output + text).slice(0, MAX_ANSWER_LENGTH + 1);
      if (this.#output.length > MAX_ANSWER_LENGTH) this.#fail('too-much-output');
      // A moment later, what it logged before answering has been read too.
      else if (text.includes('\n')) setImmediate(() => this.#replyIfReady());
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#log = (this.#log + text).slice(-MAX_LOG_LENGTH - 1);
      if (this.#log.length > MAX_LOG_LENGTH) this.#fail('too-much-output');
    });
    child.on('error', ({ message }) => {
      this.#log = message;
      this.#fail('cannot-start');
    });
    child.on('close', (code) =>
      this.#fail(CANNOT_START.includes(code ?? 0) ? 'cannot-start' : 'ended'),
    );
  }

  ask(line: string, reply: (reply: Reply) => void): void {
    const giveUp = (): void => this.#fail(this.#hasAnswered ? 'silent' : 'slow-start');
    this.#waiting = { reply, patience: setTimeout(giveUp, 1000 * this.#timeout) };
    this.#process.stdin.write(`${line}\n`);
    if (this.#output || this.#problem) this.#replyIfReady();
  }

  kill(): void {
    this.#launched.kill();
  }

  #fail(problem: ProtocolErrorKind): void {
    this.#problem ??= problem;
    this.kill();
    this.#replyIfReady();
  }

  #replyIfReady(): void {
    const lines = this.#output
      .split('\n')
      .slice(0, -1)
      .filter((line) => line.trim());
    if (!this.#waiting || (lines.length === 0 && !this.#problem)) return;
    const { reply, patience } = this.#waiting;
    const [output, log, problem] = [this.#output, this.#log, this.#problem];
    // An answer counts even if the program ended right after it. Its end is told at the next input.
    const isAnswered = lines.length > 0 && problem !== 'too-much-output';
    const limit = problem === 'silent' || problem === 'slow-start' ? this.#timeout : undefined;
    clearTimeout(patience);
    this.#waiting = null;
    this.#output = this.#output.slice(this.#output.lastIndexOf('\n') + 1);
    this.#log = '';
    this.#hasAnswered = true;
    reply(isAnswered ? { lines, log } : { lines: [output], log, problem, limit });
  }
}
