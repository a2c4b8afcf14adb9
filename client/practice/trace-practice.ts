import { html, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import * as v from 'valibot';
import { randomSeed } from '../../shared/course/quiz/limits.ts';
import { isFinished, marksOf, type Picks, tidyPicks } from '../../shared/running/room/picks.ts';
import { t } from '../common/language.ts';
import { tabStore } from '../common/storage.ts';
import { input, View } from '../common/view.ts';
import { type Drawn, drawTrace } from './draw-trace.ts';
import '../questions/questions.css';
import '../questions/trace-card.ts';

/** What a tab keeps of the trace that it is in, for a reload. */
const Saved = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.object({ seed: v.number(), picks: v.unknown() })),
  () => ({ seed: randomSeed(), picks: [] }),
);

/** One trace after another. It emits `marked` for each move, with whether it was right. */
class TracePractice extends View {
  @input algorithm!: string;
  @state() private picks: Picks = [];
  #seed = 0;
  #drawn!: Drawn;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('algorithm')) this.#open(v.parse(Saved, tabStore.get(this.#storageKey)));
  }

  get #storageKey(): string {
    return `trace ${this.algorithm}`;
  }

  #open({ seed, picks }: v.InferOutput<typeof Saved>): void {
    this.#seed = seed;
    this.#drawn = drawTrace(this.algorithm, seed);
    this.#keep(tidyPicks(this.#drawn.trace, picks));
  }

  #keep(picks: Picks): void {
    this.picks = picks;
    tabStore.set(this.#storageKey, JSON.stringify({ seed: this.#seed, picks }));
  }

  #pick({ detail: picks }: CustomEvent<Picks>): void {
    this.#keep(picks);
    const detail = marksOf(this.#drawn.trace, picks).at(-1);
    this.dispatchEvent(new CustomEvent('marked', { detail }));
  }

  async #next(): Promise<void> {
    this.#open({ seed: randomSeed(), picks: [] });
    await this.updateComplete;
    this.focus({ preventScroll: true });
    this.scrollIntoView();
  }

  protected override render(): TemplateResult {
    const { from, trace } = this.#drawn;
    const another = (looks: string): TemplateResult =>
      html`<button class=${looks} @click=${() => this.#next()}>${t('Another election', 'Otra elección')}</button>`;
    return html`<details class="story"><summary>${t(from.topic.title)}</summary><p>${t(from.story)}</p></details>
      ${keyed(trace, html`<trace-card .trace=${trace} .picks=${this.picks} .ending=${another('primary')} @picks=${this.#pick}></trace-card>`)}
      <div class="row">${isFinished(trace, this.picks) ? null : another('quiet')}</div>`;
  }
}

customElements.define('trace-practice', TracePractice);
