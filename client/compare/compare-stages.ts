import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Id } from '../../shared/common/ids.ts';
import { HOW_IT_IS_RESIZED } from '../../shared/course/comparison/resize.ts';
import { DEFINITIONS } from '../../shared/course/comparison/table.ts';
import { narrate } from '../../shared/reading/narration/narrator.ts';
import { language, t } from '../common/language.ts';
import { input } from '../common/view.ts';
import { controlBar, selectionBar } from '../projector/bars.ts';
import type { Command, Controls } from '../projector/controls.ts';
import { signs } from '../projector/header.ts';
import { keyList } from '../projector/key-list.ts';
import type { Playhead } from '../projector/playhead.ts';
import type { Stage } from '../projector/stage/stage.ts';
import { StagedView } from '../projector/staged-view.ts';
import { allCommands, roomFaults, selectionFaults, transport } from './commands.ts';
import type { Playback, ShownLane } from './playback.ts';
import { promises, resultsTable } from './results.ts';
import '../projector/stage/stage.ts';
import './growth-chart.ts';

/** A stage for each contender, on one timeline, below the results. */
class CompareStages extends StagedView {
  @input playback!: Playback;

  get playhead(): Playhead {
    return this.playback?.playhead;
  }

  protected get take(): Controls['take'] {
    return this.playback.take;
  }

  protected commands(controls: Controls): Command[] {
    return allCommands(controls, this.playback);
  }

  /** The playhead's own picture is empty. What the lanes share, such as walls, is read from the first. */
  protected override controls(): Controls {
    const { world } = (this.playback.lanes[0] as ShownLane).picture;
    const controls = super.controls();
    const selection = [...this.selection].filter((id) => world.seats.has(id));
    return { ...controls, picture: { ...controls.picture, world }, room: world, selection };
  }

  protected draw(): boolean {
    const stages = this.querySelectorAll<Stage>('election-stage');
    return this.playback.lanes
      .map(({ history, picture }, index) =>
        stages[index]?.draw(picture, this.showsRoutine, this.actorsIn(history, picture)),
      )
      .includes(true);
  }

  #lane({ contender, history, picture }: ShownLane, { select }: Controls): TemplateResult {
    return html`<section class="lane" aria-label=${t(contender.title)}>
      <h2 class="algorithm">${t(contender.title)}</h2>
      <div class="floor"><election-stage .selection=${this.selection} @redraw=${() => this.frames.request()} @pick=${({ detail }: CustomEvent<Id[]>) => select(detail)} @pick-message=${() => select([])}></election-stage></div>
      <p class="says">${t(narrate(history.captions, picture).now)}</p>
    </section>`;
  }

  #selectionBar(controls: Controls): unknown {
    // This page has no More, so every fault has its button.
    const faults = selectionFaults(controls, this.playback).map(
      (each): Command => ({ ...each, bar: 'plain' }),
    );
    if (controls.selection.length > 0) return selectionBar(controls, faults);
    return html`<span class="hint">${t('Click a process to crash it under every algorithm.', 'Pulsa un proceso para hacerlo caer en todos los algoritmos.')}</span>`;
  }

  #explanations(controls: Controls): TemplateResult {
    const { playback } = this;
    const notes = [...playback.comparison.notes, ...DEFINITIONS, HOW_IT_IS_RESIZED];
    return html`<section class="stack">
      ${promises(playback)}
      <details><summary>${t('How the figures are counted', 'Cómo se calculan las cifras')}</summary>
        <ul>${notes.map((note) => html`<li>${t(note)}</li>`)}</ul></details>
      <details class="key-list"><summary>${t('Keys', 'Teclas')}</summary>
        ${keyList(allCommands({ ...controls, selection: [] }, playback))}</details>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { playback } = this;
    const { comparison, lanes, spans, span } = playback;
    const controls = this.controls();
    const faults = spans.flatMap(({ round, start }) =>
      round.faults.map(({ name }) => [name, start] as const),
    );
    return html`${this.noticeBar()}
      <div class="first-screen">
        <section class="results">${resultsTable(playback)}</section>
        <div class="lanes">${lanes.map((lane) => this.#lane(lane, controls))}</div>
        <div class="controls">
          ${controlBar(controls, transport(controls, playback), roomFaults(controls, playback), faults)}
          <div class="row selected">${this.#selectionBar(controls)} ${signs(controls)}</div>
        </div>
      </div>
      <div class="second-screen">
        <growth-chart .comparison=${comparison} .round=${span.round}></growth-chart>
        ${guard([comparison, language], () => this.#explanations(controls))}
      </div>`;
  }
}

customElements.define('compare-stages', CompareStages);
