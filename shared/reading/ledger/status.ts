import { type Belief, DEFAULT_TASK } from '../../algorithms/contract.ts';
import type { Beliefs } from '../../algorithms/goal.ts';
import { statusOf } from '../../algorithms/guide.ts';
import type { Id } from '../../common/ids.ts';
import type { Text } from '../../common/text.ts';
import type { Seat } from '../../running/room/snapshot.ts';
import type { World } from '../../running/room/world.ts';
import { guideIn } from '../../running/room/world.ts';
import { isActive } from './events.ts';

/** Holds the beliefs in a room against its algorithm's goal. */
export class Agreement {
  /** `tasks` are those that the processes were given, whatever they report. */
  constructor(
    private readonly world: World,
    private readonly tasks: ReadonlyMap<Id, string | undefined>,
  ) {}

  /** Those that should agree with each other: running, not frozen, on one side and of one task. */
  get peerSets(): Beliefs[] {
    const sets = new Map<string, Map<Id, Belief<string>>>();
    for (const seat of this.world.seats.values()) {
      if (!seat.alive || seat.frozen || !seat.state) continue;
      const key = this.#keyOf(seat);
      sets.set(key, (sets.get(key) ?? new Map()).set(seat.id, seat.state));
    }
    return [...sets.values()];
  }

  /** The sets that nothing keeps from electing. */
  get ableSets(): Beliefs[] {
    return this.peerSets.filter((peers) => !this.#obstacleTo(peers));
  }

  /** Whether somebody runs, and every set of peers has met the goal. */
  get holds(): boolean {
    return this.#hasOneLeaderEach() && !this.whyNot;
  }

  /** How the first set that misses the goal does so, or why it cannot meet it. */
  get whyNot(): Text | null {
    const peers = this.peerSets.find((each) => this.unmetBy(each));
    return peers ? (this.#obstacleTo(peers) ?? this.unmetBy(peers)) : null;
  }

  /** Whether some set that can elect will yet do so, however quiet it is. */
  get isComing(): boolean {
    const { goal } = guideIn(this.world);
    return this.ableSets.some((peers) => goal.isComing?.(peers, this.world.settings));
  }

  /** Whether each set is at rest with the goal met, or cannot elect and knows that it has no leader. */
  get isFinal(): boolean {
    const guide = guideIn(this.world);
    const isAtRest = (peers: Beliefs): boolean =>
      ![...peers.keys()].some((id) => isActive(this.world.seats.get(id), guide));
    const hasNoHope = (peers: Beliefs): boolean =>
      this.#obstacleTo(peers) !== null &&
      [...peers.values()].every((it) => it.coordinator === null);
    if (!guide.goal.obstacle && !this.#hasOneLeaderEach()) return false;
    return (
      this.peerSets.every(
        (peers) => hasNoHope(peers) || (isAtRest(peers) && !this.unmetBy(peers)),
      ) && !this.isComing
    );
  }

  unmetBy(peers: Beliefs): Text | null {
    return guideIn(this.world).goal.unmet(peers, this.world.settings);
  }

  #obstacleTo({ size }: Beliefs): Text | null {
    return guideIn(this.world).goal.obstacle?.(size, this.world.enrolled.length)?.sentence ?? null;
  }

  #keyOf({ id, side }: Seat): string {
    return `${side} ${this.tasks.get(id) ?? DEFAULT_TASK}`;
  }

  /** Every goal asks this much. It is quick to refute, which spares a large election the rest. */
  #hasOneLeaderEach(): boolean {
    const [{ seats }, guide] = [this.world, guideIn(this.world)];
    const leaders = new Map<string, Id>();
    for (const seat of seats.values()) {
      if (!seat.alive || seat.frozen) continue;
      const leader = seats.get(seat.state?.coordinator ?? -1);
      if (!seat.state || !leader?.alive || statusOf(guide, seat.state.status).isProvisional)
        return false;
      if (leader !== seat) continue;
      if (leaders.has(this.#keyOf(seat))) return false;
      leaders.set(this.#keyOf(seat), seat.id);
    }
    return leaders.size > 0;
  }
}
