import { ascending, type Id } from '../../common/ids.ts';
import type { Dice } from '../../common/random.ts';
import { text } from '../../common/text.ts';
import { type Exam, RING, Situation } from '../exam.ts';

export const STARTS = text(
  '{who} [starts an election|start an election at the same instant].',
  '{who} [inicia una elección|inician una elección en el mismo instante].',
);
const SKIPS = text(
  'Chang and Roberts assume no faults. Here a process sends each message to its successor, and skips that successor after a timeout.',
  'Chang y Roberts suponen que no hay fallos. Aquí cada proceso envía el mensaje a su sucesor, y lo salta si vence el plazo.',
);
const NO_COORDINATOR = text('There is no coordinator.', 'No hay coordinador.');
const ELECTED = text(
  'Then “elected” goes round once, which is one message for each process.',
  'Después, «elegido» da una vuelta, que es un mensaje por proceso.',
);

/** The book's ring has no crashes, so these have none. */
function ringWith(dice: Dice, ids: readonly Id[], count: number): Situation {
  const ring = dice.shuffled(ids);
  const initiators = ascending(dice.some(ids, count));
  return new Situation(ring, [], 'manual')
    .tell(RING, ring)
    .tell(NO_COORDINATOR)
    .warmUp()
    .initiate(initiators, STARTS);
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
        `“Election” travels from the initiator to the highest id. That id then goes all the way round. ${ELECTED.en}`,
        `«Elección» viaja desde el iniciador hasta el id más alto. Ese id da después una vuelta completa. ${ELECTED.es}`,
      ),
      draw: (dice, ids) => ringWith(dice, ids, 1),
    },
    several: {
      title: text('Several initiators', 'Varios iniciadores'),
      asks: ['messages', 'time'],
      method: text(
        `Follow each initiator’s message. Until it reaches the next initiator, any higher process replaces its id. After that, every process is already a participant, so the first higher process drops it. Only the highest id returns to its owner. ${ELECTED.en}`,
        `Sigue el mensaje de cada iniciador. Hasta que llega al siguiente iniciador, cualquier proceso mayor sustituye su id. A partir de ahí todos son ya participantes, así que el primer proceso mayor lo descarta. Solo el id más alto vuelve a su dueño. ${ELECTED.es}`,
      ),
      draw: (dice, ids) => ringWith(dice, ids, dice.between(2, Math.min(3, ids.length - 1))),
    },
    all: {
      title: text('Everyone starts at once', 'Empiezan todos a la vez'),
      asks: ['messages'],
      method: text(
        `Each id travels until it meets a higher one. The highest goes all the way round. ${ELECTED.en}`,
        `Cada id viaja hasta que encuentra uno mayor. El más alto da una vuelta completa. ${ELECTED.es}`,
      ),
      draw: (dice, ids) => ringWith(dice, ids, ids.length),
    },
  },
  begin(situation, { starters, down, sides }): Situation {
    if (down.length > 0 || sides.length > 1) situation.tell(SKIPS);
    return situation.initiate(starters, STARTS);
  },
} satisfies Exam;
