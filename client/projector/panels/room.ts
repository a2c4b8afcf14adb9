import { html, nothing, type TemplateResult } from 'lit';
import { EXTENSIONS, type ExportFormat, exportRun } from '../../../shared/history/exports.ts';
import type { History } from '../../../shared/history/history.ts';
import { language, t } from '../../common/language.ts';
import { rulesFields, rulesIn, submitted } from '../../common/rules-form.ts';
import { inSlices } from '../../common/slices.ts';
import type { Desk, Occasion } from '../desk.ts';

const PIECES_PER_BLOB = 2000;
const DOWNLOAD_GRACE_MS = 60_000;

async function download(
  history: History,
  format: ExportFormat,
  button: HTMLButtonElement,
): Promise<void> {
  button.disabled = true;
  const blobs: Blob[] = [];
  const pieces: string[] = [];
  await inSlices(exportRun(history, format, { language, routine: false }), (piece) => {
    if (pieces.push(piece) === PIECES_PER_BLOB) blobs.push(new Blob([pieces.splice(0).join('')]));
  });
  const href = URL.createObjectURL(new Blob([...blobs, pieces.join('')]));
  const name = history.title[language]
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 60)
    .toLowerCase();
  Object.assign(document.createElement('a'), {
    href,
    download: `${name}.${EXTENSIONS[format]}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  button.disabled = false;
}

function rulesForm({ take, picture }: Desk): TemplateResult | typeof nothing {
  if (!take) return nothing;
  const apply = (event: SubmitEvent): void =>
    take({ name: 'settings', value: rulesIn(submitted(event)) });
  return html`<h2>${t('Priority and timing', 'Prioridad y tiempos')}</h2>
    <form class="stack" @submit=${apply}>
      ${rulesFields(picture.world.settings)}
      <button>${t('Apply, and restart every process', 'Aplicar y reiniciar todos los procesos')}</button>
    </form>`;
}

export function roomPanel(desk: Desk, occasion: Occasion): TemplateResult {
  const save = (format: ExportFormat, label: string): TemplateResult =>
    html`<button @click=${({ target }: Event) => download(desk.playhead.source.history, format, target as HTMLButtonElement)}>${label}</button>`;
  return html`${occasion.roomTools?.(desk)}
    <h2>${t('Save this run', 'Guardar esta ejecución')}</h2>
    <div class="row">
      ${save('recording', t('Recording', 'Grabación'))} ${save('svg', 'SVG')} ${save('mermaid', 'Mermaid')} ${save('shiviz', 'ShiViz')}
    </div>
    ${rulesForm(desk)}`;
}
