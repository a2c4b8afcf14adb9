import { html, type TemplateResult } from 'lit';
import { t } from '../common/language.ts';
import './questions.css';

/** A question or a mark. It folds down to its heading, to leave the room to what is beside it. */
export function card(heading: string, body: unknown): TemplateResult {
  return html`<details class="question" open>
    <summary title=${t('Show or put away', 'Mostrar u ocultar')}>${heading}</summary>
    <div class="stack">${body}</div>
  </details>`;
}
