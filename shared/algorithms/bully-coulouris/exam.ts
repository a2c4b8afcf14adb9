import { joinTexts, text } from '../../common/text.ts';
import bully, { OTHER_SIDE } from '../bully/exam.ts';
import { type Exam, type Situation, stillLed } from '../exam.ts';

const { crash, recovery, split, two, best } = bully.topics;

const METHOD = text(
  'The initiator sends “election” to all higher ids, except a coordinator that it has found dead. If there is nobody left to ask, it wins at once. Otherwise, every running process above it that it can reach holds one election. Each of those writes to all higher ids, including the dead coordinator. Every “election” that arrives gets an “answer”. The winner sends “coordinator” to all lower ids.',
  'El iniciador envía «elección» a todos los ids mayores, salvo al coordinador que ha dado por caído. Si no le queda a quién preguntar, gana en el acto. Si le queda, convoca una vez cada proceso mayor que esté en marcha y a su alcance. Cada uno de ellos escribe a todos los ids mayores, incluido el coordinador caído. Cada «elección» que llega recibe una «respuesta». El ganador envía «coordinador» a todos los ids menores.',
);

const BOTH = text(
  'Here there are two initiators. Count from the lower one, but remember that the higher one does not write to the coordinator either.',
  'Aquí hay dos iniciadores. Cuenta desde el menor, pero recuerda que el mayor tampoco escribe al coordinador.',
);

const MISTAKEN = text(
  'A process starts an election when it takes its coordinator for dead. Here {who} is still running. Coulouris assumes that this mistake never happens.',
  'Un proceso convoca una elección cuando da por caído a su coordinador. Aquí {who} sigue en marcha. Coulouris supone que ese error nunca ocurre.',
);

export default {
  assumptions: text(
    'Bully algorithm, as in Coulouris. The [highest|lowest] id wins. A process that has found its coordinator dead does not write to it, but the other processes do. An initiator with nobody left to ask wins at once. No process holds a second election before it knows the winner.',
    'Algoritmo del matón (abusón, bully), según Coulouris. Gana el id más [alto|bajo]. El proceso que ha dado por caído a su coordinador no le escribe, pero los demás sí. Si el iniciador no tiene a quién preguntar, gana en el acto. Nadie convoca otra elección antes de conocer al ganador.',
  ),
  topics: {
    crash: { ...crash, method: METHOD },
    recovery: { ...recovery, method: METHOD },
    split: { ...split, method: joinTexts([METHOD, OTHER_SIDE]) },
    two: { ...two, method: joinTexts([METHOD, BOTH]) },
    best: { ...best, method: METHOD },
  },
  begin(situation, given): Situation {
    for (const group of given.groups) {
      const isSuspected = stillLed(given, group).some((id) => given.starters.includes(id));
      if (isSuspected) situation.tell(MISTAKEN, group.slice(0, 1));
    }
    return bully.begin(situation, given);
  },
} satisfies Exam;
