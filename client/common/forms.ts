import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../shared/algorithms/contract.ts';
import { Problem } from '../../shared/common/text.ts';
import { wholeNumberIn } from '../../shared/common/whole-number.ts';
import { t } from './language.ts';

interface NumberField {
  readonly name: string;
  readonly value: number | null;
  readonly min?: number;
  readonly max?: number;
  /** What an empty field stands for. Without this, the field must be filled in. */
  readonly placeholder?: string;
}

/**
 * A field whose form is sent only with a whole number within the limits. It is a text field, since
 * a browser's own number field reads "1.200" by its locale, and hides text that it cannot read.
 */
export function numberField(field: NumberField): TemplateResult {
  const { name, value, min = 0, max = Number.MAX_SAFE_INTEGER, placeholder = '' } = field;
  const check = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    const read = box.value ? wholeNumberIn(box.value, min, max) : null;
    box.setCustomValidity(read instanceof Problem ? t(read.text) : '');
  };
  return html`<input name=${name} inputmode="numeric" autocomplete="off" size="10" ?required=${!placeholder} placeholder=${placeholder} .value=${String(value ?? '')} @input=${check} />`;
}

/** What a `numberField` holds, once its form has accepted it. */
export function numberIn(typed: unknown): number {
  const read = wholeNumberIn(String(typed), 0, Number.MAX_SAFE_INTEGER);
  if (read instanceof Problem) throw read;
  return read;
}

/** The settings that the processes' rules depend on, for a new room or a running one. */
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
