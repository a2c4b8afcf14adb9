import { html, type TemplateResult } from 'lit';
import type { ExportFormat } from '../../../shared/exports/exports.ts';
import { t } from '../../common/language.ts';
import type { Controls } from '../controls.ts';

function saveButton(
  { playhead, attempt }: Controls,
  format: ExportFormat,
  label: string,
): TemplateResult {
  const save = async ({ target }: Event): Promise<void> => {
    const button = target as HTMLButtonElement;
    button.disabled = true;
    await attempt(async () =>
      (await import('../download.ts')).download(playhead.source.history, format),
    );
    button.disabled = false;
  };
  return html`<button @click=${save}>${label}</button>`;
}

export function exportPanel(controls: Controls): TemplateResult {
  const save = (format: ExportFormat, label: string): TemplateResult =>
    saveButton(controls, format, label);
  return html`<h2>${t('Save this run', 'Guardar esta ejecución')}</h2>
    <div class="row">
      ${save('recording', t('Recording', 'Grabación'))} ${save('svg', 'SVG')} ${save('mermaid', 'Mermaid')} ${save('shiviz', 'ShiViz')}
    </div>`;
}
