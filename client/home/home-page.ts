import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { newCode, readCode } from '../../shared/protocol/codes.ts';
import { DEFAULT_SETTINGS } from '../../shared/room/settings.ts';
import { callHub, openRoom } from '../common/hub-api.ts';
import { languageSwitch, productName, t } from '../common/language.ts';
import { rulesFields, rulesIn, submitted } from '../common/rules-form.ts';
import { View } from '../common/view.ts';
import '../common/front.css';

async function startRoom(form: FormData): Promise<void> {
  const code = readCode(String(form.get('code')).trim() || newCode());
  const rules = rulesIn(form);
  const delay = Math.min(
    DEFAULT_SETTINGS.network.delay,
    Math.floor((rules.timing.maxDelay * 2) / 3),
  );
  await openRoom('', code, { ...rules, network: { delay } });
  location.assign(`room/${code}`);
}

async function enterRoom(form: FormData, page: string): Promise<void> {
  const code = readCode(form.get('code'));
  await callHub(`api/rooms/${code}/join`);
  location.assign(`${page}/${code}`);
}

class HomePage extends View {
  readonly #lessons = import('../learn/lesson-list.ts');

  protected override render(): TemplateResult {
    document.title = productName();
    return html`<div class="front">
      <header><span>${productName()}</span>${languageSwitch()}</header>
      <main class="stack" style="gap: 28px">
        <div class="stack">
          <h1>${t('Watch a leader being elected, live', 'Mira en vivo cómo se elige un líder')}</h1>
          <p class="lead">${t(
            "Every browser tab is a real process running García-Molina's invitation algorithm. Close one, and the others must find out for themselves.",
            'Cada pestaña es un proceso real que ejecuta el algoritmo de invitación de García-Molina. Cierra una, y las demás tendrán que descubrirlo solas.',
          )}</p>
        </div>
        ${this.noticeBar()}
        <div class="cards">${this.#startForm()} ${this.#joinForm()}</div>
        <section class="stack">
          <h2>${t('Lessons', 'Lecciones')}</h2>
          <p class="hint">${t('They run in this page, with no other tabs.', 'Se ejecutan en esta página, sin más pestañas.')}
            <a href="learn">${t('Open your own scenario or recording', 'Abre tu propio escenario o grabación')}</a></p>
          ${until(this.#lessons.then(({ lessonList }) => lessonList('learn')))}
        </section>
      </main>
    </div>`;
  }

  #startForm(): TemplateResult {
    const start = (event: SubmitEvent): Promise<void> =>
      this.attempt(() => startRoom(submitted(event)));
    return html`<form class="card stack" @submit=${start}>
      <h2>${t('Give a class', 'Da una clase')}</h2>
      <p class="hint">${t('Put the room on the projector, then open a few tabs.', 'Proyecta la sala y abre unas cuantas pestañas.')}</p>
      <div><button class="primary">${t('Start a room', 'Crear una sala')}</button></div>
      <details>
        <summary>${t('Choose the code and the rules', 'Elegir el código y las reglas')}</summary>
        <div class="stack">
          <label class="field">${t('Code for the new room', 'Código de la nueva sala')}
            <input name="code" class="code-input" autocomplete="off" /></label>
          ${rulesFields(DEFAULT_SETTINGS)}
        </div>
      </details>
    </form>`;
  }

  #joinForm(): TemplateResult {
    const enter = (event: SubmitEvent): Promise<void> =>
      this.attempt(() => enterRoom(submitted(event), event.submitter?.dataset.page ?? 'join'));
    return html`<form class="card stack" @submit=${enter}>
      <h2>${t('Join a class', 'Únete a una clase')}</h2>
      <label class="hint" for="code">${t('Type the room code shown on the projector.', 'Escribe el código de sala que ves en el proyector.')}</label>
      <div class="row">
        <input id="code" name="code" class="code-input" required autocomplete="off" autocapitalize="characters" spellcheck="false" />
        <button class="primary">${t('Join', 'Unirme')}</button>
        <button data-page="room">${t('Watch', 'Mirar')}</button>
      </div>
    </form>`;
  }
}

customElements.define('home-page', HomePage);
