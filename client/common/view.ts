import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { Problem, type Text } from '../../shared/common/text.ts';
import { t } from './language.ts';
import './base.css';

/** An element that uses the page's stylesheets, follows its language, and tidies its listeners. */
export class View extends LitElement {
  #connection = new AbortController();
  protected notice: Text | null = null;

  protected get signal(): AbortSignal {
    return this.#connection.signal;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    addEventListener('relanguage', () => this.requestUpdate(), { signal: this.signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  protected notify(notice: Text | null): void {
    this.notice = notice;
    this.requestUpdate();
  }

  /** Does what the user asked for, and tells them if it cannot be done. */
  protected async attempt(work: () => unknown): Promise<void> {
    this.notify(null);
    try {
      await work();
    } catch (error) {
      if (error instanceof Problem) this.notify(error.text);
      // Work that newer work has overtaken is simply dropped.
      else if ((error as Error).name !== 'AbortError') throw error;
    }
  }

  protected noticeBar(): TemplateResult | typeof nothing {
    if (!this.notice) return nothing;
    return html`<div class="notice">
      <p role="alert">${t(this.notice)}</p>
      <button class="quiet" aria-label=${t('Dismiss', 'Cerrar')} @click=${() => this.notify(null)}>×</button>
    </div>`;
  }
}
