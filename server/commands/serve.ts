import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import type { Problem } from '../../shared/common/text.ts';
import { readTrust } from '../hub/callers.ts';
import type { Entrance } from '../hub/entrance.ts';
import { type Hub, type HubOptions, startHub } from '../hub/hub.ts';
import { builtPages } from '../hub/pages.ts';
import { newSecret } from '../hub/secrets.ts';
import { UsageError } from '../usage-error.ts';
import { prepareForManyProcesses } from './many-processes.ts';

export interface ServeOptions extends Omit<HubOptions, 'pages' | 'recordsFolder' | 'trustProxy'> {
  readonly trustProxy?: string;
  readonly stateDir?: string;
}

/** The build puts the pages beside the folder of the command line's files. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));

function usersStateFolder(): string {
  const { log, data } = envPaths('invitation-election', { suffix: '' });
  // Only Linux has a standard folder for state. `env-paths` calls it `log`.
  return process.platform === 'linux' ? log : data;
}

function start(options: ServeOptions): Promise<Hub> {
  // A hub on a random port will not be started there again, so its records would never be read.
  const stateDir = options.stateDir ?? (options.port === 0 ? undefined : usersStateFolder());
  // A hosting service may give it another port at each start.
  const recordsFolder = (port: number): string | undefined =>
    stateDir && join(stateDir, options.hosted ? 'rooms' : `port-${port}`);
  const trustProxy = options.trustProxy ? readTrust(options.trustProxy) : undefined;
  return startHub({ ...options, trustProxy, recordsFolder, pages: builtPages(SITE) }).catch(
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
}

function describeReach({ bases, tunnel, whyNoAddress }: Entrance): string {
  if (bases.length > 0)
    return [`Other devices can reach it at ${bases.join(' or ')}`, tunnel?.trouble?.en ?? []]
      .flat()
      .join('\n');
  return (
    whyNoAddress?.en ?? 'Only this computer can reach it, until you let phones join from a room.'
  );
}

export async function serve(options: ServeOptions): Promise<void> {
  prepareForManyProcesses();
  const madeUp = options.hosted && options.password === undefined ? newSecret() : undefined;
  const hub = await start({ ...options, password: options.password ?? madeUp });
  let said = '';
  const tellReach = (): void => {
    const reach = describeReach(hub.entrance);
    if (reach !== said) console.log(reach);
    said = reach;
  };
  if (options.share) {
    await hub.entrance.open('tunnel', false).catch(async ({ message }: Problem) => {
      await hub.close();
      throw new UsageError(message);
    });
  }

  console.log(`invitation-election is running. Open ${hub.url}`);
  if (madeUp)
    console.log(`The password for starting rooms is ${madeUp} (HUB_PASSWORD sets your own).`);
  tellReach();
  hub.entrance.onChange = tellReach;
  console.log('Press Ctrl-C to stop.');
  // Rooms are saved as they change, so there is nothing left to do.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
}
