import { ascending, type Id, without } from '../../common/ids.ts';
import { Problem, text } from '../../common/text.ts';
import { majorityOf } from '../contract.ts';
import { drawSides, type Exam, Situation, say } from '../exam.ts';

const CLUSTER = text(
  'The processes are {who}, and {whom} is the leader of term 1.',
  'Los procesos son {who}, y {whom} es el líder del mandato 1.',
);
const STANDS = text(
  '{who} [times out, and becomes a candidate|time out together, and become candidates] in the next term. There is no later attempt.[| Their requests reach everyone in that order.]',
  '[Vence el plazo|Vencen a la vez los plazos] de {who}, que se [presenta|presentan] en el mandato siguiente. No hay más intentos.[| Sus peticiones llegan a todos en ese orden.]',
);
const LEADS_ALREADY = text(
  '{who} is the leader, and a leader does not stand again.',
  '{who} es el líder, y un líder no vuelve a presentarse.',
);

const METHOD = text(
  'The candidate asks every other process for its vote. Each process that it reaches votes for it. To win, it needs more than half of all the processes, including itself and any that have crashed.',
  'El candidato pide el voto a todos los demás procesos. Le vota cada proceso al que llega. Para ganar necesita más de la mitad de todos los procesos, contándose a sí mismo y a los caídos.',
);

function ledBy(leader: Id, ids: readonly Id[]): Situation {
  const group = [leader, ...without(ids, [leader])];
  return new Situation(ids, [group], 'manual').tell(CLUSTER, ids, [leader]).warmUp();
}

export default {
  assumptions: text(
    'Raft’s election. All logs are equal. A candidate votes for itself without a message, and asks each other process once. A “no” is a “vote” message too. A leader steps down only when it hears of a later term.',
    'Elección de Raft. Todos los registros son iguales. El candidato se vota a sí mismo sin mensaje, y pide el voto una vez a cada uno de los demás. Un «no» también es un mensaje de «voto». Un líder solo deja de serlo cuando conoce un mandato posterior.',
  ),
  topics: {
    crash: {
      title: text('The leader crashes', 'Cae el líder'),
      asks: ['messages', 'coordinators', 'drawing'],
      method: METHOD,
      draw(dice, ids): Situation {
        const dead = ascending(dice.some(ids, dice.between(1, Math.ceil(ids.length / 2))));
        const [leader, candidate] = [dice.one(dead), dice.one(without(ids, dead))];
        return ledBy(leader, ids).crash(dead).initiate(candidate, STANDS);
      },
    },
    split: {
      title: text('The network splits', 'La red se divide'),
      asks: ['coordinators', 'messages'],
      method: text(
        `${METHOD.en} The old leader never hears of term 2, so it goes on believing that it leads.`,
        `${METHOD.es} El antiguo líder nunca llega a conocer el mandato 2, así que sigue creyéndose líder.`,
      ),
      draw(dice, ids): Situation {
        const sides = drawSides(dice, ids, 1);
        const side = dice.between(0, 1);
        const [leader, candidate] = [dice.one(sides[side ? 1 : 0]), dice.one(sides[side ? 0 : 1])];
        return ledBy(leader, ids).split(sides).initiate(candidate, STANDS);
      },
    },
    rivals: {
      title: text('The vote may split', 'El voto puede dividirse'),
      asks: ['coordinators', 'messages'],
      method: text(
        'Each candidate votes for itself, and asks every other process. A running process answers every request, but votes only for the first candidate that asks. To win, a candidate needs more than half of all the processes, including any that have crashed.',
        'Cada candidato se vota a sí mismo y pide el voto a todos los demás. Un proceso en marcha contesta a todas las peticiones, pero solo vota al primer candidato que se lo pide. Para ganar hace falta más de la mitad de todos los procesos, contando los caídos.',
      ),
      draw(dice, ids): Situation {
        // The first candidate gets a bare majority, or one vote less.
        const votes = Math.min(ids.length - 2, majorityOf(ids.length) - dice.between(0, 1));
        const count = dice.between(2, Math.min(3, ids.length - votes));
        const running = dice.some(ids, votes + count - 1);
        const dead = without(ids, running);
        return ledBy(dice.one(dead), ids).crash(dead).initiate(running.slice(0, count), STANDS);
      },
    },
  },
  begin(situation, { groups, starters }): Situation {
    const sitting = starters.filter((id) => id === groups[0]?.[0]);
    if (sitting.length > 0) throw new Problem(say(LEADS_ALREADY, sitting), ['starts']);
    return situation.initiate(starters, STANDS);
  },
} satisfies Exam;
