// The full pseudo-code, with the lines that have just run lit. It is fetched when it is asked for.

import { html, nothing, type TemplateResult } from 'lit';
import type { Rules } from '../../../shared/algorithms/contract.ts';
import { guideOf } from '../../../shared/algorithms/guides.ts';
import {
  type CodeLine,
  handlersOf,
  notationOf,
  OURS,
  type Pseudocode,
  ruleLabel,
  TIMERS,
  translated,
  VARIABLES,
} from '../../../shared/algorithms/pseudocode.ts';
import { numberedRules, type Rulebook } from '../../../shared/algorithms/rulebook.ts';
import { t } from '../../common/language.ts';
import './pseudo-code.css';

const FILES = import.meta.glob<Pseudocode>('../../../shared/algorithms/*/pseudocode.ts', {
  import: 'default',
});

/** `reason` is why the process on show has just acted. */
type Listing = (settings: Rules, reason: string | undefined) => TemplateResult;

export async function fetchListing(algorithm: string, rulebook: Rulebook): Promise<Listing> {
  const pseudocode = (await FILES[
    `../../../shared/algorithms/${algorithm}/pseudocode.ts`
  ]?.()) as Pseudocode;
  const guide = guideOf(algorithm);
  return ({ timing }, reason) => {
    const rules = numberedRules(rulebook, { hasSeveralTasks: true });
    const code = (source: string): string => t(translated(source, guide));
    const isLit = ({ reasons }: CodeLine): boolean => reasons.includes(reason ?? '');
    const handler = (lines: CodeLine[]): TemplateResult =>
      html`<section aria-current=${lines.some(isLit)}>${lines.map((line) => {
        const label = ruleLabel(line, lines, rules);
        return html`<p class="line ${line.isOurs ? 'ours' : ''} ${isLit(line) ? 'lit' : ''}" style="--depth:${line.depth}">${label ? html`<small>${t(label)}</small>` : nothing}${code(line.source)}</p>`;
      })}</section>`;
    const settings = Object.entries(timing).map(([name, ms]) => `${name} = ${ms}\u00a0ms`);
    return html`<p class="hint"><b>+</b> ${t(OURS)}</p>
      <section><p class="line" style="--depth:0">${t(VARIABLES)}</p>${Object.entries(pseudocode.variables).map(([name, meaning]) => html`<p class="line"><b>${code(name)}</b>: ${t(meaning)}</p>`)}</section>
      <section><p class="line" style="--depth:0">${t(TIMERS)}</p>${Object.entries(pseudocode.timers).map(([name, length]) => html`<p class="line ours"><b>${code(name)}</b>: ${code(length)}</p>`)}</section>
      <p class="hint">${settings.join(' · ')}</p>
      ${handlersOf(pseudocode).map(handler)}
      ${notationOf(pseudocode).map((meaning) => html`<p class="hint">${t(meaning)}</p>`)}`;
  };
}
