import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../shared/algorithms/contract.ts';
import { t } from './language.ts';
import { numberField, numberIn } from './number-field.ts';

/** The fields for the rules, for a new room and for a running one. */
export function rulesFields({ priority, timing, elections }: Rules): TemplateResult {
  const field = (name: keyof Rules['timing'], label: string): TemplateResult =>
    html`<label class="field"><span>${label} <code>${name}</code></span>
      ${numberField({ name, value: timing[name] })}</label>`;
  return html`
    <label class="field"><span>${t('Priority', 'Prioridad')}</span>
      <select name="priority">
        <option value="highest-id" .selected=${priority === 'highest-id'}>${t('Highest id', 'Id más alto')}</option>
        <option value="lowest-id" .selected=${priority === 'lowest-id'}>${t('Lowest id', 'Id más bajo')}</option>
      </select></label>
    <label class="field"><span>${t('Elections start', 'Las elecciones empiezan')}</span>
      <select name="elections">
        <option value="automatic" .selected=${elections === 'automatic'}>${t('By themselves', 'Solas')}</option>
        <option value="manual" .selected=${elections === 'manual'}>${t('By hand, as in an exam', 'A mano, como en un examen')}</option>
      </select></label>
    <details>
      <summary>${t('Timing', 'Tiempos')}</summary>
      <div class="stack">
        ${field('probeEvery', t('Heartbeat every (ms)', 'Latido cada (ms)'))}
        ${field('suspectAfter', t('Suspect after (ms)', 'Sospechar tras (ms)'))}
        ${field('maxDelay', t('Longest delay (ms)', 'Retardo máximo (ms)'))}
      </div>
    </details>`;
}

export function submitted(event: SubmitEvent): FormData {
  event.preventDefault();
  return new FormData(event.target as HTMLFormElement);
}

export function rulesIn(form: FormData): Rules {
  const ms = (name: string): number => numberIn(form.get(name));
  return {
    priority: form.get('priority') as Rules['priority'],
    elections: form.get('elections') as Rules['elections'],
    timing: {
      probeEvery: ms('probeEvery'),
      suspectAfter: ms('suspectAfter'),
      maxDelay: ms('maxDelay'),
    },
  };
}
