import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { text } from '../../shared/common/text.ts';
import { roomAt } from '../../shared/running/protocol/codes.ts';
import type { Vote } from '../../shared/running/protocol/socket-events.ts';
import { callHub, HUB_AWAY, keyOf, linkTo } from '../common/hub-api.ts';
import { languageSwitch, t } from '../common/language.ts';
import { Listener } from '../common/listener.ts';
import { voterSecret } from '../common/storage.ts';
import { View } from '../common/view.ts';
import { fetchGuide, processFace, rackFace } from './faces.ts';
import type { TabStatus } from './status.ts';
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
  /** Whether a process that is down has the room on show in its place. */
  @state() private isWatching = false;

  /** The browser has refused to keep the screen on. WebKit does so until the page is tapped. */
  @state() private needsTap = false;

  #hasLeft = false;

  readonly #guide = new Task(this, {
    args: () => [this.tab?.status?.algorithm] as const,
    task: ([name]) => (name ? fetchGuide(name) : undefined),
  });

  readonly #ballotCode = new Task(this, {
    args: () => [this.tab?.status?.classroom?.ballot?.number] as const,
    task: ([number]) => number && import('../questions/ballot-card.ts'),
  });

  constructor() {
    super();
    new Listener(this, () => this.tab, 'change');
  }

  protected override firstUpdated(): void {
    this.attempt(() => this.#join());
  }

  protected override willUpdate(): void {
    const { refusal, processes = [] } = this.tab?.status ?? {};
    if (refusal?.isForAudience) this.#leaveForAudience();
    // A running process must show only what it knows.
    if (processes.some(({ belief }) => belief)) this.isWatching = false;
  }

  get #roomPage(): string {
    return linkTo(`../room/${this.tab?.options.code}${location.search}`);
  }

  #leaveForAudience(): void {
    if (!this.#hasLeft) location.replace(this.#roomPage);
    this.#hasLeft = true;
  }

  /** The Worker would learn the same, but on a slow network a second later. */
  async #askForPlace({ options: { hub, code, voter } }: TabProcess): Promise<void> {
    const url = `${hub}api/rooms/${code}/place`;
    const { isForAudience } = await callHub<{ isForAudience: boolean }>(url, { voter });
    if (isForAudience) this.#leaveForAudience();
  }

  #join(): void {
    const url = new URL(location.href);
    const { hub, code } = roomAt(url);
    const processes = Number(url.searchParams.get('processes') ?? 1);
    const [key, voter, wantsAnother] = [
      keyOf(code),
      voterSecret(),
      url.searchParams.has('another'),
    ];
    const tab = new TabProcess({ hub, code, processes, key, voter, wantsAnother });
    this.tab = tab;
    if (tab.isNewcomer) this.#askForPlace(tab).catch(() => {});
    this.#discourageSleep();
    setInterval(() => {
      if (processes === 1 && !document.hidden && tab.status?.pace) this.requestUpdate();
    }, COUNTDOWN_REFRESH_MS);
  }

  /** Both locks exist only on secure origins, and only make a browser less keen to suspend the tab. */
  #discourageSleep(): void {
    navigator.locks?.request('process', { mode: 'shared' }, () => new Promise(() => {}));
    let lock: WakeLockSentinel | undefined;
    const keepScreenOn = async (event?: Event): Promise<void> => {
      if (!navigator.wakeLock || document.hidden || lock?.released === false) return;
      lock = await navigator.wakeLock.request().catch(() => undefined);
      // If a tap did not help, as on a low battery, there is no use in asking for another.
      this.needsTap = !lock && event?.type !== 'click';
    };
    document.addEventListener('visibilitychange', keepScreenOn);
    document.addEventListener('click', keepScreenOn);
    keepScreenOn();
  }

  #ballot({ classroom, online }: TabStatus): TemplateResult | typeof nothing {
    if (!classroom?.ballot) return nothing;
    if (this.#ballotCode.status === TaskStatus.ERROR) {
      return html`<p class="warning">${t('Reload the page to vote.', 'Recarga la página para votar.')}</p>`;
    }
    const vote = ({ detail }: CustomEvent<Vote>): void => this.tab?.vote(detail);
    return html`<ballot-card .ballot=${classroom.ballot} .online=${online} @vote=${vote}></ballot-card>`;
  }

  /** In a frame, the tab keeps its seat and its link, so the presenter can still start it. */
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
    const guide = this.#guide.status === TaskStatus.COMPLETE ? this.#guide.value : undefined;
    // A device that was turned away for good has no process, crashed or otherwise.
    const processes = status?.refusal?.cause === 'final' ? [] : (status?.processes ?? []);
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
    showInTabStrip(processes, guide);
    // Any tap will do. In the header, the button moves nothing under a finger when it goes.
    const heading =
      first && this.needsTap
        ? html`<button class="primary">${t('Keep the screen on', 'No apagar la pantalla')}</button>`
        : html`<span>${t('Room', 'Sala')} <b>${tab?.options.code}</b>${guide && ` · ${t(guide.title)}`}</span>`;
    return html`<header>${heading}${languageSwitch()}</header>
      <main>
        ${this.noticeBar()}
        <p class="warning" role="status">${warning || nothing}</p>
        ${status && first ? this.#ballot(status) : nothing}
        ${second ? rackFace(processes, guide) : first && status && tab && processFace(first, status.activity, guide, tab.sinceStatus.now)}
        ${first && !second && !first.belief ? this.#watching() : nothing}
        ${status?.refusal?.cause === 'later' ? html`<a class="button" href=${this.#roomPage}>${t(WATCH)}</a>` : nothing}
        ${status?.online && status.classroom?.offersAnother ? html`<p class="hint">${t('This is the process that you had.', 'Este es el proceso que ya tenías.')} <a href=${linkTo('?another')} target="_blank" rel="noopener">${t('Take a second seat', 'Ocupar una segunda plaza')}</a></p>` : nothing}
      </main>
      <footer>${first ? [crash, recover] : html`<a href=${linkTo('..')}>${t('Go to the home page', 'Ir a la página de inicio')}</a>`}</footer>`;
  }
}

customElements.define('join-page', JoinPage);
