import { html, type TemplateResult } from 'lit';
import { MERGE_KINDS } from '../../shared/algorithms/invitation-tuned/messages.ts';
import { ascending, type Id } from '../../shared/common/ids.ts';
import type { Seat } from '../../shared/history/events.ts';
import { APPLIES_TO } from '../../shared/room/step-effect.ts';
import { t } from '../common/language.ts';
import type { Command, Controls } from './controls.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10];
export const FORWARD_KEYS = ['PageDown', 'ArrowRight'];
export const BACK_KEYS = ['PageUp', 'ArrowLeft'];

export function commandButton({ label, keys, run, isOff, bar }: Command): TemplateResult {
  const shortcuts = keys.map((key) => (key === ' ' ? 'Space' : key)).join(' ');
  return html`<button type="button" class=${bar ?? ''} ?disabled=${isOff} aria-keyshortcuts=${shortcuts} @click=${run}>${label}</button>`;
}

export function speedOf({ playhead, picture }: Controls): number {
  return playhead.isLive ? picture.world.speed : playhead.speed;
}

export function setSpeed({ playhead, take }: Controls, speed: number): void {
  if (playhead.isLive) take?.({ name: 'speed', value: speed });
  else playhead.speed = speed;
  playhead.source.onChange();
}

export function pauseAt({ take }: Controls, kind: string | undefined): void {
  const value = MERGE_KINDS.find((each) => each === kind);
  take?.(value ? { name: 'until', value } : { name: 'cancel-until', value: true });
}

/** In the present these stop the room itself. In the past they move only the picture. */
export function transportCommands({ playhead, picture, take }: Controls): Command[] {
  const back: Command = {
    label: t('Look one event back', 'Ver el evento anterior'),
    keys: BACK_KEYS,
    run: () => playhead.stepBack(),
  };
  const step = { label: t('Step', 'Paso'), keys: FORWARD_KEYS, bar: 'plain' } as const;
  const toggle = { keys: [' '], bar: 'primary' } as const;
  const pause = t('Pause', 'Pausar');
  if (!playhead.isLive) {
    const { isPlaying } = playhead;
    return [
      {
        ...toggle,
        label: isPlaying ? pause : t('Play', 'Reproducir'),
        run: () => (isPlaying ? playhead.stop() : playhead.play()),
      },
      { ...step, run: () => playhead.stepForward() },
      back,
    ];
  }
  if (!take) return [back];
  const { paused } = picture.world;
  return [
    {
      ...toggle,
      label: paused ? t('Resume', 'Reanudar') : pause,
      run: () => take({ name: paused ? 'resume' : 'pause', value: true }),
    },
    { ...step, run: () => take({ name: 'step', value: true }) },
    back,
  ];
}

export function clockCommands(controls: Controls): Command[] {
  const { playhead, picture, take } = controls;
  const speed = speedOf(controls);
  const nextKind = MERGE_KINDS[MERGE_KINDS.indexOf(picture.world.until as never) + 1];
  return [
    {
      label: t('Slower', 'Más despacio'),
      keys: ['-'],
      run: () => setSpeed(controls, SPEEDS.findLast((each) => each < speed) ?? speed),
    },
    {
      label: t('Faster', 'Más deprisa'),
      keys: ['+', '='],
      run: () => setSpeed(controls, SPEEDS.find((each) => each > speed) ?? speed),
    },
    {
      label: t('Choose a message to pause at', 'Elegir el mensaje en el que pausar'),
      keys: ['U'],
      isOff: !take || !playhead.isLive,
      run: () => pauseAt(controls, nextKind),
    },
    {
      label: t('Return to the present', 'Volver al presente'),
      keys: ['L', 'End'],
      run: () => playhead.goToEnd(),
    },
  ];
}

function idsBySide(seats: Iterable<Seat>): Id[][] {
  const sides: Id[][] = [];
  for (const { id, side, connected } of seats) {
    if (connected) sides[side] = [...(sides[side] ?? []), id];
  }
  return sides.filter(Boolean);
}

export function networkCommands({ picture: { world }, take }: Controls): Command[] {
  if (!take) return [];
  const seats = [...world.seats.values()];
  const running = ascending(seats.filter(({ alive }) => alive).map(({ id }) => id));
  const half = Math.floor(running.length / 2);
  const isBroken = seats.some(({ side, deafTo }) => side > 0 || deafTo.length > 0);
  return [
    {
      label: t('Split', 'Partir'),
      keys: ['S'],
      bar: 'plain',
      isOff: half === 0,
      run: () => take({ name: 'partition', value: [running.slice(0, half), running.slice(half)] }),
    },
    {
      label: t('Heal', 'Reparar'),
      keys: ['H'],
      bar: 'plain',
      isOff: !isBroken,
      run: () => take({ name: 'heal', value: true }),
    },
  ];
}

export function faultCommands({
  picture: { world },
  selection,
  take,
  select,
}: Controls): Command[] {
  if (!take) return [];
  const chosen = selection.flatMap((id) => world.seats.get(id) ?? []);
  const fault = (
    label: string,
    key: string,
    name: 'crash' | 'start' | 'freeze' | 'thaw',
  ): Command => {
    const value = chosen.filter(APPLIES_TO[name]).map(({ id }) => id);
    return { label, keys: [key], isOff: value.length === 0, run: () => take({ name, value }) };
  };
  const wallOff = (): void => {
    const isChosen = new Set(selection);
    const rest = idsBySide([...world.seats.values()].filter(({ id }) => !isChosen.has(id)));
    take({ name: 'partition', value: [...rest, [...selection]] });
    select([]);
  };
  const [from = 0, to = 0] = selection;
  const isPair = selection.length === 2;
  return [
    fault(t('Crash', 'Hacer caer'), 'C', 'crash'),
    fault(t('Start', 'Iniciar'), 'R', 'start'),
    fault(t('Freeze', 'Congelar'), 'F', 'freeze'),
    fault(t('Thaw', 'Descongelar'), 'T', 'thaw'),
    { label: t('Wall off', 'Aislar'), keys: ['W'], isOff: chosen.length === 0, run: wallOff },
    {
      label: isPair
        ? t(`Cut ${from} → ${to}`, `Cortar ${from} → ${to}`)
        : t('Cut a link (pick two)', 'Cortar un enlace (elige dos)'),
      keys: ['X'],
      isOff: !isPair,
      run: () => take({ name: 'cut', value: { from, to } }),
    },
  ];
}
