import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { GUIDES } from '../../shared/algorithms/guides.ts';
import { t } from './language.ts';

export function algorithmOptions(chosen: string): TemplateResult[] {
  return Object.entries(GUIDES).map(
    ([name, { title }]) =>
      html`<option value=${name} .selected=${live(name === chosen)}>${t(title)}</option>`,
  );
}
