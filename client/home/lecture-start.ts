// Starts a room with a lecture's script. It is loaded on demand, since it brings the YAML reader.

import { Problem } from '../../shared/common/text.ts';
import { readLecture } from '../../shared/course/lecture/lecture-text.ts';
import { LECTURES } from '../../shared/course/lecture/lectures.ts';
import { openFile } from '../../shared/course/simulation/file.ts';
import { download } from '../common/download.ts';
import { callHub, keyOf, linkTo, openRoom } from '../common/hub-api.ts';
import { rememberRoom } from './past-rooms.ts';

export type Lecture = ReturnType<typeof readLecture>;

export function builtIn(name: string): Lecture {
  return readLecture(LECTURES[name as keyof typeof LECTURES]);
}

export function saveBuiltIn(name: string): void {
  download(new Blob([LECTURES[name as keyof typeof LECTURES]]), name, 'yaml');
}

export async function lectureIn(file: File): Promise<Lecture> {
  const { kind, source } = await openFile(file);
  if (kind === 'scenario') return readLecture(source);
  throw Problem.of(
    'This file is a recording. Open it under “All the lessons”.',
    'Este archivo es una grabación. Ábrelo en «Todas las lecciones».',
  );
}

/**
 * Starts a lecture's room.
 * The projector opens in the new tab, and this tab goes on to run the first processes.
 */
export async function giveLecture(
  { contents, script }: Lecture,
  code: string,
  password: unknown,
  projector: Window | null,
): Promise<void> {
  // No phone takes a seat until the script gathers the class.
  await openRoom('', code, { ...script.settings, seats: 0, afresh: true, password });
  rememberRoom(code);
  await callHub(`api/rooms/${code}/lecture`, { script: contents }, keyOf(code));
  const [room, laptop] = ['room', 'lecture'].map((page) => linkTo(`${page}/${code}`, keyOf(code)));
  if (projector) projector.opener = null;
  projector?.location.replace(room as string);
  location.assign((projector ? laptop : room) as string);
}
