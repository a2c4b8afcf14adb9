// The plans that a program is tried on: an assignment's named tests, and then runs with random
// faults that its algorithm allows for. A seed always gives the same plan.

import type { TestRun } from '../../algorithms/assignment.ts';
import { ASSIGNMENTS } from '../../algorithms/assignments.ts';
import { DEFAULT_TASK, PRIORITIES } from '../../algorithms/contract.ts';
import type { AssignmentName } from '../../algorithms/defaults.ts';
import type { Guide } from '../../algorithms/guide.ts';
import { guideOf } from '../../algorithms/guides.ts';
import type { Id } from '../../common/ids.ts';
import { counted } from '../../common/names.ts';
import { Dice, mix } from '../../common/random.ts';
import type { Text } from '../../common/text.ts';
import { defaultSettings, type Settings } from '../../running/room/settings.ts';
import { type PlanStep, stepFrom } from '../simulation/scenario.ts';
import type { LabPlan } from './lab-trial.ts';
import { AGREE, type TrialPlan } from './trial.ts';

export interface LabTest {
  readonly name: string;
  readonly points: number;
  readonly title: Text;
  /** All must pass. */
  readonly plans: readonly LabPlan[];
}

export const RANDOM_TEST = 'random-faults';
/** The named tests are the same for the student and the marker. Only the random runs follow `--seed`. */
const NAMED_SEED = 1;

/** Delay and jitter as shares of `maxDelay`. They stay under 1, so no message ties with a timeout. */
export const IN_ORDER = [0.1, 0.5, 0.95].map((delay) => [delay, 0]);
export const REORDERING = [0.1, 0.5, 0.7].map((delay) => [delay, 0.95 - delay]);

export function networkOf(
  [delay = 0, jitter = 0]: number[],
  maxDelay: number,
): Settings['network'] {
  const ms = (share: number): number => Math.floor(share * maxDelay);
  return { delay: ms(delay), jitter: ms(jitter), loss: 0, duplicate: 0 };
}

function shuffledIds(dice: Dice, size: number): Id[] {
  return dice.shuffled(Array.from({ length: size }, (_, index) => index + 1));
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
  if (settings.elections === 'manual') faults.push(on('initiate'), on('initiate', 'initiate'));
  return faults;
}

export function withFaults(
  dice: Dice,
  settings: Settings,
  maxSize: number,
  maxFaults: number,
): TrialPlan {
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
function planForStudents(algorithm: string, seed: number, run: number): TrialPlan {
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

export function labTests(algorithm: AssignmentName, seed: number, runs: number): LabTest[] {
  const restartsWhenCalm = guideOf(algorithm).assumesSoundNetwork;
  const usual = defaultSettings(algorithm);
  const planOf = ({
    steps,
    priority = usual.priority,
    delay = usual.network.delay,
    ...run
  }: TestRun): LabPlan => ({
    ...run,
    settings: { ...usual, priority, network: { ...usual.network, delay } },
    seed: NAMED_SEED,
    steps: steps.map((step) => stepFrom(step)),
    restartsWhenCalm,
  });
  const named = ASSIGNMENTS[algorithm].tests.map(({ runs, isOfStorage, ...test }) => ({
    ...test,
    plans: runs.map((run) => ({ ...planOf(run), isOfStorage })),
  }));
  const random = {
    name: RANDOM_TEST,
    points: 20,
    title: counted(
      runs,
      'Random faults, in {n} [run|runs]',
      'Fallos al azar, en {n} [ejecución|ejecuciones]',
    ),
    plans: Array.from({ length: runs }, (_, run) => planForStudents(algorithm, seed, run)),
  };
  return [...named, random];
}
