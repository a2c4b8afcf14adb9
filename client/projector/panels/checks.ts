import { html, nothing, type TemplateResult } from 'lit';
import { KINDS } from '../../../shared/algorithms/invitation-tuned/messages.ts';
import { isMerging, type Tally, totalOf } from '../../../shared/checks/costs.ts';
import type { Violation } from '../../../shared/checks/properties.ts';
import { KIND_NAMES, nameSeconds } from '../../../shared/common/names.ts';
import { isRoutine } from '../../../shared/history/events.ts';
import type { Picture } from '../../../shared/history/replay.ts';
import { t } from '../../common/language.ts';
import type { Controls } from '../controls.ts';

function cost(
  { start, lastChange, untilLastChange: counts }: Tally,
  { time, world }: Picture,
): TemplateResult {
  if (lastChange > time) {
    return html`<p><b>${t('An election is under way', 'Hay una elección en marcha')}</b></p>`;
  }
  const sent = KINDS.filter((kind) => counts[kind]);
  const routine = sent.filter(isRoutine).reduce((sum, kind) => sum + (counts[kind] ?? 0), 0);
  const parts = sent
    .filter((kind) => !isRoutine(kind))
    .map((kind) => `${t(KIND_NAMES[kind])}\u00a0${counts[kind]}`);
  if (routine > 0) parts.push(`${t('routine', 'rutina')}\u00a0${routine}`);
  const name = isMerging(world)
    ? t('So far', 'Hasta ahora')
    : t('Last election', 'Última elección');
  return html`<p><b>${name}: ${t(nameSeconds(lastChange - start))}, ${totalOf(counts)} ${t('messages', 'mensajes')}</b></p>
    <p class="hint">${parts.join(' · ')}</p>`;
}

/** The invariants, and the cost of the last election. */
export function checks({ playhead, picture }: Controls): TemplateResult {
  const { invariants, costs } = playhead.source.history;
  const check = (invariant: Violation['invariant'], promise: string): TemplateResult => {
    const broken = invariants.violations.find(
      (each) => each.invariant === invariant && each.time <= picture.time,
    );
    return broken
      ? html`<p class="bad">✕ ${t(broken.text)}</p>`
      : html`<p class="good">✓ ${promise}</p>`;
  };
  const election = costs.latestAt(picture.time);
  return html`<div class="checks">
    ${check('agreement', t('Each group agrees on its coordinator', 'Un mismo coordinador en cada grupo'))}
    ${check('fresh-numbers', t('No group number is used twice', 'Ningún número de grupo se repite'))}
    ${election ? cost(election, picture) : nothing}
  </div>`;
}
