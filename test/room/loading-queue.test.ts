import { expect, test } from 'vitest';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { LoadingQueue } from '../../shared/running/host/remote-host.ts';

const starting = (...names) => ({
  orders: names.map((algorithm) => ({ type: 'start', algorithm })),
});

test('algorithms that could not be fetched are fetched again at their next start', async () => {
  let isOnline = false;
  const fetched = [];
  const started = [];
  const queue = new LoadingQueue(
    async (name) => {
      fetched.push(name);
      if (!isOnline) throw new Error('offline');
      return rulesOf(name);
    },
    ({ orders }) => started.push(...orders.map(({ algorithm }) => queue.rulesOf(algorithm))),
  );
  queue.add(starting('bully', 'ring'));
  await expect.poll(() => started.length).toBe(2);
  for (const { start } of started) expect(start).toThrow('offline');

  isOnline = true;
  queue.add(starting('bully'));
  queue.add(starting('bully'));
  await expect.poll(() => started.length).toBe(4);
  expect(started.slice(2)).toEqual([rulesOf('bully'), rulesOf('bully')]);
  expect(fetched).toEqual(['bully', 'ring', 'bully']);
});
