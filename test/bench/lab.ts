import { join } from 'node:path';
import { PYTHON } from '../lab/support.ts';
import { command, temporaryHome } from '../support/hub.ts';
import { figure, timed } from './tools.ts';

export async function lab() {
  for (const algorithm of ['invitation', 'bully']) {
    const run = `${PYTHON} test/lab/solutions/${algorithm}.py`;
    const out = join(temporaryHome(), 'failures');
    const checking = command(['check', '--run', run, '--algorithm', algorithm, '--out', out]);
    const seconds = (await timed(() => checking.ended)) / 1000;
    const { stdout } = checking.output;
    const [, roomTime] = /100\/100.* ([\d,]+) s of room time/.exec(stdout) ?? [];
    if (!roomTime) throw new Error(`The solution did not get full marks:\n${stdout}`);
    figure(`check of ${algorithm} in Python, with 100 random runs`, seconds, 's', { max: 15 });
    figure('  room time for each second', roomTime.replace(',', '') / seconds, 's', { min: 300 });
  }
}
