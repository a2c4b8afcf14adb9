import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Id } from '../../shared/common/ids.ts';
import { HOW_IT_IS_RESIZED } from '../../shared/course/comparison/resize.ts';
import { DEFINITIONS } from '../../shared/course/comparison/table.ts';
import type { Picture } from '../../shared/reading/history/replay.ts';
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
import { resultsTable } from './results.ts';
import '../projector/stage/stage.ts';
import './growth-chart.ts';

/** A stage for each contender, on one timeline, with the results below. */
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

  protected draw({ time }: Picture): boolean {
    const stages = this.querySelectorAll<Stage>('election-stage');
    return this.playback
      .lanesAt(time)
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
    if (controls.selection.length === 0) {
      return html`<span class="hint">${t('Pick a process on any stage. A fault reaches them all, and replaces the rest of the scenario.', 'Elige un proceso en cualquier panel. El fallo llega a todos y sustituye al resto del escenario.')}</span>`;
    }
    return selectionBar(controls, selectionFaults(controls, this.playback));
  }

  protected override render(): TemplateResult {
    const { playback } = this;
    const { comparison } = playback;
    const controls = this.controls();
    const { time } = controls.picture;
    const lanes = playback.lanesAt(time);
    return html`<div class="first-screen">
        <div class="lanes" data-count=${lanes.length}>${lanes.map((lane) => this.#lane(lane, controls))}</div>
        <div class="controls">
          ${controlBar(controls, transport(controls, playback), roomFaults(controls, playback))}
          <div class="row selected">${this.#selectionBar(controls)} ${signs(controls)}</div>
        </div>
        <section class="results">${resultsTable(playback, time)}</section>
        <growth-chart .comparison=${comparison} .period=${playback.periodAt(time)}></growth-chart>
      </div>
      ${guard(
        [comparison, language],
        () => html`<section class="small-print">
        <div><h2>${t('How to read this', 'Cómo leer esto')}</h2>
          <ul>${[...comparison.notes, ...DEFINITIONS, HOW_IT_IS_RESIZED].map((note) => html`<li>${t(note)}</li>`)}</ul></div>
        <div class="key-list">${keyList(allCommands({ ...controls, selection: [] }, playback))}</div>
      </section>`,
      )}`;
  }
}

customElements.define('compare-stages', CompareStages);
