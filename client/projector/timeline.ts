import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { roughClockTime } from '../../shared/common/names.ts';
import type { History } from '../../shared/reading/history/history.ts';
import { reasonOf } from '../../shared/reading/narration/captions.ts';
import { t } from '../common/language.ts';
import type { Controls } from './controls.ts';

/** Marks closer than one part in this many are drawn once. */
const SLOTS = 150;

const SIGNS = { crash: '✕', split: '▮', result: '●' };

/** The names of faults, or `result`, each with its time. */
export type Happenings = Iterable<readonly [what: string, time: number]>;

function* happeningsIn({ captions }: History): Happenings {
  for (const [subject, time] of captions.outline()) {
    if (reasonOf(subject)?.weight === 'result') yield ['result', time];
    else yield [subject.topic === 'step' ? subject.step.name : subject.topic, time];
  }
}

function markFor(what: string): keyof typeof SIGNS | null {
  if (what === 'result') return what;
  if (['crash', 'disconnect', 'fail'].includes(what)) return 'crash';
  return ['partition', 'cut'].includes(what) ? 'split' : null;
}

function marks(all: Happenings, start: number, end: number, isLimited: boolean): TemplateResult[] {
  const slots = new Map<number, keyof typeof SIGNS>();
  for (const [what, time] of all) {
    if (isLimited && time >= end) break;
    const mark = markFor(what);
    const slot = Math.round((SLOTS * (time - start)) / Math.max(1, end - start));
    if (mark && (mark !== 'result' || !slots.has(slot))) slots.set(slot, mark);
  }
  return [...slots].map(
    ([slot, mark]) =>
      html`<i class=${mark} style="left:${(100 * slot) / SLOTS}%">${SIGNS[mark]}</i>`,
  );
}

export function timeline({ playhead, picture }: Controls, happenings?: Happenings): TemplateResult {
  const { history, present, isStale } = playhead.source;
  const end = Math.ceil(playhead.end);
  const scrub = ({ target }: Event): void => {
    const time = (target as HTMLInputElement).valueAsNumber;
    if (time >= end) playhead.goToEnd();
    else playhead.seek({ time });
  };
  const time = playhead.isLive ? end : Math.round(picture.time);
  return html`<div class="timeline">
      <div class="marks" aria-hidden="true">${guard([history, history.captions.length, Math.floor(end / 1000), playhead.limit], () => marks(happenings ?? happeningsIn(history), history.start, end, playhead.limit !== null))}</div>
      <input type="range" aria-label=${t('Timeline', 'Línea de tiempo')} aria-valuetext=${roughClockTime(time)}
        min=${history.start} max=${end} .value=${live(String(time))} @input=${scrub} />
    </div>
    ${present === null || isStale ? nothing : html`<button class="live ${playhead.isLive ? 'quiet' : 'primary'}" aria-pressed=${playhead.isLive} @click=${() => playhead.goToEnd()}>${t('Live', 'En vivo')}</button>`}`;
}
