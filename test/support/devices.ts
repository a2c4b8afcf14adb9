// Stand-ins for tabs and projectors, over real sockets.

import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { rulesOf } from '../../shared/algorithms/rules.ts';
import { RemoteHost } from '../../shared/running/host/remote-host.ts';
import { eventsIn, FeedReader, orderFrom, reportRow } from '../../shared/running/protocol/rows.ts';
import { httpProxy, slowLink } from './proxy.js';

/** The very host that tabs run. It gathers its processes' `reasons`, and the hub's `refusals`. */
export function host(
  { hub, code, key },
  processes = 1,
  claims = [],
  load = async (name) => rulesOf(name),
) {
  const [reasons, refusals] = [[], []];
  const listener = {
    changed: () => remote.refusal && refusals.push(remote.refusal.why.en),
    failed: (_id, error) => reasons.push(String(error)),
    decided: (_process, _input, { reason }) => reasons.push(reason),
  };
  const remote = new RemoteHost(
    { hub, code, processes, claims, key: processes > 1 ? key : undefined },
    listener,
    load,
  );
  onTestFinished(() => remote.close());
  return Object.assign(remote, { reasons, refusals });
}

export async function seated(room, processes = 1, claims = []) {
  const remote = host(room, processes, claims);
  await expect.poll(() => remote.online || remote.refusal).toBe(true);
  return remote;
}

export const HOST_HELLO = { role: 'host', processes: 1, claims: [] };

/** A bare socket that says whatever the test likes, and does not reconnect. */
export function bare({ hub, code, transport = 'websocket' }, auth = HOST_HELLO, extraHeaders = {}) {
  const socket = io(hub, {
    query: { room: code },
    auth,
    extraHeaders,
    transports: [transport],
    reconnection: false,
    forceNew: true,
  });
  onTestFinished(() => {
    socket.disconnect();
  });
  const heard = { tickets: null, refusal: null, orders: [], events: [], past: [], closed: null };
  socket.on('welcome', (tickets) => Object.assign(heard, { tickets }));
  socket.on('refused', (refusal) => Object.assign(heard, { refusal }));
  socket.on('classroom', (classroom) => Object.assign(heard, { classroom }));
  socket.on('frame', ({ orders }) => heard.orders.push(...orders.map(orderFrom)));
  const reader = new FeedReader();
  socket.on('chunk', (chunk) => {
    const list = chunk.part === 'past' ? 'past' : 'events';
    heard[list] = heard[list].concat(reader.linesIn(chunk).flatMap(eventsIn));
    heard.after = chunk.id;
  });
  if (auth.role === 'watcher') socket.on('echo', (reply) => reply());
  socket.on('disconnect', (closed) => Object.assign(heard, { closed }));
  socket.on('connect_error', ({ message }) => Object.assign(heard, { closed: message }));
  const answered = new Promise((resolve) => {
    for (const name of ['welcome', 'disconnect', 'connect_error']) socket.once(name, resolve);
    socket.on('chunk', ({ isLast }) => isLast && resolve());
  });
  return answered.then(() => Object.assign(heard, { socket }));
}

export function report(id, message, to = 'everyone', extra = {}) {
  return reportRow({
    id,
    at: 0,
    after: 0,
    reason: 'searches',

    send: [{ to, message }],
    ...extra,
  });
}

/** The room as it is reached through a stand-in for part of the network. */
function through(room, between) {
  onTestFinished(between.close);
  return Object.assign(between, room, {
    hub: between.url,
    joinUrl: `${between.url}join/${room.code}`,
  });
}

export async function link(room, lagMs, bytesPerMs) {
  return through(room, await slowLink(new URL(room.hub).port, lagMs, bytesPerMs));
}

export async function proxied(room, options) {
  return through(room, await httpProxy(new URL(room.hub).port, options));
}

/** Writes about this many megabytes to a room's feed, from devices that come, chatter and go. */
export async function fillPast(room, megabytes) {
  const about = Array(1000).fill(99_999);
  for (let written = 0; written < megabytes; written += 0.6) {
    const device = await bare(room);
    const row = reportRow({
      id: device.tickets[0].id,
      at: 0,
      after: 0,
      reason: 'searches',
      send: [],
      about,
    });
    device.socket.emit('reports', Array(100).fill(row)).emit('goodbye');
    await expect.poll(() => device.refusal?.why.en, { interval: 5 }).toMatch(/kind of event/);
  }
}

/** Waits until a room's own clock has moved on by this much. */
export async function roomTimePasses(room, ms) {
  const { time } = await room.snapshot();
  await expect
    .poll(async () => (await room.snapshot()).time, { interval: 100 })
    .toBeGreaterThan(time + ms);
}
