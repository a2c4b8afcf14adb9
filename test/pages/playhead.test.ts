import { describe, expect, test, vi } from 'vitest';
import { finishedRun, Playhead } from '../../client/projector/playhead.ts';
import { History } from '../../shared/reading/history/history.ts';
import { narrate } from '../../shared/reading/narration/narrator.ts';
import { snapshotOf } from '../../shared/running/room/world.ts';
import { simulate } from '../support/simulate.ts';
import { captionOf, changesOf, frame, inVirtualTime, momentOf, playOut } from './support.ts';

inVirtualTime();

const CRASH_AT = 20_000;
const failover = () =>
  simulate({
    algorithm: 'invitation',
    groups: [[4, 1, 2, 3]],
    steps: [
      { wait: 1000 },
      { say: 'Watch.' },
      { say: 'Closely.' },
      { wait: CRASH_AT - 1000 },
      { crash: 4 },
      'settle',
    ],
  }).history;

const RUN = failover();
const ENDS = RUN.captions.upTo().map(({ end }) => momentOf(end));
const captionFor = (wanted) =>
  RUN.captions.upTo().find(({ subject }) => (subject.reason ?? subject.topic) === wanted);
const [CRASH, SUSPICION] = [captionFor('step'), captionFor('coordinator-silent')];
const THE_END = { time: RUN.end, count: RUN.count };

const shownBy = ({ picture }) => momentOf(picture);

function finishedAt(moment) {
  const playhead = new Playhead(finishedRun(RUN));
  playhead.seek(moment);
  return playhead;
}

/** The same run as a live room, which has got as far as the test lets it. */
function liveUpTo(count) {
  const history = new History(RUN.start, snapshotOf(RUN.segments[0].ledger.world), RUN.title);
  const source = Object.assign(finishedRun(history), { present: 0, isTicking: true });
  const runTo = (next) => {
    for (const event of RUN.events(history.count, next)) history.append(event);
    source.present = history.end;
  };
  runTo(count);
  return { source, runTo, playhead: new Playhead(source) };
}

