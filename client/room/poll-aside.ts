import { html, type TemplateResult } from 'lit';
import { loadElement } from '../common/on-demand.ts';
import type { Controls } from '../projector/controls.ts';
import type { LiveSource } from '../sources/live.ts';

/** What shows a question loads only once one is asked. */
export function pollAside(source: LiveSource, controls: Controls): TemplateResult | null {
  if (!source.history.world.poll) return null;
  if (controls.take) {
    return html`<presenter-poll .source=${source} .controls=${controls}></presenter-poll>
      ${loadElement(() => import('./presenter-poll.ts'))}`;
  }
  return html`<watcher-poll .source=${source}></watcher-poll>
    ${loadElement(() => import('./watcher-poll.ts'))}`;
}
