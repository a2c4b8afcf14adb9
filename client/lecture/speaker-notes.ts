// The second window, for the laptop's own screen. It prints as the whole lecture with its notes.

import { html, nothing, type TemplateResult } from 'lit';
import { counted, roughClockTime } from '../../shared/common/names.ts';
import type { Text } from '../../shared/common/text.ts';
import { captionAt } from '../../shared/course/lecture/captions.ts';
import type { Conductor } from '../../shared/course/lecture/conductor.ts';
import { type Entry, namePress, outlineOf } from '../../shared/course/lecture/outline.ts';
import type { Cue } from '../../shared/course/lecture/script.ts';
import { nameAnswer } from '../../shared/course/questions/wording.ts';
import { nameStatus } from '../../shared/reading/narration/account.ts';
import { shouldVoteAgain } from '../../shared/running/room/poll.ts';
import { keyOf, linkTo } from '../common/hub-api.ts';
import { t } from '../common/language.ts';
import { every } from '../common/listener.ts';
import { loadElement } from '../common/on-demand.ts';
import { input, View } from '../common/view.ts';
import type { Controls } from '../projector/controls.ts';
import type { LiveLecture } from './live-lecture.ts';
import './notes.css';

function warning(words: string): TemplateResult {
  return html`<p class="advice" role="status">${words}</p>`;
}

class SpeakerNotes extends View {
  @input lecture!: LiveLecture;
  @input controls!: Controls;
  @input buttons!: unknown;
  @input question!: unknown;
  @input desk!: unknown;
  #outline: { readonly of: Conductor; readonly entries: Entry[] } | undefined;
  #scrolledTo: Element | null = null;

  constructor() {
    super();
    every(this, 1000, () => this.requestUpdate());
  }

  protected override updated(): void {
    const current = this.querySelector('.stops [aria-current]');
    if (current !== this.#scrolledTo) current?.scrollIntoView({ block: 'center' });
    this.#scrolledTo = current;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { conductor, source } = this.lecture;
    if (!conductor) return nothing;
    if (this.#outline?.of !== conductor)
      this.#outline = { of: conductor, entries: outlineOf(conductor.script) };
    const { entries } = this.#outline;
    const { picture, narration } = this.controls;
    const index = picture.world.place?.cue ?? 0;
    // While the room runs on to a stop, that stop's note is the one to get ready.
    const entry = entries.find(({ cue }) => cue >= index) ?? (entries.at(-1) as Entry);
    const { words, whyNot } = captionAt(conductor.script.cues[index] as Cue, picture.world);
    const { note } = entry.stop;
    const isLast = index === conductor.script.cues.length - 1;
    return html`<header class="row">
        <h1>${t(conductor.script.title)}</h1>
        <p>${t('Stop', 'Parada')} <b>${entry.stop.number}</b> ${t('of', 'de')} ${entries.length}</p>
        <p class="time">${this.#time(conductor, entry)}</p>
        <a href=${linkTo(`../results/${source.code}`, keyOf(source.code))} target="_blank">${t('Results', 'Resultados')}</a>
        <button @click=${() => print()}>${t('Print the notes', 'Imprimir las notas')}</button>
      </header>
      <main class="notes-now stack">
        <div class="row">${this.buttons}</div>
        <p class="press"><b>${t('Next:', 'Siguiente:')}</b> ${t(namePress(conductor))}</p>
        ${this.#warnings(conductor, entry.cue === index, whyNot)}
        <h2>${t('On the projector', 'En el proyector')}</h2>
        <p class="shown">${t(entry.cue === index && entry.stop.is === 'ask' ? entry.title : (words ?? narration.now))}</p>
        ${note ? html`<h2>${entry.cue === index ? t('What to say', 'Qué decir') : t('What to say next', 'Qué decir después')}</h2><p class="note">${t(note)}</p>` : nothing}
        ${this.#votes(entry)}
        ${entry.stop.is === 'gather' ? html`<join-poster .source=${source}></join-poster>${loadElement('join-poster', () => import('../room/join-poster.ts'))}` : nothing}
        ${isLast ? html`<room-results .source=${source}></room-results>${loadElement('room-results', () => import('../results/room-results.ts'))}` : nothing}
      </main>
      <nav class="stops" aria-label=${t('Stops', 'Paradas')}><p class="hint">${t('You can jump to any stop in blue. To begin again, start from the home page.', 'Puedes saltar a cualquier parada en azul. Para empezar de nuevo, ve a la página de inicio.')}</p><ol>${entries.map((each) => this.#stop(conductor, each, each === entry))}</ol></nav>
      <section class="notes-controls stack" aria-label=${t('Controls', 'Controles')}>${this.question ? html`<div class="aside">${this.question}</div>` : nothing}${this.desk}</section>`;
  }

  #time({ place: { beganAt } }: Conductor, { dueMs }: Entry): string {
    const elapsed = beganAt === undefined ? 0 : Math.max(0, Date.now() - beganAt);
    if (dueMs === undefined) return roughClockTime(elapsed);
    const late = Math.trunc((elapsed - dueMs) / 60_000);
    const pace =
      Math.abs(late) < 2
        ? t('on time', 'vas bien de tiempo')
        : late > 0
          ? t(`${late} min late`, `${late} min de retraso`)
          : t(`${-late} min early`, `${-late} min de adelanto`);
    return `${roughClockTime(elapsed)} · ${t('plan', 'plan')} ${roughClockTime(dueMs)} · ${pace}`;
  }

  #warnings({ place }: Conductor, isAtStop: boolean, whyNot: Text | null): unknown {
    const { ledger, time } = this.controls.picture;
    const status = t(nameStatus(ledger.status(time), ledger.period.start.time));
    const differs = t(
      'The stage differs from the script, so the projector describes the room instead.',
      'El escenario no coincide con el guion, así que el proyector describe la sala.',
    );
    return [
      isAtStop
        ? nothing
        : warning(`${t('Waiting for the room.', 'Esperando a la sala.')} ${status}`),
      place.notice ? warning(t(place.notice)) : nothing,
      whyNot ? warning(`${differs} ${t(whyNot)}`) : nothing,
    ];
  }

