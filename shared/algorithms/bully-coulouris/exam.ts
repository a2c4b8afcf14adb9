import { joinTexts, text } from '../../common/text.ts';
import bully, { OTHER_SIDE } from '../bully/exam.ts';
import { type Beginning, type Exam, type Given, say } from '../exam.ts';

const { crash, recovery, split, two, best } = bully.topics;

const METHOD = text(
  'The initiator sends election to the ids above its own, but not to a coordinator that it has found dead. If that leaves none, it announces at once. Otherwise every running process above it that it can reach holds one election, and writes to all the ids above its own, the dead coordinator too. Each election that arrives gets an answer. The highest of them sends coordinator to all the ids below its own.',
  'El iniciador envía «elección» a los ids mayores que el suyo, salvo al coordinador que ha dado por caído. Si no queda ninguno, se proclama en el acto. Si queda, cada proceso mayor en marcha a su alcance convoca una vez y escribe a todos los ids mayores que el suyo, también al coordinador caído. Cada «elección» que llega recibe una «respuesta». El mayor de ellos envía «coordinador» a todos los ids menores.',
);

const BOTH = text(
  'Here there are two initiators. Reason from the lower one, but the higher one spares the coordinator too.',
  'Aquí hay dos iniciadores. Razona desde el menor, pero el mayor tampoco escribe al coordinador.',
);

const MISTAKEN = text(
  'To start is to take one’s coordinator for dead, and {who} is running. Coulouris assumes that this mistake is never made.',
  'Convocar es dar por caído al coordinador, y {who} está en marcha. Coulouris supone que ese error nunca se comete.',
);

function begin(given: Given): Beginning {
  const { groups, down, sides, starters } = given;
  const suspects = groups.flatMap(([coordinator = 0, ...members]) => {
    const side = sides.find((ids) => ids.includes(coordinator)) ?? [];
    const isSuspected = members.some((id) => starters.includes(id) && side.includes(id));
    return isSuspected && !down.includes(coordinator) ? [say(MISTAKEN, [coordinator])] : [];
  });
  const beginning = bully.begin(given);
  return { ...beginning, story: [...suspects, ...beginning.story] };
}

export default {
  ...bully,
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
  begin,
} satisfies Exam;
