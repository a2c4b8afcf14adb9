import { ascending, type Id, without } from '../../common/ids.ts';
import { text } from '../../common/text.ts';
import {
  CRASH,
  crashing,
  drawIds,
  type Exam,
  type Situation,
  say,
  split,
  WARM_UP,
} from '../exam.ts';

const CLUSTER = text(
  'The processes are {who}, and {whom} is the leader of term 1.',
  'Los procesos son {who}, y {whom} es el líder del mandato 1.',
);
const STANDS = text(
  'The timeout of {who} runs out, and it stands for term 2, once only.',
  'Vence el plazo de {who}, que se presenta al mandato 2, una sola vez.',
);

const METHOD = text(
  'The candidate asks every other process, and each one that it reaches grants its vote. Counting its own, it needs the votes of more than half of all the processes, running or not.',
  'El candidato pide el voto a todos los demás, y cada uno al que llega se lo concede. Contando el suyo, necesita los votos de más de la mitad de todos los procesos, estén en marcha o no.',
);

function ledBy(leader: Id, ids: readonly Id[]): Id[][] {
  return [[leader, ...without(ids, [leader])]];
}

export default {
  assumptions: text(
    'Raft’s election, with equal logs. A candidate votes for itself without a message, and asks each other process once. A leader steps down only when it hears of a later term.',
    'Elección de Raft, con registros iguales. El candidato se vota a sí mismo sin mensaje y pide el voto una vez a cada uno de los demás. Un líder solo deja de serlo cuando conoce un mandato posterior.',
  ),
  topics: {
    crash: {
      title: text('The leader crashes', 'Cae el líder'),
      asks: ['total', 'coordinators'],
      method: METHOD,
      draw(dice): Situation {
        const ids = drawIds(dice, 3, 8);
        const dead = ascending(dice.some(ids, dice.between(1, Math.ceil(ids.length / 2))));
        const [leader, candidate] = [dice.one(dead), dice.one(without(ids, dead))];
        return {
          processes: ids,
          groups: ledBy(leader, ids),
          elections: 'manual',
          steps: [WARM_UP, ...crashing(dead), { initiate: candidate }],
          story: [say(CLUSTER, ids, [leader]), say(CRASH, dead), say(STANDS, [candidate])],
        };
      },
    },
    split: {
      title: text('The network splits', 'La red se divide'),
      asks: ['coordinators', 'total'],
      method: text(
        `${METHOD.en} The old leader never hears of term 2, so it goes on believing that it leads.`,
        `${METHOD.es} El antiguo líder nunca llega a conocer el mandato 2, así que sigue creyéndose líder.`,
      ),
      draw(dice): Situation {
        const ids = drawIds(dice, 4, 8);
        const { sides, step, told } = split(dice, ids, 1);
        const side = dice.between(0, 1);
        const [leader, candidate] = [dice.one(sides[side ? 1 : 0]), dice.one(sides[side ? 0 : 1])];
        return {
          processes: ids,
          groups: ledBy(leader, ids),
          elections: 'manual',
          steps: [WARM_UP, step, { initiate: candidate }],
          story: [say(CLUSTER, ids, [leader]), told, say(STANDS, [candidate])],
        };
      },
    },
  },
} satisfies Exam;
