import type { Socket } from 'socket.io';
import { Problem } from '../../shared/common/text.ts';
import type { DeviceEvents, HubEvents } from '../../shared/protocol/socket-events.ts';
import { refusalFor } from './refusals.ts';

export type Connection = Socket<DeviceEvents, HubEvents>;

/** Twice what a late watcher is sent at once. */
const MAX_UNSENT_BYTES = 16_000_000;

/** Closing the transport, unlike `disconnect`, leaves the client free to try again. */
export function turnAway(connection: Connection, problem: Problem): void {
  connection.offAny();
  connection.emit('refused', refusalFor(problem));
  connection.conn.close();
}

/** Runs `work` so that whatever goes wrong in it costs only this connection. */
export function guarded(connection: Connection, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (error instanceof Problem) {
      turnAway(connection, error);
    } else {
      console.error(error);
      connection.conn.close(true);
    }
  }
}

/** Drops a reader that falls far behind. It may reconnect and catch up. */
export function boundBacklog({ conn }: Connection): void {
  let unsent = 0;
  conn.on('drain', () => {
    unsent = 0;
  });
  conn.on('packetCreate', ({ data }: { data?: string | Buffer }) => {
    unsent += data?.length ?? 0;
    if (unsent > MAX_UNSENT_BYTES) setImmediate(() => conn.close(true));
  });
}
