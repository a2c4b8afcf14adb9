// Works out a question that somebody has on paper, as the quiz works out its own.

import { type Given, PROCESSES, RING, Situation } from '../../algorithms/exam.ts';
import { type Guide, kindOf, mainKinds } from '../../algorithms/guide.ts';
import { guideOf } from '../../algorithms/guides.ts';
import { ascending, type Id, without } from '../../common/ids.ts';
import { type Text, text } from '../../common/text.ts';
import type { Turnaround } from '../../reading/ledger/traffic.ts';
import { leadersOf } from '../../running/room/world.ts';
import { whyTheyLead } from '../questions/reasons.ts';
import { writeScenario } from '../simulation/scenario-writer.ts';
import { type Form, readGiven } from './given.ts';
import { assumptionsOf, examOf, runSituation, type SituationRun } from './situation.ts';
import { counting, telling } from './solution.ts';

export interface Worked extends SituationRun {
  readonly assumptions: Text;
  readonly counts: readonly { kind: string; name: Text; sent: number; lost: number }[];
  /** Known only if somebody was told to start. */
  readonly turnaround: Turnaround | undefined;
  readonly leaders: readonly Id[];
  /** What happens, who sent how many, and why those who lead do. */
  readonly steps: readonly Text[];
  readonly sums: readonly Text[];
  readonly reason: Text;
}

const TITLE = text('A worked question', 'Un ejercicio resuelto');
const LEADS_ALL = text('{who} leads them all.', '{who} es el líder de todos.');
const UNLED = text('{who} [has|have] no leader.', '{who} no [tiene|tienen] líder.');
const NOBODY_LEADS = text('Nobody leads.', 'No hay líder.');
const NO_CHANGE = text('Nobody has any reason to act.', 'Nadie tiene motivo para actuar.');

/** Long enough for every coordinator to have heard the others, under every algorithm. */
const WARM_UP_MS = 4000;

function tellLeaders(situation: Situation, guide: Guide): Situation {
  const { processes, groups } = situation;
  const [first = []] = groups;
  if (first.length === processes.length) return situation.tell(LEADS_ALL, first.slice(0, 1));
  const rest = ascending(without(processes, groups.flat()));
  // Under an algorithm with groups, a process that nobody leads is a group of its own.
  if (guide.layout === 'islands')
    return situation.tellGroups([...groups, ...rest.map((id) => [id])]);
  if (groups.length === 0) return situation.tell(NOBODY_LEADS);
  return rest.length > 0 ? situation.tellGroups().tell(UNLED, rest) : situation.tellGroups();
}

function situationOf(given: Given, algorithm: string): Situation {
  const { processes, groups, priority, down, sides, starters } = given;
  const guide = guideOf(algorithm);
  const isManual = starters.length > 0;
  const situation = new Situation(processes, groups, isManual ? 'manual' : 'automatic', priority)
    // Left to themselves, groups would merge during a warm-up.
    .take({ wait: isManual ? WARM_UP_MS : 0 })
    .tell(guide.layout === 'ring' ? RING : PROCESSES, processes);
  return examOf(algorithm).begin(tellLeaders(situation, guide).crash(down).split(sides), given);
}

/** Throws a Problem that names the field and the cause, if the question cannot happen. */
export function work(form: Form): Worked {
  const { algorithm } = form;
  const guide = guideOf(algorithm);
  const run = runSituation(algorithm, TITLE, situationOf(readGiven(form, guide), algorithm));
  const { sent, lost, calm } = run.outcome;
  const [kinds, steps] = [mainKinds(guide), telling(run)];
  return {
    ...run,
    assumptions: assumptionsOf(run, true),
    counts: kinds.map((kind) => ({
      kind,
      name: kindOf(guide, kind).name,
      sent: sent.get(kind) ?? 0,
      lost: lost.get(kind) ?? 0,
    })),
    turnaround: calm?.turnaround,
    leaders: leadersOf(run.history.world),
    steps: steps.length > 0 ? steps : [NO_CHANGE],
    sums: counting(run, kinds),
    reason: whyTheyLead(run.history.ledger),
  };
}

/** The same run as a lesson, which stops to say who starts. */
export function lessonOf({ scenario, situation }: SituationRun): string {
  const { steps: _, ...keys } = scenario;
  const steps = [...situation.steps, { settle: true }];
  const start = steps.findIndex((step) => 'initiate' in step || 'settle' in step);
  steps.splice(start, 0, { say: situation.story.at(-1) });
  const timed = steps
    .flatMap(Object.entries)
    .map(([name, value]) => ({ time: 0, step: { name, value } }));
  return writeScenario(TITLE.en, keys, timed);
}
