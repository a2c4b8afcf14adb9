import type { Id } from '../../common/ids.ts';
import { nameIds } from '../../common/names.ts';
import { type Text, text } from '../../common/text.ts';
import {
  ANY_FAULT,
  type Assignment,
  type Clue,
  type Duty,
  followsBuiltIns,
  type Judge,
  leadsBuiltIns,
  named,
  ofFive,
  received,
  receiversOf,
  seatedAt,
  sentOf,
  TESTS,
} from '../assignment.ts';
import { byPriority, counterOf, DEFAULT_TASK, type GroupNumber, outranks } from '../contract.ts';
import pseudocode from './pseudocode.ts';

const acceptsTheBest: Duty = {
  name: 'accepts-the-best',
  promise: text(
    'It sends `accept` only to the inviter of highest priority, only for its own task, and only if that inviter has higher priority than itself.',
    'Solo envía `accept` al de más prioridad de los que lo invitan para su tarea, y solo si ese tiene más prioridad que él.',
  ),
  readsMessages: true,
  newJudge(): Judge {
    let task = DEFAULT_TASK;
    let inviters: Id[] = [];
    return (deed) => {
      const { boot, input, before } = deed;
      if (!input) [task, inviters] = [DEFAULT_TASK, []];
      if (input?.type === 'task' && input.task !== task) [task, inviters] = [input.task, []];
      const invite = received(deed, 'invite');
      const isKept = invite?.task === task && outranks(boot, invite.from, boot.id);
      if (isKept && before?.coordinator === boot.id) inviters.push(invite.from);
      const [chosen] = receiversOf(deed, 'accept');
      if (chosen === undefined) return null;
      const [best] = byPriority(boot, inviters.splice(0));
      if (chosen === best) return null;
      if (best !== undefined) {
        return text(
          `P${boot.id} sent "accept" to P${chosen}, though its best invitation was from P${best}.`,
          `P${boot.id} envió "accept" a P${chosen}, aunque su mejor invitación era la de P${best}.`,
        );
      }
      return text(
        `P${boot.id} sent "accept" to P${chosen}, but had no "invite" with the "task" "${task}" from a process of higher priority.`,
        `P${boot.id} envió "accept" a P${chosen}, pero no tenía ningún "invite" con "task" "${task}" de un proceso con más prioridad.`,
      );
    };
  },
};

/** Without this clue, the student would see only that two processes never agree. */
const acceptsALower: Clue = {
  rule: 'accept',
  find(deed): Text | null {
    const { boot } = deed;
    const lower = receiversOf(deed, 'accept').find((id) => outranks(boot, boot.id, id));
    if (lower === undefined) return null;
    return text(
      `P${boot.id} accepted the invitation of P${lower}, which has a lower priority.`,
      `P${boot.id} aceptó la invitación de P${lower}, que tiene menos prioridad.`,
    );
  },
};

const countsOwnMerge: Duty = {
  name: 'counts-own-merge',
  promise: text(
    'It adds a process to its `roster` only after an `accept` or `confirm` with the `group` of its open merge.',
    'Solo añade un proceso a su `roster` tras un `accept` o un `confirm` con el `group` de su fusión abierta.',
  ),
  readsMessages: true,
  newJudge(): Judge {
    let members: readonly Id[] = [];
    const joined = new Set<string>();
    return (deed) => {
      const { boot, belief } = deed;
      const joiner = received(deed, 'accept', 'confirm');
      if (joiner) joined.add(`${joiner.from} ${joiner.group}`);
      if (belief.status !== 'normal') return null;
      const { coordinator, group, roster = [] } = belief;
      const added = roster.filter((id) => id !== boot.id && !members.includes(id));
      const stray = added.find((id) => !joined.has(`${id} ${group}`));
      members = roster;
      if (coordinator !== boot.id || stray === undefined) return null;
      return text(
        `P${boot.id} added P${stray} to the "group" ${group}, but P${stray} sent no "accept" or "confirm" for ${group}.`,
        `P${boot.id} añadió a P${stray} al "group" ${group}, pero P${stray} no envió ningún "accept" ni "confirm" para ${group}.`,
      );
    };
  },
};

const movesTogether: Duty = {
  name: 'moves-together',
  promise: text(
    'With `accept` it sends `notify` to its members, and as a member it answers its coordinator’s `notify` at once with `confirm`.',
    'Junto con `accept` envía `notify` a sus miembros y, si es miembro, responde en el acto con `confirm` al `notify` de su coordinador.',
  ),
  readsMessages: true,
  newJudge: () => (deed) => {
    const { boot, before, running } = deed;
    const notify = received(deed, 'notify');
    const isMoved = notify?.from === before?.coordinator && before?.status === 'normal';
    if (notify && isMoved && receiversOf(deed, 'confirm').length === 0) {
      return text(
        `P${boot.id} sent no "confirm" after the "notify" of its coordinator, P${notify.from}.`,
        `P${boot.id} no envió "confirm" tras el "notify" de su coordinador, P${notify.from}.`,
      );
    }
    if (receiversOf(deed, 'accept').length === 0) return null;
    const told = [boot.id, ...receiversOf(deed, 'notify')];
    const left = [...running].flatMap(([id, { group, status }]) =>
      group === before?.group && status === 'normal' && !told.includes(id) ? id : [],
    );
    if (left.length === 0) return null;
    return text(
      `P${boot.id} sent "accept", but no "notify" to ${nameIds(left).en}.`,
      `P${boot.id} envió "accept", pero ningún "notify" a ${nameIds(left).es}.`,
    );
  },
};

