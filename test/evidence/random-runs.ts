// Random faults, then calm. Each run is an ordinary scenario, so a failure prints as a file.
import fc from 'fast-check';
import { stringify } from 'yaml';
import { REASONS } from '../../shared/algorithms/invitation-tuned/reasons.ts';
import { byPriority } from '../../shared/algorithms/invitation-tuned/state.ts';
import { range, simulate } from '../support/simulate.ts';

const MAX_SIZE = 7;
const CALM_NETWORK = { delay: 500, jitter: 200, loss: 0, duplicate: 0 };

const id = fc.integer({ min: 1, max: MAX_SIZE });
const fault = fc.oneof(
  fc.record({ crash: id }),
  fc.record({ start: id }),
  fc.record({ restart: id }),
  fc.record({ freeze: id }),
  fc.record({ thaw: id }),
  fc.record({ sides: fc.array(fc.nat(2), { minLength: MAX_SIZE, maxLength: MAX_SIZE }) }),
  fc.record({ from: id, to: id }),
  fc.constant({ heal: true }),
  fc.record({ task: fc.constantFrom('main', 'other'), of: id }),
  fc.record({
    network: fc.record({
      delay: fc.constantFrom(500, 0, 100, 750, 1500),
      jitter: fc.constantFrom(0, 250, 1000, 5000),
      loss: fc.constantFrom(0, 0.1, 0.4),
      duplicate: fc.constantFrom(0, 0.3),
    }),
  }),
);

const plan = fc.record({
  size: fc.integer({ min: 2, max: MAX_SIZE }),
  priority: fc.constantFrom('highest-id', 'lowest-id'),
  isSettled: fc.boolean(),
  seed: fc.nat(),
  faults: fc.array(fc.tuple(fault, fc.oneof(fc.nat(1500), fc.nat(9000))), {
    maxLength: 16,
    size: 'max',
  }),
  heals: fc.boolean(),
});

/** Turns faults into steps, keeping its own account of the truth to say what must result. */
class Truth {
  steps = [];
  hasCuts = false;

  constructor(size) {
    this.processes = range(1, size).map((id) => ({ id, alive: true, task: 'main', side: 0 }));
  }

  pick(id) {
    return this.processes[(id - 1) % this.processes.length];
  }

  take(fault) {
    const { crash, start, restart, freeze, thaw, sides, from, task } = fault;
    if (crash || restart) this.power(this.pick(crash ?? restart), false);
    if (start || restart) this.power(this.pick(start ?? restart), true);
    if (freeze) this.steps.push({ freeze: this.pick(freeze).id });
    if (thaw) this.steps.push({ thaw: this.pick(thaw).id });
    if (fault.network) this.steps.push(fault);
    if (sides) this.partition(sides);
    if (fault.heal) this.heal();
    if (from && this.pick(from) !== this.pick(fault.to)) {
      this.steps.push({ cut: { from: this.pick(from).id, to: this.pick(fault.to).id } });
      this.hasCuts = true;
    }
    if (task && this.pick(fault.of).alive) {
      this.pick(fault.of).task = task;
      this.steps.push({ task: { name: task, processes: this.pick(fault.of).id } });
    }
  }

  power(process, alive) {
    if (!alive) process.task = 'main';
    process.alive = alive;
    this.steps.push({ [alive ? 'start' : 'crash']: process.id });
  }

  partition(sides) {
    for (const process of this.processes) process.side = sides[process.id - 1];
    this.steps.push({ partition: this.idsBy(this.processes, ({ side }) => side) });
  }

  heal() {
    for (const process of this.processes) process.side = 0;
    this.hasCuts = false;
    this.steps.push('heal');
  }

  idsBy(processes, keyOf) {
    const keys = [...new Set(processes.map(keyOf))];
    return keys.map((key) => processes.filter((each) => keyOf(each) === key).map(({ id }) => id));
  }

  bestGrouping(priority) {
    const alive = this.processes.filter((process) => process.alive);
    return this.idsBy(alive, ({ side, task }) => `${side} ${task}`).map((ids) =>
      byPriority({ priority }, ids),
    );
  }
}

function scenarioFor({ size, priority, isSettled, seed, faults, heals }) {
  const truth = new Truth(size);
  for (const [fault, wait] of faults) {
    truth.take(fault);
    if (wait > 0) truth.steps.push({ wait });
  }
  if (heals) truth.heal();
  truth.steps.push({ thaw: range(1, size) }, { network: CALM_NETWORK }, 'settle');
  // With cuts left in place no best grouping need exist, and only calm is promised.
  if (!truth.hasCuts) truth.steps.push({ expect: truth.bestGrouping(priority) });
  const groups = isSettled ? [byPriority({ priority }, range(1, size))] : [];
  return { processes: size, priority, seed, groups, steps: truth.steps };
}

function faultsOf({ history, failures, last }) {
  const wrongRosters = last.groups.filter(({ members, roster }) => `${members}` !== `${roster}`);
  const unsettled = [...history.world.seats.values()].filter(
    ({ alive, state }) => alive && state.status !== 'normal',
  );
  return [
    ...history.invariants.violations.map(({ invariant, text }) => `${invariant}: ${text.en}`),
    ...failures.map((failure) => `convergence: ${failure}`),
    ...wrongRosters.map(({ group }) => `convergence: the roster of ${group} is not its members`),
    ...unsettled.map(({ id }) => `convergence: ${id} is not normal`),
  ];
}

/** Gives how often each reason was reached, and any failure as a shrunk scenario file. */
export function randomRuns(numRuns, seed) {
  const reasons = new Map();
  const decided = (_process, _input, { reason }) =>
    reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
  const holds = (each) => faultsOf(simulate(scenarioFor(each), { decided })).length === 0;
  const { counterexample } = fc.check(fc.property(plan, holds), { numRuns, seed });
  if (!counterexample) return { reasons, failure: null };
  const scenario = scenarioFor(counterexample[0]);
  const failure = `# ${faultsOf(simulate(scenario))[0]}\n${stringify(scenario, { aliasDuplicateObjects: false })}`;
  return { reasons, failure };
}

export function unreached(reasons) {
  return REASONS.filter((reason) => !reasons.has(reason));
}
