import { html, type TemplateResult } from 'lit';
import { loadElement } from '../../common/on-demand.ts';
import type { Controls } from '../controls.ts';
import './figures.css';

export function exportPanel(controls: Controls): TemplateResult {
  return html`<export-panel class="stack" .controls=${controls}></export-panel>
    ${loadElement(() => import('../export/export-panel.ts'))}`;
}
