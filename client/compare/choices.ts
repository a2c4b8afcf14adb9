// Which scenario the page compares, and under which algorithms.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { FIRST_ALGORITHM, TUNED_ALGORITHM } from '../../shared/algorithms/defaults.ts';
import { ALGORITHM_NAMES, guideOf, usualForm } from '../../shared/algorithms/guides.ts';
import { Problem } from '../../shared/common/text.ts';
import { algorithmsFor, algorithmsIn } from '../../shared/course/comparison/contenders.ts';
import type { OpenedFile } from '../../shared/course/simulation/file.ts';
import { openFile } from '../../shared/course/simulation/file.ts';
import type { Scenario } from '../../shared/course/simulation/scenario.ts';
import { t } from '../common/language.ts';
import { lessonSource, unpackScenario } from '../learn/links.ts';

const [FEWEST_STAGES, MOST_STAGES] = [2, 4];

const DEFAULT_SCENARIO = `
title: { en: "A crash, a split and a repair", es: "Una caída, una partición y su reparación" }
algorithm: ${FIRST_ALGORITHM}
groups: [[7, 1, 2, 3, 4, 5, 6]]
steps:
  - wait: 2000
  - crash: coordinator
  - settle
  - partition: [[1, 2], [3, 4, 5, 6, 7]]
  - settle
  - heal
  - settle
`;

/** The past that a projector has lent, or null if that page has gone. */
export async function classRecording(name: string | null): Promise<OpenedFile | null> {
  const lent = name && (await fetch(`blob:${location.origin}/${name}`).catch(() => null));
  return lent ? openFile(await lent.blob()) : null;
}

export async function sourceIn(link: URLSearchParams): Promise<string> {
  const [lesson, packed] = [link.get('lesson'), link.get('scenario')];
  if (lesson) return lessonSource(lesson);
  return packed ? unpackScenario(packed) : DEFAULT_SCENARIO;
}

/** Those that a link lists, or else the scenario's own, and then the books' algorithms. */
export function algorithmsToShow(scenario: Scenario, listed: string | null): string[] {
  if (listed === null) {
    const able = algorithmsFor(scenario);
    const own = algorithmsIn(scenario).filter((name) => able.includes(name));
    const others = [...able.filter((name) => name !== TUNED_ALGORITHM), ...able];
    return [...new Set([...own, ...others])].slice(0, MOST_STAGES);
  }
  const names = [...new Set(listed.toLowerCase().match(/[^\s,]+/g))];
  if (names.length >= FEWEST_STAGES && names.length <= MOST_STAGES) return names;
  throw Problem.of('Choose from two to four algorithms.', 'Elige entre dos y cuatro algoritmos.');
}

export function algorithmPicker(
  chosen: readonly string[],
  choose: (names: string[]) => void,
): TemplateResult {
  const box = (name: string): TemplateResult => {
    const isChosen = chosen.includes(name);
    const next = isChosen ? chosen.filter((each) => each !== name) : [...chosen, name];
    const isOff = next.length < FEWEST_STAGES || next.length > MOST_STAGES;
    return html`<label><input type="checkbox" .checked=${live(isChosen)} ?disabled=${isOff} @change=${() => choose(next)} /> ${t(guideOf(name).title)}</label>`;
  };
  const others = ALGORITHM_NAMES.filter((name) => usualForm(name) !== name);
  const first = ALGORITHM_NAMES.filter((name) => !others.includes(name));
  return html`<div class="row picker" role="group" aria-label=${t('Two to four algorithms', 'De dos a cuatro algoritmos')}>${first.map(box)}
    <details ?open=${others.some((name) => chosen.includes(name))}><summary>${t('Other books', 'Otros libros')}</summary><div class="row">${others.map(box)}</div></details></div>`;
}
