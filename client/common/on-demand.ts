import { html, nothing, type TemplateResult } from 'lit';
import { refresh, t } from './language.ts';

function notLoaded(): TemplateResult {
  return html`<p class="bad" role="alert">${t(
    'This part of the page could not be loaded. Check the connection, and reload.',
    'No se ha podido cargar esta parte de la página. Comprueba la conexión y recárgala.',
  )}</p>`;
}

/** A part that could not be fetched is asked for again if it is still wanted after this long. */
const RETRY_MS = 5000;

const [asked, failed] = [new Set<string>(), new Set<string>()];
const arrived = new Map<string, unknown>();

/** What `load` gives, or undefined until it has arrived. The page then renders again. `load` runs once for each name. */
export function loaded<Value>(name: string, load: () => Promise<Value>): Value | undefined {
  const fail = (): void => {
    failed.add(name);
    setTimeout(() => asked.delete(name), RETRY_MS);
  };
  if (!asked.has(name))
    load()
      .then((value) => arrived.set(name, value), fail)
      .then(refresh);
  asked.add(name);
  return arrived.get(name) as Value | undefined;
}

/** Shows a part of the page once its code has arrived, or says that it could not be fetched. */
export function whenLoaded<Value>(
  name: string,
  load: () => Promise<Value>,
  show: (value: Value) => unknown,
): unknown {
  const value = loaded(name, load);
  if (value) return show(value);
  return failed.has(name) ? notLoaded() : nothing;
}

/** Fetches the code of an element that is already in the page. */
export function loadElement(name: string, load: () => Promise<unknown>): unknown {
  return whenLoaded(name, load, () => nothing);
}