const heedsReady: Duty = {
  name: 'heeds-ready',
  promise: text(
    'It adopts a `ready` from its coordinator, unless the counter is lower than its group’s. Counters compare as numbers.',
    'Adopta el `ready` de su coordinador, salvo que el contador sea menor que el de su grupo. Los contadores se comparan como números.',
  ),
  readsMessages: true,
  newJudge(): Judge {
    let awaited: unknown;
    return (deed) => {
      const { boot, before, belief } = deed;
      if (belief.coordinator === boot.id && belief.group !== before?.group) awaited = undefined;
      awaited = sentOf(deed, 'accept', 'confirm')[0]?.message.group ?? awaited;
      const ready = received(deed, 'ready');
      const group = ready?.group as GroupNumber | undefined;
      if (!group) return null;
      const isAdopted = belief.group === group && belief.status === 'normal';
      const isAwaited = group === awaited;
      if (isAdopted) awaited = undefined;
      if (isAwaited && !isAdopted) {
        return text(
          `P${boot.id} asked to join ${group}, and did not adopt its "ready".`,
          `P${boot.id} pidió unirse a ${group}, y no adoptó su "ready".`,
        );
      }
      const held = before?.group;
      if (isAwaited || !held) return null;
      if (!isAdopted && ready?.from === before.coordinator && counterOf(group) > counterOf(held)) {
        return text(
          `P${boot.id} ignored the "ready" of ${group}, though ${group} comes after its "group" ${held}.`,
          `P${boot.id} ignoró el "ready" de ${group}, aunque ${group} es posterior a su "group" ${held}.`,
        );
      }
      if (!isAdopted || counterOf(group) >= counterOf(held)) return null;
      return text(
        `P${boot.id} left the "group" ${held} for the late "ready" of ${group}.`,
        `P${boot.id} dejó el "group" ${held} por el "ready" tardío de ${group}.`,
      );
    };
  },
};

// biome-ignore format: a list of steps reads best on one line
const SPLIT = ofFive('agree', { partition: [[1, 2], [3, 4, 5]] }, 'agree', 'heal');
const newTask = (...processes: Id[]): object => ({ task: { name: 'backup', processes } });
/** Each restart uses up a group number. */
const restarts = (id: Id, times: number): object[] =>
  Array.from({ length: times }, () => [{ crash: id }, { start: id }]).flat();
/** P2's counter gets ahead of P1's, so that P1 never takes P2's `ready` for an old one. */
const P2_AHEAD = restarts(2, 4);
/** P3 forms the group 3.9, and then 3.10 without P2. As text, "3.10" comes first. */
const NINE_THEN_TEN = [...restarts(3, 7), 'agree', { crash: 2 }];
/** P1's `accept` is so late that it arrives during P2's next merge, when P1 has crashed. */
// biome-ignore format: a list of steps reads best on one line
const LATE_ACCEPT = [{ until: 'invite' }, { network: { delay: 6500 } }, { until: 'accept' }, { network: { delay: 500 } }, { until: 'invite' }, { crash: 1 }];
/** Each change of task uses up a group number, and "1.10" comes before "1.9" as text. */
const PAST_NINE = Array.from({ length: 10 }, (_, n) => ({ task: { name: `t${n}`, processes: 1 } }));

