import { html, nothing, type TemplateResult } from 'lit';
import { text } from '../../../shared/common/text.ts';
import { t } from '../../common/language.ts';
import type { Command, Controls, PageParts } from '../controls.ts';
import { keyList } from '../keyboard.ts';
import { checks } from './checks.ts';
import { rules } from './code.ts';
import { inspector } from './inspector.ts';
import { log } from './log.ts';
import { networkPanel } from './network.ts';
import { roomPanel } from './room.ts';
import './space-time.ts';
import './panels.css';

const TABS = {
  messages: text('Messages', 'Mensajes'),
  rules: text('Rules', 'Reglas'),
  log: text('Log', 'Registro'),
  process: text('Process', 'Proceso'),
  network: text('Network', 'Red'),
  room: text('Room', 'Sala'),
};

type Tab = keyof typeof TABS | 'keys';
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

/** Every detail goes here, so that nothing ever covers the stage. */
export class SidePanel {
  #tab: Tab = 'messages';
  #beforeInspecting: [tab: Tab, isOpen: boolean] | null = null;
  #isOpen = matchMedia('(min-width: 700px)').matches;

  constructor(private readonly onChange: () => void) {}

  show(tab: Tab, isOpen = true): void {
    this.#tab = tab;
    this.#isOpen = isOpen;
    this.onChange();
  }

  /** A selection brings up the inspector, and clearing it brings back what was there before. */
  inspect(hasSelection: boolean): void {
    if (hasSelection) {
      if (this.#tab !== 'process') this.#beforeInspecting = [this.#tab, this.#isOpen];
      this.show('process');
    } else if (this.#tab === 'process' && this.#beforeInspecting) {
      this.show(...this.#beforeInspecting);
      this.#beforeInspecting = null;
    }
  }

  commands(): Command[] {
    const next = TAB_NAMES[TAB_NAMES.indexOf(this.#tab as never) + 1] ?? 'messages';
    return [
      {
        label: t('Show or fold the side panel', 'Mostrar o plegar el panel lateral'),
        keys: ['P'],
        run: () => this.#toggle(),
      },
      {
        label: t('Next tab of the side panel', 'Siguiente sección del panel'),
        keys: ['N'],
        run: () => this.show(next),
      },
      { label: t('List the keys', 'Ver las teclas'), keys: ['?'], run: () => this.#toggleKeys() },
    ];
  }

  buttons(): TemplateResult {
    return html`<button class="quiet" aria-expanded=${this.#isOpen} @click=${() => this.#toggle()}>${t('Panel', 'Panel')} ${this.#isOpen ? '›' : '‹'}</button>
      <button class="quiet" aria-label=${t('List the keys', 'Ver las teclas')} @click=${() => this.#toggleKeys()}>?</button>`;
  }

  render(
    controls: Controls,
    parts: PageParts,
    commands: () => Command[],
  ): TemplateResult | typeof nothing {
    if (!this.#isOpen) return nothing;
    const tab = this.#tab;
    const contents = {
      messages: () => html`<space-time .controls=${controls}></space-time>`,
      rules: () => rules(controls),
      log: () => log(controls),
      process: () => inspector(controls),
      network: () => networkPanel(controls),
      room: () => roomPanel(controls, parts),
      keys: () => keyList(commands()),
    };
    return html`<section class="panel" aria-label=${t('Details', 'Detalles')}>
      <div class="tabs" role="tablist">
        ${TAB_NAMES.map((name) => html`<button role="tab" aria-selected=${name === tab} @click=${() => this.show(name)}>${t(TABS[name])}</button>`)}
      </div>
      <div class="sheet stack ${tab}-sheet" role="tabpanel" tabindex="0" aria-label=${tab === 'keys' ? t('Keys', 'Teclas') : t(TABS[tab])}>${contents[tab]()}</div>
      ${tab === 'messages' || tab === 'log' ? checks(controls) : nothing}
    </section>`;
  }

  #toggle(): void {
    this.show(this.#tab, !this.#isOpen);
  }

  #toggleKeys(): void {
    this.show(this.#isOpen && this.#tab === 'keys' ? 'messages' : 'keys');
  }
}
