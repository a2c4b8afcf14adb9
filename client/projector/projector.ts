import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Id } from '../../shared/common/ids.ts';
import type { Picture } from '../../shared/history/replay.ts';
import { sentenceFor } from '../../shared/narration/sentences.ts';
import type { Step } from '../../shared/room/steps.ts';
import { languageSwitch, switchLanguage, t } from '../common/language.ts';
import { View } from '../common/view.ts';
import { census, clockChip, controlBar } from './bars.ts';
import { clockCommands, faultCommands, networkCommands, transportCommands } from './commands.ts';
import type { Command, Controls, PageParts } from './controls.ts';
import { Keyboard } from './keyboard.ts';
import { Narrator } from './narrator.ts';
import { SidePanel } from './panels/side-panel.ts';
import type { Playhead } from './playhead.ts';
import type { Stage } from './stage/stage.ts';
import './stage/stage.ts';
import './projector.css';

/** The stage is drawn on every frame. While time runs, the words around it need far fewer. */
const REFRESH_MS = 200;
const LONG_CAPTION = 170;

/** Shows a source, and emits steps to it. It cannot tell a live room from a lesson or a recording. */
class Projector extends View {
  static override properties = { playhead: { attribute: false }, parts: { attribute: false } };
  declare playhead: Playhead;
  declare parts: PageParts;

  #selection: ReadonlySet<Id> = new Set();
  #showsRoutine = true;
  #frame = 0;
  #refreshedAt = 0;
  #refreshedFor = 0;
  readonly #narrator = new Narrator();
  readonly #keyboard = new Keyboard();
  readonly #panel = new SidePanel(() => this.requestUpdate());

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this;
    addEventListener('keydown', (event) => this.#onKey(event), { signal });
    addEventListener('relanguage', () => this.#redraw(), { signal });
    // After a click, Space should pause, not press the same button again.
    this.addEventListener(
      'click',
      ({ detail, target }) => {
        if (detail > 0) (target as Element).closest('button')?.blur();
      },
      { signal },
    );
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('playhead')) return;
    this.playhead.source.onChange = () => this.#redraw();
    this.#redraw();
  }

  #redraw(): void {
    this.#frame ||= requestAnimationFrame(() => this.#drawFrame());
  }

  #drawFrame(): void {
    this.#frame = 0;
    if (!this.isConnected) return;
    const { playhead } = this;
    playhead.advance();
    const { picture, isMoving } = playhead;
    const stage = this.querySelector<Stage>('election-stage');
    stage?.draw(picture, this.#selection, this.#showsRoutine);
    const patience = picture.version === this.#refreshedFor ? REFRESH_MS : REFRESH_MS / 4;
    if (!isMoving || performance.now() - this.#refreshedAt > patience) this.requestUpdate();
    if (isMoving || stage?.isGliding) this.#redraw();
  }

  #controlsFor(picture: Picture): Controls {
    const { playhead } = this;
    const { take, present } = playhead.source;
    const conduct = (step: Step): void => {
      if (present !== null) playhead.goToEnd();
      this.attempt(() => take?.(step));
    };
    return {
      playhead,
      picture,
      selection: [...this.#selection].filter((id) => picture.world.seats.has(id)),
      showsRoutine: this.#showsRoutine,
      take: take && conduct,
      attempt: (work) => this.attempt(work),
      select: (ids) => this.#select(ids),
      toggleRoutine: () => {
        this.#showsRoutine = !this.#showsRoutine;
        this.#refresh();
      },
    };
  }

  #select(ids: readonly Id[]): void {
    this.#selection = new Set(ids);
    this.#panel.inspect(ids.length > 0);
    this.#refresh();
  }

  #refresh(): void {
    this.requestUpdate();
    this.#redraw();
  }

  #transport(controls: Controls): Command[] {
    return this.parts.transport?.(controls) ?? transportCommands(controls);
  }

  #allCommands(controls: Controls): Command[] {
    return [
      ...this.#transport(controls),
      ...clockCommands(controls),
      ...this.parts.commands,
      ...networkCommands(controls),
      ...faultCommands(controls),
      {
        label: t('Clear the selection', 'Quitar la selección'),
        keys: ['Escape'],
        run: () => controls.select([]),
      },
      {
        label: t('Show or hide routine traffic', 'Mostrar u ocultar el tráfico de rutina'),
        keys: ['M'],
        run: controls.toggleRoutine,
      },
      ...this.#panel.commands(),
      { label: t('Switch language', 'Cambiar de idioma'), keys: ['I'], run: switchLanguage },
    ];
  }

  #onKey(event: KeyboardEvent): void {
    if (document.querySelector('dialog[open]')) return;
    const controls = this.#controlsFor(this.playhead.picture);
    this.#keyboard.handle(event, this.#allCommands(controls), controls);
  }

  protected override render(): TemplateResult {
    const { playhead, parts } = this;
    const { picture } = playhead;
    const controls = this.#controlsFor(picture);
    this.#refreshedAt = performance.now();
    this.#refreshedFor = picture.version;
    this.#narrator.update(
      playhead.source.history.captions,
      picture.count,
      picture.time,
      playhead.isMoving,
    );
    const { caption } = this.#narrator;
    const sentence = caption
      ? t(sentenceFor(caption))
      : (parts.prompt ?? t('Nothing has happened yet.', 'Todavía no ha pasado nada.'));
    const isEmpty = picture.world.seats.size === 0;
    return html`<header>
        <h1>${parts.heading}</h1>
        <p class="census">${isEmpty ? nothing : census(picture.world)}</p>
        ${clockChip(controls)}
        <div class="row corner">${parts.corner} ${languageSwitch()} ${this.#panel.buttons()}</div>
      </header>
      <main>
        ${this.noticeBar()}
        <div class="stage">
          <election-stage @redraw=${this.#redraw} @pick=${({ detail }: CustomEvent<Id[]>) => this.#select(detail)}></election-stage>
          ${isEmpty ? parts.empty : nothing}
        </div>
        ${parts.aside?.(controls) ?? this.#panel.render(controls, parts, () => this.#allCommands(controls))}
        <div class="caption ${caption?.topic ?? ''} ${sentence.length > LONG_CAPTION ? 'long' : ''}" tabindex=${sentence.length > LONG_CAPTION ? 0 : nothing}>
          <p role="status">${sentence}</p>
        </div>
      </main>
      ${controlBar(controls, this.#transport(controls), [...parts.commands, ...networkCommands(controls)])}`;
  }
}

customElements.define('election-projector', Projector);
