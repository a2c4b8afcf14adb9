// The right answers, as a run gives them.

import type { Guide } from '../../algorithms/guide.ts';
import type { Id } from '../../common/ids.ts';
import type { Ledger } from '../../reading/ledger/ledger.ts';
import { type MessageCounts, totalOf, withoutRoutine } from '../../reading/ledger/traffic.ts';
import { type Grouping, groupingOf, groupsOf } from '../../running/room/groups.ts';
import type { Answer } from '../../running/room/poll.ts';
import type { Question } from '../../running/room/question.ts';
import { leadersOf, type World } from '../../running/room/world.ts';

/**
 * The groups that still exist. A group ends when its coordinator leaves it, whatever its members believe.
 * A crash is not leaving, so the last group of a crashed coordinator still counts.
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

/** For a room that has come to rest. `sent` are all the messages since the question was asked. */
export function answerAtRest(
  question: Question,
  { world, guide }: Ledger,
  sent: MessageCounts,
): Answer {
  if (question.about === 'groups') return currentGrouping(world);
  if (question.about === 'messages') return totalOf(countedIn(question, sent, guide));
  return question.about === 'coordinators' ? leadersOf(world) : leadersOf(world).length;
}
