// What the presenter's browser keeps of a room, so that it can give it back to a restarted hub.
import type { History } from '../../shared/history/history.ts';
import { snapshotOf } from '../../shared/room/world.ts';
import { openRoom } from '../common/hub-api.ts';

export function remember(code: string, { world }: History, time: number): void {
  const room = snapshotOf(world);
  // Processes report their own state again when they return.
  const seats = room.seats.map((seat) => ({ ...seat, state: null, timers: null }));
  localStorage.setItem(
    `room ${code}`,
    JSON.stringify({ time: Math.ceil(time), room: { ...room, seats } }),
  );
}

export function restore(hub: string, code: string): Promise<void> {
  const memory = localStorage.getItem(`room ${code}`);
  return openRoom(hub, code, memory ? { restore: JSON.parse(memory) } : {});
}
