import * as v from 'valibot';
import { type Id, without } from '../../common/ids.ts';
import { MAX_PROCESSES } from '../../common/limits.ts';
import { counted } from '../../common/names.ts';
import {
  list,
  mapping,
  oneOrMore,
  Id as PlainId,
  type Reader,
  whole,
  word,
} from '../../common/schema.ts';
import { type Text, text } from '../../common/text.ts';
import { isMapping } from '../../common/wire.ts';
import { formatGrouping, groupingOf, groupsOf } from '../../running/room/groups.ts';
import { idsWhere, leadersOf, type World } from '../../running/room/world.ts';

type Member = Id | 'coordinator';

/** The groups, or only how many coordinators there are, which suits a class of any size. */
export type Expectation = Member[][] | { readonly coordinators: number | 'all' };

function wordOr<const Word extends string>(
  only: Word,
  otherwise: Reader<number>,
): Reader<Word | number> {
  const schema = word([only]);
  return v.lazy((input) => (v.is(schema, input) ? schema : otherwise));
}

const Groups = list(oneOrMore(wordOr('coordinator', PlainId)), 0, MAX_PROCESSES);
const Leaders = mapping({ coordinators: wordOr('all', whole(0, MAX_PROCESSES)) });
export const Expectation: Reader<Expectation> = v.lazy((input) =>
  isMapping(input) ? Leaders : Groups,
);

export function idsExpected(expected: Expectation): Id[] {
  return Array.isArray(expected) ? expected.flat().filter((who) => who !== 'coordinator') : [];
}

/** In a group, `coordinator` is whichever leader its first named process follows. */
function resolve(group: readonly Member[], world: World): Id[] {
  const ids = group.filter((who) => who !== 'coordinator');
  if (ids.length === group.length) return ids;
  const leaders = leadersOf(world);
  const followed = world.seats.get(ids[0] ?? -1)?.state?.coordinator;
  const leader = leaders.find((id) => id === followed) ?? leaders[0];
  return leader === undefined ? ids : [leader, ...without(ids, [leader])];
}

/** How the room differs from what an `expect` step says, or null. */
export function unmetExpectation(expected: Expectation, world: World): Text | null {
  if (Array.isArray(expected)) return unmetGroups(expected, world);
  const { coordinators } = expected;
  const wanted =
    coordinators === 'all' ? idsWhere(world, ({ alive }) => alive).length : coordinators;
  const found = leadersOf(world).length;
  if (found === wanted) return null;
  return counted(
    wanted,
    `Expected {n} [coordinator|coordinators], but found ${found}.`,
    `Se [esperaba|esperaban] {n} [coordinador|coordinadores], pero hay ${found}.`,
  );
}

function unmetGroups(groups: readonly (readonly Member[])[], world: World): Text | null {
  const expected = formatGrouping(groups.map((group) => resolve(group, world)));
  const found = formatGrouping(groupingOf(groupsOf(world)));
  const lacksLeader = groups.flat().includes('coordinator') && leadersOf(world).length === 0;
  if (lacksLeader)
    return text(
      'Expected a coordinator, but nobody leads.',
      'Se esperaba un coordinador, pero no lo hay.',
    );
  if (found === expected) return null;
  return text(
    `Expected ${expected}, but found ${found}.`,
    `Se esperaba ${expected}, pero hay ${found}.`,
  );
}
