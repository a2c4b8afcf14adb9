// A lecture in virtual time: the real conductor and room, with the hub's and the laptop's parts played here.
import { Conductor } from '../../shared/course/lecture/conductor.ts';
import { readLecture } from '../../shared/course/lecture/lecture-text.ts';
import { isStop } from '../../shared/course/lecture/script.ts';
import { Simulation } from '../../shared/course/simulation/simulation.ts';
import { FIRST_PLACE } from '../../shared/running/room/snapshot.ts';
import { paceOf } from '../../shared/running/room/world.ts';

export function rehearse(source, seed = 1) {
  // A page gets its script from the hub, as JSON.
  const script = JSON.parse(JSON.stringify(readLecture(source).script));
  const { settings, title } = script;
  const simulation = new Simulation({
    title,
    settings,
    seed,
    processes: [],
    groups: [],
    steps: [],
  });
  const { agenda, history, room, host } = simulation;
  const conductor = new Conductor(script, {
    history,
    get present() {
      return agenda.now;
    },
  });
  let right = null;
  const take = (step) => {
    if (step.name === 'ask') right = step.value.right;
    const isAuthors = step.name === 'reveal' && right;
    room.take(isAuthors ? { ...step, value: { ...step.value, answer: right } } : step);
  };
  const make = (move) => move && room.move(move, take);
  const arrive = (count, isCounted?) => {
    const arrivals = Array.from({ length: count }, (_, at) => ({ id: room.world.nextId + at }));
    if (count > 0) room.seat(arrivals, (order) => host.obey(order), { isCounted });
  };
  const pass = (ms) => {
    const end = agenda.now + ms;
    while (paceOf(room.world) > 0 && agenda.runNext(end));
    // Like a live host, it finishes the instant in which the room was paused.
    agenda.runUntil(agenda.now);
  };
  /** Until the lecture waits for the lecturer. */
  const runOn = () => {
    for (let looks = 0; looks < 5000; looks++) {
      arrive(conductor.missing);
      const { due, cue } = conductor;
      make(due);
      if (!due && isStop(cue)) return pass(0);
      if (!due) pass(100);
    }
    throw new Error(`The lecture has stalled at ${JSON.stringify(conductor.cue)}`);
  };
  make({ to: FIRST_PLACE, steps: [{ name: 'pause', value: true }] });
  runOn();
  const next = () => {
    const { does, move } = conductor.press;
    make(move);
    if (does === 'hurry') pass(500);
    runOn();
    return does;
  };
  const goTo = (test) => {
    for (let presses = 0; !test(conductor.cue); presses++) {
      if (presses > 200) throw new Error('No such stop was reached.');
      next();
    }
  };
  return { script, conductor, history, room, take, make, arrive, pass, runOn, next, goTo };
}
