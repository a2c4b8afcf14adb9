import { stat } from 'node:fs/promises';
import { quote } from '../../shared/common/schema.ts';
import type { Language } from '../../shared/common/text.ts';
import type { OpenedFile } from '../../shared/course/simulation/file.ts';
import { RunReport, verdictOn } from '../../shared/course/simulation/report.ts';
import { runScenario, type StepResult } from '../../shared/course/simulation/runner.ts';
import { readScenario } from '../../shared/course/simulation/scenario-text.ts';
import { Simulation, type SimulationOptions } from '../../shared/course/simulation/simulation.ts';
import type { TimeRange } from '../../shared/reading/exports/excerpt.ts';
import {
  EXTENSIONS,
  type ExportFormat,
  electionsOf,
  exportRun,
  readTime,
} from '../../shared/reading/exports/exports.ts';
import {
  type History,
  type HistoryOptions,
  TOO_LONG_TO_KEEP,
} from '../../shared/reading/history/history.ts';
import { readRecording } from '../../shared/reading/history/recording.ts';
import { UsageError } from '../usage-error.ts';
import { openFileOrLesson, simulatedProgram } from './inputs.ts';
import { prepareForManyProcesses } from './many-processes.ts';
import { story, troubles } from './story.ts';
import { formatOf, print, withProgress } from './terminal.ts';

/** The flags that choose what a diagram shows. */
interface DiagramFlags {
  readonly from?: string;
  readonly to?: string;
  readonly election?: number;
  readonly kinds?: string;
  readonly routine?: boolean;
  readonly blank?: boolean;
}

/** Refuses a diagram's flags on other output. If --blank were ignored, an exam could show its solution. */
function checkDiagramFlags(flags: DiagramFlags, format: ExportFormat | undefined): void {
  if (format === 'svg' || format === 'mermaid') return;
  const names = ['from', 'to', 'election', 'kinds', 'routine', 'blank'] as const;
  const given = names.find((name) => flags[name] !== undefined);
  if (given)
    throw new UsageError(`--${given} is for diagrams. Use it with --export svg or mermaid.`);
}

function rangeFrom({ from, to, election }: DiagramFlags, history: History): TimeRange {
  if (election === undefined) {
    return {
      from: from === undefined ? undefined : readTime(from, 'start', 'ms'),
      to: to === undefined ? undefined : readTime(to, 'end', 'ms'),
    };
  }
  const elections = electionsOf(history);
  const range = elections[election - 1];
  if (range) return range;
  throw new UsageError(`There is no election ${election}: this run has ${elections.length}.`);
}

function kindsFrom(list: string, history: History): Map<string, boolean> {
  const ledger = history.ledgerAt(0);
  const known = new Set(Object.keys(ledger.guide.kinds));
  for (const event of history.events()) {
    ledger.add(event);
    if (event.type === 'step') for (const kind of Object.keys(ledger.guide.kinds)) known.add(kind);
  }
  for (const kind of ledger.mark().sent.keys()) known.add(kind);
  const chosen = list.split(',').map((name) => {
    const kind = [...known].find((each) => each.toLowerCase() === name.trim());
    if (kind) return kind;
    const kinds = [...known].map(quote).join(', ');
    throw new UsageError(`There is no kind of message ${quote(name)}. The kinds are: ${kinds}.`);
  });
  return new Map(Array.from(known, (kind) => [kind, chosen.includes(kind)]));
}

export interface SimulateOptions extends DiagramFlags {
  readonly algorithm?: string;
  readonly run?: string;
  readonly json?: boolean;
  readonly export?: ExportFormat | undefined;
  readonly output?: string;
  readonly lang: Language;
}

interface FinishedRun {
  readonly history: History;
  readonly results: readonly StepResult[];
  readonly report: RunReport;
}

/** Chooses what the history keeps: events only for an export, and captions only if they are printed. */
function historyFor({ export: format, json }: SimulateOptions): HistoryOptions {
  if (format) return { isNarrated: format !== 'recording' };
  return { historyBytes: 0, isNarrated: !json };
}

function load(
  { kind, source }: OpenedFile,
  options: SimulateOptions,
  own: SimulationOptions,
): FinishedRun {
  if (kind === 'recording') {
    if (options.algorithm)
      throw new UsageError('A recording has its algorithm already. Leave out --algorithm.');
    if (options.run) throw new UsageError('A recording has run already. Leave out --run.');
    const history = withProgress(readRecording(source));
    return { history, results: [], report: new RunReport(history) };
  }
  const scenario = readScenario(source, options.algorithm);
  const simulation = new Simulation(scenario, { ...own, ...historyFor(options) });
  const { history } = simulation;
  const report = new RunReport(history);
  const onStep = (result: StepResult): void => {
    if (options.json) report.add(result);
  };
  return { history, results: withProgress(runScenario(simulation, { onStep })), report };
}

async function checkOutput(input: string, output: string): Promise<void> {
  if (/\.png$/i.test(output)) {
    throw new UsageError("Only the page's Export button makes a PNG. Name an .svg file here.");
  }
  const [read, written] = await Promise.all(
    [input, output].map((path) => stat(path, { bigint: true }).catch(() => null)),
  );
  if (read?.isFile() && read.ino === written?.ino && read.dev === written.dev) {
    throw new UsageError('--output names the file that is being read. Choose another name.');
  }
}

export async function simulate(name: string, options: SimulateOptions): Promise<void> {
  prepareForManyProcesses();
  const { lang: language, output, json, routine, blank } = options;
  const format = options.export ?? (json ? undefined : formatOf(output, EXTENSIONS));
  if (output !== undefined) await checkOutput(name, output);
  checkDiagramFlags(options, format);
  const file = await openFileOrLesson(name);
  const program = await simulatedProgram(options.run, language);
  const { history, results, report } = load(file, { ...options, export: format }, program.options);
  program.close();
  const { ok } = verdictOn(history.properties.findings, results);
  process.exitCode = ok && !program.hasFailed ? 0 : 1;
  if (!format) return print(json ? report.write() : story(history, results, language), output);

  for (const line of troubles(history, results, language)) console.error(line);
  if (history.start > 0 && file.kind === 'scenario') console.error(TOO_LONG_TO_KEEP.en);
  const kinds = options.kinds === undefined ? undefined : kindsFrom(options.kinds, history);
  const choice = { ...rangeFrom(options, history), kinds, routine, language, blank };
  return print(exportRun(history, format, choice), output);
}
