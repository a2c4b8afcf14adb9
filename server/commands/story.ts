// A simulated run as lines for a terminal.

import { totalOf } from '../../shared/checks/costs.ts';
import { packIds } from '../../shared/common/ids.ts';
import { clockTime, nameSeconds } from '../../shared/common/names.ts';
import { type Language, plainLine, text } from '../../shared/common/text.ts';
import { type Group, groupsOf } from '../../shared/history/groups.ts';
import type { History } from '../../shared/history/history.ts';
import type { Caption } from '../../shared/narration/captions.ts';
import { sentenceFor } from '../../shared/narration/sentences.ts';
import type { StepResult } from '../../shared/simulation/run.ts';

const MARGIN = ' '.repeat(10);

function captionLine(caption: Caption, language: Language): string {
  const sentence = plainLine(sentenceFor(caption)[language]);
  if (caption.topic === 'said') return `\n» ${sentence}\n`;
  return `${clockTime(caption.t).padStart(8)}  ${sentence}`;
}

function groupLines(groups: readonly Group[], language: Language): string[] {
  return groups.map(({ group, coordinator, members }) => {
    const line = text(
      `group ${group} under ${coordinator}: ${packIds(members)}`,
      `grupo ${group} con coordinador ${coordinator}: ${packIds(members)}`,
    );
    return `${MARGIN}  ${line[language]}`;
  });
}

function resultLines(result: StepResult, language: Language): string[] {
  const { step, failure, ms, messages, groups } = result;
  if (failure) {
    return [`${MARGIN}✗ ${text('Line', 'Línea')[language]} ${step.line}: ${failure[language]}`];
  }
  if (step.name === 'expect') {
    return [`${MARGIN}✓ ${text('As expected.', 'Como se esperaba.')[language]}`];
  }
  if (step.name !== 'settle') return [];
  const [time, total] = [nameSeconds(ms), totalOf(messages)];
  const settled = text(
    `Settled after ${time.en} and ${total} messages:`,
    `Estable tras ${time.es} y ${total} mensajes:`,
  );
  return [MARGIN + settled[language], ...groupLines(groups, language)];
}

function violationLines({ invariants }: History, language: Language): string[] {
  return invariants.violations.map((violation) => `✗ ${violation.text[language]}`);
}

/** Only what went wrong. */
export function troubles(
  history: History,
  results: readonly StepResult[],
  language: Language,
): string[] {
  const failures = results
    .filter(({ failure }) => failure)
    .flatMap((result) => resultLines(result, language));
  return [...failures.map((line) => line.trim()), ...violationLines(history, language)];
}

export function story(
  history: History,
  results: readonly StepResult[],
  language: Language,
): string[] {
  const lastCaption = history.captions.list.at(-1);
  // A step's result comes after the last event of that step, and before the next.
  const parts = [
    ...history.captions.list.map((caption) => ({
      at: caption.index,
      lines: [captionLine(caption, language)],
    })),
    ...results.map((result) => ({
      at: result.end.count - 0.5,
      lines: resultLines(result, language),
    })),
  ].sort((one, other) => one.at - other.at);
  const hasEndedSettled = results.some(
    ({ step, end }) => step.name === 'settle' && end.time >= (lastCaption?.t ?? 0),
  );
  return [
    `${plainLine(history.title[language])}\n`,
    ...parts.flatMap(({ lines }) => lines),
    ...(hasEndedSettled ? [] : groupLines(groupsOf(history.world), language)),
    ...violationLines(history, language),
  ].map((line) => `${line}\n`);
}
