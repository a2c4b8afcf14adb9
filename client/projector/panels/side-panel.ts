import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { t } from '../../common/language.ts';
import { Listener } from '../../common/listener.ts';
import { loadElement } from '../../common/on-demand.ts';
import type { Command, Controls, PageParts, PickedMessage } from '../controls.ts';
import { code } from './code.ts';
import { messageCard } from './message.ts';
import { EXTRAS, TAB_NAMES, TABS, type Tab } from './tabs.ts';
import './panels.css';

/** What decides whether the stage has room beside the panel. */
export type Crowding = Readonly<Record<'processes' | 'sides' | 'width', number>>;

function isNoBetter(now: Crowding, before: Crowding): boolean {
  return (
    now.processes >= before.processes && now.sides >= before.sides && now.width <= before.width
  );
}

/** Every detail goes here, so that nothing ever covers the stage. At first it shows only the rules. */
export class SidePanel {
  /** Whether someone has asked for the other tabs, and the rest of the controls. */
  showsMore = false;
  tab: Tab = 'code';
  message: PickedMessage | null = null;
  #beforeInspecting: [tab: Tab, isOpen: boolean] | null = null;
  /** Unset until someone opens or folds it. */
  #isWanted: boolean | undefined;
  /** The crowding at which the stage last ran out of room. */
  #crampedAt: Crowding | null = null;
  readonly #roomyScreen = matchMedia('(min-width: 700px) and (min-height: 450px)');

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly crowding: () => Crowding | null,
  ) {
    new Listener(host, () => window, 'resize');
  }

  get #fitsBesideStage(): boolean {
    const [now, cramped] = [this.crowding(), this.#crampedAt];
    return this.#roomyScreen.matches && now !== null && !(cramped && isNoBetter(now, cramped));
  }

  get #isOpen(): boolean {
    return this.#isWanted ?? (this.showsMore || this.#fitsBesideStage);
  }

  /** The panel folds before the ids shrink, unless someone has asked for it. */
  giveWay(): void {
    if (!this.#fitsBesideStage) return;
    this.#crampedAt = this.crowding();
    this.host.requestUpdate();
  }

  show(tab: Tab, isOpen = true): void {
    if (tab !== this.tab) this.message = null;
    this.showsMore ||= tab !== 'code';
    this.tab = tab;
    this.#isWanted = isOpen;
    this.host.requestUpdate();
  }

  showMessage(message: PickedMessage | null): void {
    this.message = message;
    if (message) this.#isWanted = true;
    this.host.requestUpdate();
  }

  /** Where there are tabs, a selection brings up Process, and clearing it brings back the tab before. */
  inspect(hasSelection: boolean): void {
    this.showMessage(null);
    if (!this.showsMore) return;
    if (hasSelection) {
      if (this.tab !== 'process') this.#beforeInspecting = [this.tab, this.#isOpen];
      this.show('process');
    } else if (this.tab === 'process' && this.#beforeInspecting) {
      this.show(...this.#beforeInspecting);
      this.#beforeInspecting = null;
    }
  }

  commands(): Command[] {
    const next = TAB_NAMES[TAB_NAMES.indexOf(this.tab as never) + 1] ?? 'code';
    return [
      {
        label: t('Show or hide the side panel', 'Mostrar u ocultar el panel lateral'),
        keys: ['P'],
        run: () => this.#fold(),
      },
      {
        label: t('Next tab of the side panel', 'Siguiente pestaña del panel'),
        keys: ['N'],
        run: () => this.show(next),
      },
      { label: t(EXTRAS.export), keys: ['G'], run: () => this.#toggleExtra('export') },
      {
        label: t('List the keys', 'Ver las teclas'),
        keys: ['?'],
        run: () => this.#toggleExtra('keys'),
      },
    ];
  }

  /** The buttons that lead to the sheets which have no tab. */
  extraButtons(): TemplateResult {
    return html`<button class="quiet" @click=${() => this.#toggleExtra('export')}>${t(EXTRAS.export)}</button>
      <button class="quiet wide-only" @click=${() => this.#toggleExtra('keys')}>${t(EXTRAS.keys)}</button>`;
  }

  buttons({ selection }: Controls): TemplateResult {
    const { showsMore } = this;
    const toggleMore = (): void => {
      this.showsMore = !showsMore;
      [this.tab, this.#isWanted] = ['code', undefined];
      this.inspect(selection.length > 0);
    };
    return html`${showsMore ? this.extraButtons() : nothing}
      <button class="quiet" aria-expanded=${this.#isOpen} @click=${() => this.#fold()}>${showsMore ? 'Panel' : t(TABS.code)} ${this.#isOpen ? '›' : '‹'}</button>
      <button class="show-more" @click=${toggleMore}>${showsMore ? t('Less', 'Menos') : t('More', 'Más')}</button>`;
  }

  /** The rules alone, with the fields of a message if one was picked. */
  rules(controls: Controls): TemplateResult {
    return html`<section class="panel plain" aria-label=${t(TABS.code)}>
      <div class="sheet stack code-sheet" tabindex="0">${code(controls, this.host)}</div>
      ${this.message ? messageCard(this.message, () => this.showMessage(null)) : nothing}
    </section>`;
  }

  /** All the tabs. Their code is fetched when they are first shown. */
  details(controls: Controls, parts: PageParts, commands: () => Command[]): TemplateResult {
    return html`<section class="panel" aria-label=${t('Details', 'Detalles')}>
      <panel-details .panel=${this} .controls=${controls} .parts=${parts} .commands=${commands}></panel-details>
      ${loadElement(() => import('./details.ts'))}
    </section>`;
  }

  render(
    controls: Controls,
    parts: PageParts,
    commands: () => Command[],
  ): TemplateResult | typeof nothing {
    if (!this.#isOpen) return nothing;
    return this.showsMore ? this.details(controls, parts, commands) : this.rules(controls);
  }

  #fold(): void {
    this.show(this.tab, !this.#isOpen);
  }

  #toggleExtra(extra: keyof typeof EXTRAS): void {
    this.show(this.#isOpen && this.tab === extra ? 'code' : extra);
  }
}
