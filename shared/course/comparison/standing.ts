// How one contender fares in one round, read from the ledger of its run.
import type { Id } from '../../common/ids.ts';
import { type Text, text } from '../../common/text.ts';
import type { History } from '../../reading/history/history.ts';
import type { Ledger, Mark } from '../../reading/ledger/ledger.ts';
import { recoveryMs, type Status } from '../../reading/ledger/status.ts';
import { costOf } from '../../reading/ledger/traffic.ts';
import type { Moment } from '../../reading/moment.ts';
import { HAS_GAP } from '../../reading/narration/account.ts';
import { idsWhere, leadersOf, type World } from '../../running/room/world.ts';
import type { Contender } from './contenders.ts';
import { type Outcome, outcomeOf } from './outcome.ts';

/** The stretch of a history that is one contender's part in one round. */
export interface Lane {
  readonly contender: Contender;
  readonly history: History;
  readonly from: Mark;
  readonly until: Moment;
  /** If not, it is a class's own past. */
  readonly isSimulated: boolean;
  readonly remarks: readonly Text[];
}

export interface Standing {
  readonly lane: Lane;
  readonly outcome: Outcome;
  readonly elapsedMs: number;
  /** Null while its goal does not hold, or its promise is broken. */
  readonly recoveryMs: number | null;
  readonly status: Status;
  readonly messages: number;
  readonly routine: number;
  readonly coordinators: readonly Id[];
  /** The running processes that follow nobody who is running and leads. */
  readonly unled: readonly Id[];
  /** The names of the properties that are broken. */
  readonly broken: readonly string[];
  /** Why its figures cannot simply be set beside the others'. */
  readonly remarks: readonly Text[];
}

const KEEPS_TRYING = text(
  'It keeps trying to elect, so the longer you wait, the more messages it sends.',
  'Sigue intentando elegir, así que cuanto más se espera, más mensajes envía.',
);

const UNTOLD = text(
  'Elections are by hand here, and nobody was told to start the one that it needs.',
  'Aquí las elecciones son manuales, y nadie recibió la orden de iniciar la que necesita.',
);

const UNFINISHED = text(
  'The class had not finished this election, so its figures are incomplete.',
  'La clase no había terminado esta elección, así que sus cifras están incompletas.',
);

/** A leader of an old term is listed among the coordinators, so it needs a remark. */
function deposedIn({ seats }: World, leaders: readonly Id[]): Text[] {
  const termOf = (id: Id): number => seats.get(id)?.state?.term ?? 0;
  const latest = Math.max(...leaders.map(termOf));
  return leaders
    .filter((id) => termOf(id) < latest)
    .map((id) =>
      text(
        `P${id} only believes that it leads: there is a later term.`,
        `P${id} solo cree ser el líder: hay un mandato posterior.`,
      ),
    );
}

/** `ledger` is that of the lane's history at `time`. */
export function standingOf(lane: Lane, ledger: Ledger, time: number): Standing {
  const { history, from, until, isSimulated } = lane;
  const { world, guide, lastChange } = ledger;
  const coordinators = leadersOf(world);
  const leaders = new Set<Id | null | undefined>(coordinators);
  const status = ledger.status(time);
  const remarks = new Set([...lane.remarks, ...deposedIn(world, coordinators)]);
  if (status.calm === 1 && (status.is === 'stuck' || status.is === 'unable')) {
    const inVain = ledger.since(lastChange.count > from.count ? lastChange : from);
    if (costOf(inVain, guide).messages > 0) remarks.add(KEEPS_TRYING);
    if (world.settings.elections === 'manual') remarks.add(UNTOLD);
  }
  if (!isSimulated && time >= until.time && status.is === 'electing') remarks.add(UNFINISHED);
  if (ledger.period.hasGap) remarks.add(HAS_GAP);
  const unled = idsWhere(world, ({ alive, state }) => alive && !leaders.has(state?.coordinator));
  const verdicts = history.properties.verdictsAt(ledger, time);
  const outcome = outcomeOf(ledger, status, verdicts, unled);
  return {
    lane,
    outcome,
    elapsedMs: time - from.time,
    recoveryMs: outcome.promise === 'broken' ? null : recoveryMs(status, from.time),
    status,
    ...costOf(ledger.since(from), guide),
    coordinators,
    unled,
    broken: verdicts.flatMap(({ is, property }) => (is === 'broken' ? property.name : [])),
    remarks: [...remarks],
  };
}
