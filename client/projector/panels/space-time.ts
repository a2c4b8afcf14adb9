import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { t } from '../../common/language.ts';
import { loadElement } from '../../common/on-demand.ts';
import { INPUT, STATE, View } from '../../common/view.ts';
import type { Controls } from '../controls.ts';
import './figures.css';

/** The latest stretch of the space-time diagram, and its one setting. */
class SpaceTime extends View {
  static override properties: PropertyDeclarations = { controls: INPUT, withRoutine: STATE };
  declare controls: Controls;
  declare private withRoutine: boolean;

  constructor() {
    super();
    this.withRoutine = false;
  }

  protected override render(): TemplateResult {
    const toggle = (): void => {
      this.withRoutine = !this.withRoutine;
    };
    return html`<recent-diagram .controls=${this.controls} .withRoutine=${this.withRoutine}></recent-diagram>
      <label class="row hint"><input type="checkbox" @change=${toggle} />${t('With routine traffic', 'Con el tráfico de rutina')}</label>
      ${loadElement(() => import('../diagram/recent-diagram.ts'))}`;
  }
}

customElements.define('space-time', SpaceTime);
