import { ascending } from '../../common/ids.ts';
import { text } from '../../common/text.ts';
import {
  CRASH,
  crashing,
  type Exam,
  fromOneGroup,
  highest,
  type Situation,
  say,
  WARM_UP,
} from '../exam.ts';
import { beginMerge, drawGroups, INVITES, REGROUP, SPLIT } from './exam-common.ts';

const UNNOTICED = text(
  '{who} has just crashed, and nobody has noticed.',
  '{who} acaba de caer, y nadie lo ha advertido.',
);
const ALL_ALONE = text(
  'Each survivor forms a group of one, and finds the others. Then {who} [begins a merge|each begin a merge, at the same instant].',
  'Cada superviviente forma un grupo de uno y encuentra a los demás. Después, {who} [inicia una fusión|inician cada uno una fusión, en el mismo instante].',
);

export default {
  assumptions: text(
    'Invitation algorithm, basic form. The [higher|lower] id has priority. An inviter invites every other coordinator. A coordinator accepts the invitation from the [highest id above|lowest id below] its own, and does not answer the others. It then notifies its members, who confirm to the inviter. The inviter sends “ready” to every other process of the new group. Nothing is sent twice.',
    'Algoritmo de invitación, forma básica. Tiene prioridad el id más [alto|bajo]. Quien invita escribe a todos los demás coordinadores. Un coordinador acepta la invitación del id más [alto|bajo], si es [mayor|menor] que el suyo, y no responde a las demás. Después avisa a sus miembros, que confirman a quien invitó. Este anuncia el nuevo grupo a todos sus demás procesos. No hay reintentos.',
  ),
  topics: {
    merge: {
      title: text('Groups merge', 'Fusión de grupos'),
      least: 4,
      asks: ['messages', { only: 'ready' }, 'drawing'],
      method: text(
        'The inviter invites every other coordinator. Only those with lower ids accept. Each of them notifies all its members, and the running members confirm. The inviter sends “ready” to its own members, and to all who accepted or confirmed.',
        'Quien invita escribe a todos los demás coordinadores. Solo aceptan los de id menor. Cada uno de ellos avisa a todos sus miembros, y los que están en marcha confirman. Quien invita anuncia el nuevo grupo a sus propios miembros y a todos los que aceptaron o confirmaron.',
      ),
      draw(dice, ids): Situation {
        const { groups, inviter, told } = drawGroups(dice, ids);
        const guests = groups.flatMap((group) => (highest(group) < inviter ? group.slice(1) : []));
        const dead = dice.some(guests, dice.between(0, 1));
        return {
          processes: ids,
          groups,
          elections: 'manual',
          steps: [WARM_UP, ...crashing(dead), { initiate: inviter }],
          story: [...told, ...dead.map((id) => say(UNNOTICED, [id])), say(INVITES, [inviter])],
        };
      },
    },
    crash: {
      title: text('The coordinator crashes', 'Cae el coordinador'),
      asks: ['messages', { only: 'invite' }],
      method: text(
        'Each inviter invites all the other survivors. Every process below the highest inviter accepts that invitation, even if it has begun its own merge. Each of them then receives “ready”. Processes above the highest inviter stay alone. Nobody has members to notify.',
        'Cada proceso que invita escribe a todos los demás supervivientes. El mayor de los que invitan es aceptado por todos los procesos menores, aunque hayan iniciado su propia fusión. Después les anuncia el nuevo grupo. Los procesos mayores que él siguen solos. Nadie tiene miembros a los que avisar.',
      ),
      draw(dice, ids): Situation {
        const survivors = ids.slice(0, -1);
        const best = dice.one(survivors.slice(1));
        const lower = survivors.filter((id) => id < best);
        const inviters = ascending([best, ...dice.some(lower, dice.between(0, lower.length))]);
        // The first `initiate` makes the members give up on their coordinator.
        return fromOneGroup(
          ids,
          'manual',
          [
            { crash: highest(ids) },
            { initiate: survivors },
            { wait: 4000 },
            { initiate: inviters },
          ],
          [say(CRASH, [highest(ids)]), say(ALL_ALONE, inviters)],
        );
      },
    },
    split: SPLIT,
    regroup: REGROUP,
  },
  begin: beginMerge,
} satisfies Exam;
