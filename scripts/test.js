// Runs all the checks at once. The real tests often wait for a hub or a browser, and
// the other checks get only the processor time that they leave.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { buffer } from 'node:stream/consumers';

const vitest = (mode, stdio) =>
  spawn(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', '--mode', mode], { stdio });

const real = vitest('real', 'inherit');
// A program takes the priority of the one that starts it.
setPriority(constants.priority.PRIORITY_LOW);
const lint = spawn('npm run --silent check', { shell: true });
const simulations = vitest('simulations', 'pipe');

/** A report that is not shown as it comes is kept for the end, so that no two are mixed. */
async function outcomeOf(name, child) {
  const report = [child.stdout, child.stderr].map((stream) => (stream ? buffer(stream) : ''));
  const [status] = await once(child, 'close');
  return { name, hasFailed: status !== 0, report: await Promise.all(report) };
}

const outcomes = await Promise.all([
  outcomeOf('the real tests', real),
  outcomeOf('lint and types', lint),
  outcomeOf('the simulations', simulations),
]);
for (const { report } of outcomes) for (const part of report) process.stdout.write(part);
for (const { name } of outcomes.filter(({ hasFailed }) => hasFailed)) {
  console.error(`Failed: ${name}. The report is above.`);
  process.exitCode = 1;
}
