import type { Language } from '../../shared/common/text.ts';
import { type ExportFormat, exportRun } from '../../shared/exports/exports.ts';
import { type History, TOO_LONG_TO_KEEP } from '../../shared/history/history.ts';
import { readRecording } from '../../shared/history/recording.ts';
import type { OpenedFile } from '../../shared/simulation/file.ts';
import { Report } from '../../shared/simulation/report.ts';
import { hasPassed, runScenario } from '../../shared/simulation/run.ts';
import type { StepResult } from '../../shared/simulation/runner.ts';
import { readScenario } from '../../shared/simulation/scenario.ts';
import { Simulation } from '../../shared/simulation/simulation.ts';
import { openFileOrLesson } from './open-file.ts';
import { story, troubles } from './story.ts';
import { print, withProgress } from './terminal.ts';
import { UsageError } from './usage-error.ts';

export interface SimulateOptions {
  readonly algorithm?: string;
  readonly json?: boolean;
  readonly export?: ExportFormat;
  readonly routine?: boolean;
  readonly lang: Language;
}

interface Run {
  readonly history: History;
  readonly results: readonly StepResult[];
  readonly report: Report;
}

function load({ kind, source }: OpenedFile, options: SimulateOptions): Run {
  if (kind === 'recording') {
    if (options.algorithm)
      throw new UsageError('A recording has its algorithm already. Leave out --algorithm.');
    const history = withProgress(readRecording(source));
    return { history, results: [], report: new Report(history) };
  }
  const scenario = readScenario(source, options.algorithm);
  const simulation = new Simulation(scenario, options.export ? {} : { historyBytes: 0 });
  const { history } = simulation;
  const report = new Report(history);
  const onStep = (result: StepResult): void => {
    if (options.json) report.add(result);
  };
  return { history, results: withProgress(runScenario(simulation, { onStep })), report };
}

export async function simulate(name: string, options: SimulateOptions): Promise<void> {
  const { lang: language, routine = false, export: format } = options;
  const file = await openFileOrLesson(name);
  const run = load(file, options);
  const { history, results } = run;
  process.exitCode = hasPassed(history, results) ? 0 : 1;
  if (!format) return print(options.json ? run.report.write() : story(history, results, language));

  for (const line of troubles(history, results, language)) console.error(line);
  if (history.start > 0 && file.kind === 'scenario') {
    console.error(TOO_LONG_TO_KEEP.en);
  }
  return print(exportRun(history, format, { language, routine }));
}
