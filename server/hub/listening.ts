import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, createServer } from 'node:net';

const BACKLOG = 2048;

/** Listens on ::1 as well, which browsers try first for `localhost`, so no other program answers. */
export async function listen(server: Server, port: number, lan: boolean): Promise<number> {
  const host = lan ? '0.0.0.0' : '127.0.0.1';
  await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
  const bound = (server.address() as AddressInfo).port;
  const overIpv6 = createServer({ noDelay: true, allowHalfOpen: true }, (socket) =>
    server.emit('connection', socket),
  );
  try {
    await once(overIpv6.listen({ port: bound, host: '::1', backlog: BACKLOG }), 'listening');
    server.once('close', () => overIpv6.close());
  } catch (error) {
    // Any other failure means that this machine has no IPv6.
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') return bound;
    await once(server.close(), 'close');
    if (port === 0) return listen(server, port, lan);
    throw error;
  }
  return bound;
}
