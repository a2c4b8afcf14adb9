// Runs the two halves of the tests at once. The real tests often wait for a hub or a browser, and
// the simulations get only the processor time that they leave.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { buffer } from 'node:stream/consumers';

const vitest = (mode, stdio) =>
  spawn(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', '--mode', mode], { stdio });

const real = vitest('real', 'inherit');
// A program takes the priority of the one that starts it.
setPriority(constants.priority.PRIORITY_LOW);
const simulations = vitest('simulations', 'pipe');

// The simulations' report is printed last, so that the two are not mixed.
const [[realStatus], [simulationsStatus], report, errors] = await Promise.all([
  once(real, 'close'),
  once(simulations, 'close'),
  buffer(simulations.stdout),
  buffer(simulations.stderr),
]);
process.stdout.write(report);
process.stderr.write(errors);

if (realStatus !== 0) console.error('The real tests failed. Their report is the first one above.');
process.exitCode = realStatus === 0 && simulationsStatus === 0 ? 0 : 1;
