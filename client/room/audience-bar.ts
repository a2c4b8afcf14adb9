import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../../shared/common/names.ts';
import { freeSeats } from '../../shared/running/room/world.ts';
import { linkTo } from '../common/hub-api.ts';
import { t } from '../common/language.ts';
import { Listener } from '../common/listener.ts';
import { input, View } from '../common/view.ts';
import type { LiveSource } from '../sources/live.ts';

/** Tells a watcher its part in the class, and offers it a seat that is free. */
class AudienceBar extends View {
  @input source!: LiveSource;
  @input code!: string;

  constructor() {
    super();
    new Listener(this, () => this.source, 'change');
  }

  protected override render(): TemplateResult | typeof nothing {
    const { isShutOut, isRemoved, history } = this.source;
    const room = history.world;
    if (isRemoved) {
      return html`<p class="audience" role="status">${t(
        'The presenter has removed you. You can watch, but not vote.',
        'Quien presenta te ha expulsado. Puedes mirar, pero no votar.',
      )}</p>`;
    }
    if (isShutOut && (room.poll || room.seatLimit !== null)) {
      return html`<p class="audience" role="status">${t(
        'The room is locked, so you can watch but not vote.',
        'La sala está bloqueada: puedes mirar, pero no votar.',
      )}</p>`;
    }
    if (room.seatLimit === null) return nothing;
    const free = freeSeats(room);
    return html`<p class="audience" role="status">${
      free > 0
        ? html`${t(counted(free, '{n} [seat is|seats are] free.', '{n} [plaza libre|plazas libres].'))}
        <a class="button primary" href=${linkTo(`../join/${this.code}${location.search}`)}>${t('Take a seat', 'Ocupar una plaza')}</a>`
        : t('You are in the audience: watch and vote.', 'Estás en el público: mira y vota.')
    }</p>`;
  }
}

customElements.define('audience-bar', AudienceBar);
