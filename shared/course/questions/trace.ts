// Makes the decisions that a tracer has noted into a student's trace.

import { type Body, DEFAULT_TASK } from '../../algorithms/contract.ts';
import { type Guide, isRoutine, kindOf, labelOf, lookUp } from '../../algorithms/guide.ts';
import type { AlgorithmName } from '../../algorithms/guides.ts';
import { type CodeLine, headingOf } from '../../algorithms/pseudocode.ts';
import { pseudocodeOf, timeoutsOf } from '../../algorithms/pseudocodes.ts';
import { groupBy } from '../../common/group-by.ts';
import { type Id, packIds, packInOrder } from '../../common/ids.ts';
import { MAX_MOVES } from '../../common/limits.ts';
import { fillIn, nameList, nameRun } from '../../common/names.ts';
import { Dice, mix } from '../../common/random.ts';
import { inEachLanguage, joinTexts, type Text, text } from '../../common/text.ts';
import { sentenceFor } from '../../reading/narration/sentences.ts';
import { type Act, flightsOf } from '../../running/room/events.ts';
import type { Move, Trace } from '../../running/room/trace.ts';
import { guideIn, type World } from '../../running/room/world.ts';
import { linesFor, receiversFor } from './trace-options.ts';
import type { Noted } from './tracer.ts';
import { nameReceivers } from './wording.ts';

const ARRIVES = text('{message} arrives from {whom}.', 'Llega {message} de {whom}.');
const SENDS = text('It sends {message} to {whom}.', 'Envía {message} a {whom}.');
const SENDS_NOTHING = text('It sends nothing.', 'No envía nada.');
const ORDERS = {
  start: text('You have just started.', 'Acabas de arrancar.'),
  initiate: text('You are told to initiate an election.', 'Te ordenan iniciar una elección.'),
  task: text('You are given the task “{task}”.', 'Recibes la tarea «{task}».'),
};
const FIELDS = {
  group: text('group', 'grupo'),
  term: text('term', 'mandato'),
  task: text('task', 'tarea'),
};

const BEGUN_BY = text('first sent by {whom}', 'iniciado por {whom}');
const MOST_NAMED = 2;

/** In quotes, with all that a rule may turn on. A label would cut a long list short. */
function nameMessage(message: Body, guide: Guide): Text {
  const fields: Record<string, unknown> = { ...message };
  const { shows = '', begunBy = '' } = kindOf(guide, message.kind);
  const [list, origin] = [fields[shows], fields[begunBy]];
  if (Array.isArray(list)) fields[shows] = nameRun(list);
  const details = Object.entries(FIELDS).flatMap(([field, name]) =>
    (fields[field] ?? DEFAULT_TASK) === DEFAULT_TASK
      ? []
      : inEachLanguage((language) => `${name[language]} ${fields[field]}`),
  );
  if (typeof origin === 'number') details.push(fillIn(BEGUN_BY, [], [origin]));
  const label = labelOf(guide, message.kind, { ...message, ...fields });
  const { en, es } = joinTexts([label, ...details], ', ');
  return text(`“${en}”`, `«${es}»`);
}

/** Of many, the last few of each kind. */
function nameMessages(messages: readonly Body[], guide: Guide): Text {
  const names = [...groupBy(messages, ({ kind }) => kind).values()]
    .flatMap((ofKind) => ofKind.slice(-MOST_NAMED))
    .map((message) => nameMessage(message, guide));
  const more = messages.length - names.length;
  return nameList(more > 0 ? [...names, text(`${more} more`, `${more} más`)] : names);
}

/** A later term changes what a process knows before the line that is asked for can run. */
function firstStepOf({ before, line }: Noted, message: Body, guide: Guide): Text[] {
  const pseudocode = pseudocodeOf(guide);
  const { handles } = headingOf(pseudocode, pseudocode[line] as CodeLine);
  const isLater = 'term' in message && Number(message.term) > (before.state?.term ?? Infinity);
  return isLater && handles ? [timeoutsOf(guide).laterTerm ?? []].flat() : [];
}

function promptOf(noted: Noted, guide: Guide): Text {
  const { cue, inVain } = noted;
  if (cue.type === 'message') {
    const arrival = fillIn(ARRIVES, [], [cue.from], { message: nameMessage(cue.message, guide) });
    return joinTexts([arrival, ...firstStepOf(noted, cue.message, guide)]);
  }
  const timeouts = timeoutsOf(guide);
  if (cue.type !== 'timer')
    return fillIn(timeouts[cue.type] ?? ORDERS[cue.type], [], [], { ...cue });
  const words = lookUp(timeouts, cue.name) ?? text('A wait runs out.', 'Vence una espera.');
  const sent = nameMessages(
    inVain.map(({ message }) => message),
    guide,
  );
  return fillIn(words, [], [inVain[0]?.to ?? cue.peer ?? []].flat(), { sent });
}

