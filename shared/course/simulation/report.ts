// A run as programs read it. docs/commands.md promises these shapes.

import type { History } from '../../reading/history/history.ts';
import type { Finding } from '../../reading/ledger/properties.ts';
import type { Turnaround } from '../../reading/ledger/traffic.ts';
import { type Group, groupsOf } from '../../running/room/groups.ts';
import type { Answer } from '../../running/room/poll.ts';
import type { StepResult } from './runner.ts';

export interface StepReport {
  readonly step: string;
  /** In a comparison: this algorithm did not take it. */
  readonly leftOut: true | undefined;
  readonly ms: number;
  readonly messages: Record<string, number>;
  readonly lost: Record<string, number>;
  readonly groups: readonly Group[];
  /** For a `settle`: whether the algorithm's goal holds. */
  readonly recovered: boolean | undefined;
  /** For a `settle` under exam conditions. */
  readonly turnaround: Turnaround | undefined;
  readonly failure: string | undefined;
  /** For an `ask`, once the run has answered it. */
  readonly answer?: Answer | undefined;
  /** If the question has choices, `answer` is the number of one of these, from 1. */
  readonly choices?: readonly string[] | undefined;
  /** If it is a trace, `answer` has the number of one of the `lines` of each move. */
  readonly moves?: readonly { prompt: string; lines: string[]; reason: string }[] | undefined;
}

export interface RunVerdict {
  readonly ok: boolean;
  readonly violations: readonly { invariant: string; time: number; text: string }[];
  readonly broken: readonly string[];
}

export function verdictOn(
  findings: readonly Finding[],
  steps: readonly { failure: unknown }[],
): RunVerdict {
  const violations = findings.filter(({ isExcused }) => !isExcused);
  const excused = findings.filter(({ isExcused }) => isExcused);
  return {
    ok: violations.length === 0 && steps.every(({ failure }) => !failure),
    violations: violations.map(({ property, time, text }) => ({
      invariant: property,
      time,
      text: text.en,
    })),
    broken: [...new Set(excused.map(({ property }) => property))],
  };
}

export class RunReport {
  readonly steps: StepReport[] = [];

  constructor(private readonly history: History) {}

  /** It must be called as soon as the step ends, while the room still stands that way. */
  add({ step, ms, sent, lost, calm, failure, asked }: StepResult, isLeftOut = false): void {
    this.steps.push({
      step: step.name,
      leftOut: isLeftOut || undefined,
      ms,
      messages: Object.fromEntries(sent),
      lost: Object.fromEntries(lost),
      groups: groupsOf(this.history.world),
      recovered: calm ? calm.status.is === 'agreed' : undefined,
      turnaround: calm?.turnaround,
      failure: failure?.en,
      // These are getters, since only a later step gives a question its answer.
      get answer() {
        const { answer, trace } = asked?.solution ?? {};
        const isTrace = trace && asked?.question.about === 'trace';
        return isTrace ? trace.moves.map(({ right }) => [right]) : answer;
      },
      get choices() {
        return asked?.solution?.question.choices?.map(({ en }) => en);
      },
      get moves() {
        return asked?.solution?.trace?.moves.map(({ situation, prompt, options, reason }) => ({
          prompt: `${situation.en} ${prompt.en}`.trim(),
          lines: options.map(({ says }) => says.en),
          reason: reason.en,
        }));
      },
    });
  }

  /** JSON in pieces, because a long scenario's report may be too long for one string. */
  *write(): Generator<string> {
    const verdict = verdictOn(this.history.properties.findings, this.steps);
    yield '{';
    for (const [key, value] of Object.entries(verdict)) yield `"${key}":${JSON.stringify(value)},`;
    yield '"steps":[';
    for (const [index, step] of this.steps.entries())
      yield `${index > 0 ? ',' : ''}\n${JSON.stringify(step)}`;
    yield ']}\n';
  }
}
