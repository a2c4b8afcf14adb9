import { expect, test, vi } from 'vitest';
import { gradeAll } from '../../server/lab/grading.ts';
import { RANDOM_TEST } from '../../shared/course/lab/lab-tests.ts';

// Here a plan is a function that gives its own result, so a test decides which thread ends first.
const grader = async (order) => order?.plan();
const ending = (kind?) => async () => ({ roomMs: 1, failed: kind && { kind } });
const slowly = (plan) => () => new Promise(setImmediate).then(plan);

async function grades(tests, graders = [grader, grader], setup = {}) {
  const all = [];
  for await (const { failed, isSkipped } of gradeAll(tests, setup, graders, () => {}))
    all.push(isSkipped ? 'skipped' : (failed?.kind ?? 'passed'));
  return all;
}

test('a hang excuses the later tests, and none of them is waited for', async () => {
  const later = vi.fn(ending());
  const tests = [{ plans: [ending('silent'), later] }, { plans: [later] }, { plans: [later] }];
  expect(await grades(tests, [grader])).toEqual(['silent', 'skipped', 'skipped']);
  expect(later).not.toHaveBeenCalled();
});

test('a hang excuses no earlier test, even if it is known first', async () => {
  const tests = [[slowly(ending()), ending('convergence')], [ending('silent')], [ending()]];
  expect(await grades(tests.map((plans) => ({ plans })))).toEqual([
    'convergence',
    'silent',
    'skipped',
  ]);
});

test('the first random run to fail is the one told, even if a later one is known first', async () => {
  const plans = [slowly(ending()), ending(), ending('convergence'), ending('silent')];
  expect(await grades([{ name: RANDOM_TEST, plans }])).toEqual(['convergence']);
});

test('the same plans share running copies on any number of threads', async () => {
  const plans = Array.from({ length: 600 }, (_, n) => n);
  const lanesOn = async (threads) => {
    const lanes = [];
    const noting = () => {
      const lane = [];
      return async (order) => {
        if (order) lane.push(order.plan);
        else lanes.push(lane.splice(0).join());
        return { roomMs: 1 };
      };
    };
    await grades([{ name: RANDOM_TEST, plans }], Array.from({ length: threads }, noting));
    return lanes.sort();
  };
  const alone = await lanesOn(1);
  expect(alone).toHaveLength(3);
  expect(await lanesOn(8)).toEqual(alone);
});

test('when time runs out, the named tests have had it first, and keep their points', async () => {
  let left = 4;
  const plan = () => ending(left-- > 0 ? undefined : 'out-of-time')();
  const tests = [...Array(3).keys()].map(() => ({ plans: [plan] }));
  tests.push({ name: RANDOM_TEST, plans: Array(10).fill(plan) });
  const all = await grades(tests, [grader], { allowance: {} });
  expect(all).toEqual(['passed', 'passed', 'passed', 'out-of-time']);
});

test('an error in a thread reaches the caller, who would otherwise wait for ever', async () => {
  await expect(grades([{ plans: [() => Promise.reject(new Error('oops'))] }])).rejects.toThrow(
    'oops',
  );
});
