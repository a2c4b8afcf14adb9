import { spawnSync } from 'node:child_process';
import { ALGORITHM_NAMES } from '../../shared/algorithms/guides.ts';
import { CLI } from '../support/hub.ts';
import { figure, medianTime } from './tools.ts';

export async function quiz() {
  for (const algorithm of ALGORITHM_NAMES) {
    for (const format of ['moodle', 'html', 'json']) {
      const args = ['quiz', '--algorithm', algorithm, '--questions', '1000', '--export', format];
      const ms = await medianTime(3, () => {
        const { status } = spawnSync(process.execPath, [CLI, ...args], {
          stdio: ['ignore', 'ignore', 'inherit'],
        });
        if (status !== 0) throw new Error(`${args.join(' ')} ended with ${status}.`);
      });
      figure(`1,000 questions on ${algorithm}, as ${format}, whole command`, ms, 'ms', {
        max: 5000,
      });
    }
  }
}
