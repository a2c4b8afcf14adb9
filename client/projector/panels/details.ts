// The tabs of the side panel, which wait behind More.

import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { t } from '../../common/language.ts';
import { loadElement } from '../../common/on-demand.ts';
import { input, View } from '../../common/view.ts';
import type { Command, Controls, PageParts } from '../controls.ts';
import { keyList } from '../key-list.ts';
import { checks } from './checks.ts';
import { code } from './code.ts';
import { inspector } from './inspector.ts';
import { log } from './log.ts';
import { messageCard } from './message.ts';
import { networkPanel } from './network.ts';
import { roomPanel } from './room.ts';
import type { SidePanel } from './side-panel.ts';
import { EXTRAS, TAB_NAMES, TABS, type Tab } from './tabs.ts';
import './details.css';

function exportPanel(controls: Controls): TemplateResult {
  return html`<export-panel class="stack" .controls=${controls}></export-panel>
    ${loadElement(() => import('../export/export-panel.ts'))}`;
}

class PanelDetails extends View {
  @input panel!: SidePanel;
  @input controls!: Controls;
  @input parts!: PageParts;
  @input commands!: () => Command[];
  @state() private withRoutine = false;
  #shown: Tab | undefined;

  /** On a phone the panel is below the stage, and may be out of sight. */
  protected override updated(): void {
    if (this.#shown !== this.panel.tab) this.parentElement?.scrollIntoView({ block: 'nearest' });
    this.#shown = this.panel.tab;
  }

  #diagram(): TemplateResult {
    const toggle = (): void => {
      this.withRoutine = !this.withRoutine;
    };
    return html`<recent-diagram .controls=${this.controls} .withRoutine=${this.withRoutine}></recent-diagram>
      <label class="row hint"><input type="checkbox" .checked=${this.withRoutine} @change=${toggle} />${t('Include routine messages', 'Incluir los mensajes de rutina')}</label>
      ${loadElement(() => import('../diagram/recent-diagram.ts'))}`;
  }

  #footer(): TemplateResult | typeof nothing {
    const { tab, message } = this.panel;
    if (message) return messageCard(message, () => this.panel.showMessage(null));
    return tab === 'messages' || tab === 'log' ? checks(this.controls) : nothing;
  }

  protected override render(): TemplateResult {
    const { panel, controls, parts } = this;
    const { tab } = panel;
    const contents = {
      messages: () => this.#diagram(),
      code: () => code(controls, this),
      log: () => log(controls),
      process: () => inspector(controls),
      network: () => networkPanel(controls),
      room: () => roomPanel(controls, parts),
      export: () => parts.exportsWithheld?.() ?? exportPanel(controls),
      keys: () => keyList(this.commands()),
    };
    return html`<div class="tabs" role="tablist">
        ${TAB_NAMES.map((name) => html`<button role="tab" aria-selected=${name === tab} @click=${() => panel.show(name)}>${t(TABS[name])}</button>`)}
      </div>
      <div class="sheet stack ${tab}-sheet" role="tabpanel" tabindex="0" aria-label=${t({ ...TABS, ...EXTRAS }[tab])}>${contents[tab]()}</div>
      ${this.#footer()}`;
  }
}

customElements.define('panel-details', PanelDetails);
