import type { History } from '../../reading/history/history.ts';
import type { Moment } from '../../reading/moment.ts';

/** One stay of a lecture at one cue. */
export interface Visit {
  /** The turn in which it began. */
  readonly turn: number;
  readonly cue: number;
  /** The room as the class last saw it there, before anyone gave it another step. */
  moment: Moment;
}

export function visitsIn(history: History): Visit[] {
  const visits: Visit[] = [];
  let count = history.segments[0].first;
  let untouched: Visit | undefined;
  for (const event of history.events()) {
    const moment = { time: event.t, count: ++count };
    if (event.type === 'cued' && event.place.cue !== visits.at(-1)?.cue) {
      untouched = { turn: event.place.turn, cue: event.place.cue, moment };
      visits.push(untouched);
    } else if (event.type === 'step' || event.type === 'snapshot') untouched = undefined;
    else if (untouched) untouched.moment = moment;
  }
  return visits;
}
