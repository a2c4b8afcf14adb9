import { html, type TemplateResult } from 'lit';
import { nameValue } from '../../../shared/common/names.ts';
import { t } from '../../common/language.ts';
import type { PickedMessage } from '../controls.ts';

/** A message's fields, under the names that programs use for them. */
export function messageCard(
  { label, from, to, message }: PickedMessage,
  close: () => void,
): TemplateResult {
  const field = ([name, value]: [string, unknown]): TemplateResult =>
    html`<div><dt><code>${name}</code></dt><dd>${t(nameValue(value))}</dd></div>`;
  return html`<section class="variables message-card" aria-label=${t('Message', 'Mensaje')}>
    <h2>${t(label)}: P${from} → P${to}</h2>
    <button class="quiet" aria-label=${t('Close the message', 'Cerrar el mensaje')} @click=${close}>×</button>
    ${
      message
        ? html`<dl>${Object.entries(message).map(field)}</dl>`
        : html`<p class="hint">${t('Its fields were not recorded. Only the main messages keep theirs.', 'Sus campos no se han grabado. Solo se graban los de los mensajes principales.')}</p>`
    }
  </section>`;
}
