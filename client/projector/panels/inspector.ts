import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_TASK } from '../../../shared/algorithms/contract.ts';
import { lookUp } from '../../../shared/algorithms/guide.ts';
import { unpackIds } from '../../../shared/common/ids.ts';
import { MAX_TASK_LENGTH } from '../../../shared/common/limits.ts';
import { nameRoster, nameSeconds } from '../../../shared/common/names.ts';
import { name, read } from '../../../shared/common/schema.ts';
import type { Picture } from '../../../shared/reading/history/replay.ts';
import type { Seat } from '../../../shared/running/room/snapshot.ts';
import { leadersOf } from '../../../shared/running/room/world.ts';
import { type Fact, factsOf, variablesOf } from '../../common/facts.ts';
import { submitted } from '../../common/forms.ts';
import { t } from '../../common/language.ts';
import { commandButton } from '../commands.ts';
import type { Controls } from '../controls.ts';
import { faultCommands } from '../fault-commands.ts';

function truthOf({ alive, frozen, connected, waiting }: Seat): string {
  if (waiting) return t('waiting', 'en espera');
  if (!connected) return t('disconnected', 'desconectado');
  if (!alive) return t('crashed', 'caído');
  return frozen ? t('frozen', 'congelado') : t('running', 'en marcha');
}

function facts(seat: Seat, { time, guide }: Picture): TemplateResult {
  const { id, alive, state, variables, timers, timersAt } = seat;
  const running = Object.entries(timers ?? {}).flatMap(([timer, ms]): Fact[] => {
    const [label, left] = [lookUp(guide.timers, timer), ms - (time - timersAt)];
    return left > 0 ? [[label ? t(label) : timer, t(nameSeconds(left))]] : [];
  });
  const all =
    alive && state
      ? [...factsOf(state, guide), ...variablesOf(variables ?? {}, guide), ...running]
      : [];
  return html`<h2>${t('Process', 'Proceso')} ${id} · ${truthOf(seat)}</h2>
    <dl class="facts pairs">${all.map(([label, value]) => html`<dt class="hint">${label}</dt><dd>${value}</dd>`)}</dl>`;
}

function taskForm({ take, selection, room, attempt }: Controls): TemplateResult {
  const give = (task: unknown, processes: readonly number[]): Promise<void> =>
    attempt(() =>
      take?.({
        name: 'task',
        value: { name: read(name(MAX_TASK_LENGTH), task, 'name'), processes: [...processes] },
      }),
    );
  const away = [...room.seats.values()]
    .filter(
      ({ id, alive, state }) =>
        alive &&
        (state?.task ?? DEFAULT_TASK) !== DEFAULT_TASK &&
        (selection.length === 0 || selection.includes(id)),
    )
    .map(({ id }) => id);
  return html`<form class="row" @submit=${(event: SubmitEvent) => give(submitted(event).get('task'), selection)}>
      <input name="task" class="grow" required pattern=".*\\S.*" maxlength=${MAX_TASK_LENGTH} value=${t('backup', 'copia')} aria-label=${t('Task name', 'Nombre de la tarea')} />
      <button ?disabled=${selection.length === 0}>${t('Give task', 'Asignar tarea')}</button>
    </form>
    ${away.length > 0 ? html`<button @click=${() => give(DEFAULT_TASK, away)}>${t('Back to the main task', 'Volver a la tarea principal')}</button>` : nothing}`;
}

function buttons(controls: Controls): TemplateResult | typeof nothing {
  const { take, selection, picture } = controls;
  if (!take) return nothing;
  return html`<div class="row">
      ${faultCommands(controls).map(commandButton)}
      <button ?disabled=${selection.length === 0} @click=${() => take({ name: 'remove', value: [...selection] })}>${t('Remove', 'Expulsar')}</button>
    </div>
    ${picture.guide.hasTasks ? taskForm(controls) : nothing}`;
}

export function inspector(controls: Controls): TemplateResult {
  const { selection, select, picture } = controls;
  const seat = picture.world.seats.get(selection.at(-1) ?? -1);
  const type = ({ target }: Event): void => {
    const typed = (target as HTMLInputElement).value.replaceAll('–', '-');
    const leaders = /coordina|lead|l[ií]der/i.test(typed) ? leadersOf(picture.world) : [];
    select([...leaders, ...unpackIds(typed)]);
    (target as HTMLElement).blur();
  };
  return html`<label class="row">${t('Selected', 'Selección')}
      <input class="grow" placeholder="1, 3-5, ${t(picture.guide.roles.leader)}" .value=${selection.length > 0 ? nameRoster(selection) : ''} @change=${type} /></label>
    ${buttons(controls)}
    ${
      seat
        ? facts(seat, picture)
        : html`<p class="hint">${t(
            'Click a process, or type its id. For several, hold Shift or draw a loop around them.',
            'Pulsa un proceso o teclea su id. Para varios, mantén Mayús o rodéalos con un trazo.',
          )}</p>`
    }`;
}
