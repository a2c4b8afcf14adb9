import { text } from '../../common/text.ts';
import { type Exam, highest, Situation } from '../exam.ts';
import basic, { beginMerge, drawGroups } from '../invitation/exam.ts';

const SEARCHES = text(
  'Only {who} [searches|search] for other coordinators. [It|Each] finds all that it can reach, waits its turn, and invites them.',
  'Solo {who} [busca|buscan] otros coordinadores. [Encuentra|Cada uno encuentra] a todos los que están a su alcance, espera su turno y los invita.',
);
const TOGETHER = text(
  'The members all notice at once.',
  'Todos los miembros lo advierten a la vez.',
);

export default {
  assumptions: text(
    'Invitation algorithm, as in García-Molina’s paper of 1982. The [higher|lower] id waits less before it invites. An inviter invites the other coordinators and its own members. A process that is not in a merge accepts any invitation, and a coordinator forwards it to its members. “Ready” goes to all who accepted. Do not count the two questions, or any answer.',
    'Algoritmo de invitación, según el artículo de García-Molina de 1982. El id más [alto|bajo] espera menos antes de invitar. Quien invita escribe a los demás coordinadores y a sus propios miembros. Un proceso que no está en una fusión acepta cualquier invitación, y un coordinador la reenvía a sus miembros. El nuevo grupo se anuncia a todos los que aceptaron. No cuentes las dos preguntas ni ninguna respuesta.',
  ),
  topics: {
    ...basic.topics,
    merge: {
      ...basic.topics.merge,
      asks: ['messages', { only: 'invite' }, 'drawing'],
      method: text(
        'Everyone accepts, even a coordinator with a higher id. Each other process receives one invitation, from the inviter or from its own coordinator. It accepts, and receives “ready”. So n processes need 3(n − 1) messages, and the inviter leads them all.',
        'Todos aceptan, incluso un coordinador de id mayor. Cada uno de los demás procesos recibe una invitación, de quien invita o de su propio coordinador. La acepta y recibe el anuncio del nuevo grupo. Así, n procesos necesitan 3(n − 1) mensajes, y quien invita los coordina a todos.',
      ),
      draw(dice, ids): Situation {
        const [situation, inviter] = drawGroups(dice, ids, 'manual');
        return situation.warmUp().initiate(inviter, SEARCHES);
      },
    },
    crash: {
      title: text('The coordinator crashes', 'Cae el coordinador'),
      asks: ['messages'],
      method: text(
        'Each survivor forms a group of one, and finds the others. Only the highest does not wait, so only it invites. Each other survivor needs one “invite”, one “accept” and one “ready”. So n processes need 3(n − 2) messages.',
        'Cada superviviente forma un grupo de uno y encuentra a los demás. El mayor es el único que no espera, así que solo invita él. Cada uno de los demás necesita una invitación, una aceptación y un anuncio del grupo. Así, n procesos necesitan 3(n − 2) mensajes.',
      ),
      draw: (_, ids) =>
        Situation.inOneGroup(ids, 'automatic')
          .crash([highest(ids)])
          .tell(TOGETHER),
    },
    split: {
      ...basic.topics.split,
      method: text(
        'The members that are cut off get no answer from their coordinator, and all start alone at the same instant. The highest of them does not wait, and invites the rest. The old coordinator keeps the members that can still reach it.',
        'Los miembros que quedan separados no reciben respuesta de su coordinador, y todos empiezan solos en el mismo instante. El mayor de ellos no espera e invita a los demás. El antiguo coordinador conserva a los miembros que siguen a su alcance.',
      ),
    },
  },
  begin: (situation, given) => beginMerge(situation, given, SEARCHES),
} satisfies Exam;
