// Every reader of a run gives the ledger's one verdict.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { story } from '../../server/commands/story.ts';
import { resumed } from '../../server/hub/records.ts';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { Comparison } from '../../shared/course/comparison/comparison.ts';
import { contenderOf } from '../../shared/course/comparison/contenders.ts';
import { RunReport } from '../../shared/course/simulation/report.ts';
import { readForComparison } from '../../shared/course/simulation/scenario-text.ts';
import { accountOf } from '../../shared/reading/narration/account.ts';
import { nameFaults } from '../../shared/reading/narration/faults.ts';
import { NOTHING_REPORTED } from '../../shared/running/room/apply-event.ts';
import { snapshotOf } from '../../shared/running/room/world.ts';
import { finish, samples, simulate } from '../support/simulate.ts';

const fault = (name) => readFileSync(`test/faults/${name}.yaml`, 'utf8');

function compare(source) {
  const scenario = readForComparison(source);
  return finish(new Comparison(scenario, [contenderOf(scenario.settings.algorithm)]).run());
}

/** What the panel, the story, the JSON and the comparison say of a run that ends with `settle`. */
function readersOf(source) {
  const { history, results } = simulate(source);
  const report = new RunReport(history);
  report.add({ ...results.at(-1), lost: new Map() });
  return {
    history,
    failure: results.at(-1).failure,
    panel: accountOf(history.ledger, history.end).outcome.en,
    told: story(history, results, 'en').join(''),
    recovered: report.steps[0].recovered,
    compared: compare(source).rounds.at(-1).standings[0],
  };
}

test('when everyone has crashed, every reader says that nobody is running', () => {
  const { panel, told, recovered, compared } = readersOf(fault('nobody-runs'));
  expect([panel, recovered]).toEqual(['No process is running.', false]);
  expect(told).toContain('No process is running.');
  expect(told).not.toContain('Settled');
  expect([compared.status.is, compared.recoveryMs]).toEqual(['nobody-running', null]);
});

test.each(['remove', 'crash'])('a cut does not excuse `agree` after %s of its end', (step) => {
  const { failures } = simulate(fault('agree-after-removal').replace('remove: 1', `${step}: 1`));
  expect(failures).toEqual([expect.stringMatching(/^P2 and P3 should name P3/)]);
});

test('a removed process that comes back has no cut links', () => {
  const steps = [{ cut: { from: 1, to: 2 } }, { remove: 1 }, { start: 1 }, 'agree'];
  expect(simulate({ algorithm: 'invitation', processes: 2, steps }).grouping).toEqual([[2, 1]]);
});

test('the removal of a crashed process is a period with its own name', () => {
  const names = compare(fault('second-beginning')).rounds.map(({ faults }) => nameFaults(faults));
  expect(names.map(({ en }) => en)).toEqual(['The beginning', 'Crash of P3', 'Removal of P3']);
});

/** Whether on each side all follow one of themselves, worked out with none of the product's code. */
function followOneEach({ seats }) {
  const running = [...seats.values()].filter(({ alive, frozen }) => alive && !frozen);
  const follows = ({ side, state }) => {
    const peers = running.filter((each) => each.side === side);
    const isAmongThem = peers.some(({ id }) => id === state.coordinator);
    return isAmongThem && peers.every((each) => each.state.coordinator === state.coordinator);
  };
  return running.length > 0 && running.every(follows);
}

/** The hub stops, and each running process comes back with what it believed. */
function* restartHub(history) {
  const room = snapshotOf(history.world);
  const seats = room.seats.map((seat) => ({ ...seat, ...NOTHING_REPORTED }));
  const { time, room: after } = resumed({ time: history.end, room: { ...room, seats } });
  history.append({ type: 'snapshot', t: time, room: after });
  for (const { id, frozen, state } of room.seats.filter(({ alive }) => alive)) {
    yield;
    const t = history.end + 100;
    history.append({ type: 'joined', t, id, as: frozen ? 'frozen' : 'running' });
    history.append({ type: 'acted', t: t + 1, id, after: 0, reason: 'resumes', state, sent: [] });
  }
}

test('over random runs with removals, cuts and a hub restart, all the readers agree', () => {
  const some = fc.uniqueArray(fc.integer({ min: 1, max: 4 }), { minLength: 1 });
  const step = fc.oneof(
    ...['crash', 'start', 'freeze', 'thaw'].map((name) => some.map((ids) => ({ [name]: ids }))),
    fc.constantFrom('heal', { partition: [[1, 2, 3], [4]] }, { cut: { from: 4, to: 2 } }),
    { weight: 3, arbitrary: fc.integer({ min: 1, max: 9000 }).map((wait) => ({ wait })) },
  );
  const seen = new Set();
  const property = fc.property(
    fc.constantFrom(...ALGORITHM_NAMES),
    fc.constantFrom('automatic', 'manual'),
    fc.array(step, { maxLength: 8, size: 'max' }),
    fc.constantFrom({ remove: 5 }, { crash: 5 }, { remove: [4, 5] }, { crash: [1, 2, 3, 4, 5] }),
    (algorithm, elections, faults, last) => {
      const steps = [{ wait: 1000 }, ...faults, last, 'settle'];
      const source = JSON.stringify({ algorithm, elections, groups: [[5, 1, 2, 3, 4]], steps });
      const { history, failure, panel, told, recovered, compared } = readersOf(source);
      fc.pre(!failure);
      const { is } = history.ledger.status(history.end);
      seen.add(is);
      const saidAgreed = [/^They (agreed|still agree)/.test(panel), told.includes('Settled')];
      // The comparison gives no time to recover where a promise is broken, as by two bully coordinators.
      const hasRecovered =
        compared.broken.length > 0 ? is === 'agreed' : compared.recoveryMs !== null;
      expect([...saidAgreed, recovered, hasRecovered]).toEqual(Array(4).fill(is === 'agreed'));
      expect(compared.status.is).toBe(is);
      if (is === 'agreed') expect(followOneEach(history.world)).toBe(true);
      else expect(told).toContain(panel);

      for (const _ of restartHub(history))
        expect(history.ledger.status(history.end + 60_000).is).toBe('waiting');
      expect(accountOf(history.ledger, history.end + 60_000).outcome.en).toBe(panel);
    },
  );
  fc.assert(property, { numRuns: samples(200), seed: 1 });
  expect([...seen].sort()).toEqual(['agreed', 'nobody-running', 'stuck', 'unable']);
});
