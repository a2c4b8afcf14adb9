import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { FIRST_ALGORITHM } from '../../shared/algorithms/defaults.ts';
import type { About } from '../../shared/algorithms/exam.ts';
import { ALGORITHM_NAMES, guideOf } from '../../shared/algorithms/guides.ts';
import { groupBy } from '../../shared/common/group-by.ts';
import { type Text, text } from '../../shared/common/text.ts';
import {
  ABOUTS,
  MAX_QUESTIONS,
  MAX_SEED,
  QUIZ_EXTENSIONS,
  type QuizFormat,
  randomSeed,
  SIZE_LIMITS,
  USUAL_ABOUTS,
  USUAL_QUESTIONS,
  USUAL_SIZES,
} from '../../shared/course/quiz/limits.ts';
import { aboutsOf, writeQuiz } from '../../shared/course/quiz/quiz.ts';
import { blobOf, download } from '../common/download.ts';
import { numberField, numberIn, submitted } from '../common/forms.ts';
import { language, t } from '../common/language.ts';
import { progressBar } from '../common/slices.ts';
import { View } from '../common/view.ts';
import { examPage } from '../exam/exam-page.ts';

const ABOUT_LABELS: Record<About, Text> = {
  messages: text('How many messages', 'Cuántos mensajes'),
  coordinators: text('Who leads in the end', 'Quién es el líder al final'),
  time: text('How long a ring takes', 'Cuánto tarda un anillo'),
  drawing: text('Draw the messages (on paper)', 'Dibujar los mensajes (en papel)'),
};

const FAMILIES = groupBy(ALGORITHM_NAMES, (name) => guideOf(name).family);

function field(
  name: string,
  label: string,
  value: number,
  min: number,
  max: number,
): TemplateResult {
  return html`<label class="row">${label}${numberField({ name, value, min, max })}</label>`;
}

/** The same files as the `quiz` command makes, from the same choices. */
class QuizPage extends View {
  @state() private algorithms: readonly string[] = [FIRST_ALGORITHM];
  @state() private isSaving = false;
  readonly #firstSeed = randomSeed();

  #noteAlgorithms({ currentTarget }: Event): void {
    this.algorithms = new FormData(currentTarget as HTMLFormElement)
      .getAll('algorithm')
      .map(String);
  }

  async #save(event: SubmitEvent): Promise<void> {
    const fields = submitted(event);
    const format = (event.submitter as HTMLButtonElement).value as QuizFormat;
    const number = (name: string): number => numberIn(fields.get(name));
    this.isSaving = true;
    await this.attempt(async () => {
      const pieces = writeQuiz(format, number('questions'), language, {
        algorithm: this.algorithms,
        about: fields.getAll('about') as About[],
        processes: [number('least'), number('most')],
        seed: number('seed'),
        deliveredOnly: !fields.has('lost'),
      });
      download(await blobOf(pieces), this.algorithms.join(), QUIZ_EXTENSIONS[format]);
    });
    this.isSaving = false;
  }

  #algorithms(): TemplateResult {
    const box = (name: string): TemplateResult => {
      const { family, asIn } = guideOf(name);
      return html`<label><input type="checkbox" name="algorithm" value=${name} ?checked=${name === FIRST_ALGORITHM} /> <span><b>${t(family)}</b>, ${t(asIn)}</span></label>`;
    };
    return html`<fieldset><legend>${t('Algorithms', 'Algoritmos')}</legend>${[...FAMILIES.values()].flat().map(box)}</fieldset>`;
  }

  #abouts(): TemplateResult {
    const offered = aboutsOf(this.algorithms);
    const box = (about: About): TemplateResult =>
      html`<label><input type="checkbox" name="about" value=${about} .checked=${USUAL_ABOUTS.includes(about) && offered.includes(about)} ?disabled=${!offered.includes(about)} /> <span>${t(ABOUT_LABELS[about])}</span></label>`;
    return html`<fieldset><legend>${t('Kinds of question', 'Tipos de pregunta')}</legend>${ABOUTS.map(box)}</fieldset>`;
  }

  protected override render(): TemplateResult {
    const title = t('Make a quiz', 'Crear un cuestionario');
    const button = (format: QuizFormat, label: string, looks = ''): TemplateResult =>
      html`<button class=${looks} value=${format} ?disabled=${this.isSaving}>${label}</button>`;
    const contents = html`<p class="lead">${t(
      'Exam questions for paper or for Moodle, each with its figure and worked solution.',
      'Preguntas de examen para papel o para Moodle, cada una con su figura y su solución razonada.',
    )}</p>
        <form class="card stack" @change=${this.#noteAlgorithms} @submit=${this.#save}>
          <div class="cards">${this.#algorithms()} ${this.#abouts()}</div>
          <div class="row">
            ${field('least', t('Processes, from', 'Procesos, de'), USUAL_SIZES[0], ...SIZE_LIMITS)}
            ${field('most', t('to', 'a'), USUAL_SIZES[1], ...SIZE_LIMITS)}
          </div>
          <label><input type="checkbox" name="lost" checked /> ${t('Lost messages count', 'Los mensajes perdidos cuentan')}</label>
          ${field('questions', t('Questions', 'Preguntas'), USUAL_QUESTIONS, 1, MAX_QUESTIONS)}
            ${field('seed', t('Seed', 'Semilla'), this.#firstSeed, 0, MAX_SEED)}
            <p class="hint">${t(
              'Keep the seed secret. It gives anyone the same questions and solutions.',
              'No compartas la semilla. Con ella, cualquiera obtiene las mismas preguntas y soluciones.',
            )}</p>
          ${this.noticeBar()}
          <div class="row">
            ${button('html', t('Worksheet to print', 'Hoja para imprimir'), 'primary')} ${button('moodle', 'Moodle XML')} ${button('json', 'JSON', 'quiet')}
            ${this.isSaving ? progressBar() : nothing}
          </div>
        </form>`;
    return examPage('quiz', title, contents);
  }
}

customElements.define('quiz-page', QuizPage);
