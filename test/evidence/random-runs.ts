// Our own algorithms, under the generator and the judge that grade students' programs.
import { byPriority } from '../../shared/algorithms/contract.ts';
import { guideOf } from '../../shared/algorithms/guides.ts';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { shrink } from '../../shared/course/lab/shrink.ts';
import { AGREE, Trial } from '../../shared/course/lab/trial.ts';
import { harshPlan } from './harsh-plans.ts';

/** The one of highest priority. Where that promises nothing, a leader of the latest term comes first. */
function bestOf(peers, settings) {
  const standing = (id) => {
    const { term = 0, coordinator } = peers.get(id);
    const anyMayLead = ['raft', 'invitation-1982'].includes(settings.algorithm);
    return anyMayLead ? 2 * term + Number(coordinator === id) : 0;
  };
  return byPriority(settings, peers.keys()).sort(
    (one, other) => standing(other) - standing(one),
  )[0];
}

/** Under exam conditions a result is owed once the best process of a calm side is told to start. */
class ExamTrial extends Trial {
  prepareToAgree() {
    super.prepareToAgree();
    const { settings } = this.plan;
    const { agenda, history } = this.simulation;
    if (settings.elections === 'manual') {
      const text = this.take({ name: 'settle', value: true });
      if (text) this.failure = { kind: 'convergence', text };
      const value = history.ledger.agreement.ableSets.map((peers) => bestOf(peers, settings));
      this.take({ name: 'initiate', value });
    }
    this.beganToAgree = agenda.now;
  }

  get file() {
    const { kind, text } = this.failure;
    return this.asScenario(text.en, AGREE, kind === 'convergence' ? this.beganToAgree : undefined);
  }
}

/**
 * Gives the reasons that no run reached, and the first failure as a shrunk scenario file.
 * After the `fewest` runs, it stops as soon as every reason has been reached.
 */
export function randomRuns(algorithm, runs, seed, rules = rulesOf(algorithm), fewest = runs) {
  const unreached = new Set(Object.keys(guideOf(algorithm).reasons));
  const decided = (_process, _input, { reason }) => unreached.delete(reason);
  const run = (plan) => {
    const trial = new ExamTrial(plan, { historyBytes: 0, decided, rulesOf: () => rules }).run();
    // Ours are also held to what the projector judges once calm, which allows far less time.
    const finding = trial.simulation.history.properties.findings.find(
      ({ isExcused }) => !(isExcused && guideOf(algorithm).isUnforeseen),
    );
    if (finding) trial.failure ??= { kind: finding.property, text: finding.text };
    return trial;
  };
  for (let index = 0; index < (unreached.size > 0 ? runs : fewest); index++) {
    const trial = run(harshPlan(algorithm, seed, index));
    if (!trial.failure) continue;
    const file = () => shrink(trial, run, 500).file;
    return { unreached: [...unreached], failure: { kind: trial.failure.kind, run: index, file } };
  }
  return { unreached: [...unreached], failure: null };
}
