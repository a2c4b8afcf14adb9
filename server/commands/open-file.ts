import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { blob } from 'node:stream/consumers';
import { plainLine } from '../../shared/common/text.ts';
import { LECTURES } from '../../shared/course/lecture/lectures.ts';
import { type OpenedFile, openFile } from '../../shared/course/simulation/file.ts';
import { LESSONS } from '../../shared/course/simulation/lessons.ts';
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
  // Only as much is read as shows a file to be too large, even from a pipe.
  const contents = await blob(createReadStream(name, { end: MAX_RECORDING_BYTES })).catch(
    (error: Error) => {
      throw new UsageError(plainLine(error.message));
    },
  );
  return openFile(contents as Blob);
}
