import { groupBy } from '../../shared/common/group-by.ts';
import type { Id } from '../../shared/common/ids.ts';
import { ENOUGH_MOVES } from '../../shared/common/limits.ts';
import { hashOf } from '../../shared/common/random.ts';
import { isFinished, type Picks, tidyPicks } from '../../shared/running/room/picks.ts';
import type { ClassMarks, RuleMarks } from '../../shared/running/room/poll.ts';
import type { Trace } from '../../shared/running/room/trace.ts';
import { MAX_VOTERS } from './electorate.ts';
import type { RoomRecord } from './records.ts';

/** A process's tab by its id, or a watcher by its voter's secret. */
export type Player = Id | string;

/** With fewer students, a rule's bar could show the class how one of them did. */
const FEWEST_IN_A_BAR = 3;

interface Try {
  readonly rule: string;
  readonly isRight: boolean;
  readonly mistake: string | undefined;
}

/** A student's first try at each rule. */
function triesIn({ moves }: Trace, picks: Picks): Try[] {
  const tries = moves.slice(0, picks.length).map(({ rule, right, options }, at) => ({
    rule,
    isRight: picks[at] === right,
    mistake: options[(picks[at] ?? 0) - 1]?.mistake,
  }));
  return tries.filter((each) => each === tries.find(({ rule }) => rule === each.rule));
}

function ruleMarks(rule: string, tries: readonly Try[]): RuleMarks {
  const mistakes = groupBy(
    tries.flatMap(({ mistake }) => mistake ?? []),
    (mistake) => mistake,
  );
  const [mistake = null] = Array.from(mistakes, ([key, { length }]): [string, number] => [
    key,
    length,
  ]).sort(([, one], [, other]) => other - one);
  const right = tries.filter(({ isRight }) => isRight).length;
  return { line: rule, asked: tries.length, right, mistake };
}

/** A process's tab gets its own trace. Anyone else gets one by a hash, which a reload does not change. */
export function dealerOf<Dealt extends { id: Id; moves: readonly unknown[] }>(
  traces: readonly Dealt[],
): (player: Player) => Dealt {
  const byId = new Map<Player, Dealt>(traces.map((trace) => [trace.id, trace]));
  const long = traces.filter(({ moves }) => moves.length >= ENOUGH_MOVES);
  const spare = long.length > 0 ? long : traces;
  return (player) => byId.get(player) ?? (spare[hashOf(String(player)) % spare.length] as Dealt);
}

/** Deals out the traces that the presenter's page has made, and marks the class's way through them. */
export class Tracing {
  readonly attempts: Map<Player, Picks>;
  readonly traceOf: (player: Player) => Trace;

  constructor(
    private readonly traces: readonly Trace[],
    attempts: Iterable<readonly [Player, Picks]> = [],
  ) {
    this.attempts = new Map(attempts);
    this.traceOf = dealerOf(traces);
  }

  get record(): RoomRecord['ballotBox']['tracing'] {
    return { traces: [...this.traces], attempts: [...this.attempts] };
  }

  /** Whether it took the picks. A student has seen the mark of each, so none can be taken back. */
  take(player: Player, input: unknown): boolean {
    if (this.attempts.size >= MAX_VOTERS && !this.attempts.has(player)) return false;
    const picks = tidyPicks(this.traceOf(player), input);
    const before = this.attempts.get(player) ?? [];
    const goesOn = picks.length > before.length && before.every((pick, at) => pick === picks[at]);
    if (goesOn) this.attempts.set(player, picks);
    return goesOn;
  }

  marks(withLines: boolean): ClassMarks {
    const all = Array.from(
      this.attempts,
      ([player, picks]) => [this.traceOf(player), picks] as const,
    );
    const tries = withLines ? all.flatMap((attempt) => triesIn(...attempt)) : [];
    return {
      algorithm: this.traces[0]?.algorithm ?? '',
      finished: all.filter((attempt) => isFinished(...attempt)).length,
      lines: [...groupBy(tries, ({ rule }) => rule)]
        .filter(([, { length }]) => length >= FEWEST_IN_A_BAR)
        .map((ofRule) => ruleMarks(...ofRule)),
    };
  }
}
