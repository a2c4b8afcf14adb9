import { type Guide, lookUp } from '../algorithms/guide.ts';
import { guideOf } from '../algorithms/guides.ts';
import { quote } from '../common/schema.ts';
import { Problem, text } from '../common/text.ts';
import type { RequestedStep } from './steps.ts';

/** Refuses a step that makes no sense under this algorithm. A student's program has `ownKinds`. */
export function checkFits(
  step: RequestedStep,
  guide: Guide,
  ownKinds: { has(kind: string): boolean },
): void {
  if (step.name === 'settings' && step.value.algorithm) guideOf(step.value.algorithm);
  if (step.name === 'task' && !guide.hasTasks) {
    throw new Problem(
      text(`${guide.title.en} has no tasks.`, `El algoritmo ${guide.title.es} no tiene tareas.`),
    );
  }
  if (step.name !== 'until' && step.name !== 'pause-at') return;
  if (lookUp(guide.kinds, step.value) || ownKinds.has(step.value)) return;
  const [known, got] = [Object.keys(guide.kinds).map(quote).join(', '), quote(step.value)];
  throw new Problem(
    text(
      `"${step.name}" must be one of ${known}, not ${got}.`,
      `"${step.name}" debe ser uno de ${known}, no ${got}.`,
    ),
  );
}
