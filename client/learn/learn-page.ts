import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { Problem } from '../../shared/common/text.ts';
import { TOO_LONG_TO_KEEP } from '../../shared/history/history.ts';
import { readRecording } from '../../shared/history/recording.ts';
import type { Step } from '../../shared/room/steps.ts';
import { openFile } from '../../shared/simulation/file.ts';
import { runScenario } from '../../shared/simulation/run.ts';
import { readScenario } from '../../shared/simulation/scenario.ts';
import { Simulation } from '../../shared/simulation/simulation.ts';
import { copyText } from '../common/clipboard.ts';
import { productName, t } from '../common/language.ts';
import { Listener } from '../common/listener.ts';
import { inSlices } from '../common/slices.ts';
import { STATE, View } from '../common/view.ts';
import type { PageParts } from '../projector/controls.ts';
import { Playhead } from '../projector/playhead.ts';
import { Sandbox } from '../sources/sandbox.ts';
import { finishedRun } from '../sources/source.ts';
import { catalogue, filePicker } from './catalogue.ts';
import { Lesson } from './lesson.ts';
import { SANDBOX } from './lesson-list.ts';
import { lessonSource } from './lesson-source.ts';
import { packScenario, unpackScenario } from './links.ts';
import { partsFor, type Show } from './show.ts';
import { stopsOf } from './stops.ts';
import '../projector/projector.ts';
import './learn.css';

/** Lessons, the sandbox and recordings. It needs no hub, so it also works as a static site. */
class LearnPage extends View {
  static override properties: PropertyDeclarations = {
    show: STATE,
    progress: STATE,
    copiedLink: STATE,
  };
  declare private show: Show | null;
  declare private progress: number | null;
  declare private copiedLink: string | undefined;
  #loading = new AbortController();

  constructor() {
    super();
    this.show = null;
    this.progress = null;
    const page = (): Window => window;
    new Listener(this, page, 'hashchange', () => this.attempt(() => this.#followLink()));
    new Listener(this, page, 'dragover', (event) => event.preventDefault());
    new Listener<DragEvent>(this, page, 'drop', (event) => {
      event.preventDefault();
      const [file] = event.dataTransfer?.files ?? [];
      if (file) this.#open(file);
    });
    new Listener(this, () => this.show?.lesson, 'change');
    this.attempt(() => this.#followLink());
  }

  async #followLink(): Promise<void> {
    const link = new URLSearchParams(location.hash.slice(1));
    const [lesson, packed] = [link.get('lesson'), link.get('scenario')];
    if (lesson) await this.#teach(lessonSource(lesson), lesson.toLowerCase());
    else if (packed) await this.#teach(await unpackScenario(packed));
    else if (link.has('sandbox')) this.#conduct(new Simulation(SANDBOX));
    else this.#present(null);
  }

  readonly #open = (file: File): Promise<void> =>
    this.attempt(async () => {
      const { kind, source } = await openFile(file);
      await (kind === 'scenario' ? this.#teach(source) : this.#replay(source));
      const link = kind === 'scenario' ? `#scenario=${await packScenario(source)}` : '#recording';
      history.pushState(null, '', link);
    });

  async #replay(source: string): Promise<void> {
    const history = await this.#work(readRecording(source));
    this.#present({ playhead: new Playhead(finishedRun(history)) });
  }

  async #teach(source: string, name?: string): Promise<void> {
    const simulation = new Simulation(readScenario(source));
    const { scenario, history } = simulation;
    const start = { time: 0, count: history.count };
    const results = await this.#work(runScenario(simulation));
    const whatIf = (step: Step): Promise<void> => this.#whatIf(lesson, step);
    const stops = stopsOf(start, results).filter(({ time }) => time >= history.start);
    const lesson = new Lesson(scenario, history, stops, name, whatIf);
    this.#present({ lesson, playhead: lesson.playhead });
    if (history.start > 0) this.notice = TOO_LONG_TO_KEEP;
    const failed = results.find(({ failure }) => failure);
    if (failed?.failure) this.notice = Problem.atLine(failed.step.line, failed.failure).text;
  }

  /** Runs the lesson again as far as the moment on show, and carries on from there in real time. */
  async #whatIf(lesson: Lesson, step?: Step): Promise<void> {
    lesson.playhead.stop();
    const { time, count } = lesson.playhead.picture;
    const simulation = new Simulation(lesson.scenario);
    await this.#work(runScenario(simulation, { stop: { time: Math.floor(time), count } }));
    const sandbox = this.#conduct(simulation, lesson);
    sandbox.take(step ?? { name: 'pause', value: true });
  }

  #conduct(simulation: Simulation, lesson?: Lesson): Sandbox {
    const sandbox = new Sandbox(simulation);
    this.#present({ sandbox, lesson, playhead: new Playhead(sandbox) });
    return sandbox;
  }

  #present(show: Show | null): void {
    this.#loading.abort();
    this.show?.sandbox?.close();
    this.show = show;
  }

  async #work<Result>(work: Generator<number, Result>): Promise<Result> {
    this.#loading.abort();
    this.#loading = new AbortController();
    const showProgress = (progress: number | null): void => {
      this.progress = progress;
    };
    try {
      return await inSlices(work, showProgress, this.#loading.signal);
    } finally {
      showProgress(null);
    }
  }

  #parts(show: Show): PageParts {
    return partsFor(show, {
      isLinkCopied: this.copiedLink === location.href,
      filePicker: filePicker(this.#open),
      copyLink: async () => {
        if (await copyText(location.href)) this.copiedLink = location.href;
      },
      whatIf: (lesson) => this.attempt(() => this.#whatIf(lesson)),
      returnTo: (lesson) => this.#present({ lesson, playhead: lesson.playhead }),
    });
  }

  protected override render(): TemplateResult {
    const show = this.show;
    const progress = html`<progress value=${this.progress ?? 0} aria-label=${t('Working', 'Calculando')}></progress>`;
    const status = [this.noticeBar(), this.progress === null ? nothing : progress];
    document.title = `${show ? t(show.playhead.source.history.title) : t('Lessons', 'Lecciones')} · ${productName()}`;
    if (!show) return catalogue(status, this.#open);
    return html`<div class="show">${status}<election-projector .playhead=${show.playhead} .parts=${this.#parts(show)}></election-projector></div>`;
  }
}

customElements.define('learn-page', LearnPage);
