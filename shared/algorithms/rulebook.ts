// The numbered rules of an algorithm: what a student should remember of it. A rule may leave out
// a detail of the code, but is never false.
import { inEachLanguage, type Text } from '../common/text.ts';
import type { Rules } from './contract.ts';

interface WrittenRule<Reason extends string = string> {
  readonly name: Text;
  /** [one|other] is worded for highest-id or lowest-id, and <one|other> for automatic or manual elections. */
  readonly text: Text;
  /** The decisions that apply this rule. A decision that no rule lists is routine. */
  readonly reasons: readonly Reason[];
}

export interface Rulebook<Reason extends string = string> {
  /** In the order of their numbers. A rule with the key `tasks` comes last. */
  readonly rules: Readonly<Record<string, WrittenRule<Reason>>>;
  /** The fields of a belief, and the variables, that the rules speak of. */
  readonly variables: readonly string[];
}

/** A rule as one room words it. */
export interface Rule extends WrittenRule {
  readonly key: string;
  /** From 1. */
  readonly number: number;
}

export interface Wording {
  readonly priority?: Rules['priority'] | undefined;
  readonly elections?: Rules['elections'];
  /** The rule on tasks is left out until a room has two. */
  readonly hasSeveralTasks?: boolean;
}

/** Chooses between the alternatives that `WrittenRule.text` describes. */
export function wordedFor(text: Text, { priority, elections }: Wording): Text {
  return inEachLanguage((language) =>
    text[language]
      .replace(/\[(.*?)\|(.*?)\]/g, priority === 'lowest-id' ? '$2' : '$1')
      .replace(/<(.*?)\|(.*?)>/g, elections === 'manual' ? '$2' : '$1'),
  );
}

export function numberedRules({ rules }: Rulebook, wording: Wording = {}): Rule[] {
  return Object.entries(rules)
    .filter(([key]) => key !== 'tasks' || wording.hasSeveralTasks)
    .map(([key, rule], at) => ({
      ...rule,
      key,
      number: at + 1,
      text: wordedFor(rule.text, wording),
    }));
}

/** The rule that a decision applies, or null if the decision is routine. */
export function ruleFor(rules: readonly Rule[], reason: string): Rule | null {
  return rules.find(({ reasons }) => reasons.includes(reason)) ?? null;
}
