// The rest of what a process holds. It is apart from facts.ts, since a process tab does not show it.

import type { Variables } from '../../shared/algorithms/contract.ts';
import { type Guide, lookUp } from '../../shared/algorithms/guide.ts';
import { nameValue } from '../../shared/common/names.ts';
import { type Fact, nameProcesses } from './facts.ts';
import { t } from './language.ts';

/** `only` names the variables to show, if not all. */
export function variablesOf(
  variables: Variables<string>,
  guide: Guide,
  only?: readonly string[],
): Fact[] {
  const wanted = Object.entries(variables).filter(([name]) => only?.includes(name) ?? true);
  return wanted.map(([name, value]) => {
    const label = lookUp(guide.variables, name);
    const isList = typeof value === 'string' && /^[\d,-]+$/.test(value);
    return [label ? t(label) : name, isList ? nameProcesses(value) : t(nameValue(value))];
  });
}
