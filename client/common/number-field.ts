// A browser's own number field reads "1.200" by its locale, and hides text that it cannot read.
import { html, type TemplateResult } from 'lit';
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

/** Its form is not submitted while it holds anything but a whole number within its limits. */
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
