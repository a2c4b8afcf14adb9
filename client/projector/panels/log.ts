import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { clockTime } from '../../../shared/common/names.ts';
import type { Caption } from '../../../shared/narration/captions.ts';
import { sentenceFor } from '../../../shared/narration/sentences.ts';
import { language, t } from '../../common/language.ts';
import type { Controls } from '../controls.ts';

/** The log ends at the moment on show, so going back to its oldest line shows what came before. */
const LINES = 100;

export function log({ playhead, picture }: Controls): TemplateResult {
  const { captions } = playhead.source.history;
  const end = captions.countAt(picture.count);
  const shown = captions.list.slice(Math.max(0, end - LINES), end).reverse();
  const line = (caption: Caption): TemplateResult => {
    const size =
      'ids' in caption ? caption.ids.length + ('about' in caption ? caption.about.length : 0) : 0;
    return html`<li><button class="quiet" @click=${() => playhead.seek(caption.completeAt)}>
      <time>${clockTime(caption.t)}</time> ${guard([size, language], () => t(sentenceFor(caption)))}
    </button></li>`;
  };
  return html`<ol class="log">${repeat(shown, (caption) => caption, line)}</ol>
    <p class="hint">${t('Click a line to go back to it.', 'Pulsa una línea para volver a ese momento.')}</p>`;
}
