// What came of a fault, in words, judged against the algorithm's own promise.

import type { Id } from '../../common/ids.ts';
import { counted, fillIn, nameIds } from '../../common/names.ts';
import { joinTexts, type Text, text } from '../../common/text.ts';
import type { Ledger } from '../../reading/ledger/ledger.ts';
import type { Verdict } from '../../reading/ledger/properties.ts';
import type { Status } from '../../reading/ledger/status.ts';
import { nameStatus } from '../../reading/narration/account.ts';
import { leadersOf } from '../../running/room/world.ts';

export interface Outcome {
  /** It is `open` while there is no result to judge. */
  readonly promise: 'kept' | 'broken' | 'open';
  readonly words: Text;
}

const PHRASES = {
  one: text('One {leader} ({who}), as promised.', 'Un {leader} ({who}), como promete.'),
  eachSide: text(
    'A group on each side, as designed. {who} lead.',
    'Un grupo a cada lado, como está previsto. Coordinan {who}.',
  ),
  eachTask: text(
    'A group for each task, as designed. {who} lead.',
    'Un grupo por tarea, como está previsto. Coordinan {who}.',
  ),
  minorityWaits: text(
    'One {leader} ({who}). The minority waits, as designed.',
    'Un {leader} ({who}). La minoría espera, como está previsto.',
  ),
  allWait: text(
    'There is no majority, so no {leader} is elected. It waits, as designed.',
    'No hay mayoría, así que no se elige {leader}. Espera, como está previsto.',
  ),
  rivals: text(
    '{count} {leader}s{names}: its promise is broken.',
    '{count} {leader}es{names}: incumple su promesa.',
  ),
  broken: text('Its promise is broken.', 'Incumple su promesa.'),
  electing: text('Still electing.', 'Aún está eligiendo.'),
  stuck: text('They never agree.', 'No llegan a un acuerdo.'),
  leads: text('{who} [leads|lead].', '{who} [es {leader}|son {leader}es].'),
  nobodyLeads: text('Nobody leads.', 'No hay {leader}.'),
};

const MOST_NAMED = 3;

function nameRivals(leaders: readonly Id[], { guide }: Ledger): Text {
  const { en, es } = nameIds(leaders);
  return fillIn(PHRASES.rivals, [], [], {
    ...guide.roles,
    count: leaders.length === 2 ? text('Two', 'Dos') : String(leaders.length),
    names: leaders.length > MOST_NAMED ? '' : text(` (${en})`, ` (${es})`),
  });
}

export function outcomeOf(
  ledger: Ledger,
  status: Status,
  verdicts: readonly Verdict[],
  unled: readonly Id[],
): Outcome {
  const { world, guide, ableSets } = ledger;
  const leaders = leadersOf(world);
  const say = (phrase: Text, who = leaders): Text => fillIn(phrase, who, [], guide.roles);
  const kept = (phrase: Text, who?: Id[]): Outcome => ({
    promise: 'kept',
    words: say(phrase, who),
  });
  const open = (...parts: Text[]): Outcome => ({ promise: 'open', words: joinTexts(parts) });
  // A frozen leader, or one in a minority, still believes that it leads, but has nobody to lead.
  const elected = leaders.filter((id) => ableSets.some((peers) => peers.has(id)));

  const breach = verdicts.find((verdict) => verdict.is === 'broken');
  if (breach) {
    const isRivalry = breach.property.holds === 'once-calm' && leaders.length > 1;
    const words = isRivalry
      ? nameRivals(leaders, ledger)
      : joinTexts([PHRASES.broken, breach.text]);
    return { promise: 'broken', words };
  }
  const whoLeads = (): Text[] => {
    if (leaders.length === 0) return [say(PHRASES.nobodyLeads)];
    const { en, es } = guide.roles.leader;
    const rest = counted(
      unled.length,
      `{n} [process has|processes have] no ${en}.`,
      `{n} [proceso no tiene|procesos no tienen] ${es}.`,
    );
    return unled.length > 0 ? [say(PHRASES.leads), rest] : [say(PHRASES.leads)];
  };
  switch (status.is) {
    case 'unable':
      return elected.length > 0 ? kept(PHRASES.minorityWaits, elected) : kept(PHRASES.allWait);
    // In mid-election, those that have no leader change too fast to be read.
    case 'electing':
      return open(PHRASES.electing, ...whoLeads().slice(0, 1));
    case 'stuck':
      return open(PHRASES.stuck, ...whoLeads());
    case 'agreed': {
      if (verdicts.some(({ is }) => is === 'not-yet-judged')) return open(...whoLeads());
      if (elected.length === 1)
        return kept(ledger.peerSets.length > 1 ? PHRASES.minorityWaits : PHRASES.one, elected);
      if (elected.length === 0) return kept(PHRASES.allWait);
      const sides = new Set(elected.map((id) => world.seats.get(id)?.side));
      return kept(sides.size === elected.length ? PHRASES.eachSide : PHRASES.eachTask, elected);
    }
    default:
      return open(nameStatus(status, 0));
  }
}
