import { expect, test } from 'vitest';
import { eventRow, eventsIn } from '../../shared/protocol/rows.ts';
import { simulate } from '../support/simulate.ts';

test('every event of a large election reaches a watcher as it was, in a fraction of the bytes', () => {
  const { history } = simulate({
    algorithm: 'invitation',
    processes: 100,
    network: { loss: 0.01 },
    steps: [{ wait: 5000 }],
  });
  const events = [...history.events()];
  const wire = JSON.stringify(events.map(eventRow));
  expect(eventsIn(Buffer.from(wire))).toEqual(events);
  expect(wire.length).toBeLessThan(0.6 * JSON.stringify(events).length);
});
