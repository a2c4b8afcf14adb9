// Menus, tick boxes, and the two ways in which a page is given a file.

import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { t } from './language.ts';
import { Listener } from './listener.ts';

/** A menu that always shows `chosen`. So a choice that is refused goes back to what it was. */
export function menu<Value>(
  label: string,
  options: readonly (readonly [value: Value, words: string])[],
  chosen: Value,
  choose: (value: Value) => void,
  looks = '',
): TemplateResult {
  const change = ({ target }: Event): void => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  return html`<select class=${looks} aria-label=${label} @change=${change}>
    ${options.map(([value, words]) => html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`)}
  </select>`;
}

export function checkbox(
  label: string,
  isTicked: boolean,
  set: (isTicked: boolean) => void,
  isOff = false,
): TemplateResult {
  return html`<label><input type="checkbox" .checked=${live(isTicked)} ?disabled=${isOff} @change=${({ target }: Event) => set((target as HTMLInputElement).checked)} /> ${label}</label>`;
}

export function filePicker(open: (file: File) => void): TemplateResult {
  const pick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) open(file);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = '';
  };
  return html`<label class="button">${t('Open a file…', 'Abrir un archivo…')}<input class="unseen" type="file" @change=${pick} /></label>`;
}

export function onFileDrop(host: ReactiveControllerHost, open: (file: File) => void): void {
  const page = (): Window => window;
  new Listener(host, page, 'dragover', (event) => event.preventDefault());
  new Listener<DragEvent>(host, page, 'drop', (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) open(file);
  });
}
