import { text } from '../../common/text.ts';
import type { Guide } from '../guide.ts';
import { COMMON_REASONS } from '../one-coordinator.ts';
import ring from '../ring/guide.ts';

const { starts, initiates, follows, completes, skips } = ring.reasons;

const reasons = {
  starts,
  initiates,
  'coordinator-silent': {
    ...ring.reasons['coordinator-silent'],
    // The wait for a first heartbeat is longer than `suspectAfter`, so this names no length.
    says: text(
      '{who} [has|have] heard no heartbeat from {whom} in time, so [it|each] sends its id round the ring.',
      '{who} no [oye|oyen] a tiempo el latido de {whom}, así que [|cada uno ]envía su id por el anillo.',
    ),
  },
  'adds-itself': {
    says: text(
      '{who} [adds its|each add their] id to the list, and [passes|pass] it on.',
      '{who} [añade|añaden] su id a la lista y la [pasa|pasan].',
    ),
    gathers: 'all',
  },
  announces: {
    says: text(
      'The list has come back to {who}. {whom} has the highest priority on it, so {who} [announces|announce] it as the coordinator.',
      'La lista ha vuelto a {who}. {whom} es el de más prioridad, así que {who} lo [anuncia|anuncian] como coordinador.',
    ),
    weight: 'result',
  },
  wins: {
    says: text(
      '{who} has the highest priority on the list, so it is the coordinator. It passes the message on.',
      '{who} es el de más prioridad de la lista, así que es el coordinador. Reenvía el mensaje.',
    ),
    gathers: 'same-actor',
  },
  follows,
  completes,
  'hears-old-news': {
    says: text(
      'The message names {whom}, but {who} [has|have] a coordinator of higher priority. [It starts|They start] another election.',
      'El mensaje nombra a {whom}, pero {who} [tiene|tienen] un coordinador con más prioridad. [Inicia|Inician] otra elección.',
    ),
    weight: 'cause',
  },
  'was-passed-over': ring.reasons['was-passed-over'],
  skips,
  'skips-candidate': ring.reasons['skips-candidate'],
  'no-result': ring.reasons['no-result'],
  'drops-copy': ring.reasons['drops-copy'],
  'is-acknowledged': ring.reasons['is-acknowledged'],
  ...COMMON_REASONS,
} satisfies Guide['reasons'];

export type Reason = keyof typeof reasons;

const { election, ack, heartbeat } = ring.kinds;

export default {
  ...ring,
  title: text('Ring, as in Tanenbaum', 'Anillo, según Tanenbaum'),
  asIn: text('as in Tanenbaum', 'según Tanenbaum'),
  reasons,
  goal: {
    ...ring.goal,
    // One whose coordinator died before its first heartbeat waits long in silence, and then elects.
    isComing: (peers, { elections }) =>
      ring.goal.isComing(peers) ||
      (elections === 'automatic' &&
        [...peers.values()].some(({ coordinator }) => !peers.has(coordinator ?? -1))),
  },
  kinds: {
    election: { ...election, shows: 'ids' },
    coordinator: {
      name: text('coordinator', 'coordinador'),
      role: 'main',
      shows: 'ids',
    },
    ack,
    heartbeat,
  },
} satisfies Guide;
