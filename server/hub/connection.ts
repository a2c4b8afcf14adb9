import type { TokenBucket } from 'limiter';
import type { Socket } from 'socket.io';
import { Problem } from '../../shared/common/text.ts';
import type { DeviceEvents, HubEvents } from '../../shared/running/protocol/socket-events.ts';
import { refusalFor, refuse } from './refusals.ts';

export type Connection = Socket<DeviceEvents, HubEvents>;

/** At this price, a frame of the largest size costs more than one process's whole allowance. */
const BYTES_PER_TOKEN = 150;

export interface Packet {
  readonly data?: string | Buffer;
}

const turnedAway = new WeakSet<Connection>();

/** Closing the transport, unlike `disconnect`, leaves the client free to try again. */
export function turnAway(connection: Connection, problem: Problem): void {
  if (turnedAway.has(connection)) return;
  turnedAway.add(connection);
  connection.offAny().removeAllListeners('vote');
  connection.emit('refused', refusalFor(problem));
  // Under polling, closing at once would break the request that is being read, and lose the reason.
  queueMicrotask(() => connection.conn.close());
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

/** Charges for every packet before it is parsed, whatever it turns out to hold. */
export function chargeByBytes(connection: Connection, allowance: TokenBucket): void {
  connection.conn.on('packet', ({ data = '' }: Packet) => {
    const cost = 1 + Buffer.byteLength(data) / BYTES_PER_TOKEN;
    if (!allowance.tryRemoveTokens(cost)) turnAway(connection, refuse('tooFast'));
  });
}

/** Drops a reader that falls far behind. It may reconnect and catch up. */
export function boundBacklog({ conn }: Connection, maxUnsentBytes: number): void {
  let unsent = 0;
  conn.on('drain', () => {
    unsent = 0;
  });
  conn.on('packetCreate', ({ data }: Packet) => {
    unsent += data?.length ?? 0;
    if (unsent > maxUnsentBytes) setImmediate(() => conn.close(true));
  });
}
