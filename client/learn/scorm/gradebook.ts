import { Changing } from '../../common/listener.ts';
import { Progress, type Shelf } from '../progress.ts';
import type { RunTime } from './run-time.ts';

const MAX_SUSPEND_DATA = 4096;
const MAX_LOCATION = 255;
/**
 * A commit may hold the page up, so the page is drawn first. It cannot wait longer: what is only
 * sent as the page closes comes too late for a reload.
 */
const COMMIT_AFTER_MS = 30;

export interface Result {
  readonly done: number;
  readonly lessons: number;
  /** What the first answers have earned, in per cent of all the lessons' questions. */
  readonly score: number;
}

/**
 * Keeps progress in a course site, and reports it there. The browser keeps none of it, since the
 * next student may use the same one. It emits `change` when saving fails, or works again.
 */
export class Gradebook extends Changing implements Shelf {
  readonly maxLength = MAX_SUSPEND_DATA;
  readonly progress = new Progress(this);
  isFailing: boolean;
  #text: string | undefined;
  /** New questions in a lesson that the student has yet to do must not lower their score. */
  readonly #earlierScore: number;
  #location = '';
  readonly #sent = new Map<string, string>();
  #commit: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly runTime: RunTime | undefined,
    /** The number of questions in each lesson that was set. */
    private readonly questions: ReadonlyMap<string, number>,
  ) {
    super();
    this.#text = runTime?.LMSGetValue('cmi.suspend_data');
    const hasSameLessons = Number(runTime?.LMSGetValue('cmi.objectives._count')) === questions.size;
    this.#earlierScore = hasSameLessons ? Number(runTime?.LMSGetValue('cmi.core.score.raw')) : 0;
    this.isFailing = !runTime;
  }

  get result(): Result {
    const result = this.#resultOf([...this.questions.keys()]);
    return { ...result, score: Math.max(result.score, this.#earlierScore) };
  }

  read(): string | undefined {
    return this.#text;
  }

  write(text: string): void {
    this.#text = text;
    this.#report();
  }

  /** The next session opens at this fragment. One that is too long to keep opens the list. */
  bookmark(fragment: string): void {
    this.#location = fragment.length <= MAX_LOCATION ? fragment : '';
    this.#report();
  }

  #resultOf(names: readonly string[]): Result {
    const sum = (count: (name: string) => number): number =>
      names.reduce((total, name) => total + count(name), 0);
    const asked = (name: string): number => this.questions.get(name) ?? 0;
    const points = sum((name) => this.progress.scoreIn(name, asked(name)) * asked(name));
    return {
      done: sum((name) => Number(this.progress.isDone(name))),
      lessons: names.length,
      score: Math.round((100 * points) / (sum(asked) || 1)),
    };
  }

  #report(): void {
    const statusOf = ({ done, lessons }: Result): string =>
      done === lessons ? 'completed' : 'incomplete';
    const { result } = this;
    const taken = [
      this.#set('cmi.suspend_data', this.#text ?? ''),
      this.#set('cmi.core.lesson_location', this.#location),
      this.#set('cmi.core.lesson_status', statusOf(result)),
      this.#set('cmi.core.score.raw', String(result.score)),
    ];
    // A course site need not take the rest. SCORM 1.2 has no share done, so each lesson is an objective.
    this.#set('cmi.core.score.min', '0');
    this.#set('cmi.core.score.max', '100');
    for (const [index, name] of [...this.questions.keys()].entries()) {
      const own = this.#resultOf([name]);
      this.#set(`cmi.objectives.${index}.id`, name);
      this.#set(`cmi.objectives.${index}.status`, statusOf(own));
      this.#set(`cmi.objectives.${index}.score.raw`, String(own.score));
    }
    clearTimeout(this.#commit);
    this.#commit = setTimeout(() => {
      const isSaved = String(this.runTime?.LMSCommit('')) === 'true' && taken.every(Boolean);
      if (this.isFailing !== isSaved) return;
      this.isFailing = !isSaved;
      this.changed();
    }, COMMIT_AFTER_MS);
  }

  #set(name: string, value: string): boolean {
    if (this.#sent.get(name) === value) return true;
    const isTaken = String(this.runTime?.LMSSetValue(name, value)) === 'true';
    if (isTaken) this.#sent.set(name, value);
    return isTaken;
  }
}
