import { text } from '../../common/text.ts';
import { CRASH, type Exam, fromOneGroup, highest, type Situation, say, WARM_UP } from '../exam.ts';
import { beginMerge, drawGroups, REGROUP, SPLIT } from '../invitation/exam-common.ts';

const SEARCHES = text(
  'Only {who} [searches|search] for other coordinators. [It|Each] finds all that it can reach and, when its wait is over, merges.',
  'Solo {who} [busca|buscan] otros coordinadores. [Encuentra|Cada uno encuentra] a todos los que alcanza y, acabada su espera, inicia la fusión.',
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
    merge: {
      title: text('Groups merge', 'Fusión de grupos'),
      least: 4,
      asks: ['messages', { only: 'invite' }, 'drawing'],
      method: text(
        'Nobody refuses, not even a higher coordinator. Every other process gets one invitation, from the inviter or forwarded by its own coordinator, accepts it, and gets ready. So n processes need 3(n − 1) messages, and the inviter leads them all.',
        'Nadie rechaza, ni siquiera un coordinador mayor. Cada uno de los demás procesos recibe una invitación, directa o reenviada por su coordinador, la acepta y recibe la confirmación. Con n procesos hacen falta 3(n − 1) mensajes, y quien invita los coordina a todos.',
      ),
      draw(dice, ids): Situation {
        const { groups, inviter, told } = drawGroups(dice, ids);
        const steps = [WARM_UP, { initiate: inviter }];
        return {
          processes: ids,
          groups,
          elections: 'manual',
          steps,
          story: [...told, say(SEARCHES, [inviter])],
        };
      },
    },
    crash: {
      title: text('The coordinator crashes', 'Cae el coordinador'),
      asks: ['messages'],
      method: text(
        'Each survivor recovers into a group of one, and finds the others. Only the highest does not wait, so only it invites. Each other survivor costs an invite, an accept and a ready, so n processes need 3(n − 2) messages.',
        'Cada superviviente se recupera en un grupo de uno y encuentra a los demás. Solo el mayor no espera, así que solo él invita. Cada uno de los demás cuesta una invitación, una aceptación y una confirmación, así que con n procesos hacen falta 3(n − 2) mensajes.',
      ),
      draw(_, ids): Situation {
        const dead = [highest(ids)];
        return fromOneGroup(ids, 'automatic', [{ crash: dead }], [say(CRASH, dead), TOGETHER]);
      },
    },
    split: {
      ...SPLIT,
      method: text(
        'Those that are cut off from their coordinator ask after it in vain, and recover at the same instant. Their highest does not wait, and invites the rest. The old coordinator keeps those that still reach it.',
        'Quienes quedan separados de su coordinador preguntan por él en vano y se recuperan en el mismo instante. El mayor de ellos no espera e invita a los demás. El antiguo coordinador conserva a los que aún lo alcanzan.',
      ),
    },
    regroup: REGROUP,
  },
  begin: (given) => beginMerge(given, SEARCHES),
} satisfies Exam;
