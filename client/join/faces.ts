// A process as its own tab shows it: only what it knows.

import { html, nothing, type TemplateResult } from 'lit';
import { type Guide, isRoutine, kindOf } from '../../shared/algorithms/guide.ts';
import { numberedRules, type Rulebook, ruleFor } from '../../shared/algorithms/rulebook.ts';
import { nameIds, nameSeconds } from '../../shared/common/names.ts';
import { factsOf } from '../common/facts.ts';
import { t } from '../common/language.ts';
import { loaded } from '../common/on-demand.ts';
import { fetchRulebook, ruleList } from '../common/rule-list.ts';
import type { Activity, LoggedMessage, ProcessStatus } from './status.ts';
import { colourOf, crown, rackList, roleOf } from './tab-strip.ts';

const LOG_LINES = 3;

export type GuideWithRules = Guide & { readonly rulebook: Rulebook };

const GUIDES = import.meta.glob<Guide>('../../shared/algorithms/*/guide.ts', { import: 'default' });

/** A tab fetches only the algorithm that its room runs. */
async function fetchGuide(algorithm: string): Promise<GuideWithRules> {
  const [guide, rulebook] = await Promise.all([
    GUIDES[`../../shared/algorithms/${algorithm}/guide.ts`]?.(),
    fetchRulebook(algorithm),
  ]);
  return { ...guide, rulebook } as GuideWithRules;
}

/** An algorithm's guide and rules, or undefined until they have been fetched. */
export function guideFor(algorithm: string): GuideWithRules | undefined {
  return loaded(`guide ${algorithm}`, () => fetchGuide(algorithm));
}

function logLine({ kind, direction, peers }: LoggedMessage, guide: Guide): TemplateResult {
  const name = html`<b>${t(kindOf(guide, kind).name)}</b>`;
  return direction === 'sent'
    ? html`<li>${t('Sent', 'Envió')} ${name} ${t('to', 'a')} ${t(nameIds(peers))}</li>`
    : html`<li>${t('Got', 'Recibió')} ${name} ${t('from', 'de')} ${t(nameIds(peers))}</li>`;
}

/** The rule that the process last applied is lit. The rule on tasks is listed only once it has applied it. */
function rules({ reasons, wording }: Activity, { rulebook }: GuideWithRules): TemplateResult {
  const hasSeveralTasks = reasons.some((each) => rulebook.rules.tasks?.reasons.includes(each));
  const all = numberedRules(rulebook, { ...wording, hasSeveralTasks });
  const [lit] = reasons.flatMap((each) => ruleFor(all, each) ?? []);
  return ruleList(all, lit?.number);
}

/** The countdown of the most important timer that is running. The guide lists them in that order. */
function countdown(
  { timers, frozen, belief }: ProcessStatus,
  { waits }: Activity,
  guide: Guide,
  elapsed: number,
): TemplateResult | typeof nothing {
  const [name, label] = Object.entries(guide.timers).find(([each]) => each in timers) ?? [];
  if (!name || !label) return nothing;
  const left = Math.max(0, (timers[name] ?? 0) - (frozen ? 0 : elapsed));
  return html`<label class="countdown ${belief?.doubting ? 'doubting' : ''}">
    <span class="spread">${t(label)}<b>${t(nameSeconds(left))}</b></span>
    <progress max=${waits[name] || 1} value=${left}></progress>
  </label>`;
}

function knowledge(
  process: ProcessStatus,
  activity: Activity,
  guide: GuideWithRules | undefined,
  elapsed: number,
): TemplateResult {
  if (process.waiting) {
    return html`<p>${t(
      'This algorithm must know every id from the start. Wait until the presenter lets this process in.',
      'Este algoritmo necesita conocer todos los ids desde el principio. Espera a que quien presenta admita este proceso.',
    )}</p>`;
  }
  if (!process.belief) {
    return html`<p>${t('It has forgotten everything, except what it saved in stable storage.', 'Lo ha olvidado todo, salvo lo que guardó en almacenamiento estable.')}</p>`;
  }
  if (!guide) return html``;
  const log = activity.log.filter(({ kind }) => !isRoutine(guide, kind)).slice(0, LOG_LINES);
  return html`<dl>${factsOf(process.belief, guide).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
    ${countdown(process, activity, guide, elapsed)} ${rules(activity, guide)}
    <ol class="log bare">${log.map((message) => logLine(message, guide))}</ol>`;
}

/** `elapsed` is the room time since the Worker last reported. */
export function processFace(
  process: ProcessStatus,
  activity: Activity,
  guide: GuideWithRules | undefined,
  elapsed: number,
): TemplateResult {
  return html`<section class="badge" style="--hue:${colourOf(process)}">
      ${crown(process)}
      <h1 style="--digits:${String(process.id).length}">${process.id}</h1>
      <p role="status">${roleOf(process, guide)}</p>
    </section>
    <section class="knowledge card stack">${knowledge(process, activity, guide, elapsed)}</section>`;
}

export function rackFace(
  processes: readonly ProcessStatus[],
  guide: Guide | undefined,
): TemplateResult {
  return html`<section class="rack stack">
    <h1>${t(`Rack of ${processes.length} processes`, `Rack de ${processes.length} procesos`)}</h1>
    <p class="hint">${t('They all crash when this tab closes.', 'Todos caen cuando se cierra esta pestaña.')}</p>
    ${rackList(processes, guide)}
  </section>`;
}
