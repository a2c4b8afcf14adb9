const FILES = import.meta.glob<string>('./lessons/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each lesson's source by its name, in teaching order: the files are named `NN-name.yaml`. */
export const LESSONS: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, source]) => [path.replace(/^.*\/\d+-|\.yaml$/g, ''), source]),
);
