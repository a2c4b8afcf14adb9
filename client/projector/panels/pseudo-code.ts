// The full pseudo-code, with the lines that have just run lit. It is fetched when it is asked for.

import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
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
import { notLoaded } from '../../common/on-demand.ts';
import { input, View } from '../../common/view.ts';
import { reveal } from './reveal.ts';
import './pseudo-code.css';

const FILES = import.meta.glob<Pseudocode>('../../../shared/algorithms/*/pseudocode.ts', {
  import: 'default',
});

class PseudoCode extends View {
  @input algorithm!: string;
  @input rulebook!: Rulebook;
  @input timing!: Rules['timing'];
  /** Why the process on show has just acted. */
  @input reason: string | undefined;

  readonly #fetching = new Task(this, {
    args: () => [this.algorithm] as const,
    task: ([name]) => FILES[`../../../shared/algorithms/${name}/pseudocode.ts`]?.(),
  });

  #listing(pseudocode: Pseudocode): TemplateResult {
    const guide = guideOf(this.algorithm);
    const rules = numberedRules(this.rulebook, { hasSeveralTasks: true });
    const code = (source: string): string => t(translated(source, guide));
    const isLit = ({ reasons }: CodeLine): boolean => reasons.includes(this.reason ?? '');
    const handler = (lines: CodeLine[]): TemplateResult =>
      html`<section aria-current=${lines.some(isLit)}>${lines.map((line) => {
        const label = ruleLabel(line, lines, rules);
        return html`<p class="line ${line.isOurs ? 'ours' : ''} ${isLit(line) ? 'lit' : ''}" style="--depth:${line.depth}">${label ? html`<small>${t(label)}</small>` : nothing}${code(line.source)}</p>`;
      })}</section>`;
    const settings = Object.entries(this.timing).map(([name, ms]) => `${name} = ${ms}\u00a0ms`);
    return html`<p class="hint"><b>+</b> ${t(OURS)}</p>
      <section><p class="line" style="--depth:0">${t(VARIABLES)}</p>${Object.entries(pseudocode.variables).map(([name, meaning]) => html`<p class="line"><b>${code(name)}</b>: ${t(meaning)}</p>`)}</section>
      <section><p class="line" style="--depth:0">${t(TIMERS)}</p>${Object.entries(pseudocode.timers).map(([name, length]) => html`<p class="line ours"><b>${code(name)}</b>: ${code(length)}</p>`)}</section>
      <p class="hint">${settings.join(' · ')}</p>
      ${handlersOf(pseudocode).map(handler)}
      ${notationOf(pseudocode).map((meaning) => html`<p class="hint">${t(meaning)}</p>`)}
      ${keyed(this.reason, html`<i ${ref(reveal)}></i>`)}`;
  }

  protected override render(): unknown {
    return this.#fetching.render({
      complete: (pseudocode) => pseudocode && this.#listing(pseudocode),
      error: notLoaded,
    });
  }
}

customElements.define('pseudo-code', PseudoCode);
