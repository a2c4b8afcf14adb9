import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../common/language.ts';
import { rulesFields, rulesIn, submitted } from '../../common/rules-form.ts';
import type { Controls, PageParts } from '../controls.ts';

function rulesForm({ take, picture }: Controls): TemplateResult | typeof nothing {
  if (!take) return nothing;
  const apply = (event: SubmitEvent): void =>
    take({ name: 'settings', value: rulesIn(submitted(event)) });
  return html`<h2>${t('Settings', 'Ajustes')}</h2>
    <form class="stack" @submit=${apply}>
      ${rulesFields(picture.world.settings)}
      <button>${t('Apply, and restart every process', 'Aplicar y reiniciar todos los procesos')}</button>
    </form>`;
}

/** A lesson is the only finished run that takes steps. Its address says which it is. */
function comparing({ playhead: { source }, picture, attempt }: Controls): TemplateResult {
  if (source.present === null && source.take) {
    return html`<div class="row"><a class="button" href="compare.html${location.hash}">${t('Compare', 'Comparar')}</a></div>`;
  }
  const replay = (): Promise<void> =>
    attempt(async () =>
      (await import('../../compare/replay-class.ts')).replayClass(source.history, picture),
    );
  return html`<div class="row"><button @click=${replay}>${t('Replay this class', 'Repetir esta clase')}</button></div>`;
}

export function roomPanel(controls: Controls, parts: PageParts): TemplateResult {
  return html`${comparing(controls)} ${parts.roomTools?.(controls)} ${rulesForm(controls)}`;
}
