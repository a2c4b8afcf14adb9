// What every question says, whatever its algorithm.

import { type Guide, kindOf, mainKinds } from '../../algorithms/guide.ts';
import { wordedFor } from '../../algorithms/rulebook.ts';
import { counted, nameList } from '../../common/names.ts';
import { joinTexts, type Text, text } from '../../common/text.ts';
import type { Question } from '../../running/room/question.ts';
import type { SituationRun } from './situation.ts';

const NETWORK = text(
  'Every message takes the same time, well within the timeouts, and nothing else fails.',
  'Todos los mensajes tardan lo mismo, dentro de los plazos de espera, y no hay más fallos.',
);
const ELECTIONS = {
  manual: text(
    'Nobody else starts anything unprompted.',
    'Nadie más toma la iniciativa por su cuenta.',
  ),
  automatic: text(
    'Processes notice a silence, and start elections, by themselves.',
    'Los procesos detectan los silencios e inician elecciones por sí mismos.',
  ),
};
const EITHER_ELECTIONS = text(
  'Where a question says who starts, nobody else starts anything unprompted. Otherwise processes notice a silence, and start elections, by themselves.',
  'Si una pregunta dice quién empieza, nadie más toma la iniciativa por su cuenta. Si no, los procesos detectan los silencios e inician elecciones por sí mismos.',
);
const EACH_RECEIVER = text(
  'Count one message for each receiver, and none that only checks who is alive.',
  'Cuenta un mensaje por destinatario, y ninguno de los que solo comprueban quién sigue vivo.',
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
    `Once all is calm, which running processes, if any, believe that they are a ${en}?`,
    `Cuando todo se calma, ¿qué procesos en marcha se consideran ${es}, si hay alguno?`,
  );
  return { about: 'coordinators', text: wording };
}

export function askHowMany(kinds: readonly string[], guide: Guide): Question {
  const { en, es } = nameList(kinds.map((kind) => quotedKind(guide, kind)));
  const wording = counted(
    kinds.length,
    `How many [${en} messages are there|messages are there in all (${en})], until all is calm?`,
    `¿Cuántos mensajes [de ${es} hay|hay en total (${es})] hasta que todo se calma?`,
  );
  return { about: 'messages', kinds, text: wording };
}

export function askHowLong(): Question {
  const wording = text(
    'How long does it take, in message delays, from the start until the last message has arrived?',
    '¿Cuánto se tarda, en retardos de mensaje, desde el inicio hasta que llega el último mensaje?',
  );
  return { about: 'messages', text: wording };
}

export function askForDrawing(guide: Guide): Question {
  const kinds = mainKinds(guide);
  const { en, es } = nameList(kinds.map((kind) => quotedKind(guide, kind)));
  const wording = text(
    `Draw and name every message (${en}), with time running down. End any that is lost with a cross.`,
    `Dibuja y nombra cada mensaje (${es}), con el tiempo hacia abajo. Termina en un aspa los que se pierdan.`,
  );
  return { about: 'messages', kinds, text: wording };
}
