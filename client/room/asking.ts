// The presenter's keys for a live question.

import { isConcluded } from '../../shared/running/room/conclusion.ts';
import type { Poll } from '../../shared/running/room/poll.ts';
import { t } from '../common/language.ts';
import type { Command, Controls } from '../projector/controls.ts';

export function barsCommand({ take }: Controls, poll: Poll | null): Command {
  return {
    label: poll?.showsBars
      ? t('Hide the bars', 'Ocultar las barras')
      : t('Show the bars', 'Mostrar las barras'),
    keys: ['J'],
    isOff: !poll,
    run: () => take?.({ name: 'bars', value: !poll?.showsBars }),
  };
}

export function dismissCommand({ take }: Controls, poll: Poll | null): Command {
  const isAnswered = poll && (isConcluded(poll) || poll.marks?.finished);
  return {
    label: !poll
      ? t('Put the question away', 'Retirar la pregunta')
      : isAnswered
        ? t('Done', 'Terminar')
        : t('Cancel the question', 'Anular la pregunta'),
    // A stray press must not end a class's vote.
    keys: poll && !isAnswered ? [] : ['E'],
    isOff: !poll,
    run: () => take?.({ name: 'dismiss', value: true }),
  };
}

export function crashButtonCommand({ take, room }: Controls): Command {
  const { hasCrashButton } = room;
  return {
    label: hasCrashButton
      ? t('Take Crash off the phones', 'Quitar «Simular caída» de los móviles')
      : t('Put Crash back on the phones', 'Devolver «Simular caída» a los móviles'),
    keys: ['Z'],
    run: () => take?.({ name: 'crash-button', value: !hasCrashButton }),
  };
}

/** `choose` opens the menu of questions, which only the presenter sees. */
export function askingCommands(controls: Controls, choose: () => void): Command[] {
  const { poll } = controls.room;
  const ask: Command = {
    label: t('Ask', 'Preguntar'),
    keys: ['Y'],
    bar: 'plain',
    run: choose,
  };
  return [
    ask,
    barsCommand(controls, poll),
    dismissCommand(controls, poll),
    crashButtonCommand(controls),
  ];
}
