import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../common/language.ts';
import { rulesFields, rulesIn, submitted } from '../../common/rules-form.ts';
import type { Controls, PageParts } from '../controls.ts';

function rulesForm({ take, picture }: Controls): TemplateResult | typeof nothing {
  if (!take) return nothing;
  const apply = (event: SubmitEvent): void =>
    take({ name: 'settings', value: rulesIn(submitted(event)) });
  return html`<h2>${t('Rules', 'Reglas')}</h2>
    <form class="stack" @submit=${apply}>
      ${rulesFields(picture.world.settings)}
      <button>${t('Apply, and restart every process', 'Aplicar y reiniciar todos los procesos')}</button>
    </form>`;
}

export function roomPanel(controls: Controls, parts: PageParts): TemplateResult {
  return html`${parts.roomTools?.(controls)}
    ${rulesForm(controls)}`;
}
