import { html, nothing, type TemplateResult } from 'lit';
import { NETWORK_NAMES, nameNetworkValue } from '../../../shared/reading/narration/faults.ts';
import type { Settings } from '../../../shared/running/room/settings.ts';
import { t } from '../../common/language.ts';
import type { Controls } from '../controls.ts';

function slider(
  { picture, take }: Controls,
  name: keyof Settings['network'],
  max: number,
  step: number,
): TemplateResult {
  const value = picture.world.settings.network[name];
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    take?.({ name: 'network', value: { [name]: input.valueAsNumber } }, () => {
      input.valueAsNumber = value;
    });
  };
  return html`<label class="slider"><span>${t(NETWORK_NAMES[name])}</span><b>${t(nameNetworkValue(name, value))}</b>
    <input type="range" min="0" max=${Math.max(max, value)} step=${step} .value=${String(value)} ?disabled=${!take} @change=${change} /></label>`;
}

export function networkPanel(controls: Controls): TemplateResult {
  const { network, timing } = controls.picture.world.settings;
  const tooSlow = t(
    `The processes expect every message within ${timing.maxDelay} ms. Some now take longer, so groups may break up.`,
    `Los procesos esperan cada mensaje en ${timing.maxDelay} ms o menos. Ahora algunos tardan más, así que los grupos pueden romperse.`,
  );
  return html`${slider(controls, 'delay', 2000, 10)}
    ${slider(controls, 'jitter', 1000, 10)}
    ${slider(controls, 'loss', 1, 0.01)}
    ${slider(controls, 'duplicate', 1, 0.01)}
    ${network.delay + network.jitter > timing.maxDelay ? html`<p class="bad">${tooSlow}</p>` : nothing}
    <label class="row"><input type="checkbox" .checked=${controls.showsRoutine} @change=${controls.toggleRoutine} />
      ${t('Show routine messages', 'Mostrar los mensajes de rutina')}</label>
    <p class="hint">${t(
      'The faint arrows are routine messages, such as heartbeats. The arc around a process is its timeout: when it runs out, the process decides that its leader has crashed.',
      'Las flechas tenues son mensajes de rutina, como los latidos. El arco de un proceso es su plazo de espera: cuando se agota, da por caído a su líder.',
    )}</p>
    ${
      controls.take
        ? html`<p class="hint">${t(
            'To choose the sides of a split, draw a loop around some processes and press W. To cut one link, select the sender, then the receiver, and press X.',
            'Para elegir los lados de una partición, rodea unos procesos con un trazo y pulsa W. Para cortar un enlace, selecciona al emisor, luego al receptor, y pulsa X.',
          )}</p>`
        : nothing
    }`;
}
