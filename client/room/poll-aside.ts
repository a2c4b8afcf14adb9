import { html, type TemplateResult } from 'lit';
import type { Controls } from '../projector/controls.ts';
import type { LiveSource } from '../sources/live.ts';

/** What shows a question loads only once one is asked. */
export function pollAside(source: LiveSource, controls: Controls): TemplateResult | null {
  if (!source.history.world.poll) return null;
  if (controls.take) {
    import('./presenter-poll.ts');
    return html`<presenter-poll .source=${source} .controls=${controls}></presenter-poll>`;
  }
  import('./watcher-poll.ts');
  return html`<watcher-poll .source=${source}></watcher-poll>`;
}
