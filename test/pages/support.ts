import { afterEach, beforeEach, vi } from 'vitest';
import { Lesson, stopsOf } from '../../client/learn/lesson.ts';
import { runScenario } from '../../shared/course/simulation/runner.ts';
import { readScenario } from '../../shared/course/simulation/scenario-text.ts';
import { Simulation } from '../../shared/course/simulation/simulation.ts';
import { narrate } from '../../shared/reading/narration/narrator.ts';
import { finish } from '../support/simulate.ts';

export function inVirtualTime() {
  beforeEach(() => {
    vi.useFakeTimers();
  });
  afterEach(() => {
    vi.useRealTimers();
  });
}

/** Draws a frame this long after the last, and gives the room time that it shows. */
export function frame(playhead, ms = 100) {
  vi.advanceTimersByTime(ms);
  playhead.advance();
  return playhead.picture.time;
}

/** Draws frames until it stops, and gives the room time of each. */
export function playOut(playhead) {
  const times = [];
  while (playhead.isPlaying) {
    if (times.push(frame(playhead)) > 10_000) throw new Error('It never stops.');
  }
  return times;
}

/** Most moments hold no caption back. */
export const momentOf = ({ time, count, untold }) => ({ time, count, untold: untold || undefined });

export const captionOf = ({ source, picture }) => narrate(source.history.captions, picture).now;

export function changesOf(target) {
  const changed = vi.fn();
  target.addEventListener('change', changed);
  return changed;
}

export function lessonFrom(source, whatIf?) {
  const simulation = new Simulation(readScenario(source));
  const { scenario, history } = simulation;
  const start = { time: 0, count: history.count };
  const stops = stopsOf(start, finish(runScenario(simulation)));
  return new Lesson(scenario, history, stops, undefined, whatIf);
}
