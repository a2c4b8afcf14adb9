// The rooms that this browser has started, so that a lecturer finds their results without the code.

import { html, nothing, type TemplateResult } from 'lit';
import { language, t } from '../common/language.ts';
import { browserStore } from '../common/storage.ts';

const MAX_LISTED = 100;

interface PastRoom {
  readonly code: string;
  readonly startedAt: number;
}

function pastRooms(): PastRoom[] {
  return JSON.parse(browserStore.get('rooms') ?? '[]');
}

export function rememberRoom(code: string): void {
  const others = pastRooms().filter((room) => room.code !== code);
  const latestFirst = [{ code, startedAt: Date.now() }, ...others];
  browserStore.set('rooms', JSON.stringify(latestFirst.slice(0, MAX_LISTED)));
}

export function pastResults(): TemplateResult | typeof nothing {
  const rooms = pastRooms();
  // A browser that blocks storage has not kept the rooms' keys either.
  if (rooms.length === 0 || browserStore.isBlocked) return nothing;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return html`<details>
    <summary>${t('Results of earlier classes', 'Resultados de clases anteriores')}</summary>
    <ul class="stack bare">${rooms.map(
      ({ code, startedAt }) =>
        html`<li><a href="results/${code}">${dates.format(startedAt)} · ${t('Room', 'Sala')} ${code}</a></li>`,
    )}</ul>
  </details>`;
}
