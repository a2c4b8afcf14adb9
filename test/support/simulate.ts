import { verdictOn } from '../../shared/course/simulation/report.ts';
import { runScenario } from '../../shared/course/simulation/runner.ts';
import { readScenario } from '../../shared/course/simulation/scenario-text.ts';
import { Simulation } from '../../shared/course/simulation/simulation.ts';
import { totalOf } from '../../shared/reading/ledger/traffic.ts';
import { groupingOf, groupsOf } from '../../shared/running/room/groups.ts';

export function finish(generator) {
  for (;;) {
    const { done, value } = generator.next();
    if (done) return value;
  }
}

/** Runs a scenario given as YAML or as an object. */
export function simulate(source, listener?) {
  const scenario = readScenario(typeof source === 'string' ? source : JSON.stringify(source));
  const simulation = new Simulation(scenario, listener);
  const results = finish(runScenario(simulation)).map((result) => ({
    ...result,
    groups: result.calm?.groups,
    messages: Object.fromEntries(result.sent),
    lost: Object.fromEntries(result.lost),
  }));
  const last = { ...results.at(-1), groups: groupsOf(simulation.history.world) };
  return {
    simulation,
    history: simulation.history,
    results,
    last,
    ...verdictOn(simulation.history.properties.findings, results),
    failures: results.flatMap(({ failure }) => (failure ? [failure.en] : [])),
    grouping: groupingOf(last.groups),
    messages: totalOf(last.sent ?? new Map()),
  };
}

/** The same under the tuned form, unless the scenario names another. */
export function simulateTuned(scenario, listener?) {
  return simulate({ algorithm: 'invitation-tuned', ...scenario }, listener);
}

/** How many seeded samples a test takes: all under `npm run evidence`, and otherwise the first third. */
export const samples = (all) => (process.env.ALL_SAMPLES ? all : Math.ceil(all / 3));

export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function acts(history, reason) {
  return [...history.events()].filter((event) => event.reason === reason);
}
