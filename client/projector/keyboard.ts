import { html, type TemplateResult } from 'lit';
import type { Id } from '../../shared/common/ids.ts';
import { t } from '../common/language.ts';
import type { Command, Controls } from './controls.ts';

/** Digits typed within this time of each other make one id. */
const TYPING_MS = 700;

/** Whether the focused element has its own use for the key. A clicker's keys are always ours. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key.startsWith('Page')) return false;
  if (target.matches('input:not([type=range], [type=checkbox], [type=radio])')) return true;
  if (key === ' ') return target.matches('button, select, summary, input:not([type=range])');
  return /^Arrow|^End$/.test(key) && target.matches('input, select');
}

export class Keyboard {
  #typed = '';
  #typedAt = 0;
  #kept: readonly Id[] = [];
  #isAdding = false;

  handle(event: KeyboardEvent, commands: readonly Command[], controls: Controls): void {
    if (
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      isTaken(event)
    ) {
      return;
    }
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const command = commands.find(({ keys }) => keys.includes(key));
    if (/^[\d,]$/.test(key)) this.#type(key, event.timeStamp, controls);
    else if (!command) return;
    event.preventDefault();
    if (!command?.isOff) command?.run();
  }

  /** "12" selects process 12, and "3,4" selects two. */
  #type(key: string, time: number, { selection, select }: Controls): void {
    if (key === ',' || time - this.#typedAt > TYPING_MS) {
      this.#typed = '';
      this.#kept = key === ',' || this.#isAdding ? selection : [];
    }
    this.#isAdding = key === ',';
    this.#typedAt = time;
    if (this.#isAdding) return;
    this.#typed += key;
    select([...this.#kept, Number(this.#typed)]);
  }
}

function keyName(key: string): string {
  const names: Record<string, string> = {
    ' ': t('Space', 'Espacio'),
    ArrowLeft: '←',
    ArrowRight: '→',
    PageUp: t('PageUp', 'RePág'),
    PageDown: t('PageDown', 'AvPág'),
    End: t('End', 'Fin'),
    Escape: 'Esc',
  };
  return names[key] ?? key;
}

export function keyList(commands: readonly Command[]): TemplateResult {
  const line = (keys: readonly string[], label: string): TemplateResult =>
    html`<dt>${keys.map((key) => html`<kbd>${keyName(key)}</kbd>`)}</dt><dd>${label}</dd>`;
  return html`<h2>${t('Keys', 'Teclas')}</h2>
    <dl class="keys">
      ${line(['3', '3,4'], t('Select processes by typing their ids', 'Seleccionar procesos tecleando sus ids'))}
      ${commands.map(({ keys, label }) => line(keys, label))}
    </dl>`;
}
