import { text } from '../../common/text.ts';
import { type Exam, highest, Situation } from '../exam.ts';
import basic, { drawGroups, INVITES } from '../invitation/exam.ts';

export default {
  assumptions: text(
    'Invitation algorithm, tuned form. The [higher|lower] id has priority. An inviter invites only the coordinators with [lower|higher] ids. Each accepts and notifies its members, who confirm to the inviter. The inviter sends “ready” to every other process of the new group. When a coordinator goes silent, only its [highest|lowest] member invites, and it invites each of the others directly.',
    'Algoritmo de invitación, forma optimizada. Tiene prioridad el id más [alto|bajo]. Solo se invita a los coordinadores de id [menor|mayor]. Cada uno acepta y avisa a sus miembros, que confirman a quien invitó. Este anuncia el nuevo grupo a todos sus demás procesos. Si un coordinador deja de responder, solo invita su miembro de id más [alto|bajo], y escribe directamente a cada uno de los demás.',
  ),
  topics: {
    ...basic.topics,
    merge: {
      ...basic.topics.merge,
      method: text(
        'Each coordinator below the inviter needs one “invite” and one “accept”. Each of their members needs one “notify” and one “confirm”. “Ready” goes to all of them, and to the inviter’s own members. Higher coordinators take no part.',
        'Cada coordinador menor que quien invita necesita una invitación y una aceptación. Cada uno de sus miembros necesita un aviso y una confirmación. El nuevo grupo se anuncia a todos ellos y a los miembros de quien invita. Los coordinadores mayores no intervienen.',
      ),
      draw(dice, ids): Situation {
        const [situation, inviter] = drawGroups(dice, ids, 'manual');
        return situation.take({ wait: 4000 }).initiate(inviter, INVITES);
      },
    },
    crash: {
      title: text('The coordinator crashes', 'Cae el coordinador'),
      asks: ['messages'],
      method: text(
        'The highest survivor invites the others. Each of them needs one “invite”, one “accept” and one “ready”. So n processes need 3(n − 2) messages.',
        'El mayor de los supervivientes invita a los demás. Cada uno de ellos necesita una invitación, una aceptación y un anuncio del grupo. Así, n procesos necesitan 3(n − 2) mensajes.',
      ),
      draw: (_, ids) => Situation.inOneGroup(ids, 'automatic').crash(highest(ids)),
    },
  },
  begin: basic.begin,
} satisfies Exam;
