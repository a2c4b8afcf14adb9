import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { nameAnswer } from '../../shared/course/questions/wording.ts';
import { LESSONS } from '../../shared/course/simulation/lessons.ts';
import {
  captionOf,
  changesOf,
  frame,
  inVirtualTime,
  lessonFrom,
  momentOf,
  playOut,
} from './support.ts';

inVirtualTime();

const lessonOf = (steps, whatIf?) =>
  lessonFrom(JSON.stringify({ algorithm: 'invitation', groups: [[3, 1, 2]], steps }), whatIf);

const say = (words) => ({ say: words });
const ask = (words) => ({ ask: words });
const quiz = (text) => ({ ask: { text, choices: ['a', 'b'], right: 1 } });
const WAIT = { wait: 1000 };

/** Its stops are: Hello, First?, the first mark, Second?, and the second mark. */
const TWO_QUESTIONS = [
  ...[say('Hello'), WAIT],
  ...[{ crash: 3 }, ask('First?'), 'settle', say('One'), WAIT],
  ...[{ crash: 2 }, ask('Second?'), 'settle', say('Two')],
];

/** Presses Next after reading what is on show, and watches until it stops. */
function watchNext(lesson) {
  vi.advanceTimersByTime(1000);
  lesson.next();
  playOut(lesson.playhead);
}

function lessonAt(index, steps = TWO_QUESTIONS, whatIf?) {
  const lesson = lessonOf(steps, whatIf);
  for (let at = 0; at < index; at++) watchNext(lesson);
  return lesson;
}

const wordsOf = ({ playhead }) => captionOf(playhead).en;

/** Answers the question on show, and gives the marks at its result. */
function answer(lesson, guess) {
  lesson.guess(lesson.stop.asks, guess);
  lesson.playOn();
  lesson.goToMarkOf(lesson.awaited);
  return lesson.stop.marks;
}

test.each([...LESSONS.keys()])('%s stops at each of its lines, in both languages', (name) => {
  const lesson = lessonFrom(LESSONS.get(name));
  const shown = [captionOf(lesson.playhead)];
  for (const stop of lesson.stops.slice(1)) {
    expect(lesson.isAtEnd).toBe(false);
    watchNext(lesson);
    expect(lesson.stop).toBe(stop);
    shown.push(captionOf(lesson.playhead));
    const named = [shown.at(-1).en, shown.at(-1).es].map((words) => /^\w+ (\d):/.exec(words)?.[1]);
    expect(named).toEqual(Array(2).fill(stop.rule?.toString()));
  }
  const lines = lesson.scenario.steps.flatMap(({ name, value }) =>
    name === 'say' || name === 'ask' ? (value.text ?? value) : [],
  );
  const isLine = ({ en }) => lines.some((line) => line.en === en);
  expect([...new Map(shown.filter(isLine).map((line) => [line.en, line])).values()]).toEqual(lines);
  expect([lesson.isAtEnd, wordsOf(lesson)]).toEqual([true, lines.at(-1).en]);
});

// biome-ignore format: a table reads best with a row on each line
test.each([
  ['wherever it speaks', [WAIT, say('A'), WAIT, say('B')], ['A', 'B']],
  ['at its start, if an outcome comes before any words', ['settle', WAIT, say('A')], ['start', 'A']],
  ['at no outcome before its last words', [say('A'), { crash: 3 }, 'settle', say('B')], ['A', 'B']],
  ['at each outcome after them', [say('A'), { crash: 3 }, { until: 'invite' }, 'settle'], ['A', '-', '-']],
  ['at its last step, and not for an expect', [say('A'), WAIT, WAIT, { expect: [[3, 1, 2]] }], ['A', '-']],
  ['for a mark with the words that explain it', [ask('Q'), 'settle', WAIT, say('A')], ['Q asks', 'A marks Q']],
  ['for a mark before anything else happens', [ask('Q'), 'settle', { crash: 3 }, say('A')], ['Q asks', '- marks Q', 'A']],
  ['for no mark that is not yet known', [ask('Q'), WAIT, say('A'), 'settle', say('B')], ['Q asks', 'A', 'B marks Q']],
  ['for several marks in the order known', [ask('Q'), WAIT, ask('S'), 'settle', quiz('R'), say('A')], ['Q asks', 'S asks', '- marks Q marks S', 'R asks', 'A marks R']],
])('a lesson stops %s', (_, steps, expected) => {
  const { stops, playhead } = lessonOf(steps);
  const said = playhead.source.history.captions.upTo().filter(({ subject }) => subject.text);
  const outline = ({ time, count, asks, marks }) => {
    const words = said.find(({ end }) => end.count === count && end.time === time)?.subject.text.en;
    const marked = marks.map(({ question }) => ` marks ${question.text.en}`);
    return [words ?? (time === 0 ? 'start' : '-'), asks ? ' asks' : '', ...marked].join('');
  };
  expect(stops.map(outline)).toEqual(expected);
});