interface Sent {
  readonly message: Body;
  readonly to: readonly Id[];
}

/** Each message with all its receivers, whatever became of it. */
function sentIn(act: Act): Sent[] {
  const flights = [...flightsOf(act)].filter(([{ isCopy }]) => !isCopy);
  const byMessage = groupBy(flights, ([{ kind }, message]) => message ?? kind);
  return Array.from(byMessage, ([message, all]) => ({
    message: typeof message === 'string' ? { kind: message } : message,
    to: all.flatMap(([{ to }]) => to),
  }));
}

/** Like decisions that send nothing are reported together, and the move is only the first of them. */
function isFirstOfMany({ act: { sent, about = [] }, cue }: Noted): boolean {
  return cue.type === 'message' && sent.length === 0 && about.length > 1 && about[0] === cue.from;
}

function reasonFor(noted: Noted, sent: Sent[], guide: Guide): Text {
  const { act, cue, subject, index } = noted;
  const { id, t, about = [] } = act;
  const whom = isFirstOfMany(noted) ? about.slice(0, 1) : about;
  const notes = [{ index, t, id, about: whom, decision: null }];
  const sends = Array.from(
    groupBy(sent, ({ to }) => nameReceivers(to)),
    ([receivers, all]) => {
      const message = nameMessages(
        all.map((each) => each.message),
        guide,
      );
      return fillIn(SENDS, [], [], { message, whom: receivers });
    },
  );
  const explains = guide.reasons[act.reason]?.explains ?? text('', '');
  const sender = cue.type === 'message' ? [cue.from] : [];
  return joinTexts([
    subject ? sentenceFor({ subject, notes }) : fillIn(explains, [id], sender),
    ...(sends.length > 0 ? sends : [SENDS_NOTHING]),
  ]);
}

function moveOf(noted: Noted, isLater: boolean, world: World): Move {
  const { act, cue, line, before, index } = noted;
  const [guide, dice] = [guideIn(world), new Dice(mix(index, act.id))];
  const all = sentIn(act);
  const main = all.filter(({ message }) => !isRoutine(guide, message.kind));
  // Of a reply and what follows it, the one to ask about is the one that goes further.
  const asked =
    main.find(({ to }) => cue.type !== 'message' || `${to}` !== `${cue.from}`) ?? main[0];
  const others = asked ? receiversFor(noted, asked.to, world, dice) : [];
  const receivers = others.length > 1 ? others : [];
  const lines = linesFor(noted, guide, dice);
  const whom = receivers.indexOf(packIds(asked?.to ?? [])) + 1;
  return {
    prompt: promptOf(noted, guide),
    by: cue.type === 'message' || cue.type === 'timer' ? cue.type : 'order',
    isLater,
    ...before,
    lines,
    message: asked && whom > 0 ? labelOf(guide, asked.message.kind) : null,
    receivers,
    right: [lines.indexOf(line) + 1, ...(whom > 0 ? [whom] : [])],
    reason: reasonFor(noted, main.length > 0 ? main : all, guide),
  };
}

/** Each line's first turn, and while there is room its later ones, but never two in a row. */
function chooseMoves(all: readonly Noted[]): Noted[] {
  const changes = all.filter(({ line }, at) => line !== all[at - 1]?.line);
  const turns = [...groupBy(changes, ({ line }) => line).values()];
  const chosen = [0, 1].flatMap((turn) => turns.flatMap((ofLine) => ofLine[turn] ?? []));
  return chosen.slice(0, MAX_MOVES).sort((one, other) => one.index - other.index);
}

/** Null for a process that made no move. `world` is the room once the election is over. */
export function traceOf(all: readonly Noted[], world: World): Trace | null {
  const chosen = chooseMoves(all);
  if (!chosen[0]) return null;
  const { algorithm, priority } = world.settings;
  const { needsIds, hasPriority } = guideIn(world);
  return {
    algorithm: algorithm as AlgorithmName,
    priority: hasPriority ? priority : null,
    id: chosen[0].act.id,
    ids: needsIds ? packInOrder(world.enrolled) : '',
    moves: chosen.map((noted, at) => {
      const last = chosen[at - 1];
      const isLater = last && (isFirstOfMany(last) || all[all.indexOf(last) + 1] !== noted);
      return moveOf(noted, isLater ?? false, world);
    }),
  };
}
