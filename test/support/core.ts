// Drives the pure state machines by hand.
import { groupNumber } from '../../shared/algorithms/contract.ts';
import tuned from '../../shared/algorithms/invitation-tuned/rules.ts';
import { defaultSettings } from '../../shared/running/room/settings.ts';

const SETTINGS = defaultSettings('');
export const { maxDelay: TRIP, probeEvery: ROUND, suspectAfter: SILENCE } = SETTINGS.timing;
export const EXAM = { elections: 'manual' };
export const LOWEST = { priority: 'lowest-id' };

const COLD = { ...SETTINGS, ids: [1, 2, 3, 4, 5], seed: 0, stored: null, settled: null };

/** The boots of a process on its own, and of one in the first group of the first on a roster. */
export const cold = (id, rest = {}) => ({ ...COLD, id, ...rest });
export const among = (id, roster, rest = {}) =>
  cold(id, {
    settled: { coordinator: roster[0], group: groupNumber(roster[0], 1), roster },
    ...rest,
  });

export const from = (id, kind, fields = {}) => ({
  type: 'message',
  from: id,
  message: { kind, ...fields },
});
export const due = (name, peer) => ({ type: 'timer', name, peer });
export const task = (name) => ({ type: 'task', task: name });
export const INITIATE = { type: 'initiate' };

const labelOf = ({ name, peer }) => (peer === undefined ? name : `${name} ${peer}`);

/** Starts a process and gives it the inputs, as a host would. It refuses a timer that is not running. */
export function play(rules, boot, inputs) {
  const running = new Map();
  const carryOut = (outcome) => {
    if (outcome.cancelTimers) running.clear();
    for (const timer of outcome.timers ?? []) {
      if (timer.afterMs === null) running.delete(labelOf(timer));
      else running.set(labelOf(timer), timer);
    }
    return outcome;
  };
  let outcome = carryOut(rules.start(boot));
  for (const input of inputs) {
    if (input.type === 'timer' && !running.delete(labelOf(input)))
      throw new Error(`The timer "${labelOf(input)}" is not running.`);
    outcome =
      input.type === 'message' && !rules.isWellFormed(input.message, input.from)
        ? { state: outcome.state, reason: 'malformed' }
        : carryOut(rules.step(outcome.state, input));
  }
  const justSet = [...running].filter(([, timer]) => outcome.timers?.includes(timer));
  return {
    ...outcome,
    running: [...running.keys()].sort(),
    sets: Object.fromEntries(justSet.map(([label, { afterMs }]) => [label, afterMs])),
  };
}

// The rest is for the tuned form.
export const alone = (id, stored = null) => tuned.start(cold(id, { stored })).state;
export const inGroup = (id, roster) => tuned.start(among(id, roster)).state;
export const receive = (state, from, message) =>
  tuned.step(state, { type: 'message', from, message });
export const fire = (state, name) => tuned.step(state, due(name));
export const beliefOf = (state) => tuned.view(state).belief;

export const invitation = (group, leaving) => ({ kind: 'invite', group, leaving, task: 'main' });

/** What an outcome sends, as [kind, receivers]. */
export function sent({ send = [] }) {
  return send.filter(({ to }) => to.length > 0).map(({ to, message }) => [message.kind, to]);
}
