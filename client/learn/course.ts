// The lessons that this copy of the pages offers. The `site` command notes its choice on <html>.
import type { Text } from '../../shared/common/text.ts';
import { LESSONS, lessonAfter } from '../../shared/course/simulation/lessons.ts';
import { readScenario } from '../../shared/course/simulation/scenario-text.ts';

export const OFFERED = document.documentElement.dataset.lessons?.split(' ') ?? [...LESSONS.keys()];

export function offeredAfter(name: string): string | undefined {
  const next = lessonAfter(name);
  return next && !OFFERED.includes(next) ? offeredAfter(next) : next;
}

interface Outline {
  readonly title: Text;
  readonly questions: number;
}

/** Each lesson's YAML is parsed only once, since the list is rendered again many times while a file loads. */
const outlines = new Map<string, Outline>();

export function outlineOf(name: string): Outline {
  const known = outlines.get(name);
  if (known) return known;
  const { title, steps } = readScenario(LESSONS.get(name) ?? '');
  const outline = { title, questions: steps.filter((step) => step.name === 'ask').length };
  outlines.set(name, outline);
  return outline;
}
