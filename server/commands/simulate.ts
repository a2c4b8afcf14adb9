import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { blob } from 'node:stream/consumers';
import { type Language, plainLine } from '../../shared/common/text.ts';
import { type ExportFormat, exportRun } from '../../shared/exports/exports.ts';
import { groupsOf } from '../../shared/history/groups.ts';
import { type History, TOO_LONG_TO_KEEP } from '../../shared/history/history.ts';
import { MAX_RECORDING_BYTES, readRecording } from '../../shared/history/recording.ts';
import { type OpenedFile, openFile } from '../../shared/simulation/file.ts';
import { LESSONS } from '../../shared/simulation/lessons.ts';
import { hasPassed, runScenario, type StepResult } from '../../shared/simulation/run.ts';
import { readScenario } from '../../shared/simulation/scenario.ts';
import { Simulation } from '../../shared/simulation/simulation.ts';
import { story, troubles } from './story.ts';
import { print, withProgress } from './terminal.ts';
import { UsageError } from './usage-error.ts';

export interface SimulateOptions {
  readonly json?: boolean;
  readonly export?: ExportFormat;
  readonly routine?: boolean;
  readonly lang: Language;
}

interface Run {
  readonly history: History;
  readonly results: readonly StepResult[];
  /** The report's entry for each step, written while the room stood that way. */
  readonly entries: string[];
}

async function open(name: string): Promise<OpenedFile> {
  const lesson = LESSONS.get(name.toLowerCase());
  const found = await stat(name).catch(() => null);
  if (lesson && !found?.isFile()) return { kind: 'scenario', source: lesson };
  if (!found || found.isDirectory()) {
    const lessons = [...LESSONS.keys()].join(', ');
    throw new UsageError(
      `There is no file or lesson "${plainLine(name)}". The lessons are: ${lessons}.`,
    );
  }
  // Only as much is read as shows a file to be too large, even from a pipe.
  const contents = await blob(createReadStream(name, { end: MAX_RECORDING_BYTES })).catch(
    (error: Error) => {
      throw new UsageError(plainLine(error.message));
    },
  );
  return openFile(contents as Blob);
}

function load({ kind, source }: OpenedFile, options: SimulateOptions): Run {
  if (kind === 'recording') {
    return { history: withProgress(readRecording(source)), results: [], entries: [] };
  }
  const simulation = new Simulation(
    readScenario(source),
    options.export ? {} : { historyBytes: 0 },
  );
  const { history } = simulation;
  const entries: string[] = [];
  const onStep = (result: StepResult): void => {
    if (options.json) entries.push(reportEntry(result, history));
  };
  return { history, results: withProgress(runScenario(simulation, { onStep })), entries };
}

function reportEntry({ step, ms, messages, failure }: StepResult, { world }: History): string {
  return JSON.stringify({
    step: step.name,
    ms,
    messages,
    groups: groupsOf(world),
    failure: failure?.en,
  });
}

function* report({ history, results, entries }: Run): Generator<string> {
  const violations = history.invariants.violations.map((each) => ({ ...each, text: each.text.en }));
  yield `{"ok":${hasPassed(history, results)},"violations":${JSON.stringify(violations)},"steps":[`;
  for (const [index, entry] of entries.entries()) yield `${index > 0 ? ',' : ''}\n${entry}`;
  yield ']}\n';
}

export async function simulate(name: string, options: SimulateOptions): Promise<void> {
  const { lang: language, routine = false, export: format } = options;
  const file = await open(name);
  const run = load(file, options);
  const { history, results } = run;
  process.exitCode = hasPassed(history, results) ? 0 : 1;
  if (!format) return print(options.json ? report(run) : story(history, results, language));

  for (const line of troubles(history, results, language)) console.error(line);
  if (history.start > 0 && file.kind === 'scenario') {
    console.error(TOO_LONG_TO_KEEP.en);
  }
  return print(exportRun(history, format, { language, routine }));
}
