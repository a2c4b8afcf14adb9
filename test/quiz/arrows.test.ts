// A student checks a count against its diagram, so every message must be there to see.
import { expect, test } from 'vitest';
import { mainKinds } from '../../shared/algorithms/guide.ts';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { Dice } from '../../shared/common/random.ts';
import { Problem } from '../../shared/common/text.ts';
import { questionsOf } from '../../shared/course/quiz/questions.ts';
import { solutionFigure } from '../../shared/course/quiz/solution.ts';
import { work } from '../../shared/course/quiz/work.ts';
import { PRINT_COLOURS } from '../../shared/reading/exports/svg.ts';
import { range } from '../support/simulate.ts';

const LINE =
  /<path d="M([\d.]+) ([\d.]+)L([\d.]+) ([\d.]+)" fill="none" stroke="(#\w+)" stroke-width="1.5"/g;

/** How far a point is from a line of the picture. */
function distance([x, y], [x1, y1, x2, y2]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x1 + share * dx - x, y1 + share * dy - y);
}

/** For each of the election's kinds, the arrows in its colour that do not lie along another. */
function arrowsIn(run) {
  const lines = Array.from(solutionFigure(run, 'en').matchAll(LINE), ([, ...parts]) => ({
    ends: parts.slice(0, 4).map(Number),
    colour: parts[4],
  }));
  const covers = (other, { ends }) =>
    distance(ends.slice(0, 2), other.ends) < 4 && distance(ends.slice(2), other.ends) < 4;
  const seen = lines.filter(
    (line) => !lines.some((other) => other !== line && covers(other, line)),
  );
  return mainKinds(run.guide).map(
    (_, at) => seen.filter(({ colour }) => colour === PRINT_COLOURS.kinds[at]).length,
  );
}

function randomQuestion(algorithm, dice) {
  const ids = dice.shuffled(range(1, dice.between(2, 8)));
  const some = (most) => dice.some(ids, dice.between(0, Math.min(most, ids.length - 1)));
  const cut = dice.between(1, ids.length);
  const groups = [ids.slice(0, cut), ids.slice(cut)].map((group) =>
    group.sort().reverse().join(' '),
  );
  return {
    algorithm,
    priority: '',
    ids: ids.join(' '),
    leads: dice.one(['', `${ids.length}`, groups.join('|')]),
    down: some(2).join(' '),
    split: dice.one(['', '', some(4).join(' ')]),
    starts: dice.one([some(3), some(7)]).join(' '),
  };
}

test.each(ALGORITHM_NAMES)(
  '%s: a diagram shows as many arrows as its answer counts',
  (algorithm) => {
    const dice = new Dice(25);
    for (let worked = 0; worked < 60; ) {
      const form = randomQuestion(algorithm, dice);
      try {
        const answer = work(form);
        expect(arrowsIn(answer), JSON.stringify(form)).toEqual(
          answer.counts.map(({ sent }) => sent),
        );
        worked++;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
      }
    }
    for (const question of questionsOf({ algorithm, seed: 25, deliveredOnly: false }, 30)) {
      const counts = mainKinds(question.guide).map((kind) => question.outcome.sent.get(kind) ?? 0);
      expect(arrowsIn(question), JSON.stringify(question.scenario)).toEqual(counts);
    }
  },
);
