import { html, render, svg, type TemplateResult } from 'lit';
import { labelOf } from '../../../shared/algorithms/guide.ts';
import type { Id } from '../../../shared/common/ids.ts';
import type { Picture } from '../../../shared/reading/history/replay.ts';
import { dropFocus } from '../../common/keys.ts';
import { language, t } from '../../common/language.ts';
import { View } from '../../common/view.ts';
import type { PickedMessage } from '../controls.ts';
import { type Arrow, arrowAt, arrowsOf } from './arrows.ts';
import type { Drawing } from './drawing.ts';
import { type Box, type Canvas, type Point, xy } from './geometry.ts';
import { Glide } from './glide.ts';
import { drawGround } from './ground.ts';
import { isCramped, type Layout, layOut, type PlacedIsland } from './layout.ts';
import { MessageLabels } from './message-labels.ts';
import { drawProcesses } from './processes.ts';
import { Routes } from './routes.ts';
import { sceneOf } from './scene.ts';
import { drawCountdowns, drawMessages } from './traffic.ts';
import { placeWords } from './words.ts';
import './stage.css';

const DRAG_PX = 12;
const FINGER_PX = 14;

function toggled(selection: ReadonlySet<Id>, id: Id): Id[] {
  return selection.has(id) ? [...selection].filter((each) => each !== id) : [...selection, id];
}

/** A press on the stage: a click on one process, or a loop drawn around several. */
class Gesture {
  path: string;
  isLoop = false;

  constructor(readonly start: Point) {
    this.path = `M${xy(start.x, start.y)}`;
  }

  extend({ x, y }: Point): void {
    this.isLoop ||= Math.hypot(x - this.start.x, y - this.start.y) > DRAG_PX;
    this.path += `L${xy(x, y)}`;
  }

  /** The new selection. `loop` is the element that shows `path`. */
  finish(
    { spots }: Layout,
    loop: SVGGeometryElement,
    selection: ReadonlySet<Id>,
    adds: boolean,
  ): Id[] {
    const all = [...spots.values()];
    if (this.isLoop) {
      const inside = all.filter(({ x, y }) => loop.isPointInFill(new DOMPoint(x, y)));
      return [...(adds ? selection : []), ...inside.map(({ seat }) => seat.id)];
    }
    const gap = ({ x, y, width }: (typeof all)[number]): number =>
      Math.hypot(x - this.start.x, y - this.start.y) - width / 2;
    const [nearest] = all
      .filter((spot) => gap(spot) < FINGER_PX)
      .sort((one, other) => gap(one) - gap(other));
    if (!nearest) return [];
    return adds ? toggled(selection, nearest.seat.id) : [nearest.seat.id];
  }
}

/** Draws a picture. It emits `pick` with a new selection, `pick-message`, `redraw` when it needs a frame, and `cramped` when it needs more room. */
export class Stage extends View {
  /** It is set as soon as it changes, since a second click may come before the next frame. */
  selection: ReadonlySet<Id> = new Set();
  #canvas: Canvas = { width: 0, height: 0, font: 0 };
  #drawing: Drawing | null = null;
  #drawingFor: readonly unknown[] = [];
  #arrows: readonly Arrow[] = [];
  #gesture: Gesture | null = null;
  readonly #spots = new Glide<Id>();
  readonly #islands = new Glide<string>();
  readonly #labels = new MessageLabels();