describe('Next and Back', () => {
  test('Next plays to the next stop, and a second press goes straight there', () => {
    const lesson = lessonAt(0);
    lesson.next();
    frame(lesson.playhead);
    expect([lesson.playhead.isPlaying, lesson.index, lesson.stop]).toEqual([true, 0, undefined]);
    lesson.next();
    expect([lesson.playhead.isPlaying, lesson.index, wordsOf(lesson)]).toEqual([
      false,
      1,
      'First?',
    ]);
  });

  test('a press meant to hurry does not skip the question that it ends in', () => {
    const lesson = lessonAt(1);
    vi.advanceTimersByTime(499);
    lesson.next();
    expect(lesson.wouldSkip).toBe(true);
    vi.advanceTimersByTime(1);
    lesson.next();
    expect([lesson.wouldSkip, lesson.playhead.isPlaying]).toEqual([false, true]);
  });

  test('a question with an answer holds up no press', () => {
    const lesson = lessonAt(1);
    lesson.guess(lesson.stop.asks, [[2, 1]]);
    expect([lesson.wouldSkip, lesson.isAtOpenQuestion]).toEqual([false, true]);
    lesson.next();
    expect(lesson.playhead.isPlaying).toBe(true);
  });

  test('Back goes to the stop before, or to the one that it has just left', () => {
    const lesson = lessonAt(2);
    lesson.next();
    frame(lesson.playhead);
    lesson.back();
    expect(lesson.stop).toBe(lesson.stops[2]);
    lesson.back();
    expect(lesson.stop).toBe(lesson.stops[1]);
  });

  test('neither goes beyond the ends', () => {
    const [first, last] = [lessonAt(0), lessonAt(4)];
    first.back();
    last.next();
    expect([first.stop, last.stop]).toEqual([first.stops[0], last.stops[4]]);
    last.back();
    expect([last.isAtEnd, last.index]).toEqual([false, 3]);
  });

  test('two stops that share a moment are each visited, both ways', () => {
    const lesson = lessonAt(1, [quiz('Q'), { crash: 3 }, say('A')]);
    const [asking, marking] = lesson.stops;
    expect(momentOf(asking)).toEqual(momentOf(marking));
    expect(lesson.stop).toBe(marking);
    lesson.back();
    expect(lesson.stop).toBe(asking);
  });

  test('after a move on the timeline they carry on from the last stop passed', () => {
    const lesson = lessonAt(4);
    lesson.playhead.seek({ time: lesson.stops[2].time + 10 });
    expect([lesson.index, lesson.stop]).toEqual([2, undefined]);
    watchNext(lesson);
    expect(wordsOf(lesson)).toBe('Second?');
  });

  test('the page is told of each move, and of each guess', () => {
    const lesson = lessonAt(1);
    const changed = changesOf(lesson);
    lesson.guess(lesson.stop.asks, []);
    expect(changed).toHaveBeenCalledOnce();
    lesson.back();
    expect(changed).toHaveBeenCalledTimes(2);
  });
});