  #votes({ stop }: Entry): TemplateResult | typeof nothing {
    const { tally, history } = this.lecture.source;
    const { poll } = history.world;
    if (!poll || poll.question.about === 'trace') return nothing;
    const isScripted = stop.is === 'ask' && stop.question.text.en === poll.question.text.en;
    const right = poll.answer ?? (isScripted ? stop.question.right : undefined);
    const discuss = t(
      'No answer has 70% of the votes. Let them discuss it in pairs for a minute, and then press Vote again.',
      'Ninguna respuesta llega al 70\u00a0%. Deja que lo discutan por parejas un minuto, y pulsa Votar de nuevo.',
    );
    return html`<h2>${t(counted(poll.votes, '{n} [vote|votes] so far', '{n} [voto|votos] hasta ahora'))}</h2>
      <ul class="tally bare">${tally.slice(0, 6).map(([answer, votes]) => html`<li><b>${votes}</b> ${t(nameAnswer(poll.question, answer))}</li>`)}</ul>
      ${right === undefined ? nothing : html`<p><b>${t('Right answer:', 'Respuesta correcta:')}</b> ${t(nameAnswer(poll.question, right))}</p>`}
      ${shouldVoteAgain(poll, tally) ? warning(discuss) : nothing}`;
  }

  #stop(conductor: Conductor, entry: Entry, isCurrent: boolean): TemplateResult {
    const { stop, cue, title, canJumpTo, dueMs } = entry;
    const jump = (): void => this.lecture.make(conductor.jumpTo(cue));
    const question = stop.is === 'ask' ? stop.question : undefined;
    return html`<li aria-current=${isCurrent ? 'step' : nothing}>
      <span class="minute">${dueMs === undefined ? '' : `${Math.floor(dueMs / 60_000)}′`}</span>
      ${canJumpTo ? html`<button class="quiet" @click=${jump}>${t(title)}</button>` : html`<span class="title">${t(title)}</span>`}
      <div class="printed">
        ${question?.choices?.map((choice, at) => html`<p>${at + 1 === question.right ? '✓' : '·'} ${t(choice)}</p>`)}
        <p>${stop.note && t(stop.note)}</p>
      </div>
    </li>`;
  }
}

customElements.define('speaker-notes', SpeakerNotes);