describe('a finished run', () => {
  test('opens at its first caption, and stands still', () => {
    const playhead = new Playhead(finishedRun(RUN));
    frame(playhead);
    expect(shownBy(playhead)).toEqual(ENDS[0]);
    expect(playhead).toMatchObject({ isLive: false, isPlaying: false, isMoving: false });
  });

  test('opens at the time that its recording names, with all that had happened by then', () => {
    const history = Object.assign(failover(), { opensAt: CRASH_AT });
    const { time, world } = new Playhead(finishedRun(history)).picture;
    expect([time, world.seats.get(4).alive]).toEqual([CRASH_AT, false]);
  });

  test('opens at its start if it has no caption', () => {
    const history = new History(700, snapshotOf(RUN.segments[0].ledger.world), RUN.title);
    history.advanceTo(900);
    expect(new Playhead(finishedRun(history)).picture.time).toBe(700);
  });

  test('is sought by time, or by count within one time, and never beyond its ends', () => {
    const isAliveAt = (moment) => finishedAt(moment).picture.world.seats.get(4).alive;
    expect(isAliveAt({ time: CRASH_AT })).toBe(false);
    expect(isAliveAt({ time: CRASH_AT, count: CRASH.index })).toBe(true);
    expect(shownBy(finishedAt({ time: RUN.end + 5000 }))).toEqual(THE_END);
    expect(finishedAt({ time: -5000 }).picture.time).toBe(RUN.start);
  });

  test('plays at the pace of the room times its speed, until it is stopped', () => {
    const playhead = finishedAt({ time: 2000 });
    vi.advanceTimersByTime(60_000);
    playhead.play();
    expect([playhead.isMoving, frame(playhead, 16), frame(playhead, 34)]).toEqual([
      true,
      2016,
      2050,
    ]);
    playhead.speed = 5;
    expect(frame(playhead, 10)).toBe(2100);
    playhead.stop();
    expect([playhead.isMoving, frame(playhead)]).toEqual([false, 2100]);
  });

  test('skips nothing in the long frame of a tab that was hidden', () => {
    const playhead = finishedAt({ time: 2000 });
    playhead.play();
    expect(frame(playhead, 60_000)).toBe(2100);
  });

  test('stops at its end, and plays again from its start', () => {
    const playhead = finishedAt({ time: RUN.end - 250 });
    playhead.play();
    expect(playOut(playhead)).toEqual([RUN.end - 150, RUN.end - 50, RUN.end]);
    expect([playhead.isLive, shownBy(playhead)]).toEqual([false, THE_END]);
    playhead.play();
    expect(frame(playhead)).toBe(RUN.start + 100);
  });

  test('steps forward through every caption to its end, and back through each to its start', () => {
    const playhead = new Playhead(finishedRun(RUN));
    expect(ENDS.length).toBeGreaterThan(8);
    for (const next of [...ENDS.slice(1), THE_END]) {
      expect(playhead.stepForward()).toBe(true);
      playOut(playhead);
      expect(shownBy(playhead)).toEqual(next);
    }
    for (const previous of [...ENDS.toReversed(), { time: RUN.start, count: 0 }]) {
      playhead.stepBack();
      expect(shownBy(playhead)).toEqual(previous);
    }
  });

  test('tells the decisions of one instant in turn, each with its own variables', () => {
    const playhead = new Playhead(finishedRun(RUN));
    playhead.seek(captionFor('invites').end);
    const told = [1, 2].map(() => {
      playhead.stepForward();
      playOut(playhead);
      const { subject, notes } = narrate(RUN.captions, playhead.picture).caption;
      return [subject.reason, notes.at(-1).decision.after.variables.invitation];
    });
    expect(told).toEqual([
      ['refuses-lower', null],
      ['keeps', '3.3'],
    ]);
  });

  test('plays a step, unless it takes no time or is asked for again', () => {
    const playhead = finishedAt(captionFor('said').end);
    playhead.stepForward();
    expect([playhead.isPlaying, captionOf(playhead).en]).toEqual([false, 'Closely.']);
    playhead.stepForward();
    expect([playhead.isPlaying, captionOf(playhead).en]).toEqual([true, 'Closely.']);
    playhead.stepForward();
    expect([playhead.isPlaying, shownBy(playhead)]).toEqual([false, momentOf(CRASH.end)]);
  });

  test('steps back to the caption on show if the picture has moved on from it', () => {
    const playhead = finishedAt({ time: CRASH_AT + 100 });
    playhead.stepBack();
    expect(shownBy(playhead)).toEqual(momentOf(CRASH.end));
  });
});

describe('a guided stretch', () => {
  test('slows down after a caption, skips a silence, and hurries to a fault', () => {
    const playhead = finishedAt({ time: 1000 });
    playhead.play(CRASH.end);
    const slow = Array.from({ length: 20 }, (_, index) => 1030 + 30 * index);
    expect(playOut(playhead)).toEqual([...slow, 19_500, 19_650, 19_800, 19_950, CRASH_AT]);
  });

  test('gives a decision a longer run-up, since its cause is worth watching', () => {
    const playhead = finishedAt({ time: CRASH_AT + 600 });
    playhead.play(SUSPICION.end);
    expect(frame(playhead)).toBe(SUSPICION.t - 2500);
  });

  test('never shows an event beyond its goal, even one of the same time', () => {
    const goal = { time: CRASH_AT, count: CRASH.index };
    const playhead = finishedAt({ time: 1000 });
    playhead.play(goal);
    playOut(playhead);
    expect(shownBy(playhead)).toEqual(goal);
  });

  test('does not start a run again that is over', () => {
    const playhead = finishedAt(THE_END);
    playhead.play(THE_END);
    expect(playOut(playhead)).toEqual([RUN.end]);
  });
});

test.each([
  ['seeking', (playhead) => playhead.seek(THE_END)],
  ['going to the end', (playhead) => playhead.goToEnd()],
  ['playing', (playhead) => playhead.play()],
  ['a guided stretch', (playhead) => playhead.play(THE_END)],
  ['stepping', (playhead) => playhead.stepForward()],
])('%s stops at the limit, until that is lifted', (_, move) => {
  const limit = { time: CRASH_AT, count: CRASH.index };
  const playhead = finishedAt({ time: 2000 });
  playhead.limit = limit;
  move(playhead);
  playOut(playhead);
  expect([shownBy(playhead), playhead.end]).toEqual([limit, CRASH_AT]);
  playhead.limit = null;
  playhead.goToEnd();
  expect(shownBy(playhead)).toEqual(THE_END);
});

