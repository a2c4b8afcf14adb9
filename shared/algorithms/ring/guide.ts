import { text } from '../../common/text.ts';
import { type Guide, told, UNTOLD } from '../guide.ts';
import { ONE_COORDINATOR } from '../one-coordinator.ts';

const reasons = {
  starts: told(
    '{who} [has|have] just started, and [sends|each sends] its id round the ring.',
    '{who} [acaba|acaban] de arrancar y [|cada uno ]envía su id por el anillo.',
  ),
  initiates: told(
    '{who} [starts an election, and|start an election, and each] sends its id to the next.',
    '{who} [inicia|inician] una elección y [|cada uno ]envía su id al siguiente.',
    { weight: 'cause' },
  ),
  'coordinator-silent': told(
    '{who} [has|have] not heard from {whom} for {silence}, so [it|each] sends its id round the ring.',
    '{who} [lleva|llevan] {silence} sin oír a {whom}, así que [|cada uno ]envía su id por el anillo.',
    { weight: 'cause' },
  ),
  forwards: told(
    '{who} [passes on the id of {whom}, which has higher priority|pass on ids of higher priority than their own].',
    '{who} [reenvía el id de {whom}, que tiene más prioridad|reenvían ids con más prioridad que el suyo].',
    { gathers: 'all' },
  ),
  substitutes: told(
    '{who} [has higher priority than {whom}, so it sends its own id|have higher priority than the ids that they got, and send their own] instead.',
    '{who} [tiene más prioridad que {whom}, así que envía su propio id|tienen más prioridad que los ids recibidos y envían el suyo] en su lugar.',
    { gathers: 'all' },
  ),
  drops: told(
    '{who} [is already a participant, so it drops the id of {whom}, which has|are already participants, so they drop the ids of] lower priority.',
    '{who} ya [es participante, así que descarta el id de {whom}, que tiene|son participantes, así que descartan los ids con] menos prioridad.',
    { gathers: 'all' },
  ),
  wins: told(
    'The id of {who} has come all the way round, so {who} is the coordinator.',
    'El id de {who} ha dado la vuelta al anillo, así que {who} es el coordinador.',
    { gathers: 'same-actor', weight: 'result' },
  ),
  follows: told(
    '{who} [takes|take] {whom} as [its|their] coordinator, and [passes|pass] the message on.',
    '{who} [reconoce|reconocen] a {whom} como coordinador y [reenvía|reenvían] el mensaje.',
  ),
  completes: told(
    'The announcement from {who} has been all the way round the ring, and stops.',
    'El anuncio de {who} ha dado la vuelta al anillo y se detiene.',
    { gathers: 'same-actor' },
  ),
  'was-passed-over': told(
    '{who} [has|have] higher priority than the winner, {whom}, and [starts|start] another election.',
    '{who} [tiene|tienen] más prioridad que el elegido, {whom}, e [inicia|inician] otra elección.',
    { weight: 'cause' },
  ),
  skips: told(
    '{whom} <does|do> not answer, so {who} [skips|skip] <it|them>.',
    '{whom} no <responde|responden>, así que {who} <lo|los> [salta|saltan].',
  ),
  'skips-candidate': told(
    'The message would elect {whom}, which is silent, so {who} [starts|start] another election.',
    'El mensaje elegiría a {whom}, que no responde, así que {who} [inicia|inician] otra elección.',
    { weight: 'cause' },
  ),
  'no-result': told(
    'No result has come round to {who}, so [it starts|they start] another election.',
    'A {who} no [le|les] llega el resultado, así que [inicia|inician] otra elección.',
    { weight: 'cause' },
  ),
  'drops-copy': UNTOLD,
  'is-acknowledged': UNTOLD,
  ...ONE_COORDINATOR.reasons,
} satisfies Guide['reasons'];

export type RingReason = keyof typeof reasons;

export default {
  ...ONE_COORDINATOR,
  title: text('Ring', 'Anillo'),
  family: text('Ring', 'Anillo'),
  asIn: text('as in Chang and Roberts', 'según Chang y Roberts'),
  layout: 'ring',
  longWait: {
    timer: 'result',
    says: text(
      'If no result comes, the election starts again in {wait}.',
      'Si no llega el resultado, la elección se repite dentro de {wait}.',
    ),
  },
  reasons,
  kinds: {
    election: { name: text('election', 'elección'), role: 'main', shows: 'id' },
    elected: { name: text('elected', 'elegido'), role: 'main', shows: 'id' },
    ack: { name: text('ack', 'acuse de recibo'), role: 'routine' },
    ...ONE_COORDINATOR.kinds,
  },
  statuses: {
    normal: { name: text('non-participant', 'no participante') },
    announcing: { name: text('announcing', 'anunciando') },
    participant: {
      name: text('participant', 'participante'),
      activity: text('participant', 'participante'),
    },
  },
  timers: {
    result: text('Waits for the result for', 'Espera el resultado durante'),
    ...ONE_COORDINATOR.timers,
  },
  variables: {},
  longestChain: (size) => 10 * size,
  // When an announcement is back where it began, everyone has already agreed.
  isProgress: (before, after) =>
    !(
      before.status === 'announcing' &&
      after.status === 'normal' &&
      before.coordinator === after.coordinator
    ) && ONE_COORDINATOR.isProgress(before, after),
} satisfies Guide;
