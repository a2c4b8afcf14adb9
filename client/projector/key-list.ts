import { html, type TemplateResult } from 'lit';
import { checkbox } from '../common/inputs.ts';
import { isSwitchedOn, switchCharacterKeys } from '../common/keys.ts';
import { t } from '../common/language.ts';
import type { Command } from './controls.ts';

/** Enough for a first lecture, in the order in which it needs them. */
const FIRST_KEYS = [' ', 'PageDown', 'Q', 'K', 'C', 'Y', 'S', 'H'];

function keyLabel(key: string): string {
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

function line({ keys, label }: Pick<Command, 'keys' | 'label'>): TemplateResult {
  return html`<dt>${keys.map((key) => html`<kbd>${keyLabel(key)}</kbd>`)}</dt><dd>${label}</dd>`;
}

export function keyList(commands: readonly Command[]): TemplateResult {
  const first = new Set(
    FIRST_KEYS.flatMap((key) => commands.find(({ keys }) => keys.includes(key)) ?? []),
  );
  const typing = {
    keys: ['3', '3,4', '3-6'],
    label: t('Select processes by typing their ids', 'Seleccionar procesos tecleando sus ids'),
  };
  const rest = [typing, ...commands.filter((each) => each.keys.length > 0 && !first.has(each))];
  const label = t(
    'Use one-letter keys, digits and Space',
    'Usar las teclas de una letra, los dígitos y Espacio',
  );
  return html`${checkbox(label, isSwitchedOn('A'), switchCharacterKeys)}
    <dl class="keys pairs">${[...first].map(line)}</dl>
    <details><summary>${t('More keys', 'Más teclas')}</summary><dl class="keys pairs">${rest.map(line)}</dl></details>`;
}