test('every command tells the page of a change, and a frame only when it arrives', () => {
  const playhead = finishedAt({ time: RUN.end - 300 });
  const changed = changesOf(playhead);
  for (const command of [
    () => Object.assign(playhead, { speed: 2 }),
    () => Object.assign(playhead, { limit: null }),
    () => playhead.stop(),
    () => playhead.play(),
    () => expect(playOut(playhead)).toHaveLength(2),
    () => playhead.stepBack(),
    () => playhead.stepForward(),
    () => playhead.seek({ time: 0 }),
    () => playhead.goToEnd(),
  ]) {
    changed.mockClear();
    command();
    expect(changed).toHaveBeenCalledOnce();
  }
});

describe('a live room', () => {
  test('is followed, and moves only while it ticks', () => {
    const { source, runTo, playhead } = liveUpTo(CRASH.index);
    runTo(CRASH.end.count);
    source.present += 40;
    expect(shownBy(playhead)).toEqual(momentOf({ ...CRASH.end, time: CRASH_AT + 40 }));
    expect(playhead).toMatchObject({ isLive: true, isPlaying: false, isMoving: true });
    source.isTicking = false;
    expect(playhead.isMoving).toBe(false);
  });

  test('runs on while its past is shown, and the way back has the caption of the present', () => {
    const { runTo, playhead } = liveUpTo(CRASH.end.count);
    playhead.seek({ time: 1000 });
    runTo(SUSPICION.end.count);
    expect([playhead.isLive, playhead.isMoving, playhead.end]).toEqual([
      false,
      false,
      SUSPICION.end.time,
    ]);
    expect(captionOf(playhead).en).toBe('Closely.');
    playhead.goToEnd();
    expect(playhead.isLive).toBe(true);
    expect(captionOf(playhead).en).toMatch(/have not heard from P4/);
  });

  test.each([
    ['playing', (playhead) => playhead.play()],
    ['a step with no caption left', (playhead) => playhead.stepForward()],
  ])('is live again once %s catches up', (_, move) => {
    const { source, playhead } = liveUpTo(CRASH.end.count);
    source.present += 500;
    playhead.seek(CRASH.end);
    move(playhead);
    playOut(playhead);
    expect([playhead.isLive, playhead.picture.time]).toEqual([true, source.present]);
  });

  test('is asked to run on for a step, whose captions are then shown in turn', () => {
    const { runTo, playhead } = liveUpTo(CRASH.end.count);
    const [first, ...rest] = ENDS.filter(({ count }) => count > CRASH.end.count);
    expect(playhead.stepForward()).toBe(false);
    runTo(rest.at(-1).count);
    expect(playhead.picture.count).toBe(first.count);
    for (const { count } of rest) {
      expect([playhead.stepForward(), playhead.picture.count]).toEqual([true, count]);
    }
    expect([playhead.stepForward(), playhead.isLive]).toEqual([false, true]);
  });

  test('holds back no fault behind the captions of a step', () => {
    const { runTo, playhead } = liveUpTo(captionFor('said').end.count);
    playhead.stepForward();
    runTo(SUSPICION.end.count);
    expect(playhead.picture.count).toBe(SUSPICION.end.count);
  });

  test('keeps the time on show when its past arrives and the events are numbered anew', () => {
    const before = finishedAt({ time: CRASH_AT - 1 }).picture.count;
    const { source, playhead } = liveUpTo(before);
    const late = new History(
      source.present,
      snapshotOf(source.history.segments[0].ledger.world),
      RUN.title,
    );
    for (const event of RUN.events(before)) late.append(event);
    Object.assign(source, { history: late, present: RUN.end });
    playhead.seek(late.captions.after(0).end);
    expect(playhead.picture.count).toBeLessThan(CRASH.end.count);
    source.history = RUN;
    expect(shownBy(playhead)).toEqual(shownBy(finishedAt({ time: CRASH_AT })));
  });
});
