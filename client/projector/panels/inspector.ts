import { html, nothing, type TemplateResult } from 'lit';
import { TIMER_NAMES } from '../../../shared/algorithms/invitation-tuned/outcome.ts';
import { unpackIds } from '../../../shared/common/ids.ts';
import { nameRoster, nameSeconds, STATUS_NAMES } from '../../../shared/common/names.ts';
import type { Seat } from '../../../shared/history/events.ts';
import { MAX_TASK_LENGTH } from '../../../shared/room/steps.ts';
import { t } from '../../common/language.ts';
import { submitted } from '../../common/rules-form.ts';
import { TIMER_LABELS } from '../../common/timer-names.ts';
import { commandButton, faultCommands } from '../commands.ts';
import type { Controls } from '../controls.ts';

function truthOf({ alive, frozen, connected }: Seat): string {
  if (!connected) return t('gone', 'desconectado');
  if (!alive) return t('crashed', 'caído');
  return frozen ? t('frozen', 'congelado') : t('running', 'en marcha');
}

function facts(seat: Seat, time: number): TemplateResult {
  const { id, alive, state, timers, timersAt, counter } = seat;
  const fact = (name: string, value: unknown): TemplateResult =>
    html`<dt>${name}</dt><dd>${value}</dd>`;
  const running = TIMER_NAMES.flatMap((name) => {
    const left = (timers?.[name] ?? 0) - (time - timersAt);
    return alive && left > 0 ? fact(t(TIMER_LABELS[name]), t(nameSeconds(left))) : [];
  });
  return html`<h2>${t('Process', 'Proceso')} ${id} · ${truthOf(seat)}</h2>
    <dl class="facts">
      ${
        alive && state
          ? [
              fact(t('Status', 'Estado'), t(STATUS_NAMES[state.status])),
              fact(t('Group', 'Grupo'), state.group),
              fact(t('Coordinator', 'Coordinador'), state.coordinator),
              fact(t('Task', 'Tarea'), state.task),
              fact(t('Roster', 'Lista de miembros'), nameRoster(unpackIds(state.roster))),
            ]
          : nothing
      }
      ${fact(t('Counter', 'Contador'), counter)} ${running}
    </dl>`;
}

function buttons(controls: Controls): TemplateResult | typeof nothing {
  const { take, selection } = controls;
  if (!take) return nothing;
  const isOff = selection.length === 0;
  const giveTask = (event: SubmitEvent): void =>
    take({
      name: 'task',
      value: { name: String(submitted(event).get('task')).trim(), processes: [...selection] },
    });
  return html`<div class="row">
      ${faultCommands(controls).map(commandButton)}
      <button ?disabled=${isOff} @click=${() => take({ name: 'remove', value: [...selection] })}>${t('Remove', 'Expulsar')}</button>
    </div>
    <form class="row" @submit=${giveTask}>
      <input name="task" class="grow" required pattern=".*\\S.*" maxlength=${MAX_TASK_LENGTH} value=${t('backup', 'copia')} aria-label=${t('Task name', 'Nombre de la tarea')} />
      <button ?disabled=${isOff}>${t('Give task', 'Dar tarea')}</button>
    </form>`;
}

export function inspector(controls: Controls): TemplateResult {
  const { selection, select, picture } = controls;
  const seat = picture.world.seats.get(selection.at(-1) ?? 0);
  const type = ({ target }: Event): void => {
    select(unpackIds((target as HTMLInputElement).value.replaceAll('–', '-')));
    (target as HTMLElement).blur();
  };
  return html`<label class="row">${t('Selected', 'Selección')}
      <input class="grow" placeholder="1, 3-5" .value=${selection.length > 0 ? nameRoster(selection) : ''} @change=${type} /></label>
    ${buttons(controls)}
    ${
      seat
        ? facts(seat, picture.time)
        : html`<p class="hint">${t(
            'Click a process, or type its id. For several, hold Shift or draw a loop around them.',
            'Pulsa un proceso o teclea su id. Para varios, mantén Mayús o rodéalos con un trazo.',
          )}</p>`
    }`;
}
