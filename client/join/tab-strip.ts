// A process at a glance: its tile in a rack, and the title and icon that tell which tab to close.

import { html, type TemplateResult } from 'lit';
import { type Guide, statusOf } from '../../shared/algorithms/guide.ts';
import { packIds } from '../../shared/common/ids.ts';
import { CROWN_PATH, hueOf } from '../common/colours.ts';
import { dataUrlOf } from '../common/data-url.ts';
import { productName, t } from '../common/language.ts';
import type { ProcessStatus } from './status.ts';

const ICON = document.querySelector('link[rel=icon]');
const PLAIN_ICON = ICON?.getAttribute('href') ?? '';

function isCoordinator({ id, belief }: ProcessStatus): boolean {
  return belief?.coordinator === id;
}

export function colourOf({ belief, hues }: ProcessStatus): string {
  return hueOf(belief?.coordinator ?? null, hues);
}

export function roleOf(process: ProcessStatus, guide: Guide | undefined): string {
  const { belief, frozen, waiting } = process;
  if (waiting) return t('waiting', 'en espera');
  if (!belief) return t('crashed', 'caído');
  if (frozen) return t('frozen', 'congelado');
  if (!guide) return '…';
  if (isCoordinator(process)) return t(guide.roles.leader);
  const { activity } = statusOf(guide, belief.status);
  if (activity) return t(activity);
  const { en, es } = guide.roles.leader;
  return belief.coordinator === null ? t(`no ${en}`, `sin ${es}`) : t(guide.roles.follower);
}

function iconOf(process: ProcessStatus, label: string): string {
  const crowned = isCoordinator(process);
  const size = Math.min(crowned ? 22 : 28, 50 / label.length);
  const crown = `<path d="${CROWN_PATH}" transform="translate(16 12) scale(12 9)" fill="#f4b400"/>`;
  const image = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="${crowned ? 4 : 16}" fill="${colourOf(process)}"/>${crowned ? crown : ''}<text x="16" y="${crowned ? 22 : 16}" dy=".36em" text-anchor="middle" font-family="sans-serif" font-weight="700" font-size="${size}" fill="#fff">${label}</text></svg>`;
  return dataUrlOf(image);
}

function titleOf(processes: readonly ProcessStatus[], guide: Guide | undefined): string {
  const [only, another] = processes;
  if (!only) return productName();
  if (another) {
    const leaders = packIds(processes.filter(isCoordinator).map(({ id }) => id));
    return `${packIds(processes.map(({ id }) => id))} · rack${leaders && ` · ♛ ${leaders}`}`;
  }
  const group = only.belief?.group ? ` · ${t('group', 'grupo')} ${only.belief.group}` : '';
  return `${only.id} ${isCoordinator(only) ? '♛' : '·'} ${roleOf(only, guide)}${group}`;
}

export function showInTabStrip(
  processes: readonly ProcessStatus[],
  guide: Guide | undefined,
): void {
  const title = titleOf(processes, guide);
  if (title !== document.title) document.title = title;
  const face = processes.find(isCoordinator) ?? processes[0];
  const label = processes.length > 1 ? `×${processes.length}` : String(face?.id);
  const icon = face ? iconOf(face, label) : PLAIN_ICON;
  if (icon !== ICON?.getAttribute('href')) ICON?.setAttribute('href', icon);
}

export function crown(process: ProcessStatus): TemplateResult {
  return html`<svg class="crown" viewBox="-1.1 -1.4 2.2 1.5" aria-hidden="true">
    <path d=${isCoordinator(process) ? CROWN_PATH : ''} /></svg>`;
}

export function rackList(
  processes: readonly ProcessStatus[],
  guide: Guide | undefined,
): TemplateResult {
  return html`<ul class="bare">${processes.map(
    (process) =>
      html`<li style="--hue:${colourOf(process)}">${crown(process)}<b>${process.id}</b>${roleOf(process, guide)}</li>`,
  )}</ul>`;
}
