import { html, nothing, svg, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import type { Chronicle } from '../../../shared/reading/exports/chronicle.ts';
import { placeLabels } from '../../../shared/reading/exports/labels.ts';
import { type DiagramArrow, layOut } from '../../../shared/reading/exports/layout.ts';
import { NAMES_HEIGHT, shapesOf } from '../../../shared/reading/exports/shapes.ts';
import { xy } from '../../../shared/reading/exports/svg.ts';
import { PAGE_COLOURS } from '../../common/colours.ts';
import { checkbox } from '../../common/inputs.ts';
import { language, t } from '../../common/language.ts';
import { input, View } from '../../common/view.ts';
import type { Controls, PickedMessage } from '../controls.ts';
import { RecentChronicle, recentExcerpt } from './recent-chronicle.ts';

const WIDTH = 420;
const MAX_LANES = 10;
/** How many lanes fit when the ids have three digits. */
const MAX_WIDE_LANES = 7;
const HINT_HEIGHT = 18;

function keyOf({ message, to }: DiagramArrow): string {
  return `${message.n} ${to}`;
}

/** It emits `pick-message` for a message that is clicked, or reached with Tab and the arrow keys. */
class RecentDiagram extends View {
  @input controls!: Controls;
  @state() private withRoutine = false;
  /** The height that the drawing has room for, at a width of `WIDTH`. */
  @state() private height = 0;
  @state() private picked: string | undefined;

  readonly #recent = new RecentChronicle();

  constructor() {
    super();
    this.onResize(() => {
      const { clientWidth = 0, clientHeight = 0 } = this.firstElementChild ?? {};
      this.height = clientWidth && (WIDTH * clientHeight) / clientWidth;
    });
  }

  protected override render(): TemplateResult {
    const toggle = checkbox(
      t('Include routine messages', 'Incluir los mensajes de rutina'),
      this.withRoutine,
      (isOn) => {
        this.withRoutine = isOn;
      },
    );
    return html`<div>${this.height > 0 ? this.#diagram() : nothing}</div>${toggle}`;
  }

  #diagram(): unknown {
    const { playhead, picture, selection } = this.controls;
    const chronicle = this.#recent.follow(playhead.source.history, picture, this.withRoutine);
    // Once the last message has landed, the passing of time changes nothing.
    const moment = Math.min(picture.time, chronicle.lastDue);
    const run = [chronicle, chronicle.items.length, moment, picture.ledger.version];
    const view = [selection.join(), this.height, this.picked, language];
    return guard([...run, ...view], () => this.#draw(chronicle, this.height));
  }

  #draw(chronicle: Chronicle, height: number): TemplateResult {
    const { picture, selection } = this.controls;
    const most = picture.world.nextId > 100 ? MAX_WIDE_LANES : MAX_LANES;
    const isPartial = picture.world.seats.size > most;
    const excerpt = recentExcerpt(chronicle, picture, selection, most);
    const bottom = height - (isPartial ? HINT_HEIGHT : 0);
    const layout = layOut(excerpt, {
      language,
      width: WIDTH,
      top: NAMES_HEIGHT,
      bottom,
      now: picture.time,
    });
    const labels = placeLabels(layout);
    const { arrows } = layout;
    const tabStop = arrows.find((arrow) => keyOf(arrow) === this.picked) ?? arrows.at(-1);

    const target = (arrow: DiagramArrow): TemplateResult => {
      const { label, from } = arrow.message;
      return svg`<path class="target" role="button" tabindex=${arrow === tabStop ? 0 : -1} aria-pressed=${keyOf(arrow) === this.picked}
        aria-label="${t(label)}: P${from} → P${arrow.to}${arrow.isLost ? t(', lost', ', perdido') : ''}"
        d="M${xy(arrow.start)}L${xy(arrow.goal ?? arrow.end)}" @click=${() => this.#pick(arrow)} @focus=${() => this.#pick(arrow)} />`;
    };
    return html`<svg viewBox="0 0 ${WIDTH} ${height}" role="group" aria-label=${t('Space-time diagram of the latest messages', 'Diagrama espacio-tiempo de los últimos mensajes')}
      @mousedown=${this.#keepFocus} @keydown=${this.#move}>
      <g aria-hidden="true">${unsafeSVG([...shapesOf(layout, labels, excerpt.running, PAGE_COLOURS)].join(''))}</g>
      <g>${repeat(arrows, keyOf, target)}</g>
      ${labels.ofArrows.map(({ box, arrow }) => svg`<rect class="target" x=${box.x} y=${box.y} width=${box.width} height=${box.height} @click=${() => this.#pick(arrow)} />`)}
      ${isPartial ? svg`<text class="partial" fill="var(--muted)" font-size="13" x="3" y=${height - 4}>${t('Only some fit. Select a process to see it.', 'No caben todos. Elige un proceso para verlo.')}</text>` : nothing}
    </svg>`;
  }

  /** A click must not leave the focus on a message, where the presenter's keys would not all work. */
  #keepFocus(event: MouseEvent): void {
    event.preventDefault();
  }

  #move(event: KeyboardEvent): void {
    const target = event.target as SVGElement;
    if (event.key === 'Enter') target.dispatchEvent(new Event('click'));
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const next =
      event.key === 'ArrowUp' ? target.previousElementSibling : target.nextElementSibling;
    (next as SVGElement | null)?.focus();
  }

  #pick(arrow: DiagramArrow): void {
    const { label, from, message } = arrow.message;
    const detail: PickedMessage = { label, from, to: arrow.to, message };
    this.picked = keyOf(arrow);
    this.dispatchEvent(new CustomEvent('pick-message', { detail, bubbles: true }));
  }
}

customElements.define('recent-diagram', RecentDiagram);
