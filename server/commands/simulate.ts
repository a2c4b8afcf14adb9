import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { blob } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { type ExportFormat, exportRun } from '../../shared/history/exports.ts';
import { groupsOf } from '../../shared/history/groups.ts';
import type { History } from '../../shared/history/history.ts';
import { MAX_RECORDING_BYTES, readRecording } from '../../shared/history/recording.ts';
import { type Language, plainLine } from '../../shared/room/text.ts';
import { type OpenedFile, openFile } from '../../shared/simulation/file.ts';
import { LESSONS } from '../../shared/simulation/lessons.ts';
import { hasPassed, runScenario, type StepResult } from '../../shared/simulation/run.ts';
import { readScenario } from '../../shared/simulation/scenario.ts';
import { Simulation } from '../../shared/simulation/simulation.ts';
import { captionLine, groupLines, resultLines } from './story.ts';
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
  readonly story: string[];
}

const PIECE_BYTES = 65_536;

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

/** Shows progress on standard error once the work has taken a second: in place, on a terminal. */
function withProgress<Result>(work: Generator<number, Result>): Result {
  const { stderr } = process;
  let nextShown = performance.now() + 1000;
  try {
    for (let next = work.next(); ; next = work.next()) {
      if (next.done) return next.value;
      if (performance.now() < nextShown) continue;
      nextShown = performance.now() + (stderr.isTTY ? 100 : 5000);
      stderr.write(`${Math.floor(100 * next.value)}%${stderr.isTTY ? '\r' : '\n'}`);
    }
  } finally {
    if (stderr.isTTY) stderr.clearLine(0);
  }
}

function replay(source: string, language: Language): Run {
  const history = withProgress(readRecording(source));
  const story = history.captions.list.map((caption) => captionLine(caption, language));
  return {
    history,
    results: [],
    story: story.concat(groupLines(groupsOf(history.world), language)),
  };
}

function run(source: string, { lang: language, json, export: format }: SimulateOptions): Run {
  const simulation = new Simulation(readScenario(source), format ? {} : { historyBytes: 0 });
  const { history } = simulation;
  const story: string[] = [];
  let told = 0;
  const onStep = (result: StepResult): void => {
    const { captions } = history;
    for (const caption of captions.list.slice(captions.countAt(told))) {
      story.push(captionLine(caption, language));
    }
    story.push(...resultLines(result, language));
    told = history.count;
  };
  const results = withProgress(runScenario(simulation, json || format ? {} : { onStep }));
  return { history, results, story };
}

function report({ history, results }: Run): object {
  return {
    ok: hasPassed(history, results),
    violations: history.invariants.violations.map(({ text, ...rest }) => ({
      ...rest,
      text: text.en,
    })),
    steps: results.map(({ step, ms, messages, groups, failure }) => ({
      step: step.name,
      ms,
      messages,
      groups,
      failure: failure?.en,
    })),
  };
}

function* inLargePieces(pieces: Iterable<string>): Generator<string> {
  let piece = '';
  for (const next of pieces) {
    piece += next;
    if (piece.length < PIECE_BYTES) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

export async function simulate(name: string, options: SimulateOptions): Promise<void> {
  const { lang: language, routine = false } = options;
  const { kind, source } = await open(name);
  const done = kind === 'recording' ? replay(source, language) : run(source, options);
  const { history, results, story } = done;
  const violations = history.invariants.violations.map(({ text }) => `✗ ${text[language]}`);
  process.exitCode = hasPassed(history, results) ? 0 : 1;

  if (options.json) {
    console.log(JSON.stringify(report(done)));
    return;
  }
  if (history.start > 0 && kind === 'scenario') {
    console.error('This run is longer than a history holds, so its beginning is left out.');
  }
  if (options.export) {
    const failures = results.flatMap((result) =>
      result.failure ? resultLines(result, language) : [],
    );
    for (const line of [...failures, ...violations]) console.error(line.trim());
    const pieces = inLargePieces(exportRun(history, options.export, { language, routine }));
    await pipeline(Readable.from(pieces), process.stdout, { end: false });
  } else {
    console.log([plainLine(history.title[language]), '', ...story, ...violations].join('\n'));
  }
}
