import { html, render, svg, type TemplateResult } from 'lit';
import type { Id } from '../../../shared/common/ids.ts';
import type { Picture } from '../../../shared/history/replay.ts';
import { language, t } from '../../common/language.ts';
import { View } from '../../common/view.ts';
import type { Drawing } from './drawing.ts';
import type { Box, Point } from './geometry.ts';
import { Glide } from './glide.ts';
import { drawGround } from './ground.ts';
import { type Canvas, layOut, type PlacedIsland } from './layout.ts';
import { MessageLabels } from './message-labels.ts';
import { Gesture, toggled } from './pointing.ts';
import { drawProcesses } from './processes.ts';
import { sceneOf } from './scene.ts';
import { drawCountdowns, drawMessages, legsOf } from './traffic.ts';
import { placeWords } from './words.ts';
import './stage.css';

/** Draws a picture. It emits `pick` with a new selection, and `redraw` when it needs a frame. */
export class Stage extends View {
  #canvas: Canvas = { width: 0, height: 0, font: 0 };
  #drawing: Drawing | null = null;
  #drawingFor: readonly unknown[] = [];
  #gesture: Gesture | null = null;
  readonly #spots = new Glide<Id>();
  readonly #islands = new Glide<string>();
  readonly #labels = new MessageLabels();

  get isGliding(): boolean {
    return this.#spots.isMoving || this.#islands.isMoving;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const observer = new ResizeObserver(() => {
      const font = Number.parseFloat(getComputedStyle(this).fontSize);
      this.#canvas = { width: this.clientWidth, height: this.clientHeight, font };
      this.dispatchEvent(new Event('redraw'));
    });
    observer.observe(this);
    this.signal.addEventListener('abort', () => observer.disconnect());
  }

  draw(picture: Picture, selection: ReadonlySet<Id>, withRoutine: boolean): void {
    const [ground, traffic, processes, names] = this.querySelectorAll('svg');
    if (!ground || !traffic || !processes || !names || this.#canvas.height === 0) return;
    const inputs = [picture.world, picture.version, this.#canvas, selection, language];
    const isStale = inputs.some((input, index) => input !== this.#drawingFor[index]);
    const drawing = isStale || !this.#drawing ? this.#drawingOf(picture, selection) : this.#drawing;
    this.#drawing = drawing;
    this.#drawingFor = inputs;
    if (isStale || this.isGliding) {
      this.#spots.moveTowards(drawing.layout.spots);
      this.#islands.moveTowards(
        drawing.layout.islands.map((placed) => [placed.key, placed, this.#originOf(placed)]),
      );
      render(drawGround(drawing), ground);
      render(drawProcesses(drawing), processes);
    }
    const legs = legsOf(picture, drawing, withRoutine);
    const labels = this.#labels.draw(legs, drawing, this.#canvas);
    render([drawCountdowns(picture, drawing), drawMessages(legs, picture.time, drawing)], traffic);
    render(svg`${labels}<path class="loop" d=${this.#gesture?.path ?? ''} />`, names);
  }

  protected override render(): TemplateResult {
    return html`<svg aria-hidden="true"></svg>
      <svg class="layer" aria-hidden="true"></svg>
      <svg class="layer" role="group" aria-label=${t('Processes and their groups', 'Procesos y sus grupos')}
        @pointerdown=${this.#press} @pointermove=${this.#drag} @pointerup=${this.#release} @pointercancel=${this.#cancel} @keydown=${this.#key}></svg>
      <svg class="layer names" aria-hidden="true"></svg>`;
  }

  #drawingOf({ world }: Picture, selection: ReadonlySet<Id>): Drawing {
    const layout = layOut(sceneOf(world), this.#canvas);
    return {
      layout,
      words: placeWords(layout),
      spots: this.#spots,
      islands: this.#islands,
      selection,
    };
  }

  /** A new group of one travels with its process, as a piece of the island that broke up. */
  #originOf(placed: PlacedIsland): Box | undefined {
    const at = this.#spots.at(placed.island.centre?.id ?? 0);
    return at && { x: at.x, y: at.y, width: placed.width, height: placed.height };
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0) return;
    // A click must not leave the focus on a process, where Space would no longer pause.
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#gesture = new Gesture(this.#pointOf(event));
  }

  #drag(event: PointerEvent): void {
    if (!this.#gesture) return;
    this.#gesture.extend(this.#pointOf(event));
    this.dispatchEvent(new Event('redraw'));
  }

  #release(event: PointerEvent): void {
    const loop = this.querySelector<SVGPathElement>('.loop');
    if (!this.#gesture || !this.#drawing || !loop) return;
    const adds = event.shiftKey || event.ctrlKey || event.metaKey || event.pointerType === 'touch';
    loop.setAttribute('d', this.#gesture.path);
    this.#pick(this.#gesture.finish(this.#drawing.layout, loop, this.#drawing.selection, adds));
    loop.setAttribute('d', '');
    this.#cancel();
  }

  #cancel(): void {
    this.#gesture = null;
    this.dispatchEvent(new Event('redraw'));
  }

  #key(event: KeyboardEvent): void {
    const id = Number((event.target as SVGElement).dataset.id);
    if (!this.#drawing || !id || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    this.#pick(toggled(this.#drawing.selection, id));
  }

  #pick(ids: Id[]): void {
    this.dispatchEvent(new CustomEvent('pick', { detail: ids }));
  }
}

customElements.define('election-stage', Stage);
