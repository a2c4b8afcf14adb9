import { expect, test } from 'vitest';
import {
  eventsIn,
  lineOf,
  orderFrom,
  orderRow,
  reportFrom,
  reportRow,
} from '../../shared/running/protocol/rows.ts';

const message = { kind: 'invite' };
const overTheWire = (row) => JSON.parse(JSON.stringify(row));

test('a plain message to one process travels with no list or object that it does not need', () => {
  const report = { id: 2, at: 5, after: 0, reason: 'invites', send: [{ to: [1], message }] };
  expect(reportRow({ ...report, state: undefined })).toEqual([2, 5, 0, 'invites', [[1, message]]]);
  expect(orderRow({ type: 'deliver', n: 7, from: 2, to: [1], message })).toEqual([
    7,
    2,
    1,
    message,
  ]);
});

test.each([{}, { lost: 'wall' }, { isCopy: true }, { message }])(
  'an act that only sends one flight with %j arrives as it was sent',
  (rest) => {
    const sent = [{ n: 7, kind: 'invite', to: [1], due: 9, ...rest }];
    const act = { type: 'acted', t: 5, id: 2, after: 3, reason: 'invites', sent };
    expect(eventsIn(Buffer.from(lineOf([act])))).toEqual([act]);
  },
);

test.each([[[]], [[0]], [[3, 1]], [[9, 8, 7, 6, 5, 4, 3, 2, 1]]])(
  'a report, an order and an act for %j arrive as they were sent',
  (to) => {
    const decision = { id: 2, after: 0, reason: 'invites', about: to };
    const report = { ...decision, at: 5, send: [{ to, message }] };
    expect(reportFrom(overTheWire(reportRow(report)))).toEqual(report);
    const order = { type: 'deliver', n: 7, from: 2, to, message };
    expect(orderFrom(overTheWire(orderRow(order)))).toEqual(order);
    const act = { ...decision, type: 'acted', t: 5, sent: [{ n: 7, kind: 'invite', to, due: 9 }] };
    expect(eventsIn(Buffer.from(lineOf([act])))).toEqual([act]);
  },
);
