import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { FIRST_ALGORITHM } from '../../shared/algorithms/defaults.ts';
import type { Problem } from '../../shared/common/text.ts';
import { codeIn, newCode, readCode } from '../../shared/running/protocol/codes.ts';
import { defaultSettings } from '../../shared/running/room/settings.ts';
import { rulesFields, rulesIn, submitted } from '../common/forms.ts';
import { callHub, keyOf, linkTo, openRoom } from '../common/hub-api.ts';
import { filePicker, onFileDrop } from '../common/inputs.ts';
import { languageSwitch, productName, t } from '../common/language.ts';
import { Listener } from '../common/listener.ts';
import { loadElement, whenLoaded } from '../common/on-demand.ts';
import { View } from '../common/view.ts';
import type { Lecture } from './lecture-start.ts';
import { pastResults, rememberRoom } from './past-rooms.ts';
import '../common/front.css';
import './home.css';

/** At `/join` the page is only the field for a code. */
const IS_FOR_JOINING = location.pathname.endsWith('/join');

const DEFAULT_SETTINGS = defaultSettings(FIRST_ALGORITHM);

/** Whether the hub still has a room that this browser started under this code. */
async function isOwnRoom(code: string): Promise<boolean> {
  const key = keyOf(code);
  if (!key) return false;
  return callHub(`api/rooms/${code}/key`, undefined, key).then(
    () => true,
    (problem: Problem) => {
      if (problem.status === 403 || problem.status === 404) return false;
      throw problem;
    },
  );
}

async function startRoom(
  code: string,
  algorithm: string,
  form: FormData,
  afresh: boolean,
): Promise<void> {
  const rules = rulesIn(form);
  // If the form gives a short `maxDelay`, the network's delay is cut to stay within it.
  const longest = Math.floor((rules.timing.maxDelay * 2) / 3);
  const delay = Math.min(DEFAULT_SETTINGS.network.delay, longest);
  const password = form.get('password') ?? undefined;
  await openRoom('', code, { ...rules, algorithm, network: { delay }, afresh, password });
  rememberRoom(code);
  location.assign(linkTo(`room/${code}`, keyOf(code)));
}

async function enterRoom(form: FormData, page: string): Promise<void> {
  const code = readCode(codeIn(String(form.get('code'))));
  await callHub(`api/rooms/${code}/join`);
  location.assign(linkTo(`${page}/${code}`));
}

function learningCard(): TemplateResult {
  return html`<section class="card stack">
    <h2>${t('Learn by yourself', 'Aprende a tu ritmo')}</h2>
    <p>${t('Four short lessons. You predict, and then you watch.', 'Cuatro lecciones breves: predices y luego lo ves.')}</p>
    <div class="row"><a class="button primary" href="learn#lesson=first-merge">${t('Start learning', 'Empezar')}</a></div>
    <p><a href="learn">${t('All the lessons', 'Todas las lecciones')}</a></p>
  </section>`;
}

class HomePage extends View {
  @state() private algorithm = FIRST_ALGORITHM;
  @state() private lastUsed: 'start' | 'join' | undefined;
  /** A code whose room is still there, while the lecturer chooses what to do with it. */
  @state() private usedCode: string | null = null;
  @state() private needsPassword = false;
  /** A lecture that the lecturer has brought. */
  @state() private ownLecture: Lecture | undefined;

