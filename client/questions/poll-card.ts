import { html, nothing, type PropertyValues } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Poll } from '../../shared/running/room/poll.ts';
import { t } from '../common/language.ts';
import { Listener } from '../common/listener.ts';
import { input, View } from '../common/view.ts';
import { card, letterOf } from './card.ts';
import { results } from './results.ts';

const SCALES = [1, 0.9, 0.8, 0.7, 0.6];

/** A live question on the projector, or in a recording. `tools` are the presenter's. */
class PollCard extends View {
  @input poll!: Poll;
  @input tools!: unknown;

  constructor() {
    super();
    new Listener(
      this,
      () => window,
      'resize',
      () => this.#fit(),
    );
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('poll') || !changed.has('tools')) this.#fit();
  }

  /** Nobody can scroll a projector from their seat, so a long question gets smaller letters. */
  #fit(): void {
    const box = this.closest('.aside');
    for (const scale of SCALES) {
      this.style.setProperty('--scale', String(scale));
      if (!box || box.scrollHeight <= box.clientHeight) return;
    }
  }

  protected override render(): unknown {
    const { number, question, answer, showsBars, totals, firstVote, isOpen } = this.poll;
    const choices =
      question.choices && !(showsBars && totals.length > 0)
        ? html`<ol class="listed bare">${question.choices.map((choice, at) => html`<li>${letterOf(at)}${t(choice)}</li>`)}</ol>`
        : nothing;
    const again =
      isOpen && firstVote && html`<p class="again">${t('Second vote', 'Segunda votación')}</p>`;
    return keyed(
      `${number} ${answer === null}`,
      card(t(question.text), [again || nothing, choices, results(this.poll), this.tools]),
    );
  }
}

customElements.define('poll-card', PollCard);
