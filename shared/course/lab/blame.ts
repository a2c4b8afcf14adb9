// Where a student should look, when the processes never came to agree.

import { ASSIGNMENTS } from '../../algorithms/assignments.ts';
import type { Belief } from '../../algorithms/contract.ts';
import type { AssignmentName } from '../../algorithms/defaults.ts';
import { bestOf, idsWhose } from '../../algorithms/goal.ts';
import { type Id, packIds, unpackIds } from '../../common/ids.ts';
import { clockTime } from '../../common/names.ts';
import { plainLine, type Text, text } from '../../common/text.ts';
import type { LabTrial } from './lab-trial.ts';
import { changesBelief, writeMessage } from './story.ts';

type Field = keyof Belief;

interface Difference {
  /** The process that is wrong, and then the one that it should agree with. */
  readonly ids: readonly Id[];
  readonly text: Text;
}

const MOST_UNREAD = 3;

function writeField(belief: Partial<Belief<string>>, field: Field): string {
  const value = belief[field] ?? null;
  return plainLine(JSON.stringify(field === 'roster' && value ? unpackIds(`${value}`) : value));
}

/** The field nearest the cause that keeps some peers from their goal. A wrong roster follows from the rest. */
export function firstDifference({ trial, plan }: LabTrial): Difference | null {
  const { ableSets, guide } = trial.simulation.history.ledger;
  const peers = ableSets.find((each) => guide.goal.unmet(each, plan.settings));
  if (!peers) return null;
  const [leader] = guide.hasPriority
    ? [bestOf(peers, plan.settings)]
    : idsWhose(peers, ({ coordinator }, id) => coordinator === id);
  if (leader === undefined) return null;
  const { group, term } = peers.get(leader) ?? {};
  const ofGroup = group && { status: 'normal', group, roster: packIds([...peers.keys()]) };
  const right = { coordinator: leader, ...(guide.hasPriority ? ofGroup : { term }) };
  for (const field of Object.keys(right) as Field[]) {
    const wrong = idsWhose(peers, (each) => writeField(each, field) !== writeField(right, field));
    const id = wrong.includes(leader) ? leader : wrong[0];
    if (id === undefined) continue;
    const belief = peers.get(id) as Belief<string>;
    const [is, should] = [writeField(belief, field), writeField(right, field)];
    return {
      ids: [id, leader],
      text: text(
        `The "${field}" of P${id} is ${is}, and should be ${should}.`,
        `El "${field}" de P${id} es ${is}, y debería ser ${should}.`,
      ),
    };
  }
  return null;
}

/** Since when a seat of the program has believed what it does, and what could still wake it. */
export function standingOf({ turns }: LabTrial, id: Id): Text | null {
  const timers = new Set<string>();
  let since: number | undefined;
  for (const turn of turns.filter(({ boot }) => boot.id === id)) {
    if (!turn.input) timers.clear();
    if (turn.input?.type === 'timer') timers.delete(turn.input.name);
    for (const { name, afterMs } of turn.timers ?? [])
      timers[afterMs === null ? 'delete' : 'add'](name);
    if (changesBelief(turn)) since = turn.at.time;
  }
  if (since === undefined) return null;
  const [time, names] = [
    clockTime(since),
    plainLine([...timers].map((name) => `"${name}"`).join(', ')),
  ];
  return names
    ? text(
        `since ${time}, with the timers ${names}`,
        `desde ${time}, con los temporizadores ${names}`,
      )
    : text(`since ${time}, with no timer set`, `desde ${time}, sin ningún temporizador armado`);
}

/** Each message that the built-in processes could not read, beside one that they can. */
export function unreadMessages({ unread, plan }: LabTrial): Text[] {
  const { messages } = ASSIGNMENTS[plan.settings.algorithm as AssignmentName];
  return [...unread.values()].slice(0, MOST_UNREAD).map(({ from, message }) => {
    const sent = writeMessage(message);
    const example = messages.find(({ kind }) => kind === message.kind);
    if (!example) {
      const kinds = messages.map(({ kind }) => kind).join(', ');
      return text(
        `${sent} from P${from}. The kinds that they know are: ${kinds}.`,
        `${sent} de P${from}. Los tipos que conocen son: ${kinds}.`,
      );
    }
    const field = Object.keys(example).find((key) => typeof message[key] !== typeof example[key]);
    const right = writeMessage(example);
    return text(
      `${sent} from P${from}. ${field ? `Its "${field}"` : 'It'} should be as in ${right}.`,
      `${sent} de P${from}. ${field ? `Su "${field}" debería` : 'Debería'} ser como en ${right}.`,
    );
  });
}
