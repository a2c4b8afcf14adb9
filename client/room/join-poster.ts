// The QR code, and the presenter's buttons that open the hub to phones.
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { type Text, text } from '../../shared/common/text.ts';
import type { Reach, Way } from '../../shared/running/protocol/socket-events.ts';
import { dataUrlOf } from '../common/data-url.ts';
import { menu } from '../common/inputs.ts';
import { language, t } from '../common/language.ts';
import { Listener } from '../common/listener.ts';
import { whenLoaded } from '../common/on-demand.ts';
import { input, View } from '../common/view.ts';
import type { LiveSource } from '../sources/live.ts';
import { JoinAddress } from './join-address.ts';

/** A class takes about this long to get its phones out. */
const PATIENCE_MS = 30_000;

const WAYS: Record<Way, { choice: Text; suits: Text; ifNobodyComes: Text }> = {
  lan: {
    choice: text('On this Wi-Fi', 'En esta wifi'),
    suits: text(
      'The phones must be on the same network as this computer.',
      'Los móviles deben estar en la misma red que este ordenador.',
    ),
    ifNobodyComes: text(
      'No phone has got through. Check that they are on this Wi-Fi, and that the firewall allows Node. On a campus Wi-Fi, choose “Over the internet”.',
      'No ha llegado ningún móvil. Comprueba que están en esta wifi y que el cortafuegos deja pasar a Node. En la wifi de un campus, elige «Por internet».',
    ),
  },
  tunnel: {
    choice: text('Over the internet', 'Por internet'),
    suits: text(
      'This suits a campus Wi-Fi. The traffic goes through Cloudflare.',
      'Es lo mejor en un campus. El tráfico pasa por Cloudflare.',
    ),
    ifNobodyComes: text(
      'No phone has got through. The Wi-Fi may block this address, so try mobile data.',
      'No ha llegado ningún móvil. Puede que la wifi bloquee esta dirección: prueba con datos móviles.',
    ),
  },
};

function drawQr(url: string, { renderSVG }: typeof import('uqr')): TemplateResult {
  const image = dataUrlOf(renderSVG(url, { border: 4, ecc: 'M' }));
  return html`<img class="qr" src=${image} alt=${t('QR code of the join address', 'Código QR de la dirección de acceso')} />`;
}

/** A hub that is not open to phones needs no QR code, so its library is fetched only now. */
function qr(url: string): unknown {
  return whenLoaded(
    'uqr',
    () => import('uqr'),
    (uqr) => guard([url, language], () => drawQr(url, uqr)),
  );
}

abstract class WayInView extends View {
  @input source!: LiveSource;

  constructor() {
    super();
    new Listener(this, () => this.source && this.address, 'change');
  }

  protected get address(): JoinAddress {
    return JoinAddress.of(this.source);
  }

  protected open(way: Way | null): Promise<void> {
    return this.attempt(() => this.address.open(way));
  }

  protected opener(way: Way | null, label: Text, kind = ''): TemplateResult {
    return html`<button class=${kind} @click=${() => this.open(way)}>${t(label)}</button>`;
  }

  protected reopener({ mayOpen, lostWay }: Reach): TemplateResult | typeof nothing {
    if (!mayOpen || !lostWay) return nothing;
    const label = text('Let phones join again', 'Volver a dejar entrar móviles');
    return this.opener(lostWay, label, 'primary');
  }
}

class JoinPoster extends WayInView {
  /** The address that has been on show for a while. */
  @state() private longShown: string | undefined;
  #shown: string | undefined;

  protected override willUpdate(): void {
    const { url } = this.address;
    if (url === this.#shown) return;
    this.#shown = url;
    setTimeout(() => {
      this.longShown = url;
    }, PATIENCE_MS);
  }

  protected override render(): TemplateResult {
    const { address } = this;
    const { url, reach } = address;
    if (url)
      return html`${qr(url)}${address.address()}${this.#picker()}${reach?.mayOpen ? this.#progress(reach) : nothing}${this.noticeBar()}`;
    if (reach?.whyNoAddress) {
      return html`<p role="status">${t(reach.whyNoAddress)}</p>
        ${this.reopener(reach)} ${this.#changes(reach)} ${this.noticeBar()}`;
    }
    if (reach?.mayOpen) return this.#choices(reach);
    return html`<p class="hint">${t(
      'Phones cannot reach this room yet. The presenter can let them join, from the hub’s own computer.',
      'Los móviles aún no llegan a esta sala. Quien presenta puede dejarlos entrar, desde el ordenador del servidor.',
    )}</p>`;
  }

  #picker(): TemplateResult | typeof nothing {
    const { address } = this;
    if (address.urls.length < 2) return nothing;
    const label = t('Address', 'Dirección');
    const options = address.urls.map((url) => [url, new URL(url).host] as const);
    return html`<label class="row">${label}${menu(label, options, address.url ?? '', (url) => address.choose(url))}</label>`;
  }

  #choices({ lostWay }: Reach): TemplateResult {
    const choice = (way: Way): TemplateResult =>
      html`${this.opener(way, WAYS[way].choice, way === lostWay ? 'primary' : '')}<p class="hint">${t(WAYS[way].suits)}</p>`;
    return html`<h2>${t('Let phones join', 'Dejar entrar móviles')}</h2>
      ${choice('lan')} ${choice('tunnel')} ${this.noticeBar()}`;
  }

  #progress(reach: Reach): TemplateResult {
    const { url } = this.address;
    const words = reach.hasBeenReached
      ? text('✓ Phones are getting through.', '✓ Los móviles están llegando.')
      : url === this.longShown
        ? WAYS[reach.way ?? 'lan'].ifNobodyComes
        : text('Waiting for the first phone…', 'Esperando al primer móvil…');
    return html`<p role="status">${t(words)}</p>${this.#changes(reach)}`;
  }

  #changes({ mayOpen, way }: Reach): TemplateResult | typeof nothing {
    if (!mayOpen) return nothing;
    const other = way === 'tunnel' ? 'lan' : 'tunnel';
    return html`<details>
      <summary>${t('Change how phones join', 'Cambiar cómo entran los móviles')}</summary>
      <div class="row">
        ${this.opener(other, WAYS[other].choice)}
        ${way && this.opener(null, text('Cut all phones off', 'Desconectar todos los móviles'))}
      </div>
    </details>`;
  }
}

/** Says what keeps the class out, with the button that mends it. It emits `show-poster` for a new address. */
class ReachNotice extends WayInView {
  @state() private dismissed = '';

  protected override open(way: Way | null): Promise<void> {
    if (way === 'tunnel') this.dispatchEvent(new Event('show-poster', { bubbles: true }));
    return super.open(way);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { reach, hasTrouble } = this.address;
    if (this.notice || !reach || !hasTrouble) return this.noticeBar();
    const words =
      reach.now ??
      text(
        'The hub has restarted, so phones are cut off.',
        'El servidor se ha reiniciado, y los móviles no llegan.',
      );
    if (words.en === this.dismissed) return nothing;
    const dismiss = (): void => {
      this.dismissed = words.en;
    };
    return html`<div class="notice">
      <p role="alert">${t(words)}</p>
      ${this.reopener(reach)}
      <button class="quiet" aria-label=${t('Dismiss', 'Cerrar')} @click=${dismiss}>×</button>
    </div>`;
  }
}

customElements.define('join-poster', JoinPoster);
customElements.define('reach-notice', ReachNotice);
