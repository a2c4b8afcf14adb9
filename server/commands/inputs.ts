// What `simulate` and `compare` are given to run: a file or a lesson, and perhaps a student's program.

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { blob } from 'node:stream/consumers';
import { type Language, plainLine } from '../../shared/common/text.ts';
import { isFatal, ProtocolError } from '../../shared/course/lab/protocol-error.ts';
import { LECTURES } from '../../shared/course/lecture/lectures.ts';
import { type OpenedFile, openFile } from '../../shared/course/simulation/file.ts';
import { LESSONS } from '../../shared/course/simulation/lessons.ts';
import type { SimulationOptions } from '../../shared/course/simulation/simulation.ts';
import { MAX_RECORDING_BYTES } from '../../shared/reading/history/recording.ts';
import { UsageError } from '../usage-error.ts';

const BUILT_IN = new Map([...LESSONS, ...Object.entries(LECTURES)]);

export async function openFileOrLesson(name: string): Promise<OpenedFile> {
  const lesson = BUILT_IN.get(name.toLowerCase());
  const found = await stat(name).catch(() => null);
  if (lesson && !found?.isFile()) return { kind: 'scenario', source: lesson };
  if (!found || found.isDirectory()) {
    const lessons = [...BUILT_IN.keys()].join(', ');
    throw new UsageError(
      `There is no file or lesson "${plainLine(name)}". The lessons are: ${lessons}.`,
    );
  }
  // Reading stops one byte past the limit. That is enough to know that a file or a pipe is too large.
  const contents = await blob(
    createReadStream(name, { end: MAX_RECORDING_BYTES, highWaterMark: 2 ** 22 }),
  ).catch((error: Error) => {
    throw new UsageError(plainLine(error.message));
  });
  return openFile(contents as Blob);
}

interface SimulatedProgram {
  readonly options: SimulationOptions;
  /** Whether the program has broken the protocol in some process, which crashed that process. */
  hasFailed: boolean;
  close(): void;
}

/** Puts the program in place of every algorithm. With no command, it changes nothing. */
export async function simulatedProgram(
  command: string | undefined,
  language: Language,
): Promise<SimulatedProgram> {
  if (command === undefined) return { options: {}, hasFailed: false, close: () => {} };
  const { Programs } = await import('../lab/running/programs.ts');
  const programs = new Programs();
  const failed = (_id: number, error: unknown): void => {
    if (!(error instanceof ProtocolError)) throw error;
    if (isFatal(error.kind)) throw new UsageError(error.text[language]);
    console.error(error.text[language]);
    program.hasFailed = true;
  };
  const program = {
    options: { rulesOf: programs.rulesOf(command, 2), failed },
    hasFailed: false,
    close: () => programs.killAll(),
  };
  return program;
}
