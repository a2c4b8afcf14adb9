import type { TemplateResult } from 'lit';
import type { History } from '../../shared/history/history.ts';
import type { Step } from '../../shared/room/steps.ts';
import { lessonAfter } from '../../shared/simulation/lessons.ts';
import type { Scenario } from '../../shared/simulation/scenario.ts';
import { t } from '../common/language.ts';
import { Changing } from '../common/listener.ts';
import { BACK_KEYS, FORWARD_KEYS } from '../projector/commands.ts';
import type { Command } from '../projector/controls.ts';
import { Playhead } from '../projector/playhead.ts';
import { finishedRun } from '../sources/source.ts';
import { markDone } from './done.ts';
import { awaitingVerdict, Prediction } from './prediction.ts';
import type { Stop } from './stops.ts';

/** A scenario that has been run to its end, shown stop by stop at the presenter's pace. */
export class Lesson extends Changing {
  readonly playhead: Playhead;
  readonly #predictions = new Map<Stop, Prediction>();

  constructor(
    readonly scenario: Scenario,
    history: History,
    private readonly stops: readonly Stop[],
    /** Set for a lesson of the course. */
    private readonly name: string | undefined,
    whatIf: (step: Step) => Promise<void>,
  ) {
    super();
    this.playhead = new Playhead(finishedRun(history, whatIf));
    this.#goTo(stops[0]);
    this.playhead.addEventListener('change', () => {
      if (name && this.#index === stops.length - 1) markDone(name);
    });
  }

  /** The stop that it stands on, or has last passed. */
  get #index(): number {
    const { time, count } = this.playhead.picture;
    return Math.max(
      0,
      this.stops.findLastIndex((stop) => stop.count <= count && stop.time <= time),
    );
  }

  /** The question that it has stopped at. */
  get #asking(): Prediction | undefined {
    const stop = this.stops[this.#index];
    if (!stop?.question || this.playhead.isPlaying || this.playhead.picture.count > stop.count) {
      return undefined;
    }
    const prediction =
      this.#predictions.get(stop) ?? new Prediction(stop.question.answer, () => this.changed());
    this.#predictions.set(stop, prediction);
    return prediction;
  }

  transport(): Command[] {
    const index = this.#index;
    const { length } = this.stops;
    const following = index === length - 1 && this.name && lessonAfter(this.name);
    const onward: Command = {
      label: t('Next lesson', 'Siguiente lección'),
      keys: ['Enter'],
      bar: 'primary',
      run: () => location.assign(`#lesson=${following}`),
    };
    return [
      { label: t('Back', 'Atrás'), keys: BACK_KEYS, bar: 'plain', run: () => this.#back() },
      {
        label: `${index === length - 1 ? t('The end', 'Fin') : t('Next', 'Siguiente')} · ${index + 1}/${length}`,
        keys: [...FORWARD_KEYS, ' '],
        bar: 'primary',
        isOff: index === length - 1,
        run: () => this.#next(),
      },
      ...(following ? [onward] : []),
    ];
  }

  aside(): TemplateResult | null {
    const asking = this.#asking;
    if (asking) return asking.editor(() => this.#next());
    const index = this.#index;
    const here = this.stops[index];
    if (here && this.playhead.isPlaying && this.#predictions.get(here)?.isGiven) {
      return awaitingVerdict();
    }
    const [since, now] = [this.stops[index - 1]?.count ?? 0, this.stops[index]?.count ?? 0];
    const marked = [...this.#predictions].find(
      ([{ question }, { isGiven }]) =>
        isGiven && question && question.knownAt > since && question.knownAt <= now,
    );
    return marked && !this.playhead.isPlaying ? marked[1].verdict() : null;
  }

  /** A second press, while it plays, goes straight to the next stop. */
  #next(): void {
    // A press meant to hurry the run along must not pass over the question that it ends in.
    if (this.#asking?.isBrandNew) return;
    const next = this.stops[this.#index + 1];
    if (next && !this.playhead.isPlaying) this.playhead.play(next);
    else this.#goTo(next);
  }

  #back(): void {
    const index = this.#index;
    const { time, count } = this.playhead.picture;
    const isOnStop = this.stops[index]?.count === count && this.stops[index]?.time === time;
    this.#goTo(this.stops[isOnStop ? index - 1 : index]);
  }

  #goTo(stop: Stop | undefined): void {
    if (stop) this.playhead.seek(stop);
  }
}
