// A process as its own tab shows it: only what it knows.
import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_TASK } from '../../shared/algorithms/invitation-tuned/state.ts';
import {
  KIND_NAMES,
  nameIds,
  nameRoster,
  nameSeconds,
  STATUS_NAMES,
} from '../../shared/common/names.ts';
import { CROWN_PATH } from '../common/colours.ts';
import { t } from '../common/language.ts';
import { TIMER_LABELS } from '../common/timer-names.ts';
import type { LoggedMessage, ProcessStatus } from './status.ts';
import { colourOf, isCoordinator, roleOf } from './tab-strip.ts';

function crown(process: ProcessStatus): TemplateResult {
  return html`<svg class="crown" viewBox="-1.1 -1.4 2.2 1.5" aria-hidden="true">
    <path d=${isCoordinator(process) ? CROWN_PATH : ''} /></svg>`;
}

function logLine({ kind, direction, peers }: LoggedMessage): TemplateResult {
  const name = html`<b>${t(KIND_NAMES[kind])}</b>`;
  return direction === 'sent'
    ? html`<li>${t('Sent', 'Envió')} ${name} ${t('to', 'a')} ${t(nameIds(peers))}</li>`
    : html`<li>${t('Got', 'Recibió')} ${name} ${t('from', 'de')} ${t(nameIds(peers))}</li>`;
}

function knowledge({ belief, countdown, frozen }: ProcessStatus, elapsed: number): TemplateResult {
  if (!belief || !countdown) {
    return html`<p>${t('It has lost everything but its counter.', 'Lo ha perdido todo menos su contador.')}</p>`;
  }
  const left = Math.max(0, countdown.left - (frozen ? 0 : elapsed));
  const fact = (name: string, value: unknown): TemplateResult =>
    html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`<dl>
      ${fact(t('Group', 'Grupo'), belief.group)}
      ${fact(t('Coordinator', 'Coordinador'), belief.coordinator)}
      ${fact(t('Status', 'Estado'), t(STATUS_NAMES[belief.status]))}
      ${belief.task === DEFAULT_TASK ? nothing : fact(t('Task', 'Tarea'), belief.task)}
    </dl>
    <dl>${fact(t('Roster', 'Lista de miembros'), nameRoster(belief.roster))}</dl>
    <label class="countdown ${belief.doubting ? 'doubting' : ''}">
      <span>${t(TIMER_LABELS[countdown.name])}</span><b>${t(nameSeconds(left))}</b>
      <progress max=${countdown.total} value=${left}></progress>
    </label>`;
}

/** `elapsed` is the room time since the Worker last reported. */
export function processFace(
  process: ProcessStatus,
  log: readonly LoggedMessage[],
  elapsed: number,
): TemplateResult {
  return html`<section class="badge" style="--hue:${colourOf(process)}">
      ${crown(process)}
      <h1 style="--digits:${String(process.id).length}">${process.id}</h1>
      <p role="status">${roleOf(process)}</p>
    </section>
    <section class="knowledge stack">
      ${knowledge(process, elapsed)}
      <ol class="log">${log.map(logLine)}</ol>
    </section>`;
}

export function rackFace(processes: readonly ProcessStatus[]): TemplateResult {
  return html`<section class="rack stack">
    <h1>${t(`Rack of ${processes.length} processes`, `Rack de ${processes.length} procesos`)}</h1>
    <p class="hint">${t('They all crash when this tab closes.', 'Todos caen cuando se cierra esta pestaña.')}</p>
    <ul>${processes.map(
      (process) =>
        html`<li style="--hue:${colourOf(process)}">${crown(process)}<b>${process.id}</b>${roleOf(process)}</li>`,
    )}</ul>
  </section>`;
}
