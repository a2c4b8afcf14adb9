// Every order of deliveries, losses and timeouts for three processes, with one crash and restart.
//
// The network is the set of all messages sent so far. Any of them may arrive at any time, again
// or never, which covers loss, reordering and duplication. Any timer that is set may fire at any
// time. A step that only adds messages takes nothing away, so it is taken at once.
import { beliefOf } from '../../shared/algorithms/invitation-tuned/belief.ts';
import { timerKey } from '../../shared/algorithms/invitation-tuned/outcome.ts';
import { start, startSettled } from '../../shared/algorithms/invitation-tuned/recovery.ts';
import { counterOf } from '../../shared/algorithms/invitation-tuned/state.ts';
import { step } from '../../shared/algorithms/invitation-tuned/step.ts';
import { CONFIG } from '../support/core.ts';

const IDS = [1, 2, 3];

/** Numbers each distinct message and process state, and runs the core once for each pairing. */
class Model {
  inboxes = new Map(IDS.map((id) => [id, []]));
  #bits = new Map();
  #locals = new Map();

  bitOf(from, to, message) {
    const key = JSON.stringify([from, to, message]);
    if (!this.#bits.has(key)) {
      const bit = 1n << BigInt(this.#bits.size);
      this.#bits.set(key, bit);
      this.inboxes.get(to).push({ bit, input: { type: 'message', from, message } });
    }
    return this.#bits.get(key);
  }

  /** `used` is the checker's own record of the highest number that the process has led under. */
  moveFor({ state, send = [], timers = [], cancelTimers }, kept, used, isStart) {
    const running = new Map((cancelTimers ? [] : kept).map((timer) => [timerKey(timer), timer]));
    for (const { afterMs: _, ...timer } of timers) running.set(timerKey(timer), timer);
    let sent = 0n;
    for (const { to, message } of send) {
      for (const id of to === 'everyone' ? IDS : to) {
        if (id !== state.id) sent |= this.bitOf(state.id, id, message);
      }
    }
    const own = state.role === 'coordinator' ? counterOf(state.group) : used;
    const isStale = isStart ? own <= used : own < used;
    const local = {
      state,
      used: Math.max(own, used),
      timers: [...running.values()].sort((a, b) =>
        `${timerKey(a)}`.localeCompare(`${timerKey(b)}`),
      ),
    };
    const key = JSON.stringify(local);
    if (!this.#locals.has(key)) {
      this.#locals.set(key, {
        ...local,
        n: this.#locals.size,
        belief: beliefOf(state),
        byMessage: [],
      });
    }
    return { local: this.#locals.get(key), sent, isStale };
  }

  *movesOf(local, network) {
    const { state, timers, used } = local;
    local.byTimer ??= timers.map((timer) =>
      this.moveFor(
        step(state, { type: 'timer', timer }),
        timers.filter((each) => each !== timer),
        used,
      ),
    );
    yield* local.byTimer;
    const inbox = this.inboxes.get(state.id);
    for (let index = 0; index < inbox.length; index++) {
      if (!(network & inbox[index].bit)) continue;
      local.byMessage[index] ??= this.moveFor(step(state, inbox[index].input), timers, used);
      yield local.byMessage[index];
    }
  }

  /** A crashed process does nothing, as a slow one may, so crash and restart are one step. */
  restart({ state, used }) {
    return this.moveFor(
      start(state.id, CONFIG, state.counter),
      [],
      Math.max(used, state.counter),
      true,
    );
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
  const areNormal = one.status === 'normal' && other.status === 'normal';
  return (
    one.coordinator !== other.coordinator ||
    (areNormal && `${one.task} ${one.roster}` !== `${other.task} ${other.roster}`)
  );
}

/** Explores `depth` changes of state from each start: three groups of one, a pair and one, and one group. */
export function explore(depth) {
  const model = new Model();
  const seen = new Set();
  const groups = new Set();
  let frontier = [];
  const visit = (locals, sent, hasCrashed) => {
    const network = model.saturate(locals, sent);
    const key = `${locals.map(({ n }) => n)} ${+hasCrashed} ${network.toString(32)}`;
    if (seen.has(key)) return;
    seen.add(key);
    frontier.push({ locals, network, hasCrashed });
  };
  for (const rosters of [[[1], [2], [3]], [[2, 1], [2, 1], [3]], IDS.map(() => [3, 2, 1])]) {
    visit(
      IDS.map((id) => model.moveFor(startSettled(id, CONFIG, rosters[id - 1]), [], 1).local),
      0n,
      false,
    );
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
          groups.add(`${move.local.belief.roster}`);
          visit(next, network | move.sent, hasCrashed || move === restart[0]);
        }
      }
    }
  }
  return { states: seen.size, violation: null, rosters: [...groups] };
}
