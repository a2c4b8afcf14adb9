import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { text } from '../../shared/common/text.ts';
import { roomAt } from '../../shared/running/protocol/codes.ts';
import type { Vote } from '../../shared/running/protocol/socket-events.ts';
import { callHub, HUB_AWAY, keyOf, linkTo } from '../common/hub-api.ts';
import { languageSwitch, t } from '../common/language.ts';
import { loadElement } from '../common/on-demand.ts';
import { voterSecret } from '../common/storage.ts';
import { View } from '../common/view.ts';
import { type GuideWithRules, guideFor, processFace, rackFace } from './faces.ts';
import type { ProcessStatus, TabStatus } from './status.ts';
import { TabProcess } from './tab-process.ts';
import { showInTabStrip } from './tab-strip.ts';
import './join.css';

const COUNTDOWN_REFRESH_MS = 100;

const WATCH = text('Watch the room', 'Mirar la sala');

function warningFor(status: TabStatus | null | undefined): string {
  if (!status) return t('Joining…', 'Entrando…');
  if (status.error) {
    return t(
      `This process crashed on an error. Reload the page; it needs iOS 15.4 or Chrome 100. ${status.error}`,
      `Este proceso ha caído por un error. Recarga la página; necesita iOS 15.4 o Chrome 100. ${status.error}`,
    );
  }
  if (status.refusal) return t(status.refusal.why);
  if (status.online && status.classroom?.isAskedToClose)
    return t(
      'You are the coordinator. Close this tab now!',
      'Eres el coordinador. ¡Cierra ya esta pestaña!',
    );
  // A question pauses the room, and a small screen needs the space for it.
  const isPaused = status.pace === 0 && !status.classroom?.ballot;
  const paused = isPaused ? t('The room is paused.', 'La sala está en pausa.') : '';
  return status.online ? paused : `${t(HUB_AWAY)} ${paused}`;
}

class JoinPage extends View {
  @state() private tab: TabProcess | undefined;
  /** Whether the tab shows the room in a frame. It can do so only while its process is down. */
  @state() private isWatching = false;

  /** The browser has refused to keep the screen on. WebKit does so until the page is tapped. */
  @state() private needsTap = false;

  #hasLeft = false;
  #frame = 0;

  protected override firstUpdated(): void {
    this.attempt(() => this.#join());
  }

  protected override willUpdate(): void {
    showInTabStrip(this.#processes, this.#guide);
    // A running process must show only what it knows.
    if (this.#processes.some(({ belief }) => belief)) this.isWatching = false;
  }

  /** A device that was turned away for good has no process, crashed or otherwise. */
  get #processes(): readonly ProcessStatus[] {
    const { refusal, processes = [] } = this.tab?.status ?? {};
    return refusal?.cause === 'final' ? [] : processes;
  }

  get #guide(): GuideWithRules | undefined {
    const algorithm = this.tab?.status?.algorithm;
    return algorithm ? guideFor(algorithm) : undefined;
  }

  get #roomPage(): string {
    return linkTo(`../room/${this.tab?.options.code}${location.search}`);
  }

  #leaveForAudience(): void {
    if (!this.#hasLeft) location.replace(this.#roomPage);
    this.#hasLeft = true;
  }

