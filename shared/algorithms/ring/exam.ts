import { ascending, type Id } from '../../common/ids.ts';
import type { Dice } from '../../common/random.ts';
import { text } from '../../common/text.ts';
import {
  type Beginning,
  type Exam,
  initiating,
  RING,
  type Situation,
  say,
  WARM_UP,
} from '../exam.ts';

export const STARTS = text(
  '{who} [starts an election|start an election at the same instant].',
  '{who} [inicia una elección|inician una elección en el mismo instante].',
);
const SKIPS = text(
  'Chang and Roberts allow no faults. Here a message is tried on a successor that cannot be reached, and skips it after a timeout.',
  'Chang y Roberts no admiten fallos. Aquí cada mensaje se intenta enviar al sucesor inalcanzable, y lo salta tras un plazo de espera.',
);
const NO_COORDINATOR = text('There is no coordinator.', 'No hay coordinador.');
const ELECTED = text(
  'Then elected goes once round: one message for each process.',
  'Después, «elegido» da una vuelta: un mensaje por proceso.',
);

/** The book's ring has no crashes, so these have none. */
function ringWith(dice: Dice, ids: readonly Id[], count: number): Situation {
  const ring = dice.shuffled(ids);
  const initiators = ascending(dice.some(ids, count));
  return {
    processes: ring,
    groups: [],
    elections: 'manual',
    steps: [WARM_UP, { initiate: initiators }],
    story: [say(RING, ring), NO_COORDINATOR, say(STARTS, initiators)],
  };
}

export default {
  assumptions: text(
    'Chang and Roberts’ ring. The [highest|lowest] id wins. A process passes on an id that is [higher|lower] than its own. It replaces a [lower|higher] id with its own, or drops it if it is already a participant. The “elected” message goes all the way round, back to the winner.',
    'Anillo de Chang y Roberts. Gana el id más [alto|bajo]. Cada proceso reenvía un id [mayor|menor] que el suyo. Un id [menor|mayor] lo sustituye por el suyo, o lo descarta si ya es participante. El mensaje «elegido» da la vuelta completa, hasta volver al ganador.',
  ),
  topics: {
    one: {
      title: text('One initiator', 'Un iniciador'),
      asks: ['messages', { only: 'election' }, 'time', 'drawing'],
      method: text(
        `The election travels from the initiator to the highest id, and that id then makes a whole lap. ${ELECTED.en}`,
        `La elección viaja del iniciador al id más alto, y ese id da luego una vuelta completa. ${ELECTED.es}`,
      ),
      draw: (dice, ids) => ringWith(dice, ids, 1),
    },
    several: {
      title: text('Several initiators', 'Varios iniciadores'),
      asks: ['messages', 'time'],
      method: text(
        `Follow each initiator’s message. Up to the next initiator it takes on any higher id that it meets. From there on everyone already takes part, so the first higher id drops it. Only the highest id comes back to its owner. ${ELECTED.en}`,
        `Sigue el mensaje de cada iniciador. Hasta el siguiente iniciador, adopta cualquier id mayor que encuentre. A partir de ahí todos participan ya, así que el primer id mayor lo descarta. Solo el id más alto vuelve a su dueño. ${ELECTED.es}`,
      ),
      draw: (dice, ids) => ringWith(dice, ids, dice.between(2, Math.min(3, ids.length - 1))),
    },
    all: {
      title: text('Everyone starts at once', 'Empiezan todos a la vez'),
      asks: ['messages'],
      method: text(
        `Each id travels until it meets a higher one, and the highest makes a whole lap. ${ELECTED.en}`,
        `Cada id viaja hasta encontrar uno mayor, y el más alto da una vuelta completa. ${ELECTED.es}`,
      ),
      draw: (dice, ids) => ringWith(dice, ids, ids.length),
    },
  },
  begin({ starters, down, sides }): Beginning {
    const beginning = initiating(STARTS, starters);
    const isSound = down.length === 0 && sides.length === 1;
    return isSound ? beginning : { ...beginning, story: [SKIPS, ...beginning.story] };
  },
} satisfies Exam;
