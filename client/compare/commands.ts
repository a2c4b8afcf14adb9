// The projector's commands, as they apply to several stages at once.
import { t } from '../common/language.ts';
import {
  languageCommand,
  speedCommands,
  stageCommands,
  transportCommands,
} from '../projector/commands.ts';
import type { Command, Controls } from '../projector/controls.ts';
import { faultCommands, networkCommands } from '../projector/fault-commands.ts';
import type { Playback } from './playback.ts';

/** A clicker goes from one outcome to the next, and the arrow keys from one caption to the next. */
export function transport(controls: Controls, playback: Playback): Command[] {
  const [play, step, back] = transportCommands(controls, playback) as [Command, Command, Command];
  const { playhead, isAtOutcome, time } = playback;
  const watch = { ...play, label: t('Watch it', 'Verlo'), run: () => playback.watch() };
  return [
    isAtOutcome && !playhead.isPlaying ? watch : play,
    { ...step, keys: ['ArrowRight'] },
    { ...back, keys: ['ArrowLeft'] },
    {
      label: isAtOutcome ? t('Next fault', 'Siguiente fallo') : t('Outcome', 'Resultado'),
      keys: ['PageDown', 'O'],
      bar: 'plain',
      isOff: time >= playhead.end,
      run: () => playback.nextOutcome(),
    },
    {
      label: t('Previous fault', 'Fallo anterior'),
      keys: ['PageUp'],
      run: () => playback.previousOutcome(),
    },
  ];
}

/** The stages may have different leaders, so no selection could stand for them all. */
export function roomFaults(controls: Controls, playback: Playback): Command[] {
  return [
    {
      label: t('Crash the leader', 'Hacer caer al líder'),
      keys: ['K'],
      bar: 'plain',
      run: () => playback.take({ name: 'crash', value: ['coordinator'] }),
    },
    ...networkCommands(controls),
  ];
}

/** A fault is on offer if it would change any stage. */
export function selectionFaults(controls: Controls, playback: Playback): Command[] {
  const { selection } = controls;
  const [first = [], ...others] = playback.lanes.map(({ picture }) =>
    faultCommands({
      ...controls,
      room: picture.world,
      take: (step) =>
        controls.take?.(
          step.name === 'crash' || step.name === 'start'
            ? { name: step.name, value: [...selection] }
            : step,
        ),
    }),
  );
  return first.map((command, index) =>
    command.isOff
      ? (others.map((each) => each[index]).find((each) => !each?.isOff) ?? command)
      : command,
  );
}

export function allCommands(controls: Controls, playback: Playback): Command[] {
  return [
    ...transport(controls, playback),
    ...speedCommands(controls),
    {
      label: t('Go to the end', 'Ir al final'),
      keys: ['End'],
      run: () => playback.playhead.goToEnd(),
    },
    ...roomFaults(controls, playback),
    ...selectionFaults(controls, playback),
    ...stageCommands(controls),
    languageCommand(),
  ];
}