  /** Asks whether the room has a seat. On a slow network, the Worker would find out a second later. */
  async #askForPlace({ options: { hub, code, voter } }: TabProcess): Promise<void> {
    const url = `${hub}api/rooms/${code}/place`;
    const { isForAudience } = await callHub<{ isForAudience: boolean }>(url, { voter });
    if (isForAudience) this.#leaveForAudience();
  }

  #join(): void {
    const url = new URL(location.href);
    const { hub, code } = roomAt(url);
    const processes = Number(url.searchParams.get('processes') ?? 1);
    const [key, voter] = [keyOf(code), voterSecret()];
    const wantsAnother = url.searchParams.has('another');
    const tab = new TabProcess({ hub, code, processes, key, voter, wantsAnother });
    this.tab = tab;
    if (tab.isNewcomer) this.#askForPlace(tab).catch(() => {});
    this.#keepScreenOn();
    tab.addEventListener('change', () => this.#follow(tab));
    if (processes === 1)
      setInterval(() => tab.status?.pace && this.#redraw(), COUNTDOWN_REFRESH_MS);
  }

  #follow({ status }: TabProcess): void {
    if (status?.refusal?.isForAudience) this.#leaveForAudience();
    showInTabStrip(this.#processes, this.#guide);
    this.#redraw();
  }

  /** Waits for a frame, so a burst of messages is drawn once, and a hidden tab is not drawn at all. */
  #redraw(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.requestUpdate();
    });
  }

  /** Asks the browser to keep the screen on. A browser offers this only on a secure origin. */
  #keepScreenOn(): void {
    let lock: WakeLockSentinel | undefined;
    const request = async (event?: Event): Promise<void> => {
      if (!navigator.wakeLock || document.hidden || lock?.released === false) return;
      lock = await navigator.wakeLock.request().catch(() => undefined);
      // If a tap did not help, as on a low battery, there is no use in asking for another.
      this.needsTap = !lock && event?.type !== 'click';
    };
    document.addEventListener('visibilitychange', request);
    document.addEventListener('click', request);
    request();
  }

  #ballot({ classroom, online }: TabStatus): unknown {
    if (!classroom?.ballot) return nothing;
    const vote = ({ detail }: CustomEvent<Vote>): void => this.tab?.vote(detail);
    return html`<ballot-card .ballot=${classroom.ballot} .online=${online} @vote=${vote}></ballot-card>
      ${loadElement('ballot-card', () => import('../questions/ballot-card.ts'))}`;
  }

  /** The room is shown in a frame. So the tab keeps its seat and its connection, and the presenter can still start it. */
  #watching(): TemplateResult {
    if (this.isWatching)
      return html`<iframe src=${this.#roomPage} title=${t('Room', 'Sala')}></iframe>`;
    const watch = (): void => {
      this.isWatching = true;
    };
    return html`<button @click=${watch}>${t(WATCH)}</button>`;
  }

  protected override render(): TemplateResult {
    const { tab } = this;
    const status = tab?.status;
    const [guide, processes] = [this.#guide, this.#processes];
    const [first, second] = processes;
    const warning = this.notice ? '' : warningFor(status);
    const power = (on: boolean, label: string): TemplateResult => {
      const canDo =
        status?.online && processes.some(({ belief, waiting }) => !waiting && !belief === on);
      return html`<button class=${on ? 'primary' : ''} ?disabled=${!canDo} @click=${() => tab?.power(on)}>${label}</button>`;
    };
    const crash =
      status?.classroom?.hasCrashButton === false
        ? nothing
        : power(false, t('Crash', 'Simular caída'));
    const recover = status?.classroom?.isHeldDown
      ? html`<p class="hint">${t('Only the presenter can start it again.', 'Solo quien presenta puede volver a arrancarlo.')}</p>`
      : power(true, t('Recover', 'Recuperar'));
    // Any tap keeps the screen on. The button is in the header, so that nothing moves when it goes away.
    const heading =
      first && this.needsTap
        ? html`<button class="primary">${t('Keep the screen on', 'No apagar la pantalla')}</button>`
        : html`<span>${t('Room', 'Sala')} <b>${tab?.options.code}</b>${guide && ` · ${t(guide.title)}`}</span>`;
    return html`<header class="spread">${heading}${languageSwitch()}</header>
      <main>
        ${this.noticeBar()}
        <p class="warning callout" role="status">${warning || nothing}</p>
        ${status && first ? this.#ballot(status) : nothing}
        ${second ? rackFace(processes, guide) : first && status && tab && processFace(first, status.activity, guide, tab.sinceStatus.now)}
        ${first && !second && !first.belief ? this.#watching() : nothing}
        ${status?.refusal?.cause === 'later' ? html`<a class="button" href=${this.#roomPage}>${t(WATCH)}</a>` : nothing}
        ${status?.online && status.classroom?.offersAnother ? html`<p class="hint">${t('This is the process that you had.', 'Este es el proceso que ya tenías.')} <a href=${linkTo('?another')} target="_blank" rel="noopener">${t('Take a second seat', 'Ocupar una segunda plaza')}</a></p>` : nothing}
      </main>
      <footer class="spread">${first ? [crash, recover] : html`<a href=${linkTo('..')}>${t('Go to the home page', 'Ir a la página de inicio')}</a>`}</footer>`;
  }
}

customElements.define('join-page', JoinPage);
