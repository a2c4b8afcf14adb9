import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../common/language.ts';
import './questions.css';

/**
 * A question or a mark. It folds down to its heading, to leave the room to what is beside it.
 * A screen reader announces the heading if it `isNews`, which nobody asked for.
 */
export function card(heading: string, body: unknown, isNews = false): TemplateResult {
  return html`<details class="question" open>
    <summary title=${t('Show or put away', 'Mostrar u ocultar')}><span role=${isNews ? 'alert' : nothing}><h2>${heading}</h2></span></summary>
    <div class="stack">${body}</div>
  </details>`;
}

export function letterAt(place: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + place);
}

/** A choice has the same letter on the projector and on the phones, so that a class can talk about it. */
export function letterOf(place: number): TemplateResult {
  return html`<span class="letter" aria-hidden="true" data-letter=${letterAt(place)}></span>`;
}
