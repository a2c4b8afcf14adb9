// The cases that the algorithm's targets speak of. A seed shifts the fault against the search rhythm.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { groupsOf } from '../../shared/running/room/groups.ts';
import { range, simulateTuned } from './simulate.ts';

const phase = (seed) => ({ wait: (seed * 137) % 1500 });

export function crashTop(size, crashed, seed, priority = 'highest-id', rest = {}) {
  const crash = priority === 'highest-id' ? range(size - crashed + 1, size) : range(1, crashed);
  return simulateTuned({
    processes: size,
    priority,
    ...rest,
    steps: ['settle', phase(seed), { crash }, 'settle'],
  });
}

export function topDiesEarly(size, wait) {
  return simulateTuned({ processes: size, steps: [{ wait }, { crash: size }, 'settle'] });
}

export function deafCoordinator(size, wait) {
  const cuts = range(1, size - 1).map((from) => ({ cut: { from, to: size } }));
  return simulateTuned({
    groups: [range(1, size).reverse()],
    steps: [{ wait }, ...cuts, 'settle'],
  });
}

export function healHalves(size, seed, rest = {}) {
  const partition = [range(1, size / 2), range(size / 2 + 1, size)];
  const steps = ['settle', phase(seed * 7), { partition }, 'settle', phase(seed), 'heal', 'settle'];
  return simulateTuned({ processes: size, ...rest, steps });
}

export function arrive(size, seed, priority = 'highest-id', rest = {}) {
  const random = mersenne(seed);
  const times = range(1, size)
    .map(() => uniformInt(random, 0, 20_000))
    .sort((a, b) => a - b);
  const steps = times.flatMap((time, index) => [
    { wait: time - (times[index - 1] ?? 0) },
    { start: index + 1 },
  ]);
  return simulateTuned({ processes: 0, priority, seed, ...rest, steps: [...steps, 'settle'] });
}

/** The share of the time, sampled ten times a second, in which all 30 hold one group number. */
export function shareAsOneGroup(seed, minutes, rest = {}) {
  const steps = ['settle', { network: { loss: 0.05 } }];
  const { simulation, history } = simulateTuned({ processes: 30, seed, ...rest, steps });
  const samples = range(1, minutes * 600).map(() => {
    simulation.agenda.runUntil(simulation.agenda.now + 100);
    return groupsOf(history.world).length === 1;
  });
  return samples.filter(Boolean).length / samples.length;
}
