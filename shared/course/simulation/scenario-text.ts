// A scenario as its author writes it. Only a page that reads such text loads the YAML library.

import { type Scenario, scenarioFrom } from './scenario.ts';
import { YamlSource } from './yaml-source.ts';

/** Throws a Problem that gives the line and the cause. `algorithm` replaces the file's own. */
export function readScenario(source: string, algorithm?: string): Scenario {
  const yaml = new YamlSource(source);
  return yaml.locating(() => scenarioFrom(yaml.value, algorithm, (path) => yaml.lineOf(path)));
}

/** The same file, but naming its algorithm. If it named none, that is `unnamed` or else the default. */
export function withAlgorithm(source: string, unnamed?: string): string {
  const yaml = new YamlSource(source);
  if (yaml.has('algorithm')) return source;
  return yaml.withKey('algorithm', unnamed ?? readScenario(source).settings.algorithm);
}
