// Random faults within an algorithm's own assumptions. A seed always gives the same plan.

import { DEFAULT_TASK, PRIORITIES, type Rules } from '../algorithms/contract.ts';
import type { Guide } from '../algorithms/guide.ts';
import { guideOf } from '../algorithms/guides.ts';
import { Dice } from '../common/dice.ts';
import type { Id } from '../common/ids.ts';
import { mix } from '../common/random.ts';
import { defaultSettings, type Settings } from '../room/settings.ts';
import { AGREE, type PlanStep, type TrialPlan } from './plan.ts';

/** Delay and jitter as shares of `maxDelay`. A student's timeouts never tie with a message. */
const IN_ORDER = [0.1, 0.5, 0.95].map((delay) => [delay, 0]);
const REORDERING = [0.1, 0.5, 0.7].map((delay) => [delay, 0.95 - delay]);
const AT_THE_LIMITS = [0, 1].flatMap((delay) => [0, 1 - delay].map((jitter) => [delay, jitter]));

function networkOf([delay = 0, jitter = 0]: number[], maxDelay: number): Settings['network'] {
  const ms = (share: number): number => Math.floor(share * maxDelay);
  return { delay: ms(delay), jitter: ms(jitter), loss: 0, duplicate: 0 };
}

function shuffledIds(dice: Dice, size: number): Id[] {
  return dice.shuffled(Array.from({ length: size }, (_, index) => index + 1));
}

function randomTiming(dice: Dice): Rules['timing'] {
  const maxDelay = dice.one([100, 400, 750, 1200]);
  const probeEvery = maxDelay * dice.one([0.5, 1, 2, 5]);
  const slack = dice.one([1, maxDelay, 6 * maxDelay]);
  return { probeEvery, maxDelay, suspectAfter: probeEvery + 2 * maxDelay + slack };
}

function faultsFor(dice: Dice, ids: Id[], settings: Settings, guide: Guide): (() => PlanStep[])[] {
  const on = (...names: ('crash' | 'start' | 'freeze' | 'thaw' | 'initiate')[]) => {
    return (): PlanStep[] => {
      const value = [dice.one(ids)];
      return names.map((name) => ({ name, value }));
    };
  };
  const split = (): PlanStep[] => {
    const sideOf = ids.map(() => dice.below(3));
    const sides = [0, 1, 2].map((side) => ids.filter((_, index) => sideOf[index] === side));
    return [{ name: 'partition', value: sides.filter(({ length }) => length > 0) }];
  };
  const cut = (): PlanStep[] => {
    const [from = 1, to = 2] = shuffledIds(dice, ids.length);
    return [{ name: 'cut', value: { from, to } }];
  };
  const spoilNetwork = (): PlanStep[] => {
    const lag = [dice.one([0.1, 0.7, 1, 2]), dice.one([0, 0.3, 1.3, 6])];
    const chances = { loss: dice.one([0, 0.1, 0.4]), duplicate: dice.one([0, 0.3]) };
    const value = { ...networkOf(lag, settings.timing.maxDelay), ...chances };
    return [{ name: 'network', value }];
  };
  const giveTask = (): PlanStep[] => {
    const value = { name: dice.one([DEFAULT_TASK, 'backup']), processes: [dice.one(ids)] };
    return [{ name: 'task', value }];
  };
  const heal = (): PlanStep[] => [{ name: 'heal', value: true }];

  const faults = [on('crash'), on('start'), on('crash', 'start')];
  if (!guide.assumesSoundNetwork) {
    faults.push(on('freeze'), on('thaw'), split, cut, heal, spoilNetwork);
  }
  if (guide.hasTasks) faults.push(giveTask);
  if (settings.elections === 'manual') faults.push(on('initiate'), on('initiate'));
  return faults;
}

function withFaults(dice: Dice, settings: Settings, maxSize: number, maxFaults: number): TrialPlan {
  const processes = shuffledIds(dice, 2 + dice.below(maxSize - 1));
  const faults = faultsFor(dice, processes, settings, guideOf(settings.algorithm));
  const { probeEvery, suspectAfter } = settings.timing;
  const steps = Array.from({ length: 1 + dice.below(maxFaults) }).flatMap((): PlanStep[] => [
    { name: 'wait', value: dice.below(dice.one([probeEvery, 2.5 * suspectAfter])) },
    ...dice.one(faults)(),
  ]);
  return { settings, processes, seed: dice.below(2 ** 31), steps };
}

/** What an assignment promises: cold starts, automatic elections and the usual timing. */
export function planForStudents(algorithm: string, seed: number, run: number): TrialPlan {
  const dice = new Dice(mix(seed, run));
  const { assumesSoundNetwork } = guideOf(algorithm);
  const usual = defaultSettings(algorithm);
  const lag = dice.one(assumesSoundNetwork ? IN_ORDER : [...IN_ORDER, ...REORDERING]);
  const network = networkOf(lag, usual.timing.maxDelay);
  const settings = { ...usual, priority: dice.one(PRIORITIES), network };
  const plan = withFaults(dice, settings, 5, 6);
  // Most faults should meet a finished election, and some the first one.
  const steps = dice.below(4) === 0 ? plan.steps : [AGREE, ...plan.steps];
  return { ...plan, steps, restartsWhenCalm: assumesSoundNetwork };
}

/** For our own algorithms: larger and longer, with any legal timing and under exam conditions too. */
export function harshPlan(algorithm: string, seed: number, run: number): TrialPlan {
  const dice = new Dice(mix(seed, run));
  const timing = dice.one([defaultSettings(algorithm).timing, randomTiming(dice)]);
  const settings: Settings = {
    algorithm,
    timing,
    priority: dice.one(PRIORITIES),
    elections: dice.below(8) === 0 ? 'manual' : 'automatic',
    network: networkOf(dice.one([...IN_ORDER, ...REORDERING, ...AT_THE_LIMITS]), timing.maxDelay),
  };
  const isSettled = dice.below(2) === 0;
  // Only groups promise calm under cuts. A Raft process that cannot hear its leader deposes it for ever.
  const keepsCuts = !guideOf(algorithm).needsIds && dice.below(2) === 0;
  return { ...withFaults(dice, settings, 7, 16), isSettled, keepsCuts };
}
