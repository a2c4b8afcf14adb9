// What an algorithm's processes must come to believe once faults stop. No goal looks at a message.
import type { Id } from '../common/ids.ts';
import { nameIds, nameRoster } from '../common/names.ts';
import { type Text, text } from '../common/text.ts';
import { type Belief, byPriority, type Rules } from './contract.ts';

export type Beliefs = ReadonlyMap<Id, Belief<string>>;

export type Obstacle = Readonly<Record<'label' | 'sentence', Text>>;

/** `peers` are running, have one task, and are on one side of any network split. `size` counts every id. */
export interface Goal {
  /** What they should believe and do not, or null. */
  unmet(peers: Beliefs, rules: Rules): Text | null;
  /** Why so few can never elect, or null if they can. */
  obstacle?(peers: number, size: number): Obstacle | null;
  /** The rival candidates, once the vote is split so that none of them can win. Otherwise null. */
  splitVote?(peers: Beliefs, everyone: Beliefs, size: number): Id[] | null;
  /** Whether they will yet elect by themselves, however long they have been quiet. */
  isComing?(peers: Beliefs, rules: Rules): boolean;
}

export function idsWhose(peers: Beliefs, test: (belief: Belief<string>, id: Id) => boolean): Id[] {
  return [...peers].flatMap(([id, belief]) => (test(belief, id) ? id : []));
}

/** Those that believe that they lead. */
export function leadersAmong(peers: Beliefs): Id[] {
  return idsWhose(peers, ({ coordinator }, id) => coordinator === id);
}

/** Whether one of them has no leader among them, and will notice that by itself. */
export function willMissLeader(peers: Beliefs, { elections }: Rules): boolean {
  return (
    elections === 'automatic' &&
    [...peers.values()].some(({ coordinator }) => !peers.has(coordinator ?? -1))
  );
}

export function bestOf(peers: Beliefs, rules: Rules): Id {
  return byPriority(rules, peers.keys())[0] ?? 0;
}

/** The first part of every goal under which ids have priorities. */
export function notFollowingBest(peers: Beliefs, rules: Rules): Text | null {
  const best = bestOf(peers, rules);
  const astray = idsWhose(peers, ({ coordinator }) => coordinator !== best);
  if (astray.length === 0) return null;
  const [who, all] = [nameIds(astray), nameRoster([...peers.keys()])];
  return text(
    `${who.en} should name P${best} as coordinator: it has the highest priority of {${all}}.`,
    `El coordinador de ${who.es} debería ser P${best}, el de mayor prioridad de {${all}}.`,
  );
}
