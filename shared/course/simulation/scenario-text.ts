// A scenario as its author writes it. Only a page that reads such text loads the YAML library.

import { ascending } from '../../common/ids.ts';
import { type Scenario, scenarioFrom } from './scenario.ts';
import { YamlSource } from './yaml-source.ts';

function scenarioIn(yaml: YamlSource, algorithm?: string): Scenario {
  return yaml.locating(() => scenarioFrom(yaml.value, algorithm, (path) => yaml.lineOf(path)));
}

/** Throws a Problem that gives the line and the cause. `algorithm` replaces the file's own. */
export function readScenario(source: string, algorithm?: string): Scenario {
  return scenarioIn(new YamlSource(source), algorithm);
}

/** A file that lists only its groups gives no ring order. The ids then ascend, as under `ring` itself. */
export function readForComparison(source: string): Scenario {
  const yaml = new YamlSource(source);
  const scenario = scenarioIn(yaml);
  return yaml.has('processes')
    ? scenario
    : { ...scenario, processes: ascending(scenario.processes) };
}

/** The same file, but naming its algorithm. If it named none, that is `unnamed` or else the default. */
export function withAlgorithm(source: string, unnamed?: string): string {
  const yaml = new YamlSource(source);
  if (yaml.has('algorithm')) return source;
  return yaml.withKey('algorithm', unnamed ?? scenarioIn(yaml).settings.algorithm);
}
