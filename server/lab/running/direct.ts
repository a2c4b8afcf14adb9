// A copy of a program that the simulating thread reads and writes itself, through named pipes.
// An answer then costs half as much as through another thread, but its log is not kept.

import { execFileSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Reply } from '../../../shared/course/lab/program.ts';
import { MAX_ANSWER_LENGTH } from '../../../shared/course/lab/protocol-error.ts';
import { GO_AHEAD, type Launch, Launched } from './launch.ts';

/** The descriptors that the asking thread uses. */
export type Ends = Readonly<Record<'input' | 'output', number>>;

const { O_RDONLY, O_WRONLY, O_RDWR, O_NONBLOCK } = constants;
/** A blocking read has no timeout. So the thread that owns the program ends it with one of these. */
const INTERRUPTIONS = { ended: '\0ended\n', silent: '\0silent\n' };
const NEWLINE = 10;
/** A program runs for only a second, so Java should not optimise it much, nor begin with a large heap. */
const QUICK_JAVA = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms4m';

/** A full pipe is no error of ours: the program has stopped reading, or floods, and will fail. */
function offer(descriptor: number, text: string): void {
  try {
    writeSync(descriptor, text);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
  }
}

/** The owning thread's side. */
export class DirectChild {
  readonly ends: Ends;
  readonly timeout: number;
  readonly #launched: Launched;
  #interrupter: number | null;

  constructor(launch: Launch) {
    const folder = mkdtempSync(join(tmpdir(), 'pipes-'));
    const [input, output] = [join(folder, 'input'), join(folder, 'output')];
    execFileSync('mkfifo', [input, output]);
    // One end of a pipe opens only once the other is open, so these two open both.
    this.#interrupter = openSync(output, O_RDWR | O_NONBLOCK);
    this.ends = { input: openSync(input, O_RDWR | O_NONBLOCK), output: openSync(output, O_RDONLY) };
    const theirs = [openSync(input, O_RDONLY), openSync(output, O_WRONLY)];
    rmSync(folder, { recursive: true });
    this.timeout = launch.timeout;
    const env = { ...(launch.env ?? process.env) };
    env.JAVA_TOOL_OPTIONS = `${QUICK_JAVA} ${env.JAVA_TOOL_OPTIONS ?? ''}`;
    this.#launched = new Launched({ ...launch, env }, [...theirs, 'ignore']);
    this.#launched.exited.then(() => this.interrupt('ended'));
    for (const descriptor of theirs) closeSync(descriptor);
    offer(this.ends.input, GO_AHEAD);
  }

  interrupt(why: keyof typeof INTERRUPTIONS): void {
    if (this.#interrupter !== null) offer(this.#interrupter, INTERRUPTIONS[why]);
  }

  kill(): void {
    this.#launched.kill();
    if (this.#interrupter === null) return;
    for (const descriptor of [this.#interrupter, ...Object.values(this.ends)])
      closeSync(descriptor);
    this.#interrupter = null;
  }
}

const buffer = Buffer.alloc(MAX_ANSWER_LENGTH);

/** The asking thread's side. It blocks until a whole line has come. */
export function askDirectly({ input, output }: Ends, line: string, limit: number): Reply {
  offer(input, `${line}\n`);
  for (let length = 0; length < buffer.length; ) {
    length += readSync(output, buffer, length, buffer.length - length, null);
    if (buffer[length - 1] !== NEWLINE) continue;
    const text = buffer.toString('utf8', 0, length);
    if (text.endsWith(INTERRUPTIONS.ended)) return { lines: [], log: '', problem: 'ended' };
    if (text.endsWith(INTERRUPTIONS.silent))
      return { lines: [], log: '', problem: 'silent', limit };
    const lines = text.split('\n').filter((each) => each.trim());
    if (lines.length > 0) return { lines, log: '' };
  }
  return { lines: [], log: '', problem: 'too-much-output' };
}
