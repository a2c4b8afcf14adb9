import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { Problem, text } from '../../shared/common/text.ts';
import { MAX_CHOICE_LENGTH, type Question } from '../../shared/running/room/question.ts';
import { t } from '../common/language.ts';
import { input, View } from '../common/view.ts';
import { letterAt, letterOf } from '../questions/card.ts';
import type { LiveSource } from '../sources/live.ts';
import './own-question.css';

const [FEWEST_CHOICES, MOST_CHOICES] = [2, 6];
/** A longer question would not fit the projector. */
const MAX_TEXT_LENGTH = 300;

/** A choice that was left empty is left out. */
function questionIn(form: FormData): Question {
  const same = (words: FormDataEntryValue | null): Question['text'] => text(`${words}`, `${words}`);
  const letter = `${form.get('right')}`.trim().toUpperCase();
  const filled = form
    .getAll('choice')
    .map((words, at) => ({ words: `${words}`.trim(), isRight: letter === letterAt(at) }))
    .filter(({ words }) => words);
  if (filled.length < FEWEST_CHOICES)
    throw Problem.of('Write at least two choices.', 'Escribe al menos dos opciones.');
  const right = filled.findIndex(({ isRight }) => isRight) + 1;
  if (right === 0 && letter)
    throw Problem.of(
      'No choice has that letter. Type the letter of the right choice, or leave it empty.',
      'Ninguna opción tiene esa letra. Escribe la letra de la correcta, o déjala en blanco.',
    );
  const asked = { text: same(form.get('text')), choices: filled.map(({ words }) => same(words)) };
  return right > 0 ? { ...asked, about: 'choices', right } : { ...asked, about: 'opinion' };
}

/** A form for the lecturer's own question. It emits `close` once that has been asked. */
class OwnQuestion extends View {
  @input source!: LiveSource;
  @state() private choices = FEWEST_CHOICES;

  protected override firstUpdated(): void {
    this.querySelector('input')?.focus();
  }

  #ask(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    this.attempt(async () => {
      await this.source.take?.({ name: 'ask', value: questionIn(new FormData(form)) });
      form.reset();
      this.choices = FEWEST_CHOICES;
      this.dispatchEvent(new Event('close'));
    });
  }

  /** Typing in the last choice brings another. */
  #choice(at: number): TemplateResult {
    const letter = letterAt(at);
    const grow = (): void => {
      this.choices = Math.min(MOST_CHOICES, Math.max(this.choices, at + 2));
    };
    return html`<div class="row">${letterOf(at)}<input name="choice" maxlength=${MAX_CHOICE_LENGTH} aria-label=${t(`Choice ${letter}`, `Opción ${letter}`)} @input=${grow} /></div>`;
  }

  protected override render(): TemplateResult {
    const places = Array.from({ length: this.choices }, (_, at) => at);
    return html`<form class="stack" autocomplete="off" @submit=${this.#ask}>
      <label class="stack">${t('Question', 'Pregunta')}<input name="text" required pattern=".*\\S.*" maxlength=${MAX_TEXT_LENGTH} /></label>
      ${places.map((at) => this.#choice(at))}
      <label class="row">${t('Letter of the right choice, if any', 'Letra de la opción correcta, si la hay')}<input name="right" maxlength="1" /></label>
      ${this.noticeBar()}
      <div class="row"><button class="primary">${t('Ask the class', 'Preguntar a la clase')}</button></div>
    </form>`;
  }
}

customElements.define('own-question', OwnQuestion);