  get #isGliding(): boolean {
    return this.#spots.isMoving || this.#islands.isMoving;
  }

  constructor() {
    super();
    this.onResize(() => {
      const font = Number.parseFloat(getComputedStyle(this).fontSize);
      this.#canvas = { width: this.clientWidth, height: this.clientHeight, font };
      this.dispatchEvent(new Event('redraw'));
    });
  }

  /** Says whether anything is still gliding. `actors` and `followed` are as for `arrowsOf`. */
  draw(
    picture: Picture,
    withRoutine: boolean,
    actors: ReadonlySet<Id> | null,
    followed?: Id,
  ): boolean {
    const [ground, traffic, processes, names] = this.querySelectorAll('svg');
    if (!ground || !traffic || !processes || !names || this.#canvas.height === 0) return false;
    const inputs = [picture.world, picture.ledger.version, this.#canvas, this.selection, language];
    const isStale = inputs.some((input, index) => input !== this.#drawingFor[index]);
    const drawing = isStale || !this.#drawing ? this.#drawingOf(picture) : this.#drawing;
    this.#drawing = drawing;
    this.#drawingFor = inputs;
    if (isStale || this.#isGliding) {
      const { population } = drawing.layout.scene;
      this.#spots.moveTowards(drawing.layout.spots, population);
      this.#islands.moveTowards(
        drawing.layout.islands.map((placed) => [placed.key, placed, this.#originOf(placed)]),
        population,
      );
      render(drawGround(drawing), ground);
      render(drawProcesses(drawing), processes);
    }
    this.#arrows = arrowsOf(picture, drawing.routes, withRoutine, actors, followed);
    const labels = this.#labels.draw(this.#arrows, drawing, this.#canvas);
    render(
      [drawCountdowns(picture, drawing), drawMessages(this.#arrows, picture.time, drawing)],
      traffic,
    );
    render(svg`${labels}<path class="loop" d=${this.#gesture?.path ?? ''} />`, names);
    return this.#isGliding;
  }

  protected override render(): TemplateResult {
    return html`<svg aria-hidden="true"></svg>
      <svg class="layer" aria-hidden="true"></svg>
      <svg class="layer" role="group" aria-label=${t('Processes and their groups', 'Procesos y sus grupos')}
        @pointerdown=${this.#press} @pointermove=${this.#drag} @pointerup=${this.#release} @pointercancel=${this.#cancel} @keydown=${this.#key}></svg>
      <svg class="layer names" aria-hidden="true"></svg>`;
  }

  #drawingOf({ world, guide }: Picture): Drawing {
    const layout = layOut(sceneOf(world, guide), this.#canvas);
    if (isCramped(layout, this.#canvas))
      this.dispatchEvent(new Event('cramped', { bubbles: true }));
    return {
      layout,
      words: placeWords(layout),
      spots: this.#spots,
      islands: this.#islands,
      routes: new Routes(layout, (id) => this.#spots.at(id)),
      selection: this.selection,
    };
  }

  /** A new group of one travels with its process, as a piece of the island that broke up. */
  #originOf(placed: PlacedIsland): Box | undefined {
    const at = this.#spots.at(placed.island.centre?.id ?? -1);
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
    dropFocus();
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
    const { isLoop, start } = this.#gesture;
    const ids = this.#gesture.finish(this.#drawing.layout, loop, this.selection, adds);
    const arrow =
      !isLoop &&
      (this.#labels.arrowAt(start) ?? (ids.length === 0 && arrowAt(this.#arrows, start)));
    if (arrow) this.#pickMessage(arrow, this.#drawing);
    else this.#pick(ids);
    loop.setAttribute('d', '');
    this.#cancel();
  }

  #cancel(): void {
    this.#gesture = null;
    this.dispatchEvent(new Event('redraw'));
  }

  #key(event: KeyboardEvent): void {
    const id = Number((event.target as SVGElement).dataset.id);
    if (Number.isNaN(id) || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    this.#pick(toggled(this.selection, id));
  }

  #pickMessage({ flight: { kind, from, message }, to }: Arrow, { layout }: Drawing): void {
    const detail: PickedMessage = {
      label: labelOf(layout.scene.guide, kind, message),
      from,
      to,
      message,
    };
    this.dispatchEvent(new CustomEvent('pick-message', { detail, bubbles: true }));
  }

  #pick(ids: Id[]): void {
    this.dispatchEvent(new CustomEvent('pick', { detail: ids }));
  }
}

customElements.define('election-stage', Stage);
