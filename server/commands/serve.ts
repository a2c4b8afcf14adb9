import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { startHub } from '../hub/hub.ts';
import { builtPages } from '../hub/pages.ts';
import { UsageError } from '../usage-error.ts';

export interface ServeOptions {
  readonly port: number;
  readonly lan?: boolean;
  readonly publicUrl?: URL;
  readonly stateDir?: string;
}

/** The build puts the pages beside the folder of the command line's files. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));

function usersStateFolder(): string {
  const { log, data } = envPaths('invitation-election', { suffix: '' });
  // Only Linux has a folder for state, which the library offers for logs.
  return process.platform === 'linux' ? log : data;
}

export async function serve(options: ServeOptions): Promise<void> {
  // A hub on a random port will not be started there again, so its records would never be read.
  const stateDir = options.stateDir ?? (options.port === 0 ? undefined : usersStateFolder());
  const recordsFolder = (port: number): string | undefined =>
    stateDir === undefined ? undefined : join(stateDir, `port-${port}`);
  const hub = await startHub({ ...options, recordsFolder, pages: builtPages(SITE) }).catch(
    (error: NodeJS.ErrnoException) => {
      const trouble = { EADDRINUSE: 'is already in use', EACCES: 'needs more privileges' }[
        error.code ?? ''
      ];
      if (!trouble) throw error;
      throw new UsageError(
        `Port ${options.port} ${trouble}. Choose another with --port, or take a free one with --port 0.`,
      );
    },
  );

  const bases = hub.joinBases();
  console.log(`invitation-election is running. Open ${hub.url}`);
  if (bases.length > 0) console.log(`Other devices can reach it at ${bases.join(' or ')}`);
  else if (options.lan)
    console.log('This computer is on no network yet, so phones cannot reach it.');
  else console.log('Only this computer can reach it. To let phones join, start it with --lan.');
  console.log('Press Ctrl-C to stop.');
  // Rooms are saved as they change, so there is nothing left to do.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
}
