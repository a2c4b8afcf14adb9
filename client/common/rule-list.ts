// The numbered rules, as the projector and a process tab show them.

import { html, type TemplateResult } from 'lit';
import type { Rule, Rulebook } from '../../shared/algorithms/rulebook.ts';
import { t } from './language.ts';
import './rule-list.css';

const FILES = import.meta.glob<Rulebook>('../../shared/algorithms/*/rulebook.ts', {
  import: 'default',
});

/** A page fetches only the rules of the algorithm that it shows. */
export async function fetchRulebook(algorithm: string): Promise<Rulebook> {
  return (await FILES[`../../shared/algorithms/${algorithm}/rulebook.ts`]?.()) as Rulebook;
}

/** `lit` is the number of the rule to light. */
export function ruleList(rules: readonly Rule[], lit?: number): TemplateResult {
  return html`<ol class="rule-list bare" aria-label=${t('Rules', 'Reglas')}>${rules.map(
    ({ number, name, text }) =>
      html`<li aria-current=${number === lit}><span aria-hidden="true">${number}</span><p><b>${t(name)}.</b> ${t(text)}</p></li>`,
  )}</ol>`;
}
