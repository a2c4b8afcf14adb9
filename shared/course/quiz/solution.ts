// A question's worked solution, told from its run.

import { type Guide, kindOf, mainKinds, quotedKind } from '../../algorithms/guide.ts';
import { ascending, type Id } from '../../common/ids.ts';
import { counted, fillIn, nameIds, nameList } from '../../common/names.ts';
import { joinTexts, type Language, type Text, text } from '../../common/text.ts';
import type { SentMessage } from '../../reading/exports/chronicle.ts';
import { drawDiagram } from '../../reading/exports/diagram.ts';
import { excerptOf } from '../../reading/exports/excerpt.ts';
import { countIn, less, type MessageCounts } from '../../reading/ledger/traffic.ts';
import { type Caption, reasonOf, sentenceFor } from '../../reading/narration/captions.ts';
import { whyTheyLead } from '../questions/reasons.ts';
import { nameAnswer } from '../questions/wording.ts';
import type { QuizQuestion } from './questions.ts';
import type { SituationRun } from './situation.ts';

interface WorkedSolution {
  readonly method: Text;
  readonly steps: readonly Text[];
  /** The answer, and then its reason. */
  readonly conclusion: Text;
}

const NONE_SENT = text(
  'No process has a reason to send one.',
  'Ningún proceso tiene motivo para enviarlo.',
);

/** "3 from P4 + 2 from P5 = 5" */
function sumOf(senders: ReadonlyMap<Id, number>, total: number): Text {
  const [each, other] = new Set(senders.values());
  if (senders.size > 1 && other === undefined) {
    const { en, es } = nameIds(senders.keys(), senders.size);
    return text(
      `${en} send ${each} each, which makes ${total}`,
      `${es} envían ${each} cada uno, ${total} en total`,
    );
  }
  const terms = (from: string): string =>
    Array.from(senders, ([id, count]) => `${count} ${from} P${id}`).join(' + ') +
    (senders.size > 1 ? ` = ${total}` : '');
  return text(terms('from'), terms('de'));
}

/** Who sent how many of each of these kinds. */
export function counting(
  { history, asked, guide, outcome }: SituationRun,
  kinds: readonly string[],
  deliveredOnly = false,
): Text[] {
  const sentBy = new Map<Id, Map<string, number>>();
  for (const event of history.events(asked.count, history.ledger.changedAt.count)) {
    if (event.type !== 'acted') continue;
    const own = sentBy.get(event.id) ?? new Map();
    for (const flight of event.sent)
      if (kinds.includes(flight.kind)) sentBy.set(event.id, countIn(own, flight));
  }
  return kinds.flatMap((kind) => {
    const [sent, lost] = [outcome.sent.get(kind) ?? 0, outcome.lost.get(kind) ?? 0];
    if (sent === 0) return [];
    const { en, es } = quotedKind(guide, kind);
    const [fateEn, fateEs] = deliveredOnly
      ? [`That leaves ${sent - lost}.`, `Sin ellos quedan ${sent - lost}.`]
      : ['Lost messages count too.', 'Los perdidos también cuentan.'];
    const senders = ascending(sentBy.keys()).map(
      (id) => [id, sentBy.get(id)?.get(kind) ?? 0] as const,
    );
    const terms = sumOf(new Map(senders.filter(([, count]) => count > 0)), sent);
    return text(
      `${en}: ${terms.en}.${lost > 0 ? ` Lost: ${lost}. ${fateEn}` : ''}`,
      `${es}: ${terms.es}.${lost > 0 ? ` Perdidos: ${lost}. ${fateEs}` : ''}`,
    );
  });
}

/** The captions that a class would see. If `isBrief`, only those that tell a cause or a result. */
export function telling({ history, asked }: SituationRun, isBrief = false): Text[] {
  const isTold = ({ subject }: Caption): boolean =>
    !isBrief || ['cause', 'result'].includes(reasonOf(subject)?.weight ?? '');
  return history.captions
    .upTo()
    .filter((caption) => caption.index >= asked.count && isTold(caption))
    .map(sentenceFor);
}

/** "That is 6 for “election” + 3 for “answer”." */
function addingUp(counts: MessageCounts, guide: Guide): Text {
  const terms = Array.from(counts, ([kind, n]) => {
    const { en, es } = quotedKind(guide, kind);
    return text(`${n} for ${en}`, `${n} de ${es}`);
  });
  const { en, es } = joinTexts(terms, ' + ');
  return text(`That is ${en}.`, `Son ${es}.`);
}

interface Working {
  readonly steps: readonly Text[];
  readonly reason: Text;
}

