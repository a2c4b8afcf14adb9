import { promisify } from 'node:util';
import { json, type Request, type RequestHandler, Router } from 'express';
import * as v from 'valibot';
import type { Belief } from '../../shared/algorithms/contract.ts';
import { type Id, unpackIds } from '../../shared/common/ids.ts';
import {
  MAX_FRAME_BYTES,
  MAX_LECTURE_BYTES,
  MAX_TRACES_BYTES,
} from '../../shared/common/limits.ts';
import { read, word } from '../../shared/common/schema.ts';
import { LANGUAGES } from '../../shared/common/text.ts';
import { scriptOf, withoutNotes } from '../../shared/course/lecture/cue-writer.ts';
import { scenarioFrom } from '../../shared/course/simulation/scenario.ts';
import type { Reach } from '../../shared/running/protocol/socket-events.ts';
import { ROOM_STEPS, readStep } from '../../shared/running/room/steps.ts';
import type { Callers } from './callers.ts';
import { type Entrance, TROUBLES } from './entrance.ts';
import { MoveRequest, Newcomer, NewLecture, NewRoom, TraceQuestion, WayIn } from './inbound.ts';
import type { LiveRoom } from './live-room.ts';
import { Allowances } from './rates.ts';
import { refuse } from './refusals.ts';
import { resultsSheet } from './results.ts';
import type { Rooms } from './rooms.ts';

function describe({ now: time, world }: LiveRoom): object {
  // Members share a roster, which is then expanded once and not once for each.
  const rosters = new Map<string, Id[]>();
  const stateOf = ({
    status,
    coordinator,
    group,
    term,
    task,
    roster = '',
  }: Belief<string>): object => {
    if (!rosters.has(roster)) rosters.set(roster, unpackIds(roster));
    return { status, coordinator, group, term, task, roster: group && rosters.get(roster) };
  };
  const processes = [...world.seats.values()]
    .sort((one, other) => one.id - other.id)
    .map(({ id, alive, frozen, waiting, state }) => ({
      id,
      alive,
      frozen,
      waiting,
      state: state && stateOf(state),
    }));
  const { paused, speed, locked, settings, seatLimit: seats, hasCrashButton, poll } = world;
  return { time, paused, speed, locked, seats, hasCrashButton, poll, ...settings, processes };
}

export function api(rooms: Rooms, callers: Callers, entrance: Entrance): Router {
  const addressOf = (request: Request): string => callers.addressOf(request);
  const requests = new Allowances(1000, 200);
  const metered: RequestHandler = (request, _, next) => {
    requests.spend(addressOf(request));
    next();
  };
  // Any content type will do, so that a bare `curl -d` works.
  const bodyUpTo = (limit: number): ReturnType<typeof json> =>
    json({ limit, strict: false, type: () => true });
  const body = bodyUpTo(MAX_FRAME_BYTES);
  const presentersRoom = (request: Request): LiveRoom => {
    const room = rooms.find(request.params.code, addressOf(request));
    const key = /^Bearer +(\S{1,200})$/i.exec(request.get('Authorization') ?? '')?.[1];
    rooms.requireKey(room, key, addressOf(request));
    return room;
  };

  return Router()
    .use((request, response, next) => {
      callers.checkOrigin(request);
      response.set('Cache-Control', 'no-store');
      next();
    })
    .post('/rooms', metered, body, (request, response) => {
      callers.checkMayStartRoom(request);
      const wanted = read(NewRoom, request.body ?? {}, 'body');
      const { code, key } = rooms.open({ code: request.query.room, ...wanted }, addressOf(request));
      response.status(201).json({ code, key });
    })
    .get('/rooms/:code', metered, (request, response) => {
      response.json(describe(rooms.find(request.params.code, addressOf(request))));
    })
    .get('/rooms/:code/join', metered, (request, response) => {
      const { code } = rooms.find(request.params.code, addressOf(request));
      response.json({ urls: entrance.bases.map((base) => `${base}join/${code}`) });
    })
    .post('/rooms/:code/place', metered, body, (request, response) => {
      const room = rooms.find(request.params.code, addressOf(request));
      const { voter } = read(Newcomer, request.body, 'body');
      response.json({ isForAudience: room.isForAudience(voter) });
    })
    .get('/rooms/:code/trouble', metered, (request, response) => {
      const room = presentersRoom(request);
      const polling = request.query.polling === undefined ? undefined : TROUBLES.noWebSocket;
      const inProxy = callers.proxyTrouble(request) ?? polling;
      if (inProxy) entrance.tell(inProxy);
      const isShut = entrance.way === null && !entrance.isOnNetwork;
      const answer: Reach = {
        now: entrance.tunnel?.trouble ?? inProxy,
        whyNoAddress: entrance.whyNoAddress,
        mayOpen: callers.mayOpenWayIn(request),
        way: entrance.way,
        lostWay: entrance.tunnel?.hasEnded ? 'tunnel' : isShut ? room.wayIn : null,
        hasBeenReached: entrance.hasBeenReached,
      };
      response.json(answer);
    })
    .post('/rooms/:code/way-in', metered, body, async (request, response) => {
      callers.checkMayOpenWayIn(request);
      const room = presentersRoom(request);
      const { way } = read(WayIn, request.body, 'body');
      room.noteWayIn(way, await entrance.open(way, true));
      response.json({ way });
    })
    .get('/rooms/:code/results', metered, (request, response) => {
      const { code, results } = presentersRoom(request);
      const language = read(v.optional(word(LANGUAGES), 'en'), request.query.lang, 'lang');
      response.attachment(`results-${code}.csv`).send(resultsSheet(results, language));
    })
    .get('/rooms/:code/questions', metered, (request, response) => {
      response.json(presentersRoom(request).results);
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
    })
    .get('/rooms/:code/lecture', metered, (request, response) => {
      const room = presentersRoom(request);
      if (!room.script) throw refuse('hasNoLecture');
      const script = scriptOf(scenarioFrom(room.script));
      response.json('notes' in request.query ? script : withoutNotes(script));
    })
    .post('/rooms/:code/lecture', async (request, response) => {
      const room = presentersRoom(request);
      await promisify(bodyUpTo(2 * MAX_LECTURE_BYTES))(request, response);
      const { script } = read(NewLecture, request.body, 'body');
      // A script that no page could conduct is refused here.
      scriptOf(scenarioFrom(script));
      room.beginLecture(script);
      response.status(201).json({});
    })
    .post('/rooms/:code/moves', async (request, response) => {
      const room = presentersRoom(request);
      await promisify(body)(request, response);
      const { to, steps } = read(MoveRequest, request.body, 'body');
      if (!room.world.place) throw refuse('hasNoLecture');
      room.move({ to, steps: steps.map((step) => readStep(ROOM_STEPS, step)) });
      response.json({});
    })
    .post('/rooms/:code/traces', async (request, response) => {
      const room = presentersRoom(request);
      await promisify(bodyUpTo(MAX_TRACES_BYTES))(request, response);
      const { text, traces } = read(TraceQuestion, request.body, 'body');
      room.take({ name: 'ask', value: { text, about: 'trace' } }, traces);
      response.json({ time: room.now, paused: room.world.paused });
    });
}
