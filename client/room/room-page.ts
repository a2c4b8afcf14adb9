import { html, nothing, type TemplateResult } from 'lit';
import { text } from '../../shared/common/text.ts';
import { roomAt } from '../../shared/protocol/codes.ts';
import { copyText } from '../common/clipboard.ts';
import { keepKey, keyOf, openRoom } from '../common/hub-api.ts';
import { productName, t } from '../common/language.ts';
import { View } from '../common/view.ts';
import { commandButton } from '../projector/commands.ts';
import type { Command, Controls, PageParts } from '../projector/controls.ts';
import { Playhead } from '../projector/playhead.ts';
import { LiveSource } from '../sources/live.ts';
import { JoinAddress } from './join-address.ts';
import { remember, restore } from './memory.ts';
import '../projector/projector.ts';
import './room.css';

const RACK_SIZE = 10;

/** A room made over HTTP is handed to a browser as `/room/CODE#key=KEY`. */
async function adoptKey(hub: string, code: string): Promise<void> {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return;
  history.replaceState(null, '', location.pathname + location.search);
  // A wrong link must not overwrite the only copy of the right key, so the hub checks it first.
  if (keyOf(code)) await openRoom(hub, code, { key });
  else keepKey(code, key);
}

class RoomPage extends View {
  #room: { hub: string; code: string; playhead: Playhead; joinAddress: JoinAddress } | undefined;
  #hasCopied = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.attempt(() => this.#watch());
  }

  #watch(): void {
    const { hub, code } = roomAt(new URL(location.href));
    const adopt = (): Promise<void> => this.attempt(() => adoptKey(hub, code));
    adopt();
    const joinAddress = new JoinAddress(hub, code, () => this.requestUpdate());
    const keep = (): void => {
      if (keyOf(code) && source.hasLoaded) remember(code, source.history, source.present);
    };
    const source = new LiveSource(hub, code, {
      linkChanged: () => {
        if (source.trouble) this.notify(source.trouble);
        else this.attempt(() => joinAddress.refresh());
        keep();
      },
      refused: ({ cause }) => {
        if (cause === 'no-room' && keyOf(code)) this.attempt(() => restore(hub, code));
      },
    });
    addEventListener('pagehide', keep, { signal: this.signal });
    addEventListener('hashchange', adopt, { signal: this.signal });
    this.#room = { hub, code, joinAddress, playhead: new Playhead(source) };
  }

  protected override render(): TemplateResult {
    if (!this.#room) return html`<main>${this.noticeBar()}</main>`;
    const { code, playhead, joinAddress } = this.#room;
    document.title = `${t('Room', 'Sala')} ${code} · ${productName()}`;
    const openTab = (query: string): unknown =>
      open(`../join/${code}${query}`, '_blank', 'noopener');
    const openProcess: Command = {
      label: t('Open a process', 'Abrir un proceso'),
      keys: ['O'],
      bar: 'plain',
      run: () => openTab(''),
    };
    const addRack: Command = {
      label: t(`Add ${RACK_SIZE}`, `Añadir ${RACK_SIZE}`),
      keys: ['A'],
      bar: 'plain',
      run: () => openTab(`?processes=${RACK_SIZE}`),
    };
    const showQr: Command = {
      label: t('QR code', 'Código QR'),
      keys: ['Q'],
      bar: 'plain',
      run: () => this.#showPoster(joinAddress),
    };
    const parts: PageParts = {
      heading: productName(),
      commands: keyOf(code) ? [openProcess, addRack, showQr] : [openProcess, showQr],
      corner: joinAddress.address(),
      empty: html`<div class="empty">
        <div class="stack">
          <h2>${t('Nobody is here yet', 'Aún no hay nadie')}</h2>
          <p class="hint">${t(
            'Each tab that you open is a process. Open three or four and watch them elect a coordinator. Then close its tab.',
            'Cada pestaña que abras es un proceso. Abre tres o cuatro y mira cómo eligen coordinador. Luego cierra su pestaña.',
          )}</p>
          ${commandButton({ ...openProcess, label: t('Open the first process', 'Abrir el primer proceso'), bar: 'primary' })}
        </div>
        <div class="stack">${joinAddress.poster()}</div>
      </div>`,
      roomTools: (controls) => this.#doorTools(controls),
    };
    return html`<div class="show">${this.noticeBar()}<election-projector .playhead=${playhead} .parts=${parts}></election-projector></div>
      <dialog class="poster" aria-label=${t('How to join', 'Cómo entrar')} @keydown=${this.#closeOnQ}>
        ${joinAddress.poster()}
        <form class="row" method="dialog">${joinAddress.picker()}<button autofocus>${t('Close', 'Cerrar')}</button></form>
      </dialog>`;
  }

  #showPoster(joinAddress: JoinAddress): void {
    this.querySelector('dialog')?.showModal();
    // The laptop may have moved to another network since the page was opened.
    this.attempt(() => joinAddress.refresh());
  }

  #closeOnQ(event: KeyboardEvent): void {
    if (event.key.toUpperCase() !== 'Q') return;
    event.preventDefault();
    this.querySelector('dialog')?.close();
  }

  #doorTools({ take, picture }: Controls): TemplateResult {
    if (!this.#room) return html`${nothing}`;
    const { hub, code, joinAddress } = this.#room;
    if (!take) return html`${joinAddress.qr()}`;
    const { locked } = picture.world;
    const copyCommand = (): void => {
      const key = String(keyOf(code)).replace(
        /^.*[^\w-].*$/,
        (word) => `'${word.replaceAll("'", "'\\''")}'`,
      );
      copyText(
        `invitation-election join ${joinAddress.url ?? `${hub}join/${code}`} --processes ${RACK_SIZE} --key ${key}`,
      );
      this.#hasCopied = true;
      this.requestUpdate();
    };
    const copied = text(
      'Copied. It holds the room’s key, so paste it off screen.',
      'Copiada. Contiene la clave de la sala, así que no la pegues a la vista.',
    );
    return html`${joinAddress.qr()}<div class="row">
        <button @click=${() => take({ name: locked ? 'unlock' : 'lock', value: true })}>${locked ? t('Unlock the room', 'Desbloquear la sala') : t('Lock the room', 'Bloquear la sala')}</button>
        <button @click=${copyCommand}>${t('Copy terminal command', 'Copiar orden de terminal')}</button>
      </div>
      ${this.#hasCopied ? html`<p class="hint">${t(copied)}</p>` : nothing} ${joinAddress.picker()}`;
  }
}

customElements.define('room-page', RoomPage);
