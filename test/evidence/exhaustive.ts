// Every order of deliveries, losses and timeouts for three processes, with one crash and restart.
//
// The network is the set of all messages sent so far. Any of them may arrive at any time, again
// or never, which covers loss, reordering and duplication. Any timer that is set may fire at any
// time. A step that only adds messages takes nothing away, so it is taken at once.
import { counterOf, groupNumber } from '../../shared/algorithms/contract.ts';
import { ascending } from '../../shared/common/ids.ts';
import { defaultSettings } from '../../shared/running/room/settings.ts';

const IDS = [1, 2, 3];
const { priority, timing, elections } = defaultSettings('');
const timerKey = ({ name, peer }) => `${name} ${peer}`;

/** Numbers each distinct message and process state, and runs the rules once for each pairing. */
class Model {
  inboxes = new Map(IDS.map((id) => [id, []]));
  #bits = new Map();
  #locals = new Map();

  constructor(readonly rules) {}

  bitOf(from, to, message) {
    const key = JSON.stringify([from, to, message]);
    if (!this.#bits.has(key)) {
      const bit = 1n << BigInt(this.#bits.size);
      this.#bits.set(key, bit);
      this.inboxes.get(to).push({ bit, input: { type: 'message', from, message } });
    }
    return this.#bits.get(key);
  }

  /** `used` is the checker's own record of the highest number that the process has issued. */
  moveFor({ state, send = [], timers = [], cancelTimers, store }, before, kept) {
    const { id } = before;
    const running = new Map((cancelTimers ? [] : kept).map((timer) => [timerKey(timer), timer]));
    for (const { afterMs, ...timer } of timers) {
      if (afterMs === null) running.delete(timerKey(timer));
      else running.set(timerKey(timer), timer);
    }
    let sent = 0n;
    for (const { to, message } of send) {
      for (const other of to === 'everyone' ? IDS : to) {
        if (other !== id) sent |= this.bitOf(id, other, message);
      }
    }
    const { belief } = this.rules.view(state);
    const isIssued = belief.coordinator === id && belief.group !== before.belief?.group;
    const isStale = isIssued && counterOf(belief.group) <= before.used;
    const local = {
      id,
      state,
      stored: store ?? before.stored,
      used: isIssued ? counterOf(belief.group) : before.used,
      timers: [...running.keys()].sort().map((key) => running.get(key)),
    };
    const key = JSON.stringify(local);
    if (!this.#locals.has(key)) {
      const roster = belief.roster && `${ascending(belief.roster)}`;
      const n = this.#locals.size;
      this.#locals.set(key, { ...local, n, belief: { ...belief, roster }, byMessage: [] });
    }
    return { local: this.#locals.get(key), sent, isStale };
  }

  *movesOf(local, network) {
    const { id, state, timers } = local;
    local.byTimer ??= timers.map((timer) =>
      this.moveFor(
        this.rules.step(state, { type: 'timer', ...timer }),
        local,
        timers.filter((each) => each !== timer),
      ),
    );
    yield* local.byTimer;
    const inbox = this.inboxes.get(id);
    for (let index = 0; index < inbox.length; index++) {
      const { bit, input } = inbox[index];
      if (!(network & bit)) continue;
      local.byMessage[index] ??= this.moveFor(this.rules.step(state, input), local, timers);
      yield local.byMessage[index];
    }
  }

  start({ id, stored, used }, settled = null) {
    const boot = { id, ids: IDS, priority, timing, elections, seed: 0, stored, settled };
    return this.moveFor(this.rules.start(boot), { id, stored, used }, []);
  }

  /** A crashed process does nothing, as a slow one may, so crash and restart are one step. */
  restart(local) {
    // Numbers that it took for merges that came to nothing count as used too.
    const { counter } = this.rules.view(local.state).variables;
    local.byRestart ??= this.start({ ...local, used: Math.max(local.used, counter) });
    return local.byRestart;
  }

  saturate(locals, network) {
    let grown = network;
    for (const local of locals) {
      for (const move of this.movesOf(local, grown)) if (move.local === local) grown |= move.sent;
    }
    return grown === network ? network : this.saturate(locals, grown);
  }
}

function disagree({ belief: one }, { belief: other }) {
  if (one.group !== other.group) return false;
  const differ =
    one.roster && other.roster && (one.roster !== other.roster || one.task !== other.task);
  return one.coordinator !== other.coordinator || differ;
}

/** Explores `depth` changes of state from each start: three groups of one, a pair and one, and one group. */
export function explore(rules, depth) {
  const model = new Model(rules);
  const seen = new Set();
  const rosters = new Set();
  let frontier = [];
  const visit = (locals, sent, hasCrashed) => {
    const network = model.saturate(locals, sent);
    const key = `${locals.map(({ n }) => n)} ${+hasCrashed} ${network.toString(32)}`;
    if (seen.has(key)) return;
    seen.add(key);
    frontier.push({ locals, network, hasCrashed });
  };
  for (const start of [[[1], [2], [3]], [[2, 1], [2, 1], [3]], IDS.map(() => [3, 2, 1])]) {
    const locals = start.map((roster, index) => {
      const settled = { coordinator: roster[0], group: groupNumber(roster[0], 1), roster };
      return model.start({ id: IDS[index], stored: null, used: 0 }, settled).local;
    });
    visit(locals, 0n, false);
  }

  for (let level = 0; level < depth; level++) {
    const current = frontier;
    frontier = [];
    for (const { locals, network, hasCrashed } of current) {
      for (const [index, local] of locals.entries()) {
        const restart = hasCrashed ? [] : [model.restart(local)];
        for (const move of [...model.movesOf(local, network), ...restart]) {
          if (move.isStale) return { states: seen.size, violation: 'fresh-numbers' };
          if (move.local === local) continue;
          const next = locals.with(index, move.local);
          if (next.some((other) => disagree(move.local, other))) {
            return { states: seen.size, violation: 'agreement' };
          }
          // The groups of the three starts end in 1, and only those that the rules formed count.
          if (counterOf(move.local.belief.group) > 1) rosters.add(move.local.belief.roster);
          visit(next, network | move.sent, hasCrashed || move === restart[0]);
        }
      }
    }
  }
  return { states: seen.size, violation: null, rosters: [...rosters] };
}