describe('a question', () => {
  test('hides all that follows it, and so does the next', () => {
    const lesson = lessonAt(0);
    for (const words of ['First?', 'Second?']) {
      lesson.playhead.goToEnd();
      expect([wordsOf(lesson), lesson.isAtOpenQuestion, lesson.isAtEnd]).toEqual([
        words,
        true,
        false,
      ]);
      expect(lesson.playhead.limit).toBe(lesson.stop);
      lesson.playOn();
    }
    expect(lesson.playhead.limit).toBeNull();
  });

  test('stays passed when it is visited again, and keeps its guess', () => {
    const lesson = lessonAt(1);
    answer(lesson, [[1], [2]]);
    lesson.back();
    expect(lesson).toMatchObject({ index: 1, isAtOpenQuestion: false, wouldSkip: false });
    expect(lesson.guessAt(lesson.stop.asks)).toEqual([[1], [2]]);
    lesson.back();
    lesson.playOn();
    expect(lesson.playhead.limit).toBe(lesson.stops[3]);
  });

  test('is awaited from its answer until its mark, unless it was skipped', () => {
    const lesson = lessonAt(1);
    const { asks } = lesson.stop;
    expect([lesson.guessAt(asks), lesson.awaited]).toEqual([null, undefined]);
    lesson.guess(asks, [[2, 1]]);
    lesson.playOn();
    expect(lesson.awaited).toBe(asks);
    playOut(lesson.playhead);
    expect([lesson.stop.marks, lesson.awaited]).toEqual([[asks], undefined]);
    lesson.back();
    lesson.back();
    expect(lesson.awaited).toBeUndefined();
  });

  test('that is open comes before the mark of an earlier one', () => {
    const lesson = lessonAt(0, [ask('First?'), WAIT, ask('Second?'), 'settle']);
    expect([answer(lesson, []), wordsOf(lesson)]).toEqual([[], 'Second?']);
    expect(answer(lesson, [])).toHaveLength(2);
  });

  test('refuses a "what if?" until it is passed', () => {
    const whatIf = vi.fn();
    const lesson = lessonAt(1, TWO_QUESTIONS, whatIf);
    const step = { name: 'crash', value: [1] };
    expect(() => lesson.playhead.source.take(step)).toThrow(/Answer or skip/);
    watchNext(lesson);
    lesson.playhead.source.take(step);
    expect(whatIf.mock.calls).toEqual([[step]]);
  });

  test('can be skipped with all the rest, which opens the way to the end', () => {
    const lesson = lessonAt(1);
    lesson.skipEveryQuestion();
    expect([lesson.isAtOpenQuestion, lesson.playhead.limit]).toEqual([false, null]);
    lesson.playhead.goToEnd();
    expect([lesson.isAtEnd, wordsOf(lesson)]).toEqual([true, 'Two']);
  });
});

describe('marks', () => {
  function atQuestion(source) {
    const lesson = lessonFrom(source);
    lesson.playhead.goToEnd();
    return lesson;
  }

  test('the first of two questions is marked before the second is asked', () => {
    const lesson = atQuestion(readFileSync('test/faults/two-questions.yaml', 'utf8'));
    expect(answer(lesson, [])).toMatchObject([
      {
        answer: [
          [2, 1],
          [5, 3, 4],
        ],
      },
    ]);
    watchNext(lesson);
    expect(answer(lesson, [])).toMatchObject([{ answer: [[5, 1, 2, 3, 4]] }]);
  });

  test('a frozen member is left out of the right answer, with the reason', () => {
    const lesson = atQuestion(readFileSync('test/faults/frozen-member.yaml', 'utf8'));
    const [{ answer: right, reason }] = answer(lesson, []);
    expect(right).toEqual([[4, 2, 3]]);
    expect(reason.en).toContain('P1 still believes in a group that no longer exists.');
  });

  test('a decision is marked with its rule', () => {
    const lesson = atQuestion(LESSONS.get('invitation-refused'));
    const { question, answer: right, reason } = lesson.stop.asks;
    expect(nameAnswer(question, right).en).toBe('Ignore it.');
    expect(reason.en).toMatch(/^Rule 3: The id of P3 is lower than yours/);
  });
});
