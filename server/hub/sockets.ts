import { read } from '../../shared/common/schema.ts';
import { addressOf } from './callers.ts';
import { type Connection, guarded } from './connection.ts';
import { Hello } from './inbound.ts';
import { Allowances } from './rates.ts';
import type { Rooms } from './rooms.ts';

/** A watcher is sent the room's recent past, which is far more work than seating a process. */
const WATCHER_COST = 5;
/** A longer greeting counts as several arrivals. */
const GREETING_BYTES = 4000;

/** Reads each new connection's greeting, and hands it to its room. */
export function greeter(rooms: Rooms): (connection: Connection) => void {
  // A whole lecture hall may arrive at once, from one address.
  const arrivals = new Allowances(3000, 500);
  return (connection) =>
    guarded(connection, () => {
      const address = addressOf(connection.request);
      arrivals.spend(address, 1 + Math.floor(connection.request.socket.bytesRead / GREETING_BYTES));
      const hello = read(Hello, connection.handshake.auth, 'auth');
      const room = rooms.find(connection.handshake.query.room, address);
      const hasKey = hello.key !== undefined && rooms.isKeyOf(room, hello.key, address);
      if (hello.role === 'watcher') {
        arrivals.spend(address, WATCHER_COST);
        room.watch(connection, hello, hasKey);
      } else {
        if (hello.processes > 1) rooms.requireKey(room, hello.key, address);
        room.host(connection, hello, hasKey);
      }
    });
}
