import type { Language } from '../../shared/common/text.ts';
import { QUIZ_EXTENSIONS, type QuizFormat, randomSeed } from '../../shared/course/quiz/limits.ts';
import { type QuizChoices, writeQuiz } from '../../shared/course/quiz/quiz.ts';
import { UsageError } from '../usage-error.ts';
import { formatOf, print } from './terminal.ts';

interface QuizFlags extends Pick<QuizChoices, 'algorithm' | 'about' | 'processes'> {
  readonly questions: number;
  readonly seed?: number;
  readonly deliveredOnly?: boolean;
  readonly export?: QuizFormat;
  readonly output?: string;
  readonly lang: Language;
}

export function quiz(flags: QuizFlags): Promise<void> {
  const { questions, seed = randomSeed(), deliveredOnly = false, output, lang } = flags;
  const format = flags.export ?? formatOf(output, QUIZ_EXTENSIONS);
  if (!format) throw new UsageError('Choose what to make with --export moodle, html or json.');
  return print(writeQuiz(format, questions, lang, { ...flags, seed, deliveredOnly }), output);
}
