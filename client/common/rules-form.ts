import { html, type TemplateResult } from 'lit';
import type { Settings } from '../../shared/room/settings.ts';
import { t } from './language.ts';

/** The fields for priority and timing, for a new room and for a running one. */
export function rulesFields({ priority, timing }: Settings): TemplateResult {
  const field = (name: keyof Settings['timing'], label: string): TemplateResult =>
    html`<label class="field"><span>${label} <code>${name}</code></span>
      <input name=${name} type="number" required .value=${String(timing[name])} /></label>`;
  return html`
    <label class="field"><span>${t('Priority', 'Prioridad')}</span>
      <select name="priority">
        <option value="highest-id" .selected=${priority === 'highest-id'}>${t('Highest id', 'Id más alto')}</option>
        <option value="lowest-id" .selected=${priority === 'lowest-id'}>${t('Lowest id', 'Id más bajo')}</option>
      </select></label>
    ${field('probeEvery', t('Search every (ms)', 'Buscar cada (ms)'))}
    ${field('suspectAfter', t('Suspect after (ms)', 'Sospechar tras (ms)'))}
    ${field('maxDelay', t('Longest trip (ms)', 'Viaje más largo (ms)'))}`;
}

export function submitted(event: SubmitEvent): FormData {
  event.preventDefault();
  return new FormData(event.target as HTMLFormElement);
}

export function rulesIn(form: FormData): Omit<Settings, 'network'> {
  const ms = (name: string): number => Number(form.get(name));
  return {
    priority: form.get('priority') as Settings['priority'],
    timing: {
      probeEvery: ms('probeEvery'),
      suspectAfter: ms('suspectAfter'),
      maxDelay: ms('maxDelay'),
    },
  };
}
