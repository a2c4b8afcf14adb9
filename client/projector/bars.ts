// The lines above and below the stage.
import { html, nothing, type TemplateResult } from 'lit';
import { type Kind, MERGE_KINDS } from '../../shared/algorithms/invitation-tuned/messages.ts';
import { clockTime, KIND_NAMES, nameNumber } from '../../shared/common/names.ts';
import type { World } from '../../shared/history/events.ts';
import { t } from '../common/language.ts';
import { commandButton, pauseAt, SPEEDS, setSpeed, speedOf } from './commands.ts';
import type { Command, Controls } from './controls.ts';
import { sceneOf } from './stage/scene.ts';
import { timeline } from './timeline.ts';

export function census(world: World): string {
  // As the stage shows them: those who are joining a group count with it.
  const groups = new Set(
    sceneOf(world)
      .sides.flat()
      .map(({ group }) => group),
  );
  const running = [...world.seats.values()].filter(({ alive }) => alive).length;
  const crashed = world.seats.size - running;
  return [
    t(`${running} running`, `${running} en marcha`),
    crashed > 0 && t(`${crashed} crashed`, `${crashed} caído${crashed === 1 ? '' : 's'}`),
    `${groups.size} ${t('group', 'grupo')}${groups.size === 1 ? '' : 's'}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Anything about time that would otherwise mislead. */
export function clockChip({
  playhead,
  picture: { world, time },
}: Controls): TemplateResult | typeof nothing {
  const chip = (words: string): TemplateResult => html`<b class="chip">${words}</b>`;
  if (playhead.source.present === null) return nothing;
  if (!playhead.isLive) {
    return chip(`${t('Rewound to', 'Rebobinado a')} ${clockTime(time).slice(0, -2)}`);
  }
  if (world.paused) return chip(t('Paused', 'En pausa'));
  if (world.topSpeed >= world.speed) return nothing;
  const top = t(nameNumber(world.topSpeed));
  return chip(
    t(
      `A slow device holds the speed to ${top}×`,
      `Un dispositivo lento limita la velocidad a ${top}×`,
    ),
  );
}

function chosen({ target }: Event): string {
  return (target as HTMLSelectElement).value;
}

function speedPicker(controls: Controls): TemplateResult {
  const speed = speedOf(controls);
  const speeds = [...new Set([...SPEEDS, speed])].sort((one, other) => one - other);
  return html`<select aria-label=${t('Speed', 'Velocidad')} @change=${(event: Event) => setSpeed(controls, Number(chosen(event)))}>
    ${speeds.map((each) => html`<option value=${each} .selected=${each === speed}>${each.toLocaleString(t('en', 'es'))}×</option>`)}
  </select>`;
}

function pausePicker(controls: Controls): TemplateResult {
  const armed = MERGE_KINDS.find((kind) => kind === controls.picture.world.until);
  const option = (kind: Kind): TemplateResult =>
    html`<option value=${kind} .selected=${kind === armed}>${t('At next', 'Pausa en')} ${t(KIND_NAMES[kind])}</option>`;
  return html`<select class="until ${armed ? 'armed' : ''}" aria-label=${t('Pause at the next message of a kind', 'Pausar en el próximo mensaje de un tipo')}
    @change=${(event: Event) => pauseAt(controls, chosen(event))}>
    <option value="" .selected=${!armed}>${t('Pause at…', 'Pausar en…')}</option>${MERGE_KINDS.map(option)}
  </select>`;
}

export function controlBar(
  controls: Controls,
  transport: readonly Command[],
  actions: readonly Command[],
): TemplateResult {
  const buttons = (commands: readonly Command[]): TemplateResult[] =>
    commands.filter(({ bar }) => bar).map(commandButton);
  const { take, playhead } = controls;
  return html`<footer class="row">
    <div class="row transport">
      ${buttons(transport)} ${take || !playhead.isLive ? speedPicker(controls) : nothing}
      ${take && playhead.source.present !== null ? pausePicker(controls) : nothing}
    </div>
    ${timeline(controls)}
    <div class="row">${buttons(actions)}</div>
  </footer>`;
}
