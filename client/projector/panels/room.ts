import { html, nothing, type TemplateResult } from 'lit';
import type { ExportFormat } from '../../../shared/exports/exports.ts';
import { t } from '../../common/language.ts';
import { rulesFields, rulesIn, submitted } from '../../common/rules-form.ts';
import type { Controls, PageParts } from '../controls.ts';
import { download } from '../download.ts';

function saveButton(
  { playhead, attempt }: Controls,
  format: ExportFormat,
  label: string,
): TemplateResult {
  const save = async ({ target }: Event): Promise<void> => {
    const button = target as HTMLButtonElement;
    button.disabled = true;
    await attempt(() => download(playhead.source.history, format));
    button.disabled = false;
  };
  return html`<button @click=${save}>${label}</button>`;
}

function rulesForm({ take, picture }: Controls): TemplateResult | typeof nothing {
  if (!take) return nothing;
  const apply = (event: SubmitEvent): void =>
    take({ name: 'settings', value: rulesIn(submitted(event)) });
  return html`<h2>${t('Priority and timing', 'Prioridad y tiempos')}</h2>
    <form class="stack" @submit=${apply}>
      ${rulesFields(picture.world.settings)}
      <button>${t('Apply, and restart every process', 'Aplicar y reiniciar todos los procesos')}</button>
    </form>`;
}

export function roomPanel(controls: Controls, parts: PageParts): TemplateResult {
  const save = (format: ExportFormat, label: string): TemplateResult =>
    saveButton(controls, format, label);
  return html`${parts.roomTools?.(controls)}
    <h2>${t('Save this run', 'Guardar esta ejecución')}</h2>
    <div class="row">
      ${save('recording', t('Recording', 'Grabación'))} ${save('svg', 'SVG')} ${save('mermaid', 'Mermaid')} ${save('shiviz', 'ShiViz')}
    </div>
    ${rulesForm(controls)}`;
}
