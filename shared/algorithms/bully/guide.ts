import { text } from '../../common/text.ts';
import { type Guide, told } from '../guide.ts';
import { ONE_COORDINATOR } from '../one-coordinator.ts';

const reasons = {
  starts: told(
    '{who} [has|have] just started, and [holds|each holds] an election.',
    '{who} [acaba|acaban] de arrancar y [|cada uno ]convoca una elección.',
  ),
  initiates: told(
    '{who} [holds|each hold] an election, and [asks|ask] every process of higher priority.',
    '{who} [convoca|convocan] una elección y [pregunta|preguntan] a los de más prioridad, si los hay.',
    { weight: 'cause' },
  ),
  'coordinator-silent': told(
    '{who} [has|have] not heard from {whom} for {silence}, so [it|each] holds an election.',
    '{who} [lleva|llevan] {silence} sin oír a {whom}, así que [|cada uno ]convoca una elección.',
    { weight: 'cause' },
  ),
  'takes-over': told(
    '{who} [answers|answer] {whom}, and [holds its|each holds its] own election.',
    '{who} [responde|responden] a {whom} y [|cada uno ]convoca su propia elección.',
  ),
  answers: told(
    '{who} [answers {whom}|answer those that asked]. [It is|They are] in an election already.',
    '{who} [responde a {whom}. Ya está|responden a quienes preguntan. Ya están] en una elección.',
    { gathers: 'all' },
  ),
  'stands-down': told(
    'A process of higher priority has answered, so {who} [stands down and waits|stand down and wait] for the winner.',
    'Ha respondido uno de más prioridad, así que {who} se [retira y espera|retiran y esperan] al ganador.',
    { gathers: 'all' },
  ),
  'no-winner': told(
    'No winner has been announced, so {who} [holds|each hold] a new election.',
    'No se ha anunciado ningún ganador, así que {who} [convoca|convocan] otra elección.',
    { weight: 'cause' },
  ),
  wins: told(
    'Nobody has answered, so {who} wins, and tells every process of lower priority.',
    'No ha respondido nadie, así que {who} gana y lo anuncia a los de menor prioridad.',
    { gathers: 'same-actor', weight: 'result' },
  ),
  follows: told(
    '{who} [takes|take] {whom} as [its|their] coordinator.',
    '{who} [reconoce|reconocen] a {whom} como coordinador.',
  ),
  ...ONE_COORDINATOR.reasons,
} satisfies Guide['reasons'];

export type BullyReason = keyof typeof reasons;

export default {
  ...ONE_COORDINATOR,
  title: text('Bully', 'Matón (bully)'),
  family: text('Bully', 'Matón (abusón, bully)'),
  asIn: text('as in Tanenbaum', 'según Tanenbaum'),
  layout: 'circle',
  reasons,
  kinds: {
    election: { name: text('election', 'elección'), role: 'main' },
    answer: { name: text('OK', 'OK'), role: 'main' },
    coordinator: { name: text('coordinator', 'coordinador'), role: 'main' },
    ...ONE_COORDINATOR.kinds,
  },
  statuses: {
    normal: { name: text('normal', 'normal') },
    election: { name: text('election', 'elección'), activity: text('electing', 'convocando') },
    answered: { name: text('waiting', 'esperando'), activity: text('waiting', 'esperando') },
  },
  timers: {
    answer: text('If nobody answers, it wins in', 'Si nadie responde, gana en'),
    winner: text('Waits for the winner for', 'Espera al ganador durante'),
    ...ONE_COORDINATOR.timers,
  },
  variables: {},
} satisfies Guide;
