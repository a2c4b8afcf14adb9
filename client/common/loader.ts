import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { t } from './language.ts';
import { inSlices } from './slices.ts';

/** A page's long work and its progress bar. New work overtakes any that is under way. */
export class Loader {
  #current = new AbortController();
  #progress: number | null = null;

  constructor(private readonly host: ReactiveControllerHost) {}

  get isBusy(): boolean {
    return this.#progress !== null;
  }

  /** `work` yields its progress from 0 to 1. */
  async run<Result>(work: Generator<number, Result>): Promise<Result> {
    this.cancel();
    const { signal } = this.#current;
    try {
      return await inSlices(work, (progress) => this.#show(progress), signal);
    } finally {
      if (!signal.aborted) this.#show(null);
    }
  }

  cancel(): void {
    this.#current.abort();
    this.#current = new AbortController();
    this.#show(null);
  }

  bar(): TemplateResult | typeof nothing {
    if (this.#progress === null) return nothing;
    return html`<progress value=${this.#progress} aria-label=${t('Working', 'Calculando')}></progress>`;
  }

  #show(progress: number | null): void {
    this.#progress = progress;
    this.host.requestUpdate();
  }
}
