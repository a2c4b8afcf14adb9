import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { roomAt } from '../../shared/running/protocol/codes.ts';
import { adoptKey, keyOf, linkTo } from '../common/hub-api.ts';
import { languageSwitch, productName, t } from '../common/language.ts';
import { View } from '../common/view.ts';
import '../common/front.css';
import './room-results.ts';

class ResultsPage extends View {
  @state() private room: { readonly hub: string; readonly code: string } | undefined;

  protected override async firstUpdated(): Promise<void> {
    const room = roomAt(new URL(location.href));
    await this.attempt(() => adoptKey(room.hub, room.code));
    this.room = room;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { room } = this;
    if (!room) return nothing;
    const title = t(`Results of room ${room.code}`, `Resultados de la sala ${room.code}`);
    document.title = `${title} · ${productName()}`;
    return html`<div class="front">
      <header><a href=${linkTo(`../room/${room.code}`, keyOf(room.code))}>${t('Back to the room', 'Volver a la sala')}</a>${languageSwitch()}</header>
      <main class="stack">
        <h1>${title}</h1>
        ${this.noticeBar()}
        <room-results .source=${room}></room-results>
      </main>
    </div>`;
  }
}

customElements.define('results-page', ResultsPage);
