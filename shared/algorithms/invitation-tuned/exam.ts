import { text } from '../../common/text.ts';
import { CRASH, type Exam, fromOneGroup, highest, type Situation, say } from '../exam.ts';
import { beginMerge, drawGroups, INVITES, REGROUP, SPLIT } from '../invitation/exam-common.ts';

export default {
  assumptions: text(
    'Invitation algorithm, tuned form. The [higher|lower] id has priority. An inviter invites only the coordinators with [lower|higher] ids. Each accepts and notifies its members, who confirm to the inviter. The inviter sends “ready” to every other process of the new group. When a coordinator goes silent, only its [highest|lowest] member invites, and it invites each of the others directly.',
    'Algoritmo de invitación, forma optimizada. Tiene prioridad el id más [alto|bajo]. Solo se invita a los coordinadores de id [menor|mayor]. Cada uno acepta y avisa a sus miembros, que confirman a quien invitó. Este anuncia el nuevo grupo a todos sus demás procesos. Si un coordinador deja de responder, solo invita su miembro de id más [alto|bajo], y escribe directamente a cada uno de los demás.',
  ),
  topics: {
    merge: {
      title: text('Groups merge', 'Fusión de grupos'),
      least: 4,
      asks: ['messages', { only: 'ready' }, 'drawing'],
      method: text(
        'Each coordinator below the inviter costs an invite and an accept, and each of their members a notify and a confirm. Ready goes to all of those, and to the inviter’s own members. Higher coordinators take no part.',
        'Cada coordinador menor que quien invita cuesta una invitación y una aceptación, y cada uno de sus miembros, un aviso y una confirmación. La confirmación del coordinador va a todos ellos y a sus propios miembros. Los coordinadores mayores no intervienen.',
      ),
      draw(dice, ids): Situation {
        const { groups, inviter, told } = drawGroups(dice, ids);
        return {
          processes: ids,
          groups,
          elections: 'manual',
          steps: [{ wait: 4000 }, { initiate: inviter }],
          story: [...told, say(INVITES, [inviter])],
        };
      },
    },
    crash: {
      title: text('The coordinator crashes', 'Cae el coordinador'),
      asks: ['messages'],
      method: text(
        'The highest survivor takes over. Each other survivor costs an invite, an accept and a ready, so n processes need 3(n − 2) messages.',
        'Toma el relevo el mayor de los supervivientes. Cada uno de los demás cuesta una invitación, una aceptación y una confirmación, así que con n procesos hacen falta 3(n − 2) mensajes.',
      ),
      draw(_, ids): Situation {
        return fromOneGroup(
          ids,
          'automatic',
          [{ crash: highest(ids) }],
          [say(CRASH, [highest(ids)])],
        );
      },
    },
    split: SPLIT,
    regroup: REGROUP,
  },
  begin: beginMerge,
} satisfies Exam;
