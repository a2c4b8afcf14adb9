// The right answers, as a run gives them.

import type { Guide } from '../../algorithms/guide.ts';
import type { Id } from '../../common/ids.ts';
import type { MessageCounts } from '../../reading/ledger/traffic.ts';
import { totalOf, withoutRoutine } from '../../reading/ledger/traffic.ts';
import { type Grouping, groupingOf, groupsOf } from '../../running/room/groups.ts';
import type { Answer } from '../../running/room/poll.ts';
import type { Question } from '../../running/room/question.ts';
import { leadersOf, type World } from '../../running/room/world.ts';

/**
 * The groups that still exist. One that its coordinator has left does not, even if some process still believes in it.
 * The last group of a crashed coordinator does, since the coordinator never left it.
 */
export function currentGrouping(world: World): Grouping {
  const lastGroupOf = (id: Id): unknown => world.seats.get(id)?.state?.group ?? null;
  return groupingOf(
    groupsOf(world).filter(({ group, coordinator, members }) =>
      world.seats.get(coordinator)?.alive
        ? members.includes(coordinator)
        : group === lastGroupOf(coordinator),
    ),
  );
}

export function countedIn({ kinds }: Question, sent: MessageCounts, guide: Guide): MessageCounts {
  if (!kinds) return withoutRoutine(sent, guide);
  return new Map(kinds.map((kind) => [kind, sent.get(kind) ?? 0]));
}

/** For a room that has come to rest. `counted` are the question's messages since it was asked. */
export function answerAtRest({ about }: Question, world: World, counted: MessageCounts): Answer {
  if (about === 'groups') return currentGrouping(world);
  if (about === 'coordinators') return leadersOf(world);
  return about === 'messages' ? totalOf(counted) : leadersOf(world).length;
}
