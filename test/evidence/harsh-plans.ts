import { PRIORITIES } from '../../shared/algorithms/contract.ts';
import { guideOf } from '../../shared/algorithms/guides.ts';
import { Dice, mix } from '../../shared/common/random.ts';
import { IN_ORDER, networkOf, REORDERING, withFaults } from '../../shared/course/lab/lab-tests.ts';
import { defaultSettings } from '../../shared/running/room/settings.ts';

const AT_THE_LIMITS = [0, 1].flatMap((delay) => [0, 1 - delay].map((jitter) => [delay, jitter]));

function randomTiming(dice) {
  const maxDelay = dice.one([100, 400, 750, 1200]);
  const probeEvery = maxDelay * dice.one([0.5, 1, 2, 5]);
  const slack = dice.one([1, maxDelay, 6 * maxDelay]);
  return { probeEvery, maxDelay, suspectAfter: probeEvery + 2 * maxDelay + slack };
}

/** Larger and longer than a student's, with any legal timing and under exam conditions too. */
export function harshPlan(algorithm, seed, run) {
  const dice = new Dice(mix(seed, run));
  const timing = dice.one([defaultSettings(algorithm).timing, randomTiming(dice)]);
  const settings = {
    algorithm,
    timing,
    priority: dice.one(PRIORITIES),
    elections: dice.below(8) === 0 ? 'manual' : 'automatic',
    network: networkOf(dice.one([...IN_ORDER, ...REORDERING, ...AT_THE_LIMITS]), timing.maxDelay),
  };
  if (dice.below(4) === 0) settings.network.duplicate = 0.3;
  const isSettled = dice.below(2) === 0;
  // Only groups promise calm under cuts. A Raft process that cannot hear its leader deposes it for ever.
  const keepsCuts = !guideOf(algorithm).needsIds && dice.below(2) === 0;
  return { ...withFaults(dice, settings, 7, 16), isSettled, keepsCuts };
}
