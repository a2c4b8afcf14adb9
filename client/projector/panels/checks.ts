import { html, nothing, type TemplateResult } from 'lit';
import type { Guide } from '../../../shared/algorithms/guide.ts';
import { kindOf } from '../../../shared/algorithms/guide.ts';
import { nameMessages } from '../../../shared/common/names.ts';
import { joinTexts } from '../../../shared/common/text.ts';
import type { Picture } from '../../../shared/reading/history/replay.ts';
import type { Verdict } from '../../../shared/reading/ledger/properties.ts';
import type { Traffic } from '../../../shared/reading/ledger/traffic.ts';
import { costOf, withoutRoutine } from '../../../shared/reading/ledger/traffic.ts';
import { accountOf } from '../../../shared/reading/narration/account.ts';
import { t } from '../../common/language.ts';
import type { Controls } from '../controls.ts';

function breakdown(traffic: Traffic, guide: Guide): string {
  const parts = [...withoutRoutine(traffic.sent, guide)].map(([kind, count]) => {
    const lost = traffic.lost.get(kind) ?? 0;
    const ofThem = t(` (${lost} lost)`, ` (${lost} sin llegar)`);
    return `${t(kindOf(guide, kind).name)}\u00a0${count}${lost > 0 ? ofThem : ''}`;
  });
  const { routine } = costOf(traffic, guide);
  if (routine > 0)
    parts.push(t(`${routine} routine, not counted`, `${routine} de rutina, que no cuentan`));
  return parts.join(' · ');
}

function account({ ledger, time, guide }: Picture): TemplateResult {
  const { heading, messages, outcome, notes } = accountOf(ledger, time);
  return html`<p class="account"><b>${t(heading)}: <span class="count">${t(nameMessages(messages))}</span></b></p>
    <p class="hint">${breakdown(ledger.since(ledger.period.start), guide)}</p>
    <p class="outcome">${t(joinTexts([outcome, ...notes]))}</p>`;
}

function verdictLine(verdict: Verdict): TemplateResult {
  const promise = t(verdict.property.promise);
  if (verdict.is === 'broken')
    return html`<p class="bad"><b>✕ ${promise}:</b> ${t(verdict.text)}</p>`;
  if (verdict.is === 'holding') return html`<p class="good">✓ ${promise}</p>`;
  return html`<p class="pending">… ${promise} (${t('checked when the election ends', 'se comprueba al acabar la elección')})</p>`;
}

/** The properties, and the account since the last cause. */
export function checks({ playhead, picture }: Controls): TemplateResult {
  const verdicts = playhead.source.history.properties.verdictsAt(picture.ledger, picture.time);
  return html`<div class="checks">
    ${verdicts.map(verdictLine)} ${picture.world.seats.size > 0 ? account(picture) : nothing}
  </div>`;
}