function countWorking(question: QuizQuestion, kinds: readonly string[]): Working {
  const { outcome, deliveredOnly, guide } = question;
  const steps = counting(question, kinds, deliveredOnly);
  if (steps.length === 0) return { steps, reason: NONE_SENT };
  if (kinds.length === 1) return { steps: [], reason: joinTexts(steps) };
  const counts = deliveredOnly ? less(outcome.sent, outcome.lost) : outcome.sent;
  const terms = kinds.flatMap((kind) =>
    outcome.sent.has(kind) ? [[kind, counts.get(kind) ?? 0] as const] : [],
  );
  return { steps, reason: addingUp(new Map(terms), guide) };
}

/** On a ring each kind of message sets out when the last of the kind before has arrived. */
function timeWorking({ history, asked, guide }: SituationRun): Working {
  const { delay } = history.world.settings.network;
  const ends = new Map<string, number>();
  for (const item of excerptOf(history, { from: asked.time }).items)
    if (item.type === 'message') ends.set(item.kind, (item.due - asked.time) / delay);
  const steps = Array.from(ends, ([kind, end]) => {
    const { en, es } = quotedKind(guide, kind);
    return counted(
      end,
      `The last ${en} arrives after {n} message [delay|delays].`,
      `El último mensaje de ${es} llega tras {n} [retardo|retardos].`,
    );
  });
  const starts = [0, ...ends.values()];
  const legs = Array.from(ends, ([kind, end], leg) => [kind, end - (starts[leg] ?? 0)] as const);
  return { steps, reason: addingUp(new Map(legs), guide) };
}

const STEP_COUNTS = [
  text('Two', 'Dos'),
  text('Three', 'Tres'),
  text('Four', 'Cuatro'),
  text('Five', 'Cinco'),
];
const STEPS = text('{n} steps, one after another: {kinds}.', '{n} pasos, uno tras otro: {kinds}.');
const WAITS = text(
  'The inviter waits for its timeout before the last.',
  'Antes del último, quien invita espera a que venza su plazo.',
);

/**
 * The longest run of a merge's messages in which each is sent after the one before has arrived.
 * Most of them travel while the inviter's timer runs, so a sum of delays and timeouts would hide them.
 */
export function stepsOfMerge({ history, asked, guide }: SituationRun): Text {
  const arrived = new Map<Id, SentMessage[][]>();
  let longest: SentMessage[] = [];
  for (const item of excerptOf(history, { from: asked.time }).items) {
    if (item.type !== 'message' || !mainKinds(guide).includes(item.kind)) continue;
    const before = (arrived.get(item.from) ?? [])
      .filter((chain) => (chain.at(-1) as SentMessage).due <= item.t)
      .reduce((best, chain) => (chain.length >= best.length ? chain : best), []);
    const chain = [...before, item];
    if (chain.length >= longest.length) longest = chain;
    for (const id of item.lost ? [] : item.to)
      if (!item.missed?.has(id)) arrived.set(id, [...(arrived.get(id) ?? []), chain]);
  }
  const kinds = nameList(longest.map(({ kind }) => kindOf(guide, kind).name));
  const [last, previous] = [longest.at(-1), longest.at(-2)];
  if (!last) return text('No merge takes place.', 'No hay ninguna fusión.');
  if (!previous) return text(`One step: ${kinds.en}.`, `Un solo paso: ${kinds.es}.`);
  const n = STEP_COUNTS[longest.length - 2] ?? `${longest.length}`;
  return joinTexts([fillIn(STEPS, [], [], { n, kinds }), last.t > previous.due && WAITS]);
}

function workingOf(question: QuizQuestion): Working {
  const { kinds } = question.question;
  if (kinds) return countWorking(question, kinds);
  if (question.about === 'time') return timeWorking(question);
  // Processes that are left to themselves have more captions than fit on a page.
  const isBrief = question.situation.elections === 'automatic';
  return { steps: telling(question, isBrief), reason: whyTheyLead(question.history.ledger) };
}

export function solutionOf(question: QuizQuestion): WorkedSolution {
  const { about, answer, topic } = question;
  const { steps, reason } = workingOf(question);
  const { en, es } =
    about === 'drawing'
      ? text(`the ${answer} messages of the diagram`, `los ${answer} mensajes del diagrama`)
      : nameAnswer(question.question, answer);
  const conclusion = joinTexts([text(`Answer: ${en}.`, `Respuesta: ${es}.`), reason]);
  return { method: topic.method, steps, conclusion };
}

export function solutionFigure(
  { history, asked }: SituationRun,
  language: Language,
  room?: number,
): string {
  return [...drawDiagram(excerptOf(history, { from: asked.time }), { language, room })].join('');
}
