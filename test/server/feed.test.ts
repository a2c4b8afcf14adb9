import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { Watcher } from '../../server/hub/audience.ts';
import { boundBacklog } from '../../server/hub/connection.ts';
import { Feed } from '../../server/hub/feed.ts';
import { eventsIn, FeedReader } from '../../shared/running/protocol/rows.ts';
import { bare, fillPast } from '../support/devices.ts';
import { sharedHub } from '../support/fixtures.ts';
import { range } from '../support/simulate.ts';

const hub = sharedHub();

/** A feed of numbered events of 1 kB each, whose snapshots hold the number of the last. */
function numberedFeed(snapshotBytes = 100) {
  let last = 0;
  const watchers = [];
  const feed = new Feed(
    () => ({ type: 'snapshot', t: last, room: 'ñ'.repeat(snapshotBytes / 2) }),
    () => watchers.map((watcher) => watcher.catchUp()),
  );
  const write = (count) => {
    for (const _ of range(1, count)) {
      feed.add({ type: 'held', t: ++last, filler: 'ñ'.repeat(500) });
      feed.flush();
    }
  };
  const watch = (after?, reader = new FeedReader()) => {
    const heard = { present: [], past: [], bytes: 0, largest: 0, after, reader };
    const replies = [];
    const emit = (name, chunk) => {
      if (name === 'echo') return replies.push(chunk);
      const events = reader.linesIn(chunk).flatMap(eventsIn);
      heard[chunk.part].push(...events.map(({ type, t }) => (type === 'held' ? t : `at ${t}`)));
      heard.bytes += chunk.bytes.length;
      heard.largest = Math.max(heard.largest, chunk.bytes.length);
      heard.after = chunk.id;
    };
    watchers.push(new Watcher({ emit }, feed, () => last, after));
    const readAll = () => {
      while (replies.length > 0) replies.shift()();
    };
    return Object.assign(heard, { readAll });
  };
  return { write, watch };
}

test('a newcomer has the present before it confirms anything, and then all the past', () => {
  const { write, watch } = numberedFeed();
  write(3000);
  const late = watch();
  write(2);
  expect(late.present).toEqual(['at 3000', 3001, 3002]);
  expect(late.bytes).toBeLessThan(70_000);
  late.readAll();
  expect(late.past).toEqual(['at 0', ...range(1, 3000)]);
});

test('a stalled watcher is sent little, in small chunks, and skips what is no longer kept', () => {
  const { write, watch } = numberedFeed(300_000);
  const stalled = watch();
  write(9000);
  expect(stalled.bytes).toBeLessThan(150_000);
  stalled.readAll();
  write(1);
  expect(stalled.present).toEqual(['at 9000', 9001]);
  expect(stalled.largest).toBe(16_000);
});

test('a watcher cut off in the middle of a line returns and misses nothing', () => {
  const { write, watch } = numberedFeed(200_000);
  const first = watch();
  write(2500);
  expect(first.present).toEqual([]);
  const second = watch(first.after, first.reader);
  second.readAll();
  expect(second.present).toEqual(['at 0', ...range(1, 2500)]);
  expect(second.past).toEqual([]);
});

test('a connection whose unsent data passes its bound is dropped', async () => {
  const conn = Object.assign(new EventEmitter(), { close: vi.fn() });
  const send = async (bytes) => {
    conn.emit('packetCreate', { data: Buffer.alloc(bytes) });
    await new Promise(setImmediate);
  };
  boundBacklog({ conn }, 1000);
  await send(600);
  conn.emit('drain');
  await send(600);
  expect(conn.close).not.toHaveBeenCalled();
  await send(600);
  expect(conn.close).toHaveBeenCalled();
});

test('over a socket, a late watcher gets the past and one that returns only what is new', async () => {
  const room = await hub.createRoom();
  await fillPast(room, 1.2);
  const late = await bare(room, { role: 'watcher' });
  const acts = () => [...late.past, ...late.events].filter(({ type }) => type === 'acted');
  await expect.poll(() => acts().length).toBe(200);
  late.socket.disconnect();
  await room.step('pause');
  const returned = await bare(room, { role: 'watcher', after: late.after });
  expect(returned.events.filter(({ type }) => type === 'step' || type === 'acted')).toMatchObject([
    { step: { name: 'pause' } },
  ]);
});
