import { type Text, text } from '../../common/text.ts';

/** Each file is named for its chapter and its place there, as in `4a-first-merge.yaml`. */
const FILES = import.meta.glob<string>('../../algorithms/*/lessons/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const CHAPTER_TITLES = [
  text('Bully', 'El matón (abusón, bully)'),
  text('Ring', 'El anillo'),
  text('Where they fail', 'Dónde fallan'),
  text('Invitation', 'La invitación'),
  text('Raft against invitation', 'Raft frente a la invitación'),
];

const IN_ORDER = Object.entries(FILES)
  .map(([path, source]) => {
    const [, place = '', name = ''] = /(\d[a-z])-([^/]+)\.yaml$/.exec(path) ?? [];
    return { place, name, source };
  })
  .sort((one, other) => (one.place < other.place ? -1 : 1));

/** Each lesson's source by its name, in teaching order. */
export const LESSONS: ReadonlyMap<string, string> = new Map(
  IN_ORDER.map(({ name, source }) => [name, source]),
);

/** What a newcomer does first. These lessons open the chapter on invitation. */
export const FIRST_PATH = [
  'first-merge',
  'coordinator-crashes',
  'member-crashes',
  'split-and-heal',
];

export const CHAPTERS: readonly { readonly title: Text; readonly lessons: readonly string[] }[] =
  CHAPTER_TITLES.map((title, index) => ({
    title,
    lessons: IN_ORDER.filter(({ place }) => place.startsWith(String(index + 1))).map(
      ({ name }) => name,
    ),
  }));

export function lessonAfter(name: string): string | undefined {
  return IN_ORDER[IN_ORDER.findIndex((lesson) => lesson.name === name) + 1]?.name;
}
