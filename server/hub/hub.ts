import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import compression from 'compression';
import express, { type RequestHandler } from 'express';
import helmet from 'helmet';
import { Server } from 'socket.io';
import { WebSocketServer } from 'ws';
import { MAX_FRAME_BYTES } from '../../shared/common/limits.ts';
import type { DeviceEvents, HubEvents } from '../../shared/protocol/socket-events.ts';
import { lanAddresses } from './addresses.ts';
import { answerError, api } from './api.ts';
import { isForeign } from './callers.ts';
import { refuse } from './refusals.ts';
import { Rooms } from './rooms.ts';
import { greeter } from './sockets.ts';

export interface HubOptions {
  readonly port: number;
  readonly pages: RequestHandler;
  readonly lan?: boolean | undefined;
  /** Ends in a slash. */
  readonly publicUrl?: URL | undefined;
}

export interface Hub {
  readonly url: string;
  /** Where other devices can reach it. */
  joinBases(): string[];
  close(): Promise<void>;
}

// Classrooms use plain http, so everything that presumes TLS is off.
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      styleSrcAttr: ["'unsafe-inline'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export async function startHub({ port, pages, lan, publicUrl }: HubOptions): Promise<Hub> {
  const app = express().set('etag', false);
  const server = createServer(app);
  await once(
    server.listen({ port, host: lan ? '0.0.0.0' : '127.0.0.1', backlog: 2048 }),
    'listening',
  );
  const boundPort = (server.address() as AddressInfo).port;
  const joinBases = (): string[] => {
    if (publicUrl) return [publicUrl.href];
    return lan ? lanAddresses().map((address) => `http://${address}:${boundPort}/`) : [];
  };

  const io = new Server<DeviceEvents, HubEvents>(server, {
    wsEngine: WebSocketServer,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_FRAME_BYTES,
    // A device that vanishes without closing its socket is noticed within 7 s, instead of 45.
    pingInterval: 2000,
    pingTimeout: 5000,
    connectTimeout: 10_000,
    allowRequest: (request, answer) => {
      if (isForeign(request, publicUrl)) answer(refuse('foreign').message, false);
      else answer(null, true);
    },
  });
  const rooms = new Rooms((code, chunk) => io.to(code).emit('chunk', chunk));
  io.on('connection', greeter(rooms));

  app.use(securityHeaders, compression());
  app.use('/api', api(rooms, publicUrl, joinBases));
  app.use(pages, (_request, _response, next) => next(refuse('notFound')));
  app.use(answerError);

  return {
    url: `http://localhost:${boundPort}/`,
    joinBases,
    close: async () => {
      rooms.close();
      server.closeAllConnections();
      await io.close();
    },
  };
}
