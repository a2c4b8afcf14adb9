// A simulated run as lines for a terminal.
import type { Caption } from '../../shared/history/captions.ts';
import { totalOf } from '../../shared/history/costs.ts';
import type { Group } from '../../shared/history/groups.ts';
import { clockTime, nameSeconds } from '../../shared/history/names.ts';
import { sentenceFor } from '../../shared/history/sentences.ts';
import { packIds } from '../../shared/room/ids.ts';
import { type Language, plainLine, text } from '../../shared/room/text.ts';
import type { StepResult } from '../../shared/simulation/run.ts';

const MARGIN = ' '.repeat(10);

export function captionLine(caption: Caption, language: Language): string {
  const sentence = plainLine(sentenceFor(caption)[language]);
  if (caption.topic === 'said') return `\n» ${sentence}\n`;
  return `${clockTime(caption.t).padStart(8)}  ${sentence}`;
}

export function groupLines(groups: readonly Group[], language: Language): string[] {
  return groups.map(({ group, coordinator, members }) => {
    const line = text(
      `group ${group} under ${coordinator}: ${packIds(members)}`,
      `grupo ${group} con coordinador ${coordinator}: ${packIds(members)}`,
    );
    return `${MARGIN}  ${line[language]}`;
  });
}

export function resultLines(result: StepResult, language: Language): string[] {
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
