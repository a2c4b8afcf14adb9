import { html, type TemplateResult } from 'lit';
import type { Controls } from '../controls.ts';
import { loadElement } from './on-demand.ts';

export function exportPanel(controls: Controls): TemplateResult {
  return html`<export-panel class="stack" .controls=${controls}></export-panel>
    ${loadElement(() => import('../export/export-panel.ts'))}`;
}
