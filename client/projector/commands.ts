import { html, type TemplateResult } from 'lit';
import { mainKinds } from '../../shared/algorithms/guide.ts';
import { isSwitchedOn } from '../common/keys.ts';
import { switchLanguage, t } from '../common/language.ts';
import type { Command, Controls } from './controls.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 5, 10];
export const FORWARD_KEYS = ['PageDown', 'ArrowRight'];
export const BACK_KEYS = ['PageUp', 'ArrowLeft'];

export function commandButton({ label, keys, run, isOff, bar }: Command): TemplateResult {
  const shortcuts = keys
    .filter(isSwitchedOn)
    .map((key) => (key === ' ' ? 'Space' : key))
    .join(' ');
  return html`<button type="button" class=${bar ?? ''} ?disabled=${isOff} aria-keyshortcuts=${shortcuts} @click=${run}>${label}</button>`;
}

export function speedOf({ playhead, picture }: Controls): number {
  return playhead.isLive ? picture.world.speed : playhead.speed;
}

export function setSpeed({ playhead, take }: Controls, speed: number): void {
  if (playhead.isLive) take?.({ name: 'speed', value: speed });
  else playhead.speed = speed;
}

export function pauseAt({ take }: Controls, kind: string | undefined): void {
  take?.(kind ? { name: 'pause-at', value: kind } : { name: 'cancel-until', value: true });
}

/** Pause, Step and Step back. In the present these stop the room itself. In the past they move only the picture. */
export function transportCommands(
  { playhead, room, take }: Controls,
  stepper: Record<'stepForward' | 'stepBack', () => unknown> = playhead,
): Command[] {
  const back: Command = {
    label: t('Step back', 'Paso atrás'),
    keys: BACK_KEYS,
    run: () => stepper.stepBack(),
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
      { ...step, run: () => stepper.stepForward() },
      back,
    ];
  }
  if (!take) return [back];
  const { paused } = room;
  return [
    {
      ...toggle,
      label: paused ? t('Resume', 'Reanudar') : pause,
      run: () => take({ name: paused ? 'resume' : 'pause', value: true }),
    },
    { ...step, run: () => playhead.stepForward() || take({ name: 'step', value: true }) },
    back,
  ];
}

export function speedCommands(controls: Controls): Command[] {
  const speed = speedOf(controls);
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
  ];
}

export function clockCommands(controls: Controls): Command[] {
  const { playhead, picture, room, take } = controls;
  const kinds = mainKinds(picture.guide);
  const nextKind = kinds[kinds.indexOf(room.until ?? '') + 1];
  return [
    ...speedCommands(controls),
    {
      label: t('Choose a message to pause at', 'Elegir el mensaje en el que pausar'),
      keys: ['U'],
      isOff: !take || playhead.source.present === null,
      run: () => pauseAt(controls, nextKind),
    },
    {
      label: t('Return to the present', 'Volver al presente'),
      keys: ['L', 'End'],
      run: () => playhead.goToEnd(),
    },
  ];
}

export function viewCommands(controls: Controls): Command[] {
  return [
    {
      label: t('Clear the selection', 'Quitar la selección'),
      keys: ['Escape'],
      run: () => controls.select([]),
    },
    {
      label: t('Show or hide routine messages', 'Mostrar u ocultar los mensajes de rutina'),
      keys: ['M'],
      run: controls.toggleRoutine,
    },
    { label: t('Switch language', 'Cambiar de idioma'), keys: ['I'], run: switchLanguage },
  ];
}
