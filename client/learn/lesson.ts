import type { TemplateResult } from 'lit';
import type { History } from '../../shared/history/history.ts';
import type { Step } from '../../shared/room/steps.ts';
import type { Scenario } from '../../shared/simulation/scenario.ts';
import { t } from '../common/language.ts';
import { BACK_KEYS, FORWARD_KEYS } from '../projector/commands.ts';
import type { Command } from '../projector/controls.ts';
import { Playhead } from '../projector/playhead.ts';
import { finishedRun } from '../sources/source.ts';
import { awaitingVerdict, Prediction } from './prediction.ts';
import type { Beat } from './stops.ts';

/** A scenario that has been run to its end, shown beat by beat at the presenter's pace. */
export class Lesson {
  readonly playhead: Playhead;
  readonly #predictions = new Map<Beat, Prediction>();

  constructor(
    readonly scenario: Scenario,
    history: History,
    private readonly beats: readonly Beat[],
    whatIf: (step: Step) => Promise<void>,
    private readonly onChange: () => void,
  ) {
    this.playhead = new Playhead(finishedRun(history, whatIf));
    this.#goTo(beats[0]);
  }

  /** The beat that it stands on, or has last passed. */
  get #index(): number {
    const { time, count } = this.playhead.picture;
    return Math.max(
      0,
      this.beats.findLastIndex((beat) => beat.count <= count && beat.time <= time),
    );
  }

  /** The question that it has stopped at. */
  get #asking(): Prediction | undefined {
    const beat = this.beats[this.#index];
    if (!beat?.question || this.playhead.isPlaying || this.playhead.picture.count > beat.count) {
      return undefined;
    }
    const prediction =
      this.#predictions.get(beat) ?? new Prediction(beat.question.answer, this.onChange);
    this.#predictions.set(beat, prediction);
    return prediction;
  }

  transport(): Command[] {
    const index = this.#index;
    const { length } = this.beats;
    return [
      { label: t('Back', 'Atrás'), keys: BACK_KEYS, bar: 'plain', run: () => this.#back() },
      {
        label: `${index === length - 1 ? t('The end', 'Fin') : t('Next', 'Siguiente')} · ${index + 1}/${length}`,
        keys: [...FORWARD_KEYS, ' '],
        bar: 'primary',
        isOff: index === length - 1,
        run: () => this.#next(),
      },
    ];
  }

  aside(): TemplateResult | null {
    const asking = this.#asking;
    if (asking) return asking.editor(() => this.#next());
    const index = this.#index;
    const here = this.beats[index];
    if (here && this.playhead.isPlaying && this.#predictions.get(here)?.isGiven) {
      return awaitingVerdict();
    }
    const [since, now] = [this.beats[index - 1]?.count ?? 0, this.beats[index]?.count ?? 0];
    const marked = [...this.#predictions].find(
      ([{ question }, { isGiven }]) =>
        isGiven && question && question.knownAt > since && question.knownAt <= now,
    );
    return marked && !this.playhead.isPlaying ? marked[1].verdict() : null;
  }

  /** A second press, while it plays, goes straight to the next beat. */
  #next(): void {
    // A press meant to hurry the run along must not pass over the question that it ends in.
    if (this.#asking?.isBrandNew) return;
    const next = this.beats[this.#index + 1];
    if (next && !this.playhead.isPlaying) this.playhead.play(next);
    else this.#goTo(next);
  }

  #back(): void {
    const index = this.#index;
    const { time, count } = this.playhead.picture;
    const isOnBeat = this.beats[index]?.count === count && this.beats[index]?.time === time;
    this.#goTo(this.beats[isOnBeat ? index - 1 : index]);
  }

  #goTo(beat: Beat | undefined): void {
    if (beat) this.playhead.seek(beat.time, beat.count);
  }
}
