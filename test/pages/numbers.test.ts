import { expect, test } from 'vitest';
import { wholeNumberIn } from '../../shared/common/whole-number.ts';
import { simulate } from '../support/simulate.ts';

test.each(['1200', ' 1200 ', '1.200', '1,200', '1 200', '1\u202f200', '+1200', '１２００'])(
  '“%s” is read as 1200',
  (typed) => expect(wholeNumberIn(typed, 0, 5000)).toBe(1200),
);

test.each(['2.5', '2,50', '-3', '0.200', '1.200,000', '1e3', '12 00', 'six', '', '5001'])(
  '“%s” is refused, with what to type',
  (typed) => expect(wholeNumberIn(typed, 0, 5000).message).toContain('whole number from 0 to 5000'),
);

test('a scenario’s whole number may set its thousands apart, and a fraction stays one', () => {
  const { history } = simulate(
    'processes: [1]\nnetwork: {loss: 1.000}\nsteps:\n  - wait: 2.000\n  - wait: "1,200"',
  );
  expect([history.end, history.world.settings.network.loss]).toEqual([3200, 1]);
});
