import { html, nothing, type TemplateResult } from 'lit';
import { ascending, type Id } from '../../shared/common/ids.ts';
import { nameIds } from '../../shared/common/names.ts';
import { formatGrouping, type Grouping } from '../../shared/history/groups.ts';
import { hueOf } from '../common/colours.ts';
import { t } from '../common/language.ts';

function inWords(grouping: Grouping): TemplateResult {
  const line = ([coordinator, ...members]: readonly Id[]): TemplateResult =>
    html`<li>♛ <b>P${coordinator}</b> ${members.length > 0 ? `${t('leads', 'coordina a')} ${t(nameIds(members, 30))}` : t('is alone', 'está solo')}</li>`;
  return html`<ul class="grouping">${grouping.map(line)}</ul>`;
}

const DOUBLE_PRESS_MS = 500;

export function awaitingVerdict(): TemplateResult {
  return html`<section class="panel" aria-label=${t('Your result', 'Tu resultado')}><div class="sheet stack quiz">
    <h2>${t('Answer taken. Now watch…', 'Respuesta anotada. Ahora mira…')}</h2>
    <p class="hint">${t('Press Next to go straight to the result.', 'Pulsa Siguiente para ir directo al resultado.')}</p>
  </div></section>`;
}

/** A student's answer to one `ask`. Everyone starts alone, and is moved under a coordinator. */
export class Prediction {
  /** Whether there is an answer to mark. A presenter may pass over a question. */
  isGiven = false;
  readonly #leaderOf: Map<Id, Id>;
  readonly #askedAt = performance.now();
  readonly #picked = new Set<Id>();

  constructor(
    private readonly answer: Grouping,
    private readonly onChange: () => void,
  ) {
    this.#leaderOf = new Map(ascending(answer.flat()).map((id) => [id, id]));
  }

  get isBrandNew(): boolean {
    return !this.isGiven && performance.now() - this.#askedAt < DOUBLE_PRESS_MS;
  }

  get #grouping(): Grouping {
    const groups = new Map<Id, Id[]>();
    for (const [id, leader] of this.#leaderOf) if (id === leader) groups.set(id, [id]);
    for (const [id, leader] of this.#leaderOf) if (id !== leader) groups.get(leader)?.push(id);
    return [...groups.values()];
  }

  editor(playOn: () => void): TemplateResult {
    const check = (): void => {
      this.isGiven = true;
      playOn();
    };
    const isIdle = this.#picked.size === 0;
    return html`<section class="panel" aria-label=${t('Your prediction', 'Tu predicción')}><div class="sheet stack quiz">
      <h2>${t('Your prediction', 'Tu predicción')}</h2>
      <p class="hint">${t(
        'Arrange the groups as they will end up. Pick processes, then the coordinator that they will follow, or drag them there.',
        'Forma los grupos tal como acabarán. Elige procesos y luego el coordinador al que seguirán, o arrástralos hasta él.',
      )}</p>
      <div class="row">${this.#grouping.map((group) => this.#box(group))}</div>
      <div class="row verbs">
        <button ?disabled=${isIdle} @click=${() => this.#move(null)}>${t('On its own', 'Por su cuenta')}</button>
        <button class="primary" @click=${check}>${t('Check my answer', 'Comprobar mi respuesta')}</button>
      </div>
    </div></section>`;
  }

  verdict(): TemplateResult {
    const isRight = formatGrouping(this.#grouping) === formatGrouping(this.answer);
    return html`<section class="panel" aria-label=${t('Your result', 'Tu resultado')}><div class="sheet stack quiz">
      <h2 class="verdict ${isRight ? 'good' : 'bad'}" role="alert">${isRight ? t('✓ Right!', '✓ ¡Correcto!') : t('✕ Not quite', '✕ No es eso')}</h2>
      ${isRight ? nothing : html`<h3>${t('You predicted', 'Tu predicción')}</h3>${inWords(this.#grouping)}`}
      <h3>${t('What happened', 'Lo que ha pasado')}</h3>${inWords(this.answer)}
    </div></section>`;
  }

  #box(group: readonly Id[]): TemplateResult {
    const [leader = 0] = group;
    const token = (id: Id): TemplateResult =>
      html`<button class="token ${id === leader ? 'leader' : ''}" draggable="true" aria-pressed=${this.#picked.has(id)} aria-label="${t('Pick', 'Elegir')} ${id}"
        @click=${() => this.#toggle(id)} @dragstart=${() => this.#picked.add(id)} @dragend=${() => this.#picked.clear()}>${id}</button>`;
    return html`<div class="guess" style="--hue:${hueOf(leader)}" @dragover=${(event: Event) => event.preventDefault()} @drop=${() => this.#move(leader)}>
      <div class="row">${group.map(token)}</div>
      <button ?disabled=${this.#picked.size === 0} @click=${() => this.#move(leader)}>${t('Follow', 'Seguir a')} ${leader}</button>
    </div>`;
  }

  #toggle(id: Id): void {
    if (!this.#picked.delete(id)) this.#picked.add(id);
    this.onChange();
  }

  /** As in the algorithm, a coordinator that joins another brings its members along. */
  #move(target: Id | null): void {
    for (const [id, leader] of this.#leaderOf) {
      if (this.#picked.has(id)) this.#leaderOf.set(id, target ?? id);
      else if (this.#picked.has(leader)) this.#leaderOf.set(id, target ?? leader);
    }
    this.#picked.clear();
    this.isGiven = true;
    this.onChange();
  }
}
