import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { ascending, type Id } from '../../../shared/common/ids.ts';
import { drawDiagram } from '../../../shared/exports/diagram.ts';
import { idsOf, type TraceItem, traceOf } from '../../../shared/exports/trace.ts';
import type { History } from '../../../shared/history/history.ts';
import { leadersOf } from '../../../shared/room/world.ts';
import { language, t } from '../../common/language.ts';
import { View } from '../../common/view.ts';
import type { Controls } from '../controls.ts';

const WIDTH = 400;
const MAX_LANES = 10;
const MAX_WIDE_LANES = 7;
const CAPTIONS_BACK = 14;
const EVENTS_PER_CAPTION = 1200;
const ROUTINE_EVENTS = 200;
const MAX_ITEMS = 150;
/** How long after its caption a message may still be on its way, in multiples of `maxDelay`. */
const FLYING = 2;

/** With hours of routine between elections, only the events near a caption are worth reading. */
function* recentEvents(
  { playhead, picture }: Controls,
  withRoutine: boolean,
): ReturnType<History['guidedEvents']> {
  const { history } = playhead.source;
  if (withRoutine) {
    yield* history.guidedEvents(picture.count - ROUTINE_EVENTS, picture.count);
    return;
  }
  let read = 0;
  const firsts = history.captions.upTo(picture.count, CAPTIONS_BACK).map(({ index }) => index);
  for (const index of ascending(firsts)) {
    const until = Math.min(picture.count, index + EVENTS_PER_CAPTION);
    yield* history.guidedEvents(Math.max(read, index), until);
    read = until;
  }
}

/** Everyone, if they fit. Otherwise the selected, the coordinators, and those most lately involved. */
function lanesFor(items: readonly TraceItem[], { picture, selection }: Controls): Id[] {
  const most = picture.world.nextId > 100 ? MAX_WIDE_LANES : MAX_LANES;
  const lanes = new Set(selection.slice(-most));
  const offer = (id: Id): unknown => lanes.size < most && lanes.add(id);
  const lastCrash = items.findLast(({ type }) => type === 'crash');
  if (lastCrash) idsOf(lastCrash).forEach(offer);
  leadersOf(picture.world)
    .slice(-most / 2)
    .forEach(offer);
  for (const item of [...items].reverse()) idsOf(item).forEach(offer);
  for (const { id, alive } of picture.world.seats.values()) if (alive) offer(id);
  return ascending(lanes);
}

/** The latest stretch of the space-time diagram. */
class SpaceTime extends View {
  static override properties = { controls: { attribute: false } };
  declare controls: Controls;
  #height = 0;
  #withRoutine = false;
  readonly #observer = new ResizeObserver(([entry]) => {
    const { width = 1, height = 0 } = entry?.contentRect ?? {};
    this.#height = Math.floor((WIDTH * height) / width) || 0;
    this.requestUpdate();
  });

  protected override firstUpdated(): void {
    this.#observer.observe(this.querySelector('.diagram') as Element);
  }

  protected override render(): TemplateResult {
    const { playhead, picture, selection } = this.controls;
    const { captions } = playhead.source.history;
    const [last] = captions.upTo(picture.count, 1);
    const calmSince = (last?.t ?? 0) + FLYING * picture.world.settings.timing.maxDelay;
    const moment = this.#withRoutine ? picture.time : Math.min(picture.time, calmSince);
    const toggle = (): void => {
      this.#withRoutine = !this.#withRoutine;
      this.requestUpdate();
    };
    const inputs = [
      last?.end.count,
      moment,
      picture.version,
      selection.join(),
      this.#height,
      this.#withRoutine,
      language,
    ];
    return html`<div class="diagram" role="img" aria-label=${t('Space-time diagram of the latest messages', 'Diagrama espacio-tiempo de los últimos mensajes')}>
        ${guard(inputs, () => unsafeHTML(this.#markup()))}
      </div>
      <label class="row hint"><input type="checkbox" @change=${toggle} />${t('With routine traffic', 'Con el tráfico de rutina')}</label>
      ${picture.world.seats.size > MAX_LANES ? html`<p class="hint">${t('Only some fit. Select a process to see it.', 'No caben todos. Elige un proceso para verlo.')}</p>` : nothing}`;
  }

  #markup(): string {
    if (this.#height === 0) return '';
    const all = traceOf(recentEvents(this.controls, this.#withRoutine), this.#withRoutine);
    const lanes = lanesFor(all, this.controls);
    const items = all
      .filter((item) => idsOf(item).every((id) => lanes.includes(id)))
      .slice(-MAX_ITEMS);
    const options = {
      lanes,
      language,
      width: WIDTH,
      height: this.#height,
      now: this.controls.picture.time,
    };
    return [...drawDiagram(items, options)].join('');
  }
}

customElements.define('space-time', SpaceTime);
