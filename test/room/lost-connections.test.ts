// Devices that lose their connection, or their hub, in virtual time.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resumed } from '../../server/hub/records.ts';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { Host } from '../../shared/running/host/host.ts';
import { Agenda } from '../../shared/running/room/agenda.ts';
import { Room } from '../../shared/running/room/room.ts';
import { defaultSettings } from '../../shared/running/room/settings.ts';
import { emptyRoom, snapshotOf } from '../../shared/running/room/world.ts';
import { range, samples } from '../support/simulate.ts';

const SIZE = 6;
const LONG_ENOUGH = 90_000;

/** A room with a phone for each process. A phone that is cut off carries on alone. */
function classroom(algorithm) {
  const agenda = new Agenda();
  const joins = [];
  const open = (snapshot) =>
    new Room(agenda, snapshot, 1, (event) => event.type === 'joined' && joins.push(event.as));
  let room = open(emptyRoom('test', defaultSettings(algorithm)));
  const phones = range(1, SIZE).map((id) => {
    let [link, heardUntil] = [null, undefined];
    const report = (each) => link?.report(each);
    const host = new Host(agenda, { report, failed: (_id, error) => expect.fail(error) }, rulesOf);
    const connect = () => {
      const own = room;
      link = own;
      const generation = host.processes.get(id)?.order.generation;
      const was = generation === undefined ? undefined : 'running';
      const arrival = { id, was, generation, heardUntil, storage: host.storageOf(id) };
      own.seat([arrival], (order) => link === own && host.obey(order));
    };
    const drop = () => {
      link.unseat(id, 'silent');
      [link, heardUntil] = [null, agenda.now];
    };
    connect();
    return { connect, drop, coordinator: () => host.processes.get(id).view.belief.coordinator };
  });
  const wait = (ms) => agenda.runUntil(agenda.now + ms);
  wait(LONG_ENOUGH);
  joins.length = 0;
  const stopHub = () => {
    const record = resumed({ time: agenda.now, room: snapshotOf(room.world) });
    for (const phone of phones) phone.drop();
    room = open(record.room);
  };
  const coordinators = () => [...new Set(phones.map((phone) => phone.coordinator()))];
  return { agenda, phones, joins, wait, stopHub, coordinators };
}

const outage = fc.integer({ min: 1, max: 30_000 });
const RUNS = { numRuns: samples(25), seed: 1 };

describe.each(ALGORITHM_NAMES)('under %s', (algorithm) => {
  const comesBackAs = /^(bully|ring)/.test(algorithm) ? 'starting' : 'running';
  const winner = algorithm === 'raft' ? expect.any(Number) : SIZE;

  test('the room has one coordinator again after the hub restarts', () => {
    const lateness = fc.array(fc.nat(4000), { minLength: SIZE, maxLength: SIZE });
    const check = (away, delays) => {
      const { agenda, phones, joins, wait, stopHub, coordinators } = classroom(algorithm);
      stopHub();
      for (const [at, phone] of phones.entries())
        agenda.at(agenda.now + away + delays[at], phone.connect);
      wait(away + LONG_ENOUGH);
      expect([coordinators(), joins]).toEqual([[winner], Array(SIZE).fill(comesBackAs)]);
    };
    fc.assert(fc.property(outage, lateness, check), RUNS);
  });

  test('the room has one coordinator again after one phone loses its connection', () => {
    const check = (away, at) => {
      const { phones, joins, wait, coordinators } = classroom(algorithm);
      phones[at].drop();
      wait(away);
      phones[at].connect();
      wait(LONG_ENOUGH);
      expect([coordinators(), joins]).toEqual([[winner], [comesBackAs]]);
    };
    fc.assert(fc.property(outage, fc.nat(SIZE - 1), check), RUNS);
  });
});

test('a pause loses no message, so a phone carries on, but a hub that stops loses those in flight', () => {
  const { phones, joins, stopHub } = classroom('bully');
  phones[0].drop();
  phones[0].connect();
  stopHub();
  phones[0].connect();
  expect(joins).toEqual(['running', 'starting']);
});
