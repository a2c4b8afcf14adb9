import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { gradeAll } from '../../server/lab/grading.ts';

vi.mock('node:os', () => ({ availableParallelism: () => 2 }));
// Here a plan is a function that gives its own result, so a test decides which thread ends first.
vi.mock('node:worker_threads', () => ({
  Worker: class extends EventEmitter {
    async postMessage(plan) {
      const result = await plan?.();
      this.emit(plan ? 'message' : 'exit', result);
    }
  },
}));

const ending = (kind?) => async () => ({ roomMs: 1, failed: kind && { kind } });

async function grades(...plansOfEach) {
  const all = [];
  const tests = plansOfEach.map((plans) => ({ plans }));
  for await (const { failed, isSkipped } of gradeAll(tests, {}, () => {}))
    all.push(isSkipped ? 'skipped' : (failed?.kind ?? 'passed'));
  return all;
}

test('a hang excuses the later tests, and none of them is run', async () => {
  const later = vi.fn(ending());
  expect(await grades([ending('silent'), ending('silent')], [later])).toEqual([
    'silent',
    'skipped',
  ]);
  expect(later).not.toHaveBeenCalled();
});

test('a hang behind an earlier failure of its test excuses nothing, even if it is known first', async () => {
  const slow = () => new Promise(setImmediate).then(ending('convergence'));
  expect(await grades([slow, ending('silent')], [ending()])).toEqual(['convergence', 'passed']);
});