  constructor() {
    super();
    if (!IS_FOR_JOINING) onFileDrop(this, this.#openLecture);
    // Back may show this page as it was left, without the room that it has just started.
    new Listener(this, () => window, 'pageshow');
  }

  readonly #openLecture = (file: File): Promise<void> =>
    this.#submit('start', async () => {
      this.ownLecture = undefined;
      this.ownLecture = await (await import('./lecture-start.ts')).lectureIn(file);
    });

  /** The button that last sent the form. */
  #pressed: HTMLElement | null = null;
  /** The lecture that was asked for, while the lecturer chooses what to do with a used code. */
  #wanted: string | undefined;

  readonly #chooseAlgorithm = (name: string): void => {
    this.algorithm = name;
  };

  /** An error or a choice is shown in the form that was sent, and scrolled into view. */
  async #submit(form: 'start' | 'join', work: () => Promise<void>): Promise<void> {
    this.lastUsed = form;
    await this.attempt(work);
    await this.updateComplete;
    const answer = this.querySelector('.notice') ?? this.querySelector('.choice');
    answer?.scrollIntoView({ block: 'nearest' });
    if (form === 'start') this.querySelector<HTMLElement>('[name=password]')?.focus();
  }

  async #start(event: SubmitEvent): Promise<void> {
    const form = submitted(event);
    const typed = String(form.get('code')).trim();
    const code = typed ? readCode(codeIn(typed)) : newCode();
    const { choice, lecture = choice && this.#wanted } = event.submitter?.dataset ?? {};
    this.#wanted = lecture;
    this.#pressed = event.submitter;
    this.usedCode = !choice && typed && (await isOwnRoom(code)) ? code : null;
    if (this.usedCode) return;
    const starting =
      lecture && choice !== 'continue'
        ? this.#giveLecture(lecture, code, form)
        : startRoom(code, this.algorithm, form, choice === 'afresh');
    await starting.catch((problem: Problem) => {
      this.needsPassword ||= problem.status === 401;
      throw problem;
    });
  }

  /** Left to the browser, Enter would press the form's first button, and not the one that was refused. */
  #retryOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !this.#pressed?.isConnected) return;
    event.preventDefault();
    this.#pressed.click();
  }

  async #giveLecture(name: string, code: string, form: FormData): Promise<void> {
    // A browser opens a tab only straight after a click, so it is opened before it has an address.
    const projector = open('', '_blank');
    try {
      const { builtIn, giveLecture } = await import('./lecture-start.ts');
      const lecture = name === 'own' && this.ownLecture ? this.ownLecture : builtIn(name);
      await giveLecture(lecture, code, form.get('password') ?? undefined, projector);
    } catch (error) {
      projector?.close();
      throw error;
    }
  }

  #withdrawChoice(): void {
    this.usedCode = null;
  }

  protected override render(): TemplateResult {
    document.title = productName();
    const header = html`<header><span>${productName()}</span>${languageSwitch()}</header>`;
    if (IS_FOR_JOINING)
      return html`<div class="front">${header}<main>${this.#joinForm()}</main></div>`;
    return html`<div class="front">
      ${header}
      <main class="stack">
        <div class="opening">
          <div class="stack">
            <h1>${t('How do computers elect a leader?', '¿Cómo eligen líder los ordenadores?')}</h1>
            <p>${t(
              'These five processes run García-Molina’s invitation algorithm. Crash their coordinator, and watch them choose another.',
              'Estos cinco procesos ejecutan el algoritmo de invitación de García-Molina. Haz caer a su coordinador y mira cómo eligen otro.',
            )}</p>
          </div>
          <div><small-election translate="no"></small-election>${loadElement('small-election', () => import('./small-election.ts'))}</div>
        </div>
        <div class="cards ways">${this.#startForm()} ${this.#joinForm()} ${learningCard()}</div>
      </main>
      <nav class="row">
        <a href="learn#sandbox">${t('Sandbox', 'Simulador')}</a>
        <a href="compare.html">${t('Compare algorithms', 'Comparar algoritmos')}</a>
        <a href="practice.html">${t('Practice', 'Ejercicios')}</a>
        <a href="work.html">${t('Work a question', 'Resolver un ejercicio')}</a>
        <a href="quiz.html">${t('Make a quiz', 'Crear un cuestionario')}</a>
      </nav>
    </div>`;
  }

  #startForm(): TemplateResult {
    const start = (event: SubmitEvent): Promise<void> =>
      this.#submit('start', () => this.#start(event));
    return html`<form class="card stack" @submit=${start}>
      <h2>${t('Give a class', 'Da una clase')}</h2>
      <p>${t(
        'A 20-minute lecture with notes to speak from, or a room with no script. The students’ phones are the processes.',
        'Una clase de 20 minutos con notas para hablar, o una sala sin guion. Los móviles de los estudiantes son los procesos.',
      )}</p>
      ${this.needsPassword ? html`<label class="field">${t('Password', 'Contraseña')}<input name="password" type="password" required autocomplete="current-password" @keydown=${this.#retryOnEnter} /></label>` : nothing}
      ${this.ownLecture ? html`<div><button class="primary" data-lecture="own">${t(`Give “${this.ownLecture.script.title.en}”`, `Dar «${this.ownLecture.script.title.es}»`)}</button></div>` : nothing}
      <div class="row">
        <button class=${this.ownLecture ? '' : 'primary'} data-lecture="lecture-20">${t('Give the lecture', 'Dar la clase')}</button>
        <button data-lecture="lecture-50">${t('50 minutes', '50 minutos')}</button>
        <button>${t('Start a room', 'Crear una sala')}</button>
      </div>
      ${this.lastUsed === 'start' ? this.noticeBar() : nothing} ${this.#choice()}
      <div class="row options">
        <details>
          <summary>${t('Change the lecture', 'Cambiar la clase')}</summary>
          <div class="stack">
            <p>${t('Download a lecture, edit it, and drop it on this page.', 'Descarga una clase, edítala y suéltala en esta página.')}</p>
            <div class="row">${this.#download('lecture-20', '20')} ${this.#download('lecture-50', '50')} ${filePicker(this.#openLecture)}</div>
          </div>
        </details>
        <details>
          <summary>${t('Choose the algorithm', 'Elegir el algoritmo')}</summary>
          <div class="stack">
            <div class="row">${whenLoaded(
              'menus',
              () => import('../common/algorithm-menus.ts'),
              ({ algorithmMenus }) => algorithmMenus(this.algorithm, this.#chooseAlgorithm),
            )}</div>
            <label class="field">${t('Code for the new room', 'Código de la nueva sala')}
              <input name="code" class="code-input" autocomplete="off" @input=${this.#withdrawChoice} /></label>
            ${rulesFields(DEFAULT_SETTINGS)}
          </div>
        </details>
        ${pastResults()}
      </div>
    </form>`;
  }

  #download(name: string, minutes: string): TemplateResult {
    const save = async (): Promise<void> => (await import('./lecture-start.ts')).saveBuiltIn(name);
    return html`<button type="button" @click=${save}>${t(`Download ${minutes} min`, `Descargar ${minutes} min`)}</button>`;
  }

  #choice(): TemplateResult | typeof nothing {
    const code = this.usedCode;
    if (!code) return nothing;
    return html`<div class="stack callout choice">
      <p role="alert">${t(
        `You already have a room ${code}. Continue it as it was, or start afresh with the settings below and ids from 1.`,
        `Ya tienes una sala ${code}. Puedes continuarla como estaba, o empezar de cero con los ajustes de abajo e ids desde el 1.`,
      )}</p>
      <div class="row">
        <button data-choice="continue">${t('Continue it', 'Continuarla')}</button>
        <button data-choice="afresh">${t('Start afresh', 'Empezar de cero')}</button>
      </div>
    </div>`;
  }

  #joinForm(): TemplateResult {
    const enter = (event: SubmitEvent): Promise<void> =>
      this.#submit('join', () =>
        enterRoom(submitted(event), event.submitter?.dataset.page ?? 'join'),
      );
    return html`<form class="card stack" @submit=${enter}>
      <h2>${t('Join a class', 'Únete a una clase')}</h2>
      <label for="code">${t('Type the room code that is on the projector.', 'Escribe el código de sala que ves en el proyector.')}</label>
      <div class="row">
        <input id="code" name="code" class="code-input" required ?autofocus=${IS_FOR_JOINING} autocomplete="off" autocapitalize="characters" spellcheck="false" />
        <button class="primary">${t('Join', 'Unirme')}</button>
      </div>
      <p><button class="link" data-page="room">${t('Only watch', 'Solo mirar')}</button></p>
      ${this.lastUsed === 'join' ? this.noticeBar() : nothing}
    </form>`;
  }
}

customElements.define('home-page', HomePage);
