// How one contender fares in one period, read from the ledger of its run.
import type { Id } from '../../common/ids.ts';
import { type Text, text } from '../../common/text.ts';
import type { History } from '../../reading/history/history.ts';
import type { Ledger, Mark } from '../../reading/ledger/ledger.ts';
import type { Verdict } from '../../reading/ledger/properties.ts';
import { recoveryMs, type Status } from '../../reading/ledger/status.ts';
import { costOf } from '../../reading/ledger/traffic.ts';
import type { Moment } from '../../reading/moment.ts';
import { idsWhere, leadersOf, type World } from '../../running/room/world.ts';
import type { Contender } from './contenders.ts';

/** The stretch of a history that is one contender's part in one period. */
export interface Lane {
  readonly contender: Contender;
  readonly history: History;
  readonly from: Mark;
  /** Set if it is a class's own past, which may end before the other lanes do. */
  readonly until?: Moment;
  readonly remarks: Text[];
}

export interface Standing {
  readonly contender: Contender;
  readonly elapsedMs: number;
  /** Null while its goal does not hold. */
  readonly recoveryMs: number | null;
  readonly status: Status;
  readonly messages: number;
  readonly routine: number;
  readonly coordinators: readonly Id[];
  /** The running processes that follow nobody who is running and leads. */
  readonly unled: readonly Id[];
  readonly verdicts: readonly Verdict[];
  /** Why its figures cannot simply be set beside the others'. */
  readonly remarks: readonly Text[];
}

const KEEPS_TRYING = text(
  'It keeps trying in vain, so its count grows with the wait.',
  'Sigue intentándolo en vano, así que su cuenta crece con la espera.',
);

const UNTOLD = text(
  'Elections are by hand here, so it may not start the ones that it would need.',
  'Aquí las elecciones son a mano, así que no puede convocar las que le harían falta.',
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
  const { contender, history, from } = lane;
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
  return {
    contender,
    elapsedMs: time - from.time,
    recoveryMs: recoveryMs(status, from.time),
    status,
    ...costOf(ledger.since(from), guide),
    coordinators,
    unled: idsWhere(world, ({ alive, state }) => alive && !leaders.has(state?.coordinator)),
    verdicts: history.properties.verdictsAt(ledger, time),
    remarks: [...remarks],
  };
}
