// The title and the icon, which tell a lecturer which tab to close.
import { packIds } from '../../shared/common/ids.ts';
import { CROWN_PATH, hueOf } from '../common/colours.ts';
import { productName, t } from '../common/language.ts';
import type { ProcessStatus } from './status.ts';

const CRASHED_HUE = '#525c75';

export function isCoordinator({ id, belief }: ProcessStatus): boolean {
  return belief?.coordinator === id;
}

export function colourOf({ belief }: ProcessStatus): string {
  return belief ? hueOf(belief.coordinator) : CRASHED_HUE;
}

export function roleOf(process: ProcessStatus): string {
  if (!process.belief) return t('crashed', 'caído');
  if (process.frozen) return t('frozen', 'congelado');
  if (isCoordinator(process)) return t('coordinator', 'coordinador');
  return process.belief.status === 'normal' ? t('member', 'miembro') : t('joining', 'uniéndose');
}

function iconOf(process: ProcessStatus, label: string): string {
  const crowned = isCoordinator(process);
  const size = Math.min(crowned ? 22 : 28, 50 / label.length);
  const crown = `<path d="${CROWN_PATH}" transform="translate(16 12) scale(12 9)" fill="#f4b400"/>`;
  const image = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="${crowned ? 4 : 16}" fill="${colourOf(process)}"/>${crowned ? crown : ''}<text x="16" y="${crowned ? 22 : 16}" dy=".36em" text-anchor="middle" font-family="sans-serif" font-weight="700" font-size="${size}" fill="#fff">${label}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(image)}`;
}

function titleOf(processes: readonly ProcessStatus[]): string {
  const [only, another] = processes;
  if (!only) return productName();
  if (another) {
    const leaders = packIds(processes.filter(isCoordinator).map(({ id }) => id));
    return `${packIds(processes.map(({ id }) => id))} · rack${leaders && ` · ♛ ${leaders}`}`;
  }
  const group = only.belief ? ` · ${t('group', 'grupo')} ${only.belief.group}` : '';
  return `${only.id} ${isCoordinator(only) ? '♛' : '·'} ${roleOf(only)}${group}`;
}

export function showInTabStrip(processes: readonly ProcessStatus[]): void {
  const title = titleOf(processes);
  if (title === document.title) return;
  document.title = title;
  const face = processes.find(isCoordinator) ?? processes[0];
  const label = processes.length > 1 ? `×${processes.length}` : String(face?.id);
  if (face) document.querySelector('link[rel=icon]')?.setAttribute('href', iconOf(face, label));
}
