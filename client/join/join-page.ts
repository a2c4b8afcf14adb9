import { html, nothing, type TemplateResult } from 'lit';
import { roomAt } from '../../shared/protocol/codes.ts';
import { Stopwatch } from '../../shared/room/live-clock.ts';
import { HUB_AWAY, keyOf } from '../common/hub-api.ts';
import { languageSwitch, t } from '../common/language.ts';
import { View } from '../common/view.ts';
import { processFace, rackFace } from './faces.ts';
import type { TabStatus } from './status.ts';
import { TabProcess } from './tab-process.ts';
import { showInTabStrip } from './tab-strip.ts';
import './join.css';

const COUNTDOWN_REFRESH_MS = 100;

/** Both exist only on secure origins, and both only make a browser less keen to suspend the tab. */
function discourageSleep(): void {
  navigator.locks?.request('process', { mode: 'shared' }, () => new Promise(() => {}));
  const keepScreenOn = (): unknown => navigator.wakeLock?.request().catch(() => {});
  document.addEventListener('visibilitychange', keepScreenOn);
  keepScreenOn();
}

function warningFor(status: TabStatus | null): string {
  if (!status) return t('Joining…', 'Entrando…');
  if (status.refusal) return t(status.refusal.why);
  if (!status.online) return t(HUB_AWAY);
  return status.pace === 0 ? t('The room is paused.', 'La sala está en pausa.') : '';
}

class JoinPage extends View {
  #code = '';
  #process: TabProcess | undefined;
  #status: TabStatus | null = null;
  readonly #sinceStatus = new Stopwatch();

  override connectedCallback(): void {
    super.connectedCallback();
    this.attempt(() => this.#join());
  }

  #join(): void {
    const url = new URL(location.href);
    const { hub, code } = roomAt(url);
    const processes = Number(url.searchParams.get('processes') ?? 1);
    this.#code = code;
    this.#process = new TabProcess({ hub, code, processes, key: keyOf(code) }, (status) => {
      this.#status = status;
      this.#sinceStatus.set(0, status.pace);
      this.requestUpdate();
    });
    discourageSleep();
    setInterval(() => {
      const isCounting = processes === 1 && this.#sinceStatus.pace > 0;
      if (isCounting && !document.hidden) this.requestUpdate();
    }, COUNTDOWN_REFRESH_MS);
  }

  protected override render(): TemplateResult {
    const status = this.#status;
    const processes = status?.processes ?? [];
    const [first, second] = processes;
    const warning = this.notice ? '' : warningFor(status);
    const power = (on: boolean, label: string): TemplateResult => {
      const canDo = status?.online && processes.some(({ belief }) => !belief === on);
      return html`<button class=${on ? 'primary' : ''} ?disabled=${!canDo} @click=${() => this.#process?.power(on)}>${label}</button>`;
    };
    showInTabStrip(processes);
    return html`<header><span>${t('Room', 'Sala')} <b>${this.#code}</b></span>${languageSwitch()}</header>
      <main>
        ${this.noticeBar()}
        <p class="warning" role="status">${warning || nothing}</p>
        ${second ? rackFace(processes) : first && processFace(first, status?.log ?? [], this.#sinceStatus.now)}
      </main>
      <footer>${first ? [power(false, t('Crash', 'Caerse')), power(true, t('Recover', 'Recuperarse'))] : html`<a href="..">${t('Go to the home page', 'Ir a la página de inicio')}</a>`}</footer>`;
  }
}

customElements.define('join-page', JoinPage);
