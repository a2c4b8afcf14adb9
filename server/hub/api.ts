import { promisify } from 'node:util';
import { json, type Request, type RequestHandler, Router } from 'express';
import { ascending, unpackIds } from '../../shared/common/ids.ts';
import { MAX_FRAME_BYTES } from '../../shared/common/limits.ts';
import { isMapping, read } from '../../shared/common/schema.ts';
import { ROOM_STEPS, readStep } from '../../shared/room/steps.ts';
import { addressOf, isForeign } from './callers.ts';
import { NewRoom } from './inbound.ts';
import type { LiveRoom } from './live-room.ts';
import { Allowances } from './rates.ts';
import { refuse } from './refusals.ts';
import type { Rooms } from './rooms.ts';

/** Written by hand because members share a roster, which is then expanded once and not n times. */
function describe(room: LiveRoom): string {
  const { now: time, world } = room;
  const rosters = new Map<unknown, string>();
  const processes = ascending(world.seats.keys()).map((id) => {
    const seat = world.seats.get(id);
    const head = `"id":${id},"alive":${seat?.alive},"frozen":${seat?.frozen}`;
    if (!isMapping(seat?.state)) return `{${head},"state":null}`;
    const { status = null, coordinator, group, task, roster } = seat.state;
    if (!rosters.has(roster)) rosters.set(roster, JSON.stringify(unpackIds(String(roster))));
    const fields = JSON.stringify({ status, coordinator, group, task }).slice(1, -1);
    return `{${head},"state":{${fields},"roster":${rosters.get(roster)}}}`;
  });
  const { paused, speed, locked, settings } = world;
  const fields = JSON.stringify({ time, paused, speed, locked, ...settings }).slice(1, -1);
  return `{${fields},"processes":[${processes.join(',')}]}`;
}

export function api(rooms: Rooms, publicUrl: URL | undefined, joinBases: () => string[]): Router {
  const requests = new Allowances(1000, 200);
  const metered: RequestHandler = (request, _, next) => {
    requests.spend(addressOf(request));
    next();
  };
  // Any content type will do, so that a bare `curl -d` works.
  const body = json({ limit: MAX_FRAME_BYTES, strict: false, type: () => true });
  const presentersRoom = (request: Request): LiveRoom => {
    const room = rooms.find(request.params.code, addressOf(request));
    const key = /^Bearer +(\S{1,200})$/i.exec(request.get('Authorization') ?? '')?.[1];
    rooms.requireKey(room, key, addressOf(request));
    return room;
  };

  return Router()
    .use((request, response, next) => {
      if (isForeign(request, publicUrl)) throw refuse('foreign');
      response.set('Cache-Control', 'no-store');
      next();
    })
    .post('/rooms', metered, body, (request, response) => {
      const wanted = read(NewRoom, request.body ?? {}, 'body');
      const { code, key } = rooms.open({ code: request.query.room, ...wanted }, addressOf(request));
      response.status(201).json({ code, key });
    })
    .get('/rooms/:code', metered, (request, response) => {
      response.type('json').send(describe(rooms.find(request.params.code, addressOf(request))));
    })
    .get('/rooms/:code/join', metered, (request, response) => {
      const { code } = rooms.find(request.params.code, addressOf(request));
      response.json({ urls: joinBases().map((base) => `${base}join/${code}`) });
    })
    .get('/rooms/:code/key', metered, (request, response) => {
      response.json({ code: presentersRoom(request).code });
    })
    .post('/rooms/:code/steps', async (request, response) => {
      const room = presentersRoom(request);
      // Only the presenter's body is worth reading.
      await promisify(body)(request, response);
      room.take(readStep(ROOM_STEPS, request.body));
      response.json({ time: room.now, paused: room.world.paused });
    });
}
