import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { refresh, t } from './language.ts';

export function notLoaded(): TemplateResult {
  return html`<p class="bad" role="alert">${t(
    'This part of the page could not be loaded. Check the connection, and reload.',
    'No se ha podido cargar esta parte de la página. Comprueba la conexión y recárgala.',
  )}</p>`;
}

/** By name. An entry is empty while its code is on its way. */
const fetched = new Map<string, { readonly value?: unknown; readonly hasFailed?: true }>();

/** What `load` gives, or undefined until it has arrived. The page then renders again. `load` runs once for each name. */
export function loaded<Value>(name: string, load: () => Promise<Value>): Value | undefined {
  if (!fetched.has(name)) {
    fetched.set(name, {});
    load()
      .then((value) => fetched.set(name, { value }))
      .catch(() => fetched.set(name, { hasFailed: true }))
      .then(refresh);
  }
  return fetched.get(name)?.value as Value | undefined;
}

/** Shows a part of the page once its code has arrived, or says that it could not be fetched. */
export function whenLoaded<Value>(
  name: string,
  load: () => Promise<Value>,
  show: (value: Value) => unknown,
): unknown {
  const value = loaded(name, load);
  if (fetched.get(name)?.hasFailed) return notLoaded();
  return value && show(value);
}

/** Fetches the code of an element when it is first shown, and says so if that fails. */
export function loadElement(load: () => Promise<unknown>): unknown {
  // In a template of its own, or a late `nothing` would wipe out whatever has taken its place.
  return html`${guard([], () => until(load().then(() => nothing, notLoaded)))}`;
}
