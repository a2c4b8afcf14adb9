// The two ways in which a page is given a file.
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { t } from './language.ts';
import { Listener } from './listener.ts';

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
