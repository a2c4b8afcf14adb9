import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ALGORITHM_NAMES, guideOf, usualForm } from '../../shared/algorithms/guides.ts';
import { t } from './language.ts';

interface Menus {
  /** The forms on offer. */
  readonly names?: readonly string[];
  readonly hidesForms?: boolean;
}

/** The choice of an algorithm and, beside it, of the book that it follows, where books differ. */
export function algorithmMenus(
  chosen: string,
  choose: (name: string) => void,
  { names = ALGORITHM_NAMES, hidesForms = false }: Menus = {},
): TemplateResult {
  const family = usualForm(chosen);
  const families = names.filter((name) => usualForm(name) === name);
  const forms = names.filter((name) => usualForm(name) === family);
  const change = ({ target }: Event): void => choose((target as HTMLSelectElement).value);
  const option = (name: string, shown: string, words: string): TemplateResult =>
    html`<option value=${name} .selected=${live(name === shown)}>${words}</option>`;
  return html`<select class="algorithm" aria-label=${t('Algorithm', 'Algoritmo')} @change=${change}>
      ${families.map((name) => option(name, family, t(guideOf(name).family)))}
    </select>${
      forms.length === 1 || (hidesForms && chosen === family)
        ? nothing
        : html`<select class="algorithm form" aria-label=${t('Book', 'Libro')} @change=${change}>
            ${forms.map((name) => option(name, chosen, t(guideOf(name).asIn)))}
          </select>`
    }`;
}
