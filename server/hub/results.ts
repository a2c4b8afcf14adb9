// A room's past questions: what is noted of each, and the sheet that lists them.
import { numberedRules } from '../../shared/algorithms/rulebook.ts';
import { rulebookOf } from '../../shared/algorithms/rulebooks.ts';
import { type Language, plainLine, wordsIn } from '../../shared/common/text.ts';
import { nameAnswer } from '../../shared/course/questions/wording.ts';
import {
  answersIn,
  isSameAnswer,
  type Occasion,
  type Result,
  sumOf,
  votesFor,
} from '../../shared/running/room/poll.ts';
import type { Seat } from '../../shared/running/room/snapshot.ts';
import { LASTING_FAULTS } from '../../shared/running/room/step-ids.ts';
import type { World } from '../../shared/running/room/world.ts';
import { asCsv } from '../files.ts';

/** Whether a seat is under each kind of fault. */
const SUFFERS = {
  partition: ({ side }: Seat): boolean => side > 0,
  cut: ({ deafTo }: Seat): boolean => deafTo.length > 0,
  freeze: ({ frozen }: Seat): boolean => frozen,
  crash: ({ alive }: Seat): boolean => !alive,
};

export function occasionIn({ settings, seats }: World): Occasion {
  return {
    askedAt: new Date().toISOString(),
    algorithm: settings.algorithm,
    fault: LASTING_FAULTS.find((name) => [...seats.values()].some(SUFFERS[name])) ?? null,
  };
}

type AnswerRow = [
  rule: string,
  answer: string,
  isRight: boolean | null,
  votes: number,
  first?: number | undefined,
];

function rowsOf(result: Result, language: Language): AnswerRow[] {
  const t = wordsIn(language);
  const { question, answer, totals, firstVote, votes, marks } = result;
  if (marks) {
    const rules = numberedRules(rulebookOf(marks.algorithm), { hasSeveralTasks: true });
    return marks.lines.flatMap(({ line, asked, right }): AnswerRow[] => {
      const rule = rules.find(({ key }) => key === line);
      const name = rule ? `${t('Rule', 'Regla')} ${rule.number}: ${rule.name[language]}` : line;
      return [
        [name, t('The right move', 'La jugada correcta'), true, right],
        [name, t('Another move', 'Otra jugada'), false, asked - right],
      ];
    });
  }
  const rows = answersIn(result).map(
    (each): AnswerRow => [
      '',
      nameAnswer(question, each)[language],
      answer === null ? null : isSameAnswer(each, answer),
      votesFor(totals, each),
      firstVote && votesFor(firstVote, each),
    ],
  );
  const rest = votes - sumOf(totals);
  const others: AnswerRow = [
    '',
    t('Other answers', 'Otras respuestas'),
    answer === null ? null : false,
    rest,
  ];
  return rest > 0 ? [...rows, others] : rows;
}

const HEADER = [
  'number',
  'asked_at',
  'algorithm',
  'question',
  'rule',
  'answer',
  'is_right',
  'votes',
  'first_votes',
];

/** A row for each answer to each question. */
export function resultsSheet(results: readonly Result[], language: Language): string {
  const rows = results.flatMap((result) =>
    rowsOf(result, language).map(([rule, answer, isRight, votes, first]) => [
      result.number,
      result.askedAt,
      result.algorithm,
      plainLine(result.question.text[language]),
      rule,
      plainLine(answer),
      isRight === null ? '' : Number(isRight),
      votes,
      first,
    ]),
  );
  return asCsv([HEADER, ...rows]);
}