export default {
  pseudocode,
  hints: [
    text(
      'A group number is sent as text. For g = `"5.12"`, g.id is 5 and g.counter is the integer 12. A set is sent as a list, in any order.',
      'Un número de grupo se envía como texto. Si g = `"5.12"`, g.id es 5 y g.contador es el entero 12. Un conjunto se envía como lista, en cualquier orden.',
    ),
  ],
  state: text(
    'For example, `{"coordinator": 5, "group": "5.2", "status": "normal", "task": "main", "roster": [3, 5]}`. These are the variables of the pseudo-code. `roster` is the one that it calls “members”. The tests look at `roster` only while the status is `normal`.',
    'Por ejemplo, `{"coordinator": 5, "group": "5.2", "status": "normal", "task": "main", "roster": [3, 5]}`. Son las variables coordinador, grupo, estado, tarea y miembros. El estado se escribe `normal`, `election` o `reorganization`. Las pruebas solo miran `roster` mientras el estado es `normal`.',
  ),
  faults: ANY_FAULT,
  goal: text(
    'Running processes that share a task and can reach each other are in one `normal` group. The one of highest priority is its coordinator. Everyone’s `roster` lists exactly those processes.',
    'Los procesos vivos que comparten tarea y se comunican están en un mismo grupo `normal`. El de más prioridad es su coordinador. El `roster` de cada uno tiene justo esos procesos.',
  ),
  always: text(
    'Processes with the same `group` name the same coordinator. If they are `normal`, they also name the same task and members. Each new group of a coordinator has a higher counter than its earlier ones, even after a crash.',
    'Los procesos con el mismo `group` tienen el mismo coordinador. Si están en `normal`, también la misma tarea y los mismos miembros. Cada grupo nuevo de un coordinador tiene un contador mayor que los anteriores, incluso tras una caída.',
  ),
  promises: {
    agreement: text(
      'Processes with the same `group` must say the same about it.',
      'Los procesos con el mismo `group` deben decir lo mismo sobre él.',
    ),
  },
  duties: [acceptsTheBest, countsOwnMerge, movesTogether, heedsReady],
  clue: acceptsALower,
  messages: [
    { kind: 'i-am-coordinator', group: '5.1', task: 'main' },
    { kind: 'i-am-here', group: '5.2' },
    { kind: 'invite', group: '5.2', task: 'main' },
    ...['accept', 'notify', 'confirm'].map((kind) => ({ kind, group: '5.2' })),
    { kind: 'ready', group: '5.2', task: 'main', roster: [2, 3, 5] },
  ],
  // biome-ignore format: a table reads best with a row on each line
  tests: [
    ...TESTS.first,
    TESTS.lowestId,
    { ...TESTS.coordinatorCrashes, points: 5, runs: [...TESTS.coordinatorCrashes.runs, { processes: [1, 2], steps: ['agree', { crash: 2 }, { start: 2 }] }] },
    named('member-crashes', 5, text('A crashed member is left out', 'El miembro caído sale de la lista'), ofFive('agree', { crash: 2 })),
    { isOfStorage: true, ...named('recovery', 5, text('A process that comes back uses a new group number', 'El que vuelve usa un número de grupo nuevo'),
      { processes: [1, 2], steps: ['agree', { crash: 1 }, { start: 1 }, 'agree', { crash: 2 }, { start: 2 }] },
      { processes: [1], steps: [...PAST_NINE, { crash: 1 }, { start: 1 }] }) },
    named('split-and-heal', 5, text('Each side of a split forms a group, and they merge again', 'Cada lado de una partición forma un grupo, y luego se fusionan'), SPLIT),
    named('tasks', 5, text('Each task has its own group', 'Cada tarea tiene su propio grupo'), ofFive('agree', newTask(2, 4)), ofFive('agree', newTask(5))),
    TESTS.badNetwork,
    leadsBuiltIns(10, seatedAt(5, SPLIT), seatedAt(4, ofFive('agree', { crash: 5 }, 'agree', { crash: 2 }, 'agree', newTask(4, 1)))),
    followsBuiltIns(10, seatedAt(1, SPLIT), seatedAt(2, SPLIT), seatedAt(3, { ...ofFive('agree', { crash: 1 }), priority: 'lowest-id' }), seatedAt(1, { processes: [1, 2, 3], steps: NINE_THEN_TEN })),
    named('merge-cut-short', 10, text('It bears a lost or late message, or a new task, while merging with a built-in process', 'Soporta un mensaje perdido o tardío, o una tarea nueva, al fusionarse con un proceso incorporado'),
      seatedAt(1, { processes: [1, 2], steps: [{ until: 'ready' }, { partition: [[1], [2]] }, 'agree', 'heal'] }),
      seatedAt(1, { processes: [1, 2], steps: [{ until: 'accept' }, { wait: 1000 }, { network: { loss: 1 } }, { until: 'ready' }, { network: { loss: 0 } }] }),
      seatedAt(1, { processes: [1, 2], steps: [{ until: 'accept' }, { network: { delay: 10_000 } }, { until: 'ready' }, { network: { delay: 500 } }, { wait: 11_000 }] }),
      seatedAt(1, { processes: [1, 2], steps: [{ until: 'invite' }, newTask(1)] }),
      seatedAt(1, { processes: [1, 2], steps: [...P2_AHEAD, { until: 'invite' }, { wait: 750 }, newTask(1)] }),
      seatedAt(1, { processes: [1, 2], steps: [...P2_AHEAD, { until: 'accept' }, newTask(1)] }),
      seatedAt(2, { processes: [1, 2], steps: [{ until: 'accept' }, newTask(2)] }),
      seatedAt(2, { processes: [1, 2], steps: LATE_ACCEPT })),
  ],
} satisfies Assignment;
