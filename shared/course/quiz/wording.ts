// What every question says, whatever its algorithm.

import { type Guide, kindOf, mainKinds } from '../../algorithms/guide.ts';
import { wordedFor } from '../../algorithms/rulebook.ts';
import { counted, nameList } from '../../common/names.ts';
import { joinTexts, type Text, text } from '../../common/text.ts';
import type { Question } from '../../running/room/question.ts';
import type { SituationRun } from './situation.ts';

const NETWORK = text(
  'Every message takes the same time, and an answer always comes before the timeout. Nothing else fails.',
  'Todos los mensajes tardan lo mismo, y una respuesta siempre llega antes de que venza el plazo. No hay más fallos.',
);
const ELECTIONS = {
  manual: text(
    'No other process starts an election by itself.',
    'Ningún otro proceso inicia una elección por su cuenta.',
  ),
  automatic: text(
    'Processes notice failures, and start elections, by themselves.',
    'Los procesos detectan los fallos e inician elecciones por su cuenta.',
  ),
};
const EITHER_ELECTIONS = text(
  'If a question says who starts, no other process starts an election by itself. Otherwise, processes notice failures and start elections by themselves.',
  'Si una pregunta dice quién empieza, ningún otro proceso inicia una elección por su cuenta. Si no lo dice, los procesos detectan los fallos e inician elecciones por su cuenta.',
);
const EACH_RECEIVER = text(
  'Count one message for each receiver. Do not count heartbeats, acknowledgements or searches for coordinators.',
  'Cuenta un mensaje por cada destinatario. No cuentes los latidos, los acuses de recibo ni las búsquedas de coordinadores.',
);
const LOST_COUNT = text(
  'Messages to crashed or unreachable processes count.',
  'Los mensajes a procesos caídos o inalcanzables sí cuentan.',
);
const LOST_DO_NOT_COUNT = text(
  'Messages to crashed or unreachable processes do not count.',
  'Los mensajes a procesos caídos o inalcanzables no cuentan.',
);

function howToCount(deliveredOnly: boolean): Text[] {
  return [EACH_RECEIVER, deliveredOnly ? LOST_DO_NOT_COUNT : LOST_COUNT];
}

export function assumptionsOf(
  { exam, situation }: SituationRun,
  isCounted: boolean,
  deliveredOnly = false,
): Text {
  return joinTexts([
    wordedFor(exam.assumptions, situation),
    NETWORK,
    ELECTIONS[situation.elections],
    ...(isCounted ? howToCount(deliveredOnly) : []),
  ]);
}

/** What all the questions of a worksheet assume, whatever their algorithm. */
export function commonAssumptions(deliveredOnly: boolean): Text {
  return joinTexts([NETWORK, EITHER_ELECTIONS, ...howToCount(deliveredOnly)]);
}

export function quotedKind(guide: Guide, kind: string): Text {
  const { en, es } = kindOf(guide, kind).name;
  return text(`“${en}”`, `«${es}»`);
}

export function askWhoLeads(guide: Guide): Question {
  const { en, es } = guide.roles.leader;
  const wording = text(
    `In the end, which running processes believe that they are the ${en}?`,
    `Al final, ¿qué procesos en marcha creen ser el ${es}?`,
  );
  return { about: 'coordinators', text: wording };
}

export function askHowMany(kinds: readonly string[], guide: Guide): Question {
  const { en, es } = nameList(kinds.map((kind) => quotedKind(guide, kind)));
  const wording = counted(
    kinds.length,
    `How many [${en} messages are there|messages are there in all (${en})]?`,
    `¿Cuántos mensajes [de ${es} hay|hay en total (${es})]?`,
  );
  return { about: 'messages', kinds, text: wording };
}

export function askHowLong(): Question {
  const wording = text(
    'How many message delays pass from the start until the last message arrives?',
    '¿Cuántos retardos de mensaje pasan desde el inicio hasta que llega el último mensaje?',
  );
  return { about: 'messages', text: wording };
}

export function askForDrawing(guide: Guide): Question {
  const kinds = mainKinds(guide);
  const { en, es } = nameList(kinds.map((kind) => quotedKind(guide, kind)));
  const wording = text(
    `Draw and name every message (${en}). Time runs down the page. End each lost message with a cross.`,
    `Dibuja y nombra cada mensaje (${es}). El tiempo avanza hacia abajo. Termina con un aspa cada mensaje perdido.`,
  );
  return { about: 'messages', kinds, text: wording };
}
