import { html, type TemplateResult } from 'lit';
import { FIRST_ALGORITHM } from '../../shared/algorithms/defaults.ts';
import { type Id, unpackIds } from '../../shared/common/ids.ts';
import { fillIn } from '../../shared/common/names.ts';
import { type Text, text } from '../../shared/common/text.ts';
import { Simulation } from '../../shared/course/simulation/simulation.ts';
import type { Picture } from '../../shared/reading/history/replay.ts';
import { defaultSettings } from '../../shared/running/room/settings.ts';
import { t } from '../common/language.ts';
import { View } from '../common/view.ts';
import { Frames } from '../projector/frames.ts';
import { Playhead } from '../projector/playhead.ts';
import type { Stage } from '../projector/stage/stage.ts';
import { Sandbox } from '../sources/sandbox.ts';
import '../projector/stage/stage.ts';

const SCENARIO = {
  title: text('', ''),
  processes: [1, 2, 3, 4, 5],
  groups: [[5, 4, 3, 2, 1]],
  seed: 1,
  settings: defaultSettings(FIRST_ALGORITHM),
  steps: [],
};
/** The page may stay open all day, and nobody rewinds it. */
const HISTORY_BYTES = 1_000_000;

const LEADS = text(
  '{who} is the coordinator. Tap its crown to crash it.',
  '{who} es el coordinador. Toca su corona para que caiga.',
);
const LEADS_THE_REST = text(
  '{who} is the coordinator now. Crash it too, or tap a crashed process to restart it.',
  'Ahora el coordinador es {who}. Haz que caiga, o toca un proceso caído para reiniciarlo.',
);
const UNNOTICED = text(
  '{who} [has|have] crashed. Nobody tells the others: they must notice the silence.',
  '{who} [ha|han] caído. Nadie avisa a los demás: tienen que notar el silencio.',
);
const MERGING = text(
  'The coordinators invite each other. The highest id wins.',
  'Los coordinadores se invitan entre sí. Gana el id más alto.',
);
const ALL_CRASHED = text(
  'Every process has crashed. Tap one to restart it.',
  'Han caído todos los procesos. Toca uno para reiniciarlo.',
);

/** The projector's captions change too fast for a first look, so this tells only the outline. */
function captionOf({ world, ledger, time }: Picture): Text {
  const seats = [...world.seats.values()];
  const beliefs = seats.flatMap(({ alive, state }) => (alive && state ? state : []));
  const crashed = seats.flatMap(({ alive, id }) => (alive ? [] : id));
  const unnoticed = crashed.filter((id) =>
    beliefs.some(
      ({ coordinator, roster }) => coordinator === id || unpackIds(roster ?? '').includes(id),
    ),
  );
  const status = ledger.status(time);
  if (status.is === 'nobody-running') return ALL_CRASHED;
  if (unnoticed.length > 0) return fillIn(UNNOTICED, unnoticed);
  const coordinator = beliefs[0]?.coordinator;
  if (status.is !== 'agreed' || !coordinator) return MERGING;
  return fillIn(crashed.length > 0 ? LEADS_THE_REST : LEADS, [coordinator]);
}

/** Five simulated processes. A tap crashes one, or restarts it. */
class SmallElection extends View {
  readonly #sandbox = new Sandbox(
    new Simulation(SCENARIO, { historyBytes: HISTORY_BYTES, isNarrated: false }),
  );
  readonly playhead = new Playhead(this.#sandbox);
  readonly #frames = new Frames(this, (picture) => {
    // In a merge, the heartbeats would hide the invitations.
    const showsHeartbeats = captionOf(picture) !== MERGING;
    const stage = this.querySelector<Stage>('election-stage');
    return stage?.draw(picture, showsHeartbeats, null) ?? false;
  });

  readonly #pick = ({ detail: ids }: CustomEvent<Id[]>): void => {
    const { history, take } = this.#sandbox;
    for (const id of ids)
      take({ name: history.world.seats.get(id)?.alive ? 'crash' : 'start', value: [id] });
    if (ids.length > 0 && history.world.paused) take({ name: 'resume', value: true });
  };

  protected override render(): TemplateResult {
    const { isTicking, take } = this.#sandbox;
    const toggle = (): void => take({ name: isTicking ? 'pause' : 'resume', value: true });
    return html`<div class="picture">
        <election-stage @redraw=${() => this.#frames.request()} @pick=${this.#pick}></election-stage>
      </div>
      <div class="words callout spread">
        <p role="status">${t(captionOf(this.playhead.picture))}</p>
        <button class="quiet" @click=${toggle}>${isTicking ? t('Pause', 'Pausa') : t('Resume', 'Seguir')}</button>
      </div>`;
  }
}

customElements.define('small-election', SmallElection);
