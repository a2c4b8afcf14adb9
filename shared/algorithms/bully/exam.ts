import { ascending, type Id, without } from '../../common/ids.ts';
import type { Dice } from '../../common/random.ts';
import { joinTexts, text } from '../../common/text.ts';
import {
  descending,
  drawSides,
  type Exam,
  highest,
  PROCESSES,
  Situation,
  type Topic,
} from '../exam.ts';

const NOTICES = text(
  'Only {who} [notices|notice] that the coordinator is silent. [It holds an election|They each hold an election, at the same instant].',
  'Solo {who} [advierte|advierten] que el coordinador no responde. [Convoca una elección|Cada uno convoca una elección, en el mismo instante].',
);
const HOLDS = text(
  '{who} [holds an election|each hold an election, at the same instant].',
  '{who} [convoca una elección|convocan cada uno una elección, en el mismo instante].',
);
const ARE_DOWN = text(
  '{who} [is|are] down, and the coordinator is {whom}.',
  '{who} [está caído|están caídos], y el coordinador es {whom}.',
);
const RECOVERS = text(
  '{who} recovers, and holds an election.',
  '{who} se recupera y convoca una elección.',
);

const METHOD = text(
  'The initiator holds an election. So does every running process above it that it can reach, once each. Each of them sends “election” to all higher ids. Every “election” that arrives gets an “OK”. The highest of them gets no “OK”, so it sends “coordinator” to all lower ids.',
  'El iniciador convoca una elección. También convoca, una sola vez, cada proceso mayor que esté en marcha y a su alcance. Cada uno envía «elección» a todos los ids mayores. Cada «elección» que llega recibe un «OK». El mayor de ellos no recibe ningún «OK», así que envía «coordinador» a todos los ids menores.',
);

export const OTHER_SIDE = text(
  'The other side hears nothing, and keeps its coordinator.',
  'El otro lado no se entera de nada y conserva su coordinador.',
);

/** The highest id crashes, with up to two more so long as three are left. `starters` picks among the survivors. */
function afterCrash(starters: (dice: Dice, survivors: Id[]) => Id | Id[]): Topic['draw'] {
  return (dice, ids) => {
    const more = dice.between(0, Math.max(0, Math.min(2, ids.length - 4)));
    const dead = [...ascending(dice.some(ids.slice(0, -1), more)), highest(ids)];
    const noticing = starters(dice, without(ids, dead));
    return Situation.inOneGroup(ids, 'manual').crash(dead).initiate(noticing, NOTICES);
  };
}

export default {
  assumptions: text(
    'Bully algorithm, as in Tanenbaum. The [highest|lowest] id wins. A process that holds an election writes to every [higher|lower] id, even one that it suspects. It holds only one election. The winner waits for its timeout, and then tells every [lower|higher] id.',
    'Algoritmo del matón (abusón, bully), según Tanenbaum. Gana el id más [alto|bajo]. El proceso que convoca una elección escribe a todos los ids [mayores|menores], incluso al que cree caído. Solo convoca una vez. El ganador espera a que venza su plazo, y después avisa a todos los ids [menores|mayores].',
  ),
  topics: {
    crash: {
      title: text('The coordinator crashes', 'Cae el coordinador'),
      asks: ['messages', { only: 'election' }, 'drawing'],
      method: METHOD,
      draw: afterCrash((dice, survivors) => dice.one(survivors.slice(0, -1))),
    },
    recovery: {
      title: text('A process recovers', 'Un proceso se recupera'),
      least: 4,
      asks: ['messages', { only: 'election' }],
      method: METHOD,
      draw(dice, ids): Situation {
        const dead = ascending(dice.some(ids, dice.between(1, Math.min(3, ids.length - 3))));
        const [running, back] = [without(ids, dead), dice.one(dead)];
        return new Situation(ids, [descending(running)], 'manual')
          .take({ crash: dead })
          .warmUp()
          .take({ start: back })
          .tell(PROCESSES, ids)
          .tell(ARE_DOWN, dead, [highest(running)])
          .initiate(back, RECOVERS);
      },
    },
    split: {
      title: text('The network splits', 'La red se divide'),
      least: 4,
      asks: ['coordinators', 'messages'],
      method: joinTexts([METHOD, OTHER_SIDE]),
      draw(dice, ids): Situation {
        const sides = drawSides(dice, ids, 2);
        const initiator = dice.one(sides[sides[0].includes(highest(ids)) ? 1 : 0]);
        return Situation.inOneGroup(ids, 'manual').split(sides).initiate(initiator, NOTICES);
      },
    },
    two: {
      title: text('Two initiators', 'Dos iniciadores'),
      least: 4,
      asks: ['messages', 'drawing'],
      method: text(
        `Count as if only the lower initiator had started. Its message would make the other hold an election anyway, and nobody holds two. ${METHOD.en}`,
        `Cuenta como si solo hubiera empezado el iniciador menor. Su mensaje haría convocar al otro de todos modos, y nadie convoca dos veces. ${METHOD.es}`,
      ),
      draw: afterCrash((dice, survivors) => ascending(dice.some(survivors.slice(0, -1), 2))),
    },
    best: {
      title: text('The second-highest process notices', 'Lo advierte el segundo proceso más alto'),
      asks: ['messages'],
      method: METHOD,
      draw: afterCrash((_, survivors) => highest(survivors)),
    },
  },
  begin: (situation, { starters }) => situation.initiate(starters, HOLDS),
} satisfies Exam;
