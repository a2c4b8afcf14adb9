import { ascending, without } from '../../common/ids.ts';
import { text } from '../../common/text.ts';
import { descending, type Exam, highest, RING, Situation } from '../exam.ts';
import ring, { STARTS } from '../ring/exam.ts';

const NOTICE = text(
  'The coordinator, {whom}, crashes. {who} [notices, and starts an election|notice, and each starts an election at the same instant].',
  'Cae el coordinador, {whom}. {who} lo [advierte e inicia una elección|advierten e inician una elección en el mismo instante].',
);

const LAPS = text(
  'Nobody drops a message, so the order of the ids does not matter. Each initiator’s message goes round twice: once as “election”, and once as “coordinator”.',
  'Nadie descarta un mensaje, así que el orden de los ids no importa. El mensaje de cada iniciador da dos vueltas: una como «elección» y otra como «coordinador».',
);

export default {
  assumptions: text(
    'The ring, as in Tanenbaum. The [highest|lowest] id wins. Each process adds its id to the list, and nobody drops a message. When the list is back at its initiator, it goes round again as “coordinator”. Each message is sent to a crashed successor once, and skips it after a timeout.',
    'El anillo, según Tanenbaum. Gana el id más [alto|bajo]. Cada proceso añade su id a la lista, y nadie descarta un mensaje. Cuando la lista vuelve a su iniciador, da otra vuelta como «coordinador». Cada mensaje se envía una vez al sucesor caído, y lo salta al vencer el plazo.',
  ),
  topics: {
    one: { ...ring.topics.one, method: LAPS },
    several: { ...ring.topics.several, asks: ['messages'], method: LAPS },
    crash: {
      title: text('The coordinator crashes', 'Cae el coordinador'),
      asks: ['messages', { only: 'election' }, 'drawing'],
      method: text(
        `${LAPS.en} Each time round, one message reaches each running process, and one more is lost at the crashed process.`,
        `${LAPS.es} En cada vuelta llega un mensaje a cada proceso en marcha, y se pierde otro en el proceso caído.`,
      ),
      draw(dice, ids): Situation {
        const [order, dead] = [dice.shuffled(ids), [highest(ids)]];
        const initiators = ascending(dice.some(without(ids, dead), dice.between(1, 2)));
        return new Situation(order, [descending(ids)], 'manual')
          .tell(RING, order)
          .warmUp()
          .take({ crash: dead }, { initiate: initiators })
          .tell(NOTICE, initiators, dead);
      },
    },
  },
  begin: (situation, { starters }) => situation.initiate(starters, STARTS),
} satisfies Exam;
